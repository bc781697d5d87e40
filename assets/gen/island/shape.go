package main

import (
	"math"

	"github.com/ojrac/opensimplex-go"
	"github.com/quasilyte/gmath"

	"farshore/assets"
	"farshore/ease"
)

// The island's plan, in metres.
const (
	noiseSeed    = 11
	coastRadius  = 490
	bayRadius    = 118
	inletRadius  = 13
	ridgeHeight  = 78 // above the land that it stands on
	ridgeWidth   = 150
	plazaFlat    = assets.PlazaRadius + 8
	plazaBlended = 62
)

var (
	bayCentre = gmath.Vec{X: 178, Y: -62}
	inletEnd  = gmath.Vec{X: 640, Y: -20}
	ridgeWest = gmath.Vec{X: -315, Y: -150}
	ridgeEast = gmath.Vec{X: -70, Y: -345}
)

// shape is the island as a formula. In a gmath.Vec, Y is the world's z.
type shape struct {
	noise opensimplex.Noise
}

func newShape() shape {
	return shape{noise: opensimplex.New(noiseSeed)}
}

func (s shape) height(x, z float64) float64 {
	at := gmath.Vec{X: x, Y: z}
	inland := s.distanceInland(at)

	if inland < 0 {
		return assets.SeaLevel * (1 - ease.Ramp(-20, 90, -inland)) / (1 - ease.Ramp(-20, 90, 0.0))
	}

	shore := 2.2*(1-math.Exp(-inland/16)) + 9.8*ease.Ramp(4, 58, inland)
	hills := (4 + 9*s.fractal(at, 150, 3)) * ease.Ramp(30, 130, inland) * ease.Ramp(40, 170, at.Len())
	land := assets.SeaLevel + shore + hills + s.ridge(at)*ease.Ramp(0, 110, inland)

	return gmath.Lerp(assets.PlazaHeight, land, ease.Ramp(plazaFlat, plazaBlended, at.Len()))
}

// distanceInland is roughly the way to the nearest shore: negative at sea.
func (s shape) distanceInland(at gmath.Vec) float64 {
	wobble := s.fractal(at.Add(gmath.Vec{X: 900}), 210, 3)
	coast := coastRadius + 62*wobble - at.Len()
	bay := at.DistanceTo(bayCentre) - bayRadius + 22*wobble
	inlet := distanceToSegment(at.Add(gmath.Vec{Y: 55 * wobble}), bayCentre, inletEnd) - inletRadius

	return smoothMin(smoothMin(bay, inlet, 30), coast, 40)
}

func (s shape) ridge(at gmath.Vec) float64 {
	spine := distanceToSegment(at, ridgeWest, ridgeEast) + 26*s.fractal(at, 120, 2)
	bulk := 1 - ease.Ramp(-0.35*ridgeWidth, ridgeWidth, spine)
	peaks := 1 - 0.62*math.Abs(s.fractal(at.Add(gmath.Vec{Y: 500}), 105, 1))
	crags := 1 - 0.3*math.Abs(s.fractal(at, 42, 2))

	return ridgeHeight * 1.35 * bulk * peaks * crags
}

// fractal returns noise from about -1 to 1 whose largest features have the given size.
func (s shape) fractal(at gmath.Vec, size float64, octaves int) float64 {
	sum, strength := 0.0, 1.0

	for range octaves {
		sum += strength * s.noise.Eval2(at.X/size, at.Y/size)
		size /= 2.1
		strength *= 0.42
	}

	return sum
}

func distanceToSegment(at, from, to gmath.Vec) float64 {
	span := to.Sub(from)
	along := gmath.Clamp(at.Sub(from).Dot(span)/span.LenSquared(), 0, 1)

	return at.DistanceTo(from.Add(span.Mulf(along)))
}

// smoothMin is the lesser of a and b, rounded off where they are within reach of each other.
func smoothMin(a, b, reach float64) float64 {
	overlap := max(reach-math.Abs(a-b), 0) / reach

	return min(a, b) - overlap*overlap*reach/4
}
