package view

import (
	"farshore/assets/model"
	"farshore/game/sim"
	"farshore/netplay/wire"
)

// IsDraft reports whether a proper figure has yet to take this one's place.
func (f *Figure) IsDraft() bool {
	return f.draft
}

// Reduced returns a proper figure as its owner sees it, turned and dyed, in the form that others get.
// It is long work, and calls pause often.
func (f *Figure) Reduced(bearing model.Bearing, dye uint32, pause func()) (*wire.Model, error) {
	drawn := f.model
	if dye != sim.NoDye {
		drawn = drawn.Bleached(pause)
	}

	parts := drawn.Finest(pause)

	for index := range parts {
		for vertex, color := range parts[index].Geometry.Colors {
			parts[index].Geometry.Colors[vertex] = dyed(color, dye)
		}

		pause()
	}

	data, err := f.character.Turned(bearing).Reduced(parts, wire.MaxModelSize, pause)
	if err != nil {
		return nil, err
	}

	return wire.NewModel(data, pause), nil
}

// DropFigure forgets a character's figure. Whoever wears it gets the stand-in.
func (v *View) DropFigure(id string) {
	delete(v.cast.loadedAt, v.cast.figures[id])
	delete(v.cast.figures, id)
}
