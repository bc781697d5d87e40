package main

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/assets/relief"
	"farshore/ease"
)

// The island's natural shape, in metres.
const (
	noiseSeed   = 11
	coastRadius = 490
	bayRadius   = 118
	inletRadius = 13
	ridgeHeight = 100 // above the land that it stands on
	ridgeWidth  = 175
)

var (
	bayCentre = gmath.Vec{X: 178, Y: -62}
	inletEnd  = gmath.Vec{X: 640, Y: -20}
	ridgeWest = gmath.Vec{X: -315, Y: -150}
	ridgeEast = gmath.Vec{X: -70, Y: -345}
)

// shape is the island as a formula. In a gmath.Vec, Y is the world's z.
type shape struct {
	noise relief.Noise
	// stakes mark out the paths that are cut into the land.
	stakes []stake
}

func newShape() *shape {
	s := &shape{noise: relief.NewNoise(noiseSeed)}
	s.stakes = append(s.survey(plan.ToRuins), s.survey(plan.ToLookout)...)

	return s
}

func (s *shape) height(at gmath.Vec) float64 {
	height := s.graded(at, s.levelled(at))

	// A path's banks must not tilt the sites at its ends.
	for _, site := range plan.Sites() {
		height = gmath.Lerp(site.Height, height, ease.Ramp(0, 6, at.DistanceTo(site.Middle)-site.Radius))
	}

	return height
}

// levelled is the natural land with the sites made flat. They build nothing out into the sea.
func (s *shape) levelled(at gmath.Vec) float64 {
	inland := s.distanceInland(at)
	height := s.natural(at, inland)

	for _, site := range plan.Sites() {
		height = gmath.Lerp(height, site.Height, ease.Ramp(site.Apron, 0, at.DistanceTo(site.Middle)-site.Radius)*ease.Ramp(2, 24, inland))
	}

	return height
}

func (s *shape) natural(at gmath.Vec, inland float64) float64 {
	dunes := 9.8 * ease.Ramp(4, 58, inland)
	// No hollow is so deep that sand would show in it.
	hills := -relief.SmoothMin(-5-11*s.noise.Fractal(at, 150, 3), 3, 4) * ease.Ramp(30, 130, inland) * ease.Ramp(40, 170, at.Len())

	return relief.Shore(inland) + dunes + hills + s.ridge(at)*ease.Ramp(0, 110, inland)
}

// distanceInland is roughly the way to the nearest shore: negative at sea.
func (s *shape) distanceInland(at gmath.Vec) float64 {
	wobble := s.noise.Fractal(at.Add(gmath.Vec{X: 900}), 210, 3)
	coast := coastRadius + 62*wobble - at.Len()
	bay := at.DistanceTo(bayCentre) - bayRadius + 22*wobble
	inlet := relief.DistanceToSegment(at.Add(gmath.Vec{Y: 55 * wobble}), bayCentre, inletEnd) - inletRadius

	return relief.SmoothMin(relief.SmoothMin(bay, inlet, 30), coast, 40)
}

func (s *shape) ridge(at gmath.Vec) float64 {
	spine := relief.DistanceToSegment(at, ridgeWest, ridgeEast) + 26*s.noise.Fractal(at, 120, 2)
	bulk := math.Pow(max(1-math.Abs(spine)/ridgeWidth, 0), 1.7)
	peaks := 1 - 0.5*math.Abs(s.noise.At(at.Add(gmath.Vec{Y: 500}), 105))
	crags := 1 - 0.3*math.Abs(s.noise.Fractal(at, 42, 3))
	boulders := 1.3 * s.noise.At(at, 7) * ease.Ramp(0.25, 0.5, bulk)

	return ridgeHeight*bulk*peaks*crags + boulders
}
