// Package relief owns the formulas that land is shaped from. The home island's
// generator and the endless archipelago share them. In a gmath.Vec, Y is the world's z.
package relief

import (
	"math"

	"github.com/ojrac/opensimplex-go"
	"github.com/quasilyte/gmath"

	"farshore/ease"
)

const (
	// SeaLevel is the sea's height over its flat bed, in metres.
	SeaLevel = 8
	// ShelfWidth is how far from a shore the bed has become flat, in metres.
	ShelfWidth = 90
)

// Noise is smooth chance. It is a small value, and safe for concurrent use.
type Noise struct {
	source opensimplex.Noise
	shift  gmath.Vec
}

// NewNoise returns the noise of a seed.
func NewNoise(seed int64) Noise {
	return Noise{source: opensimplex.New(seed)}
}

// Shifted returns noise that has nothing in common with this, if the shift is a few units or more.
func (n Noise) Shifted(x, y float64) Noise {
	return Noise{source: n.source, shift: gmath.Vec{X: n.shift.X + x, Y: n.shift.Y + y}}
}

// At returns noise from about -0.8 to 0.8 whose features have the given size.
func (n Noise) At(at gmath.Vec, size float64) float64 {
	return n.source.Eval2(at.X/size+n.shift.X, at.Y/size+n.shift.Y)
}

// Fractal returns noise from about -1 to 1, and never beyond 1.5, whose largest features have the given size.
func (n Noise) Fractal(at gmath.Vec, size float64, octaves int) float64 {
	sum, strength := 0.0, 1.0

	for range octaves {
		sum += strength * n.At(at, size)
		size /= 2.1
		strength *= 0.42
	}

	return sum
}

// Shore returns the height of the sea's bed and the beach, so many metres inland.
// It levels off a little over 2 m above the sea.
func Shore(inland float64) float64 {
	if inland < 0 {
		return SeaLevel * ease.Ramp(ShelfWidth, -20, -inland) / ease.Ramp(ShelfWidth, -20, 0.0)
	}

	return SeaLevel + 2.2*(1-math.Exp(-inland/16))
}

// DistanceToSegment returns how far a point is from the straight line between two others.
func DistanceToSegment(at, from, to gmath.Vec) float64 {
	span := to.Sub(from)
	along := gmath.Clamp(at.Sub(from).Dot(span)/span.LenSquared(), 0, 1)

	return at.DistanceTo(from.Add(span.Mulf(along)))
}

// SmoothMin is the lesser of a and b, rounded off where they are within reach of each other.
func SmoothMin(a, b, reach float64) float64 {
	overlap := max(reach-math.Abs(a-b), 0) / reach

	return min(a, b) - overlap*overlap*reach/4
}
