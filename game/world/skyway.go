package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The sun keeps to the way that it has in a northern summer, so that it sets behind the ridge.
const (
	latitude    = 48 * math.Pi / 180
	declination = 22 * math.Pi / 180
)

// SkyWay returns the direction of the sun, or at night the moon. Its passage is 0
// as it rises in the north-east, 0.5 high in the south, and 1 as it sets in the north-west.
func SkyWay(passage float64) mgl64.Vec3 {
	halfDay := math.Acos(-math.Tan(latitude) * math.Tan(declination))
	westward, overhead := math.Sincos((2*passage - 1) * halfDay)
	northward, round := math.Sincos(declination)
	sin, cos := math.Sincos(latitude)

	return mgl64.Vec3{-round * westward, round*overhead*cos + northward*sin, round*overhead*sin - northward*cos}
}
