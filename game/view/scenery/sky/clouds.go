package sky

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	cloudShapes = 4
	// Each square of a drifting grid has one cloud, which shows if the weather is cloudy enough.
	cloudSpacing = 640  // metres
	cloudReach   = 3100 // metres
	// cloudSlack is the render3d.Instance.Slack of a near cloud; far and dark ones have fainter outlines.
	cloudSlack = 1.5
)

var cloudDrift = gmath.Vec{X: -6, Y: -1.5} // metres a second

//go:embed cloud.kage
var cloudSource string

// clouds are the lowest layer: heaps that can be flown round and through.
type clouds struct {
	material render3d.Material
	shapes   []*render3d.Model
	// enveloping is how deep in one the camera was in the last frame, from 0 to 1.
	enveloping float32
}

func newClouds(scheduler *jobs.Scheduler) *clouds {
	c := &clouds{material: render3d.Material{Unlit: true, Shader: AirFunctions + cloudSource}}

	var shapes []*render3d.Model

	scheduler.Start(func(pause func()) {
		for index := range cloudShapes {
			shapes = append(shapes, newCloudShape(index, pause).In(&c.material))
		}
	}, func() { c.shapes = shapes })

	return c
}

// newCloudShape heaps balls on a flat, oval base, the largest in the middle. It is about 4.5 long and 1.7 high.
func newCloudShape(index int, pause func()) *render3d.Model {
	const heaps, sides, reach, goldenTurn = 9, 14, 1.75, 0.381966

	dice := world.NewDice(index, 2)

	var part render3d.Part

	for heap := range heaps {
		out := math.Sqrt(float64(heap) / (heaps - 1))
		radius := float32((1.1 - 0.62*out) * dice.Between(0.85, 1.15))
		middle := shape.Around(float64(heap) * goldenTurn).Mul(float32(out * reach))
		middle[1], middle[2] = radius*radius*0.5, 0.75*middle[2]

		ball := shape.Puff{Middle: middle, Lobes: []shape.Lobe{{Radius: radius}}, Stretch: mgl32.Vec3{1.1, 1, 1.1}, Floor: middle.Y(), Crest: 0xffffff}
		ball.AddTo(&part.Geometry, sides)
	}

	return render3d.NewSparseModel(nil, []render3d.Part{part}, pause)
}

func (c *clouds) add(on *stage.Stage) {
	const span = cloudReach/cloudSpacing + 1

	c.enveloping = 0

	if c.shapes == nil {
		return
	}

	under := on.Spot().Sub(cloudDrift.Mulf(on.Clock)).Divf(cloudSpacing)
	own := under.Floored()

	for row := -span; row <= span; row++ {
		for column := -span; column <= span; column++ {
			square := own.Add(gmath.Vec{X: float64(column), Y: float64(row)})
			dice := world.NewDice(int(square.X), int(square.Y))

			c.addCloud(on, &dice, square.Sub(under).Mulf(cloudSpacing))
		}
	}
}

// addCloud adds the cloud of a square whose corner is so far from the camera.
func (c *clouds) addCloud(on *stage.Stage, dice *world.Dice, corner gmath.Vec) {
	onset := dice.Between(-0.42, 1.25)
	if onset > on.Air.Cloud {
		return
	}

	offset := corner.Add(gmath.Vec{X: dice.Between(0, 0.8), Y: dice.Between(0, 0.8)}.Mulf(cloudSpacing))
	base := mgl32.Vec3{float32(offset.X), float32(dice.Between(260, 430) - on.Eye.Y()), float32(offset.Y)}

	size := dice.Between(45, 90) * (1 + 0.7*on.Air.Gloom)
	size *= ease.Ramp(0, 0.14, on.Air.Cloud-onset) * ease.Ramp(cloudReach, 0.85*cloudReach, offset.Len())

	if size == 0 {
		return
	}

	heart := base.Add(shape.Up.Mul(float32(0.5 * size)))
	heart[1] *= 1.8
	c.enveloping = max(c.enveloping, ease.Ramp(2, 1.3, heart.Len()/float32(size)))

	if on.Frustum.Sees(base, float32(2.5*size)) {
		cloud := on.Scene.Add(c.shapes[dice.Roll(cloudShapes)], stage.Stand(base, dice.Between(0, 2*math.Pi), size))
		cloud.Slack = cloudSlack * float32(1+(0.7+2.5*ease.Ramp(0.5, 1, on.Air.Cloud))*ease.Ramp(300, 1200, offset.Len()))
	}
}
