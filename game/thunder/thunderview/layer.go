package thunderview

import (
	"farshore/game/sim"
	"farshore/game/thunder"
	"farshore/game/view"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// layer draws the storm in the world.
type layer struct {
	sim  *sim.Sim
	mode *thunder.Mode

	marks *marks
	bolts *bolts
}

// NewLayer returns the drawing of a game's Thunder Mode.
func NewLayer(s *sim.Sim) view.Layer {
	mode, _ := sim.ModeOf[*thunder.Mode](s)

	return &layer{sim: s, mode: mode, marks: newMarks(s.Ground()), bolts: newBolts()}
}

func (l *layer) Materials() []*render3d.Material {
	return append(l.marks.materials(), l.bolts.materials()...)
}

func (l *layer) Add(on *stage.Stage) {
	ahead := l.mode.Ahead(l.sim.Alpha())

	for _, scorch := range l.mode.Scorches() {
		scorch.Age += ahead
		l.marks.addScorch(on, &scorch)
	}

	for _, strike := range l.mode.Strikes() {
		strike.Age += ahead
		l.marks.addRing(on, &strike)

		if strike.Phase == thunder.Bolt {
			l.bolts.add(on, &strike)
		}
	}

	l.marks.show(on)
	l.bolts.show(on)
}
