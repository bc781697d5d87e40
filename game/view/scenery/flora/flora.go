// Package flora draws what grows and lies on the land: trees, rocks, grass and flowers.
package flora

import (
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// Reach is how far from the camera things are drawn, in metres.
type Reach struct {
	Props, Grass float64
}

// Flora is all that is wild.
type Flora struct {
	props *props
	grass *grass
}

// New returns a land's flora. Its meshes are made on the scheduler.
func New(land *world.Land, scheduler *jobs.Scheduler) *Flora {
	return &Flora{props: newProps(land, scheduler), grass: newGrass(land, scheduler)}
}

// Materials lists what Add may draw with.
func (f *Flora) Materials() []*render3d.Material {
	return []*render3d.Material{&f.props.plain, &f.props.veil, &f.grass.material}
}

// Add puts the flora on a stage, and reports whether that was all of it, with no mesh still being made.
func (f *Flora) Add(on *stage.Stage, reach Reach) bool {
	f.grass.add(on, reach.Grass)
	f.props.add(on, reach.Props)

	return f.props.settled()
}
