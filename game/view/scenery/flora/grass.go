package flora

import (
	_ "embed" // for go:embed
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// lawnSize is the side of a tile of grass.
const lawnSize = 8 // metres

// layerShares is how much of Reach.Grass each layer of tufts is seen across. Near the camera they add up.
var layerShares = [...]float32{1, 0.62, 0.38}

//go:embed grass.kage
var grassShader string

// grass draws tufts and flowers near the camera. Each is one triangle, on which the shader paints its blades or petals.
type grass struct {
	material render3d.Material
	lawns    *tiles[lawn]
	// sower is for the job in hand.
	sower sower
}

// lawn is the grass of one tile.
type lawn struct {
	isBare bool
	// height is that of its middle, and radius holds it from there.
	height float64
	radius float32
	layers [len(layerShares)]*render3d.Model
}

func newGrass(scheduler *jobs.Scheduler) *grass {
	g := &grass{material: render3d.Material{Surface: render3d.Decal, Shader: grassShader}}
	g.lawns = newTiles(lawnSize, scheduler, g.fill)

	return g
}

func (g *grass) fill(tile *tile[lawn], _ func()) {
	lawn := &tile.content

	lawn.isBare = !g.sower.survey(tile.land, tile.x, tile.z)
	if lawn.isBare {
		return
	}

	lawn.height, lawn.radius = g.sower.bounds()

	for layer, share := range layerShares {
		if lawn.layers[layer] == nil {
			lawn.layers[layer] = render3d.NewShape(&g.material)
		}

		lawn.layers[layer].Reshape(g.sower.sow(layer, share))
	}
}

func (g *grass) add(on *stage.Stage, reach float64) (whole bool) {
	if on.Eye.Y()-on.Land.Height(on.Eye.X(), on.Eye.Z()) > 2*reach || reach == 0 {
		return true
	}

	g.material.Values[0] = mgl32.Vec4{float32(reach), on.Wind}
	g.lawns.follow(on.Land, on.Eye, reach)

	// Grass writes no depth, so the furthest goes first.
	for _, tile := range slices.Backward(g.lawns.ready) {
		lawn := &tile.content
		origin := on.Relative(world.Place{X: tile.x, Z: tile.z})
		middle := origin.Add(mgl32.Vec3{0, float32(lawn.height), 0})

		if lawn.isBare || !on.Frustum.Sees(middle, lawn.radius) {
			continue
		}

		shade := on.LandShadow.Shade(tile.x, tile.z)

		for layer, share := range layerShares {
			if middle.Len()-lawn.radius < share*float32(reach) {
				on.Scene.Add(lawn.layers[layer], render3d.Translate(origin)).Shade = 0.8 * shade
			}
		}
	}

	return g.lawns.hasNearest(math.MaxInt)
}
