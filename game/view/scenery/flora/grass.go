package flora

import (
	_ "embed" // for go:embed
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// lawnSize is the side of a tile of grass.
const lawnSize = 8 // metres

// layer is some of a lawn's tufts, or of its flowers. Near the camera the layers add up.
type layer struct {
	// share is how much of their reach it is seen across.
	share     float32
	isFlowers bool
}

var layers = [...]layer{{share: 1}, {share: 0.65}, {share: 0.4}, {share: 1, isFlowers: true}, {share: 0.45, isFlowers: true}}

//go:embed grass.kage
var grassShader string

// grass draws tufts and flowers near the camera. Each is one triangle, on which the shader paints its blades or petals.
type grass struct {
	material render3d.Material
	lawns    *tiles[lawn]
	// sower is for the job in hand.
	sower sower

	// haste goes from 0 to 1 while the camera, which last looked at focus, is too fast for grass.
	haste float64
	focus mgl64.Vec3
}

// lawn is the grass of one tile.
type lawn struct {
	isBare bool
	// height is that of its middle, and radius holds it from there.
	height float64
	radius float32
	layers [len(layers)]*render3d.Model
	isSown [len(layers)]bool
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

	for index := range layers {
		if lawn.layers[index] == nil {
			lawn.layers[index] = render3d.NewShape(&g.material)
		}

		geometry := g.sower.sow(&layers[index])
		lawn.layers[index].Reshape(geometry)
		lawn.isSown[index] = len(geometry.Indices) > 0
	}
}

func (g *grass) add(on *stage.Stage, reach Reach) (whole bool) {
	pace, furthest := g.keepPace(on), max(reach.Grass, reach.Flowers)
	if pace == 0 || on.Eye.Y()-on.Land.Height(on.Eye.X(), on.Eye.Z()) > 1.5*furthest {
		return true
	}

	tufts, flowers := float32(pace*reach.Grass), float32(pace*reach.Flowers)
	g.material.Values[0] = mgl32.Vec4{tufts, flowers, on.Wind}
	g.lawns.follow(on.Land, on.Eye, 0.9*furthest)

	// Grass writes no depth, so the furthest goes first.
	for _, tile := range slices.Backward(g.lawns.ready) {
		lawn := &tile.content
		origin := on.Relative(world.Place{X: tile.x, Z: tile.z})
		middle := origin.Add(mgl32.Vec3{0, float32(lawn.height), 0})

		if lawn.isBare || !on.Frustum.Sees(middle, lawn.radius) {
			continue
		}

		shade := on.LandShadow.Shade(tile.x, tile.z)

		for index, layer := range layers {
			seen := tufts
			if layer.isFlowers {
				seen = flowers
			}

			if lawn.isSown[index] && max(middle.Len()-lawnSize/2, 0) < layer.share*seen {
				on.Scene.Add(lawn.layers[index], render3d.Translate(origin)).Shade = 0.8 * shade
			}
		}
	}

	return g.lawns.hasNearest(math.MaxInt)
}

// keepPace returns how much of its reach the grass has. It fades away under a fast flier, for whom sowing it would be wasted.
func (g *grass) keepPace(on *stage.Stage) float64 {
	const fastest, fadeSeconds = 25, 0.6 // metres a second, seconds

	change := -on.Elapsed / fadeSeconds
	if on.Focus.Sub(g.focus).Len() > fastest*on.Elapsed {
		change = -change
	}

	g.haste, g.focus = mgl64.Clamp(g.haste+change, 0, 1), on.Focus
	if on.IsStill {
		g.haste = 0
	}

	return 1 - g.haste
}
