package camera

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
)

const (
	// The player and the way ahead are kept within this share of the picture.
	framed = 0.85
	// The view moves aside by at most this share of the way ahead, and back for the rest.
	mostAside = 0.45
	// A way ahead that is shorter than this gets only part of its room, so that standing needs none.
	shortWay = 2 // metres

	// The eye rises as it draws back, so that the ground is not seen edge on.
	leadRise     = 0.16 // radians
	fullRiseFrom = 10   // metres back

	// The view opens quickly and closes slowly, so that dodging to and fro doesn't
	// pump it; see actor.Ease.
	openRate, closeRate, asideRate = 2.5, 0.7, 2
)

// lead is how far the camera has left its place to show the player's way ahead, in metres.
type lead struct {
	back float64
	// aside is to the right.
	aside float64
}

func (l *lead) approach(wanted lead) {
	rate := closeRate
	if wanted.back > l.back {
		rate = openRate
	}

	l.back += (wanted.back - l.back) * actor.Ease(rate)
	l.aside += (wanted.aside - l.aside) * actor.Ease(asideRate)
}

// rise is the pitch that the lead adds.
func (l *lead) rise() float64 {
	return leadRise * min(1, l.back/fullRiseFrom)
}

// leadFor returns the least lead that shows both the player and the ground at the end of a way.
func (f *Follow) leadFor(ground *actor.Ground, way gmath.Vec, aspect float64) lead {
	if way.IsZero() {
		return lead{}
	}

	// The way's end, from the focus, along the picture's own axes.
	focus := f.focus()
	along, drop := way.Dot(f.facing()), focus.Y-ground.Surface(actor.SpotOf(focus).Add(way))
	sin, cos := math.Sincos(f.eyePitch())
	across, below, beyond := way.Dot(f.right()), drop*cos-along*sin, along*cos+drop*sin

	// Half of the picture's size, for each metre from the eye.
	height := framed * math.Tan(f.field(aspect)/2)
	width := height * aspect

	aside := gmath.Clamp(math.Abs(across)-width*(f.zoom()+beyond), 0, mostAside*math.Abs(across))
	distance := max(below/height-beyond, (math.Abs(across)-aside)/width-beyond, (aside+actor.Radius)/width)
	back := gmath.Clamp(distance, f.zoom(), Farthest) - f.zoom()

	return lead{back: back * min(1, way.Len()/shortWay), aside: math.Copysign(aside, across)}
}
