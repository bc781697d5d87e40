package meshopt

import (
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Filter is a change of form that made attributes compress better. The zero value is none.
type Filter string

// The filters.
const (
	None        Filter = "NONE"
	Octahedral  Filter = "OCTAHEDRAL"
	Quaternion  Filter = "QUATERNION"
	Exponential Filter = "EXPONENTIAL"
	Color       Filter = "COLOR"
)

func (f Filter) takes(stride int) bool {
	switch f {
	case "", None:
		return true
	case Octahedral, Color:
		return stride == 4 || stride == 8
	case Quaternion:
		return stride == 8
	case Exponential:
		return stride%4 == 0
	default:
		return false
	}
}

func (f Filter) apply(data []byte, stride int, pause func()) {
	var (
		restore func(elements)
		size    = stride / 4 // of a component, in bytes
	)

	switch f {
	case Octahedral:
		restore = restoreDirection
	case Quaternion:
		restore = restoreRotation
	case Color:
		restore = restoreColor
	case Exponential:
		restore, size = restoreFloats, 4
	default:
		return
	}

	for piece := range slices.Chunk(data, stride*stepsPerPause) {
		for element := range slices.Chunk(piece, stride) {
			restore(elements{element, size})
		}

		pause()
	}
}

// setFraction stores a signed, normalised value.
func (e elements) setFraction(index int, value float64) {
	e.set(index, uint32(int32(math.Round(value*float64(int32(1)<<(8*e.size-1)-1)))))
}

// restoreDirection unfolds a point on an octahedron. The third component says what stands for 1.
func restoreDirection(element elements) {
	one := float64(max(element.signed(2), 1))
	x, y := float64(element.signed(0))/one, float64(element.signed(1))/one
	z := 1 - math.Abs(x) - math.Abs(y)
	fold := min(z, 0)

	for axis, value := range (mgl64.Vec3{x - math.Copysign(fold, x), y - math.Copysign(fold, y), z}).Normalize() {
		element.setFraction(axis, value)
	}
}

// restoreRotation works out a quaternion's largest component. The fourth says which that is, and what stands for 1.
func restoreRotation(element elements) {
	last := element.signed(3)
	largest := int(last & 3)
	others := mgl64.Vec3{float64(element.signed(0)), float64(element.signed(1)), float64(element.signed(2))}.
		Mul(1 / (float64(last|3) * math.Sqrt2))

	element.setFraction(largest, math.Sqrt(max(1-others.LenSqr(), 0)))

	for order, value := range others {
		element.setFraction((largest+1+order)%4, value)
	}
}

// restoreFloats joins 8-bit exponents to 24-bit mantissas.
func restoreFloats(element elements) {
	for index := range element.count() {
		packed := element.signed(index)
		element.set(index, math.Float32bits(float32(math.Ldexp(float64(packed<<8>>8), int(packed>>24)))))
	}
}

// restoreColor turns YCoCg into RGB. The highest set bit of the alpha says how many bits are in use.
func restoreColor(element elements) {
	luma, orange, green := int32(element.unsigned(0)), element.signed(1), element.signed(2)
	full := int32(1)<<bits.Len32(element.unsigned(3)|1) - 1
	alpha := int32(element.unsigned(3)) & (full >> 1)
	scale := float64(int32(1)<<(8*element.size)-1) / float64(full)

	for channel, value := range [4]int32{luma + orange - green, luma + green, luma - orange - green, alpha<<1 | alpha&1} {
		element.set(channel, uint32(int64(math.Round(float64(value)*scale))))
	}
}
