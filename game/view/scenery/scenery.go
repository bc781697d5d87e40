// Package scenery joins the parts that draw all that is not a person: the sky,
// the sea, the ground, and what grows and stands on it.
package scenery

import (
	"slices"

	"farshore/game/jobs"
	"farshore/game/view/scenery/buildings"
	"farshore/game/view/scenery/flora"
	"farshore/game/view/scenery/ground"
	"farshore/game/view/scenery/reef"
	"farshore/game/view/scenery/sea"
	"farshore/game/view/scenery/sky"
	"farshore/game/view/scenery/weather"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// Detail is what a level of quality allows the scenery.
type Detail struct {
	// ShadowTexels is the side of the shadows' image.
	ShadowTexels int
	Reach        flora.Reach
	// Particles is the most drops or flakes that are drawn one by one.
	Particles int
}

// Scenery is that of the whole world.
type Scenery struct {
	sky       *sky.Sky
	sea       *sea.Sea
	reef      *reef.Reef
	ground    *ground.Ground
	buildings *buildings.Buildings
	flora     *flora.Flora
	weather   *weather.Weather
}

// New returns a land's scenery. Its meshes are made on the scheduler.
func New(land *world.Land, scheduler *jobs.Scheduler) *Scenery {
	return &Scenery{
		sky:       sky.New(scheduler),
		sea:       sea.New(),
		weather:   weather.New(),
		ground:    ground.New(scheduler),
		buildings: buildings.New(land, scheduler),
		flora:     flora.New(scheduler),
		reef:      reef.New(scheduler),
	}
}

// Materials returns those that need a shader which the first frame may not use.
func (s *Scenery) Materials() []*render3d.Material {
	return slices.Concat(
		s.weather.Materials(), s.sky.Materials(), s.reef.Materials(),
		s.ground.Materials(), s.sea.Materials(), s.buildings.Materials(), s.flora.Materials())
}

// Add puts the scenery on a stage, and lights it. It reports whether that was
// all of the scenery near the camera, with no mesh still being made.
func (s *Scenery) Add(on *stage.Stage, detail Detail) bool {
	s.sky.Illuminate(on, detail.ShadowTexels)

	groundIsWhole := s.ground.Add(on)
	buildingsAreWhole := s.buildings.Add(on)
	floraIsWhole := s.flora.Add(on, detail.Reach)

	s.reef.Add(on)
	s.sky.Add(on)
	s.sea.Add(on, s.sky.AirValues(on), s.ground)
	s.weather.Add(on, detail.Particles)

	return groundIsWhole && buildingsAreWhole && floraIsWhole && s.sky.Settled()
}
