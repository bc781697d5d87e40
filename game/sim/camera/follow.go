package camera

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/world"
)

// The range of the zoom, in metres from the point that the camera looks at.
const (
	Nearest  = 2
	Farthest = 30
)

const (
	zoomPerNotch = 0.86

	// Pitch is the eye's angle above the player, in radians.
	lowestPitch  = -0.45
	highestPitch = 1.35

	// The camera looks at the chest from nearby, and over the head from afar,
	// which leaves room for the sky and for the ground ahead.
	nearFocus, farFocus = 1.25, 1.75 // metres above the feet
	farFocusFrom        = 7          // metres away

	// The field of view is vertical, and opens on a narrow screen to keep some breadth.
	narrowestField = 54 * math.Pi / 180
	widestField    = 76 * math.Pi / 180
	leastBreadth   = 46 * math.Pi / 180
	sprintWidening = 5 * math.Pi / 180

	flipTime = 0.55 // seconds

	// The rates of easing; see actor.Ease.
	swingRate  = 16
	zoomRate   = 10
	heightRate = 9
	rushRate   = 4

	// heightSlack is the most that the camera trails the feet by.
	heightSlack = 1.0 // metres
)

// boom is how the eye stands off from the player in one of the two views.
type boom struct {
	pitch            float64
	distance, wanted float64
}

// Follow is the camera that stays with the player.
type Follow struct {
	// Yaw is the direction that "forward" means. The camera looks that way, or
	// the opposite way for a selfie.
	Yaw float64
	// Selfie is true while the camera is in front of the player, or on its way there.
	Selfie bool

	behind, front boom
	// flip goes from 0 behind to 1 in front.
	flip float64
	// lag is how far the picture has yet to swing to reach Yaw.
	lag float64

	feet world.Place
	// leastPitch keeps the eye high enough that the land never hides the player.
	leastPitch float64
	lead       lead
	// rush goes to 1 in a sprint.
	rush float64
}

// NewFollow returns a camera behind a body, with the default framing.
func NewFollow(ground *actor.Ground, body *actor.Body) Follow {
	camera := Follow{
		behind: boom{pitch: 0.25, distance: 7.5, wanted: 7.5},
		front:  boom{pitch: 0.07, distance: 3.2, wanted: 3.2},
	}
	camera.Reset(ground, body)

	return camera
}

// Reset puts the camera behind a body at once. The zoom and the pitch stay.
func (f *Follow) Reset(ground *actor.Ground, body *actor.Body) {
	*f = Follow{Yaw: body.Heading, behind: f.behind, front: f.front, feet: body.Place}
	f.leastPitch = f.easyPitch(ground, body)
}

// Orbit turns the view at once, in radians to the left and down.
func (f *Follow) Orbit(left, down float64) {
	f.Yaw = actor.WrapAngle(f.Yaw + left)
	f.active().pitch = gmath.Clamp(f.active().pitch+down, lowestPitch, highestPitch)
}

// Zoom moves in by notches of a wheel, or out if they are negative.
func (f *Follow) Zoom(notches float64) {
	f.active().wanted = gmath.Clamp(f.active().wanted*math.Pow(zoomPerNotch, notches), Nearest, Farthest)
}

// SwingTo changes Yaw at once, and lets the picture catch up.
func (f *Follow) SwingTo(yaw float64) {
	f.lag = actor.WrapAngle(f.lag + f.Yaw - yaw)
	f.Yaw = actor.WrapAngle(yaw)
}

// Flip swings round to the face of a body with the given heading, or back behind it.
func (f *Follow) Flip(heading float64) {
	f.Selfie = !f.Selfie
	f.SwingTo(heading)
}

func (f *Follow) active() *boom {
	if f.Selfie {
		return &f.front
	}

	return &f.behind
}

// Step follows the body for one step, on a screen of the given width over height.
// It keeps in view the ground that the body will cover in foresight seconds.
func (f *Follow) Step(ground *actor.Ground, body *actor.Body, aspect, foresight float64) {
	turn := actor.StepSeconds / flipTime
	if !f.Selfie {
		turn = -turn
	}

	f.flip = gmath.Clamp(f.flip+turn, 0, 1)
	f.lag -= f.lag * actor.Ease(swingRate)
	f.active().distance += (f.active().wanted - f.active().distance) * actor.Ease(zoomRate)

	rush := gmath.Clamp(gmath.InvLerp(actor.RunSpeed, actor.SprintSpeed, body.Speed), 0, 1)
	f.rush += (rush - f.rush) * actor.Ease(rushRate)

	trailing := (f.feet.Y - body.Place.Y) * (1 - actor.Ease(heightRate))
	f.feet = body.Place
	f.feet.Y += gmath.Clamp(trailing, -heightSlack, heightSlack)

	f.lead.approach(f.leadFor(ground, body.Velocity.Mulf(foresight), aspect))
	f.keepSight(ground, body)
}

// Shot returns the view for a screen of the given width over height.
func (f *Follow) Shot(aspect float64) View {
	view := View{Eye: f.focus(), Target: f.focus(), FieldOfView: f.field(aspect)}

	offset := f.eyeOffset()
	view.Eye.X += offset.X
	view.Eye.Y += math.Sin(f.eyePitch()) * f.distance()
	view.Eye.Z += offset.Y

	aside := f.right().Mulf(f.lead.aside)
	view.Target.X += aside.X
	view.Target.Z += aside.Y

	// Under the level, the eye stays off the ground and looks up at the sky instead.
	view.Target.Y += math.Tan(f.level()-f.pitch()) * f.distance() * 0.6

	return view
}

func (f *Follow) field(aspect float64) float64 {
	broad := 2 * math.Atan(math.Tan(leastBreadth/2)/aspect)

	return gmath.Clamp(broad, narrowestField, widestField) + f.rush*sprintWidening
}

// eyeOffset is the way from the player to the eye, on the ground's plane.
func (f *Follow) eyeOffset() gmath.Vec {
	return f.right().Mulf(f.lead.aside).Sub(f.facing().Mulf(math.Cos(f.eyePitch()) * f.distance()))
}

func (f *Follow) focus() world.Place {
	focus := f.feet
	focus.Y += gmath.LerpClamped(nearFocus, farFocus, gmath.InvLerp(Nearest, farFocusFrom, f.distance()))

	return focus
}

func (f *Follow) facing() gmath.Vec {
	return actor.Forward(f.Yaw + f.lag + math.Pi*ease.Smooth(f.flip))
}

func (f *Follow) right() gmath.Vec {
	facing := f.facing()

	return gmath.Vec{X: -facing.Y, Y: facing.X}
}

func (f *Follow) distance() float64 {
	return min(f.zoom()+f.lead.back, Farthest)
}

// zoom is the distance that the player chose.
func (f *Follow) zoom() float64 {
	return gmath.Lerp(f.behind.distance, f.front.distance, ease.Smooth(f.flip))
}

func (f *Follow) pitch() float64 {
	return gmath.Lerp(f.behind.pitch, f.front.pitch, ease.Smooth(f.flip))
}

// level is the pitch that the player chose for the eye, which stays at least as high as the focus.
func (f *Follow) level() float64 {
	return max(0, f.pitch())
}

// eyePitch is the pitch that the eye really has.
func (f *Follow) eyePitch() float64 {
	return min(max(f.level()+f.lead.rise(), f.leastPitch), highestPitch)
}
