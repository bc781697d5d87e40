package model

import (
	"slices"

	"farshore/assets"
	"farshore/assets/avatar"
	"farshore/render3d"
)

// Tailor makes characters from looks. They all share one skeleton, one set of clips and one
// scale, so a tall hat shrinks nobody and only the triangles are made anew.
type Tailor struct {
	dummy *Character
}

// NewTailor reads and measures the game's clips. It is long work, and calls pause often.
func NewTailor(pause func()) (*Tailor, error) {
	// The dummy wears a hat, as most built-in characters do, so that looks are to their scale.
	dummy := &Character{Skeleton: avatar.Skeleton(), Parts: partsOf(avatar.Look{Hat: avatar.BrimmedHat}, pause)}

	// Reading baked clips is much quicker than baking them. A file has tracks only for the
	// bones that it uses, and between them the explorer, the robot and the fox use all.
	for _, id := range [...]string{"01", "02", "03"} {
		donor, err := readBuiltIn(id, pause)
		if err != nil {
			return nil, err
		}

		for _, clip := range donor.Clips {
			dummy.adopt(clip, donor.Skeleton)
		}
	}

	if err := dummy.prepare(pause); err != nil {
		return nil, err
	}

	return &Tailor{dummy: dummy}, nil
}

func readBuiltIn(id string, pause func()) (*Character, error) {
	data, _ := assets.Character(id)

	source, err := newLoader(data, nil, pause)
	if err != nil {
		return nil, err
	}

	return source.read()
}

// adopt adds the tracks that the character lacks from a clip for a skeleton with the same names.
func (c *Character) adopt(clip *render3d.Clip, from *render3d.Skeleton) {
	index := slices.IndexFunc(c.Clips, func(own *render3d.Clip) bool { return own.Name == clip.Name })
	if index < 0 {
		index, c.Clips = len(c.Clips), append(c.Clips, &render3d.Clip{Name: clip.Name, Duration: clip.Duration})
	}

	own := c.Clips[index]

	for _, track := range clip.Tracks {
		name := from.Bones[track.Bone].Name
		track.Bone = slices.IndexFunc(c.Skeleton.Bones, func(bone render3d.Bone) bool { return bone.Name == name })

		if track.Bone >= 0 && !slices.ContainsFunc(own.Tracks, func(other render3d.Track) bool {
			return other.Bone == track.Bone && other.Property == track.Property
		}) {
			own.Tracks = append(own.Tracks, track)
		}
	}
}

// Dress returns the character with a look. Its Height is to the top of whatever it wears.
func (t *Tailor) Dress(look avatar.Look, pause func()) *Character {
	character := *t.dummy
	character.Parts = partsOf(look, pause)
	character.Height = 0

	pause()

	for _, point := range character.skinInPieces(&character.Parts[0].Geometry, character.Fit, pause) {
		character.Height = max(character.Height, point.Y())
	}

	return &character
}

func partsOf(look avatar.Look, pause func()) []render3d.Part {
	return []render3d.Part{{Geometry: avatar.BuildInPieces(look, pause)}}
}
