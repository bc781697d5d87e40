package view

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/model"
	"farshore/game/sim"
	"farshore/render3d"
)

// spareLooks is how many looks are kept that nobody wears, so that going back to one is instant.
const spareLooks = 8

// NewDraft returns a figure with no levels of detail, which is quick to make. It serves the
// avatar maker; anywhere else it is drawn, but counts as missing until a proper one replaces it.
func NewDraft(character *model.Character, pause func()) *Figure {
	return &Figure{character: character, model: render3d.NewDraft(character.Skeleton, character.Parts, pause), draft: true}
}

// WantsDrafts reports whether the last frame showed the avatar maker.
func (v *View) WantsDrafts() bool {
	return v.cast.making
}

// figureOr is figure, except that what was worn before stays on while a look is being built.
func (c *cast) figureOr(id string, worn *Figure) *Figure {
	figure := c.figure(id)
	if _, built := c.looks[id]; !built && sim.IsLook(id) {
		return worn
	}

	return figure
}

// keepLook notes a new look, and drops all but the latest of those that nobody wears.
func (c *cast) keepLook(id string) {
	c.looks[id] = c.frame

	unworn := slices.DeleteFunc(slices.Collect(maps.Keys(c.looks)), func(id string) bool { return c.looks[id] == c.frame })
	slices.SortFunc(unworn, func(a, b string) int { return cmp.Compare(c.looks[b], c.looks[a]) })

	for _, id := range unworn[min(spareLooks, len(unworn)):] {
		delete(c.loadedAt, c.figures[id])
		delete(c.figures, id)
		delete(c.looks, id)
	}
}

// dyed returns a tint with a dye in it.
func dyed(tint mgl32.Vec4, dye uint32) mgl32.Vec4 {
	if dye == sim.NoDye {
		return tint
	}

	color := render3d.Hex(dye)

	return mgl32.Vec4{tint[0] * color[0], tint[1] * color[1], tint[2] * color[2], tint[3]}
}
