// Package sky lights the stage by the hour and the weather, and draws the dome:
// the sun, the moon, the stars and three layers of cloud.
package sky

import (
	_ "embed" // for go:embed
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/jobs"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// AirFunctions is the Kage source that gives the sky's colours to a material whose Values begin as [Sky.AirValues].
//
//go:embed air.kage
var AirFunctions string

//go:embed dome.kage
var domeSource string

// sheet is a layer of cloud that the dome paints.
type sheet struct {
	altitude float64 // metres
	// grain is the metres that a cell of its noise covers, each way.
	grain gmath.Vec
	drift gmath.Vec // metres a second
}

// The two upper layers: a deck that closes as the weather worsens, and wisps far above it.
var (
	deck  = sheet{altitude: 1300, grain: gmath.Vec{X: 900, Y: 900}, drift: gmath.Vec{X: -17, Y: 5}}
	wisps = sheet{altitude: 4000, grain: gmath.Vec{X: 6400, Y: 1700}, drift: gmath.Vec{X: -22, Y: -15}}
)

// dome is a tent seen from inside. Its cap ends a little under the horizon, where the sea
// takes over; under water the whole of it is drawn.
type dome struct {
	material   render3d.Material
	cap, whole *render3d.Model
}

func (d *dome) pitch(isDay bool) {
	d.material = render3d.Material{
		Surface: render3d.Backdrop, Unlit: true,
		Shader: fmt.Sprintf("const isDay = %t\n", isDay) + AirFunctions + domeSource,
	}

	var tent render3d.Geometry

	shape.AddLathe(&tent, 6, shape.Ring{Radius: 100, Height: -9}, shape.Ring{Height: 100})
	d.cap = shape.New(&d.material, &tent)

	shape.AddLathe(&tent, 6, shape.Ring{Height: -100}, shape.Ring{Radius: 100, Height: -9})
	d.whole = shape.New(&d.material, &tent)
}

// Sky is the dome behind everything, and the clouds.
type Sky struct {
	night, day dome

	clouds  *clouds
	shadows shadowSquares
	palette palette
	// veil is how far murk or cloud round the camera hides the dome, from 0 to 1.
	veil float32
}

// New returns the sky. Its clouds are made on the scheduler.
func New(scheduler *jobs.Scheduler) *Sky {
	s := &Sky{clouds: newClouds(scheduler)}
	s.night.pitch(false)
	s.day.pitch(true)

	return s
}

// Materials lists what Add may draw with.
func (s *Sky) Materials() []*render3d.Material {
	return []*render3d.Material{&s.night.material, &s.day.material, &s.clouds.material}
}

// Settled reports whether the clouds have been made.
func (s *Sky) Settled() bool {
	return s.clouds.shapes != nil
}

// AirValues returns the first three rows of Values for a material that uses [AirFunctions], on a lit stage.
func (s *Sky) AirValues(on *stage.Stage) render3d.Values {
	return render3d.Values{
		render3d.ToDisplay(s.palette.middle).Vec4(s.veil),
		render3d.ToDisplay(s.palette.zenith).Vec4(float32(on.Air.Cloud)),
		render3d.ToDisplay(s.palette.belly).Vec4(on.Night),
	}
}

// Add puts the sky on a lit stage.
func (s *Sky) Add(on *stage.Stage) {
	dome := &s.night
	if on.Hour.Sun.Y() > 0 {
		dome = &s.day
	}

	material := &dome.material
	toFlash := actor.Forward(on.Flash.Yaw).Mulf(float64(flashOf(on)))

	material.Values = s.AirValues(on)
	material.Values[3] = render3d.ToDisplay(s.palette.crest).Vec4(float32(on.Hour.Sun.Y()))
	material.Values[4] = deck.mapping(on)
	material.Values[5] = wisps.mapping(on)
	material.Values[6] = mgl32.Vec4{float32(toFlash.X), float32(toFlash.Y)}

	s.clouds.material.Values = material.Values

	if on.IsUnderWater {
		on.Scene.Add(dome.whole, mgl32.Ident4())

		return
	}

	on.Scene.Add(dome.cap, mgl32.Ident4())
	s.clouds.add(on)
}

// mapping returns what takes a way's slope to its place in the sheet's noise: a scale, and then a shift.
func (s *sheet) mapping(on *stage.Stage) mgl32.Vec4 {
	const noisePeriod = 64

	above := s.altitude - on.Eye.Y()
	overhead := on.Spot().Sub(s.drift.Mulf(on.Clock)).Div(s.grain)

	return mgl32.Vec4{
		float32(above / s.grain.X), float32(above / s.grain.Y),
		float32(math.Mod(overhead.X, noisePeriod)), float32(math.Mod(overhead.Y, noisePeriod)),
	}
}
