// Package sky draws the dome and its clouds, and lights the stage.
package sky

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/jobs"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	cloudShapes = 4
	// Fair weather shows the first clouds, and a storm grows the rest.
	fairClouds, allClouds = 24, 44
	// cloudDrift is how fast the clouds wheel round the island.
	cloudDrift = 0.0007 // turns a second
	// cloudSlack is the render3d.Instance.Slack of a fair cloud; dark ones have fainter outlines.
	cloudSlack = 1.4
)

var (
	//go:embed sky.kage
	domeSource string
	//go:embed cloud.kage
	cloudSource string
)

// AirFunctions is the Kage source that gives the sky's colours to a material with [AirValues].
//
//go:embed air.kage
var AirFunctions string

// Sky is the dome behind everything, and the clouds.
type Sky struct {
	domeMaterial, cloudMaterial render3d.Material

	dome   *render3d.Model
	shapes []*render3d.Model
	clouds [allClouds]cloud

	shadows shadowSquares
}

type cloud struct {
	bearing                float64 // turns
	distance, height, size float64 // metres
}

// New returns the sky. Its clouds are made on the scheduler.
func New(scheduler *jobs.Scheduler) *Sky {
	s := &Sky{
		domeMaterial:  render3d.Material{Surface: render3d.Backdrop, Unlit: true, Shader: AirFunctions + domeSource},
		cloudMaterial: render3d.Material{Unlit: true, Shader: AirFunctions + cloudSource},
	}

	// The dome is a tent seen from inside. It ends just under the horizon, where the sea takes over.
	var tent render3d.Geometry

	shape.AddLathe(&tent, 6, shape.Ring{Radius: 100, Height: -3}, shape.Ring{Height: 100})
	s.dome = shape.New(&s.domeMaterial, &tent)

	for index := range s.clouds {
		s.clouds[index] = newCloud(index)
	}

	var shapes []*render3d.Model

	scheduler.Start(func(pause func()) {
		for index := range cloudShapes {
			shapes = append(shapes, newCloudShape(index, pause).In(&s.cloudMaterial))
		}
	}, func() { s.shapes = shapes })

	return s
}

func newCloud(index int) cloud {
	const goldenTurn = 0.381966

	dice := world.NewDice(index, 1)
	distance := dice.Between(900, 2600)

	return cloud{
		bearing:  float64(index) * goldenTurn,
		distance: distance,
		height:   70 + distance*dice.Between(0, 0.2),
		size:     distance * dice.Between(0.028, 0.055),
	}
}

// newCloudShape heaps balls on a flat base, the largest in the middle.
func newCloudShape(index int, pause func()) *render3d.Model {
	const heaps, sides, reach = 6, 18, 1.75

	dice := world.NewDice(index, 2)

	var part render3d.Part

	for heap := range heaps {
		along := 2*float64(heap)/(heaps-1) - 1
		radius := float32((1 - 0.62*math.Abs(along)) * dice.Between(0.75, 1.15))
		middle := mgl32.Vec3{float32(along * reach), radius * radius * 0.55, float32(dice.Between(-0.35, 0.35))}

		ball := shape.Puff{Middle: middle, Lobes: []shape.Lobe{{Radius: radius}}, Stretch: mgl32.Vec3{1.1, 1, 1}, Floor: middle.Y(), Crest: 0xffffff}
		ball.AddTo(&part.Geometry, sides)
	}

	return render3d.NewModel(nil, []render3d.Part{part}, pause)
}

// Settled reports whether the clouds have been made.
func (s *Sky) Settled() bool {
	return s.shapes != nil
}

// Add puts the sky on a stage.
func (s *Sky) Add(on *stage.Stage) {
	s.domeMaterial.Values = AirValues(on.Gloom)
	s.cloudMaterial.Values = s.domeMaterial.Values
	on.Scene.Add(s.dome, mgl32.Ident4())

	if !s.Settled() {
		return
	}

	for index := range s.clouds {
		growth := 1 + 0.9*float64(on.Gloom)
		if index >= fairClouds {
			growth *= float64(on.Gloom)
		}

		if growth > 0 {
			s.addCloud(on, &s.clouds[index], s.shapes[index%cloudShapes], growth)
		}
	}
}

// addCloud turns a cloud's long side to the island.
func (s *Sky) addCloud(on *stage.Stage, cloud *cloud, shape *render3d.Model, growth float64) {
	angle := 2 * math.Pi * (cloud.bearing + on.Seconds*cloudDrift)
	sin, cos := math.Sincos(angle)
	middle := on.Relative(world.Place{X: sin * cloud.distance, Y: cloud.height, Z: cos * cloud.distance})

	on.Scene.Add(shape, stage.Stand(middle, angle, cloud.size*growth)).Slack = cloudSlack * (1 + 1.5*on.Gloom)
}
