// Package scenery draws all that is not a person: the light, the sky and its
// clouds, the sea, the ground, and what grows and stands on it.
package scenery

import (
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/view/terrain"
	"farshore/game/world"
	"farshore/render3d"
)

// islandCells is the side of the meshed ground, which holds the whole heightmap.
const islandCells = 1024

// nearGround is how far from the camera the ground has its grain, and shadows fall on it.
const nearGround = 90 // metres

// Reach is how far from the camera small things are drawn, in metres.
type Reach struct {
	Props, Grass float64
}

// Island is the scenery of the world.
type Island struct {
	sky    *sky
	sea    *sea
	ground *terrain.Terrain
	plaza  *plaza
	props  *props
	grass  *grass

	groundMaterials terrain.Materials
}

// NewIsland returns the land's scenery. Its meshes are made on the scheduler.
func NewIsland(land *world.Land, scheduler *jobs.Scheduler) *Island {
	soil := newSoil(land)
	groundMaterials := terrain.Materials{
		Far:       &render3d.Material{Shader: farGroundShader},
		Near:      &render3d.Material{Shader: nearGroundShader},
		NearReach: nearGround,
	}

	return &Island{
		sky:    newSky(scheduler),
		sea:    newSea(land),
		ground: terrain.New(soil, islandCells, groundMaterials, scheduler),
		plaza:  newPlaza(land),
		props:  newProps(land, scheduler),
		grass:  newGrass(soil, scheduler),

		groundMaterials: groundMaterials,
	}
}

// Materials returns those that need a shader which the first frame may not use.
func (i *Island) Materials() []*render3d.Material {
	return []*render3d.Material{
		i.groundMaterials.Near, i.groundMaterials.Far, &i.sea.material,
		&i.plaza.material, &i.plaza.cloth, &i.props.plain, &i.props.veil, &i.grass.material,
	}
}

// Add puts the scenery on a stage that has been lit by [Illuminate]. It reports
// whether that was all of it, with no mesh still being made.
func (i *Island) Add(on *stage.Stage, reach Reach) bool {
	i.sea.add(on)
	i.plaza.add(on)
	i.ground.Add(&on.Scene, on.Eye)
	i.grass.add(on, reach.Grass)
	i.props.add(on, reach.Props)
	i.sky.add(on)

	return i.ground.Settled() && i.props.settled() && i.sky.settled()
}
