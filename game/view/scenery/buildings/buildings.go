// Package buildings draws what people have made on the home island.
package buildings

import (
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// Buildings is all that is built.
type Buildings struct {
	plaza *plaza
}

// New returns the home island's buildings. Their meshes are made on the scheduler.
func New(land *world.Land, _ *jobs.Scheduler) *Buildings {
	return &Buildings{plaza: newPlaza(land)}
}

// Materials lists what Add may draw with.
func (b *Buildings) Materials() []*render3d.Material {
	return []*render3d.Material{&b.plaza.material, &b.plaza.cloth}
}

// Add puts the buildings on a stage, and reports whether that was all of them, with no mesh still being made.
func (b *Buildings) Add(on *stage.Stage) bool {
	b.plaza.add(on)

	return true
}
