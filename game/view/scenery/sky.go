package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	cloudShapes = 4
	// Fair weather shows the first clouds, and a storm grows the rest.
	fairClouds, allClouds = 26, 54
	// cloudDrift is how fast the clouds wheel round the island.
	cloudDrift = 0.0007 // turns a second
)

// sky is the dome behind everything, and the clouds.
type sky struct {
	domeMaterial, cloudMaterial render3d.Material

	dome   *render3d.Model
	shapes []*render3d.Model
	clouds [allClouds]cloud
}

type cloud struct {
	bearing                float64 // turns
	distance, height, size float64 // metres
}

func newSky(scheduler *jobs.Scheduler) *sky {
	s := &sky{
		domeMaterial:  render3d.Material{Surface: render3d.Backdrop, Shader: skyShader},
		cloudMaterial: render3d.Material{Shader: cloudShader},
	}

	// The dome is a tent seen from inside. It ends just under the horizon, where the sea takes over.
	var tent render3d.Geometry

	addLathe(&tent, 6, ring{radius: 100, height: -3}, ring{height: 100})
	s.dome = newShape(&s.domeMaterial, &tent)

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
		height:   110 + distance*dice.Between(0, 0.24),
		size:     distance * dice.Between(0.028, 0.055),
	}
}

func newCloudShape(index int, pause func()) *render3d.Model {
	const lobes = 9

	dice := world.NewDice(index, 2)
	shape := puff{lobes: []lobe{{radius: 0.9}}, stretch: mgl32.Vec3{1.45, 0.95, 1}, floor: 0.32, shade: 0x000000, crest: 0xffffff}

	for number := range lobes {
		centre := around((float64(number) + dice.Between(0, 0.6)) / lobes).Mul(float32(dice.Between(0.55, 1.15)))
		centre[1] = 0.62 - 0.62*centre.Len()
		centre[2] *= 0.7

		shape.lobes = append(shape.lobes, lobe{centre: centre, radius: float32(dice.Between(0.48, 0.68))})
	}

	var part render3d.Part

	shape.addTo(&part.Geometry)

	return render3d.NewModel(nil, []render3d.Part{part}, pause)
}

func (s *sky) settled() bool {
	return s.shapes != nil
}

func (s *sky) add(on *stage.Stage) {
	s.domeMaterial.Values = airValues(on.Gloom)
	s.cloudMaterial.Values = s.domeMaterial.Values
	on.Scene.Add(s.dome, mgl32.Ident4())

	if !s.settled() {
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
func (s *sky) addCloud(on *stage.Stage, cloud *cloud, shape *render3d.Model, growth float64) {
	angle := 2 * math.Pi * (cloud.bearing + on.Seconds*cloudDrift)
	sin, cos := math.Sincos(angle)
	middle := on.Relative(world.Place{X: sin * cloud.distance, Y: cloud.height, Z: cos * cloud.distance})

	on.Scene.Add(shape, stage.Stand(middle, angle, cloud.size*growth))
}
