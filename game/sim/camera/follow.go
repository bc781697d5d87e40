package camera

import (
	"math"

	"github.com/quasilyte/gmath"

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
	settleRate = 3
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
	// lift is the pitch that the land adds, so that it never hides the player.
	lift float64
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
	f.Step(ground, body)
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

// Step follows the body for one step.
func (f *Follow) Step(ground *actor.Ground, body *actor.Body) {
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

	needed := max(0, f.clearPitch(ground)-f.level())
	f.lift = max(needed, f.lift+(needed-f.lift)*actor.Ease(settleRate))
}

// clearPitch returns the lowest pitch at which nothing stands between the eye and the player.
func (f *Follow) clearPitch(ground *actor.Ground) float64 {
	const probes = 16

	focus := f.focus()
	steepest := math.Inf(-1)

	for probe := 1; probe <= probes; probe++ {
		share := float64(probe) / probes
		reach := f.distance() * math.Cos(f.level()) * share
		spot := actor.SpotOf(focus).Sub(f.facing().Mulf(reach))
		steepest = max(steepest, (ground.Surface(spot)+2*clearance*share-focus.Y)/reach)
	}

	return min(math.Atan(steepest), highestPitch)
}

// Shot returns the view for a screen of the given width over height.
func (f *Follow) Shot(aspect float64) View {
	focus := f.focus()
	rise, reach := math.Sincos(min(f.level()+f.lift, highestPitch))
	back := f.facing().Mulf(-reach * f.distance())

	view := View{Eye: focus, Target: focus}
	view.Eye.X += back.X
	view.Eye.Y += rise * f.distance()
	view.Eye.Z += back.Y

	// Under the level, the eye stays off the ground and looks up at the sky instead.
	view.Target.Y += math.Tan(f.level()-f.pitch()) * f.distance() * 0.6

	broad := 2 * math.Atan(math.Tan(leastBreadth/2)/aspect)
	view.FieldOfView = gmath.Clamp(broad, narrowestField, widestField) + f.rush*sprintWidening

	return view
}

func (f *Follow) focus() world.Place {
	focus := f.feet
	focus.Y += gmath.LerpClamped(nearFocus, farFocus, gmath.InvLerp(Nearest, farFocusFrom, f.distance()))

	return focus
}

func (f *Follow) facing() gmath.Vec {
	return actor.Forward(f.Yaw + f.lag + math.Pi*smooth(f.flip))
}

func (f *Follow) distance() float64 {
	return gmath.Lerp(f.behind.distance, f.front.distance, smooth(f.flip))
}

func (f *Follow) pitch() float64 {
	return gmath.Lerp(f.behind.pitch, f.front.pitch, smooth(f.flip))
}

// level is the pitch of the eye itself, which stays at least as high as the focus.
func (f *Follow) level() float64 {
	return max(0, f.pitch())
}
