package model

import (
	"farshore/assets/avatar"
	"farshore/render3d"
)

// Tailor makes characters from looks. They all share one skeleton, one set of clips and one
// scale, so a tall hat shrinks nobody and only the triangles are made anew.
type Tailor struct {
	dummy *Character
}

// NewTailor bakes and measures the game's clips. It is long work, and calls pause often.
func NewTailor(pause func()) (*Tailor, error) {
	// The dummy wears a hat, as most built-in characters do, so that looks are to their scale.
	dummy := &Character{Skeleton: avatar.Skeleton(), Parts: partsOf(avatar.Look{Hat: avatar.BrimmedHat})}

	for action := range ActionCount {
		if clip := avatar.Clip(action.clipName()); clip != nil {
			dummy.Clips = append(dummy.Clips, clip)
		}

		pause()
	}

	if err := dummy.prepare(pause); err != nil {
		return nil, err
	}

	return &Tailor{dummy: dummy}, nil
}

// Dress returns the character with a look. Its Height is to the top of whatever it wears.
func (t *Tailor) Dress(look avatar.Look, pause func()) *Character {
	character := *t.dummy
	character.Parts = partsOf(look)
	character.Height = 0

	pause()

	for _, point := range character.skinInPieces(&character.Parts[0].Geometry, character.Fit, pause) {
		character.Height = max(character.Height, point.Y())
	}

	return &character
}

func partsOf(look avatar.Look) []render3d.Part {
	return []render3d.Part{{Geometry: avatar.Build(look)}}
}
