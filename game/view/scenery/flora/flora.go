// Package flora draws what grows and lies on the land: trees, rocks, undergrowth,
// grass and flowers, and the smoke of volcanoes.
//
// Near the camera a prop is a model. Further off it is a stand-in, a flat outline
// that faces the camera, and those of an area are one mesh.
package flora

import (
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// Reach is how far from the camera things are drawn, in metres.
type Reach struct {
	// Models is where the largest trees have given way to their stand-ins. Smaller things do so sooner.
	Models float64
	// Every tree is drawn as far as Woods. Beyond, fewer and larger ones stand for them.
	Woods float64
	// Grass may be 0: it covers far more pixels than flowers do.
	Grass, Flowers float64
}

// Flora is all that is wild.
type Flora struct {
	models      *models
	woods       *woods
	undergrowth *undergrowth
	grass       *grass
	plumes      plumes
}

// New returns the flora. Its meshes are made on the scheduler.
func New(scheduler *jobs.Scheduler) *Flora {
	models := newModels(scheduler)

	return &Flora{
		models:      models,
		woods:       newWoods(models, scheduler),
		undergrowth: newUndergrowth(models, scheduler),
		grass:       newGrass(scheduler),
	}
}

// Materials lists what Add may draw with.
func (f *Flora) Materials() []*render3d.Material {
	return []*render3d.Material{&f.models.plain, &f.models.veil, &f.grass.material}
}

// Add puts the flora on a stage that has its ground. It reports whether all that is near was ready.
func (f *Flora) Add(on *stage.Stage, reach Reach) bool {
	f.models.missed = false

	woodsAreWhole := f.woods.add(on, reach)
	undergrowthIsWhole := f.undergrowth.add(on, reach)
	grassIsWhole := f.grass.add(on, reach)

	f.plumes.add(on, f.models.smoke)

	return woodsAreWhole && undergrowthIsWhole && grassIsWhole && !f.models.missed
}
