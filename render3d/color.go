package render3d

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// White leaves a colour unchanged when it multiplies it.
var White = mgl32.Vec4{1, 1, 1, 1}

// Hex returns the linear colour of an sRGB value written as 0xRRGGBB.
func Hex(rgb uint32) mgl32.Vec3 {
	return mgl32.Vec3{linear(uint8(rgb >> 16)), linear(uint8(rgb >> 8)), linear(uint8(rgb))}
}

func linear(encoded uint8) float32 {
	value := float64(encoded) / 255
	if value <= 0.04045 {
		return float32(value / 12.92)
	}

	return float32(math.Pow((value+0.055)/1.055, 2.4))
}

// Filter returns what passes of one colour through another.
func Filter(color, filter mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{color[0] * filter[0], color[1] * filter[1], color[2] * filter[2]}
}

// ToDisplay encodes a linear colour as sRGB.
func ToDisplay(linear mgl32.Vec3) mgl32.Vec3 {
	var encoded mgl32.Vec3

	for channel, value := range linear {
		encoded[channel] = 12.92 * value

		if value > 0.0031308 {
			encoded[channel] = float32(1.055*math.Pow(float64(value), 1/2.4) - 0.055)
		}
	}

	return encoded
}
