package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// toppleImpact is how far through a topple the body meets the ground.
const toppleImpact = 0.7

// sway is a motion of the whole body about its feet. The zero value is none.
type sway struct {
	offset  mgl32.Vec3 // metres
	pitch   float32    // radians forward
	roll    float32    // radians to the character's right
	stretch float32    // share of its height gained, at the cost of its girth
}

// swayFunc returns the sway of a body at some progress through a motion, from 0 to 1.
type swayFunc func(progress float32, body box) sway

func (s sway) blend(other sway, weight float32) sway {
	return sway{
		offset:  s.offset.Add(other.offset.Sub(s.offset).Mul(weight)),
		pitch:   s.pitch + (other.pitch-s.pitch)*weight,
		roll:    s.roll + (other.roll-s.roll)*weight,
		stretch: s.stretch + (other.stretch-s.stretch)*weight,
	}
}

func (s sway) matrix() mgl32.Mat4 {
	girth := 1 - s.stretch/2

	return mgl32.Translate3D(s.offset.Elem()).
		Mul4(mgl32.HomogRotate3DX(s.pitch)).
		Mul4(mgl32.HomogRotate3DZ(s.roll)).
		Mul4(mgl32.Scale3D(girth, 1+s.stretch, girth))
}

func breathe(progress float32, _ box) sway {
	return sway{stretch: 0.012 * sine(progress)}
}

// waddle hops from one side to the other.
func waddle(progress float32, body box) sway {
	air, upright := mgl32.Abs(sine(progress)), body.upright()

	return sway{offset: mgl32.Vec3{0, 0.16 * air, 0}, pitch: 0.08 * upright, roll: 0.09 * upright * sine(progress), stretch: 0.1*air - 0.05}
}

func spring(progress float32, _ box) sway {
	return sway{pitch: 0.1 * progress, stretch: 0.16 * (1 - progress)}
}

func teeter(progress float32, _ box) sway {
	return sway{pitch: 0.1, roll: 0.05 * sine(progress), stretch: 0.04}
}

// thud squashes the body, which springs back a little too far.
func thud(progress float32, _ box) sway {
	return sway{stretch: -0.3 * sine(progress) * (1 - progress) * (1 - progress)}
}

// hop greets with two small jumps.
func hop(progress float32, _ box) sway {
	air := mgl32.Abs(sine(progress))

	return sway{offset: mgl32.Vec3{0, 0.25 * air, 0}, roll: 0.12 * sine(progress), stretch: 0.08 * air}
}

// paddle leans into the water, and surges with each stroke.
func paddle(progress float32, body box) sway {
	const lean = 0.45 // radians, for an upright body

	return sway{offset: mgl32.Vec3{0, 0.04 * sine(2*progress), 0}, pitch: lean * body.upright(), roll: 0.1 * sine(progress)}
}

func bob(progress float32, _ box) sway {
	return sway{offset: mgl32.Vec3{0, 0.06 * sine(progress), 0}, roll: 0.05 * sine(progress+0.25)}
}

// nod bows twice.
func nod(progress float32, body box) sway {
	pitch := 0.2 * body.upright() * mgl32.Abs(sine(progress))

	return sway{offset: mgl32.Vec3{0, pitch * body.max.Z(), 0}, pitch: pitch}
}

// jig rocks from side to side, with two bounces on each.
func jig(progress float32, _ box) sway {
	air := mgl32.Abs(sine(2 * progress))

	return sway{offset: mgl32.Vec3{-0.1 * sine(progress), 0.1 * air, 0}, roll: 0.18 * sine(progress), stretch: 0.12*air - 0.06}
}

// settle slumps, a little too far at first.
func settle(progress float32, _ box) sway {
	return sway{stretch: -0.25 * sine(0.33*progress)}
}

func recoil(progress float32, _ box) sway {
	return sway{offset: mgl32.Vec3{0, 0, -0.12 * jolt(progress)}, pitch: -0.08 * jolt(progress)}
}

func reel(progress float32, body box) sway {
	pitch := -0.3 * body.upright() * jolt(progress)

	return sway{offset: mgl32.Vec3{0, pitch * body.min.Z(), 0}, pitch: pitch, stretch: -0.1 * jolt(progress)}
}

// jolt rises quickly from 0 to 1, and dies away.
func jolt(progress float32) float32 {
	return 6.75 * progress * (1 - progress) * (1 - progress)
}

// topple tips the body over as gravity would, with one bounce. An upright body
// falls backward, a long one on to its side, and a flat one turns turtle.
func topple(progress float32, body box) sway {
	tipped := progress * progress / (toppleImpact * toppleImpact)
	if progress > toppleImpact {
		tipped = 1 - 0.07*sine((progress-toppleImpact)/(1-toppleImpact)/2)
	}

	width, height, length := body.size().Elem()
	if length <= height {
		return sway{offset: mgl32.Vec3{0, -body.min.Z() * sine(tipped/4), 0}, pitch: -tipped * math.Pi / 2}
	}

	turns := tipped / 4
	if width > height {
		turns *= 2
	}

	raised := -body.min.X()*sine(turns) + height*max(sine(turns-0.25), 0)

	return sway{offset: mgl32.Vec3{0, raised, 0}, roll: 2 * math.Pi * turns}
}

// sine takes its angle in whole turns.
func sine(turns float32) float32 {
	return float32(math.Sin(2 * math.Pi * float64(turns)))
}
