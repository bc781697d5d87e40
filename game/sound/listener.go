package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// panWidth is how far to one side a sound can go; 1 would leave the other ear nothing.
	panWidth = 0.75
	// headRadius is the distance within which a sound moves to the middle, in metres.
	headRadius = 1.5
)

// A Listener is the player's ears.
type Listener struct {
	Position mgl64.Vec3
	// Yaw is 0 facing north, and grows to the left.
	Yaw float64
}

// Locate returns how a sound at a position reaches the listener. It is half as loud at reach metres.
func (l *Listener) Locate(position mgl64.Vec3, reach float64) Source {
	offset := position.Sub(l.Position)
	distance := offset.Len()

	return Source{Gain: Fade(distance, reach), Toward: offset.Mul(1 / max(distance, headRadius))}
}

// Fade returns the gain at a distance, of a sound that is half as loud at reach.
func Fade(distance, reach float64) float64 {
	return 1 / (1 + distance*distance/(reach*reach))
}

func (l *Listener) rightward(toward mgl64.Vec3) float64 {
	sin, cos := math.Sincos(l.Yaw)

	return panWidth * (toward.X()*cos - toward.Z()*sin)
}

func (l *Listener) hear(source *Source) ears {
	return panned(source.Gain, l.rightward(source.Toward))
}
