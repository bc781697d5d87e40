package world

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Waves is how many trains of waves cross the sea.
const Waves = 4

// waveTable is the one description of the sea's waves, for swimmers, the mesh and the shader.
var waveTable = [Waves]struct {
	length  float64 // metres
	bearing float64 // radians from east to south
	calm    float64 // metres from the mean to a crest, with no wind
}{
	{length: 29, bearing: 3.4, calm: 0.1},
	{length: 17.3, bearing: 2.7, calm: 0.062},
	{length: 10.9, bearing: 4.1, calm: 0.04},
	{length: 6.7, bearing: 3, calm: 0.022},
}

const (
	// stormHeight is how many times higher the waves stand in a full wind.
	stormHeight = 3.2
	// Choppiness is how much further water moves along a wave than up, which sharpens its crests.
	Choppiness = 1.6
	// waveGravity is less than the Earth's, for a lazier sea.
	waveGravity = 4.5 // metres a second squared
)

// Wave is one train of Gerstner waves at a moment. In a gmath.Vec, Y is the world's z.
type Wave struct {
	// Number is the radians of phase gained in a metre, each way.
	Number gmath.Vec
	// Phase is that at the world's origin, and Height the metres from the mean to a crest.
	Phase, Height float64
}

// Sea is the sea's surface at a moment. The zero value is flat.
type Sea [Waves]Wave

// SeaAt returns the sea at a time of a world's clock, in a wind from 0 to 1.
func SeaAt(seconds, wind float64) (sea Sea) {
	for index, wave := range waveTable {
		number := 2 * math.Pi / wave.length

		sea[index] = Wave{
			Number: gmath.RadToVec(gmath.Rad(wave.bearing)).Mulf(number),
			Phase:  math.Remainder(-math.Sqrt(waveGravity*number)*seconds, 2*math.Pi),
			Height: wave.calm * gmath.Lerp(1, stormHeight, wind),
		}
	}

	return sea
}

// From returns the same sea with its origin moved to a point, so that positions near there are small.
func (s Sea) From(origin gmath.Vec) Sea {
	for index := range s {
		s[index].Phase = math.Remainder(s[index].Phase+s[index].Number.Dot(origin), 2*math.Pi)
	}

	return s
}

// Displace returns how far the waves carry the water that would rest at a point: along, and up.
func (s *Sea) Displace(rest gmath.Vec) (along gmath.Vec, up float64) {
	for index := range s {
		if wave := &s[index]; wave.Height > 0 {
			sin, cos := math.Sincos(wave.Phase + wave.Number.Dot(rest))

			along = along.Add(wave.Number.Mulf(Choppiness * wave.Height * cos * waveTable[index].length / (2 * math.Pi)))
			up += wave.Height * sin
		}
	}

	return along, up
}

// Height returns the height of the surface over a point, to about a centimetre.
func (s *Sea) Height(at gmath.Vec) float64 {
	const guesses = 3

	var (
		along gmath.Vec
		up    float64
	)

	for range guesses {
		along, up = s.Displace(at.Sub(along))
	}

	return SeaLevel + up
}
