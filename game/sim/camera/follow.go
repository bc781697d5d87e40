package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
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
	lowestPitch  = -1.05
	restPitch    = 0.19
	highestPitch = 1.35

	// On foot the camera looks skyTilt above the player, which shows more of the horizon. In a
	// mode, where the ground matters, it doesn't, and the eye is watchPitch higher. Both are radians.
	skyTilt, watchPitch = 0.06, 0.06
	// In a fall that is faster than any jump's, the eye rises by dropPitch, to show where it will end.
	dropPitch, dropSpeed = 0.55, 13 // radians; metres a second
	// At top speed the eye is rushPitch higher, to show a flier's back and not just their soles.
	rushPitch = 0.17 // radians
	// Where the ground or the sea keeps the eye from going further, the view turns by this share of the rest.
	craneShare = 0.55
	// These shares of the distance are left when looking straight up from the ground, and under water.
	upwardShare, divingShare = 0.45, 0.62

	// The camera looks at the chest from nearby, and over the head from afar,
	// which leaves room for the sky and for the ground ahead.
	nearFocus, farFocus = 1.25, 1.75 // metres above the feet
	aloftFocus          = 1.0        // the same, for a body that lies along its way
	farFocusFrom        = 7          // metres away

	// The field of view is vertical, and opens on a narrow screen to keep some breadth.
	narrowestField = 54 * math.Pi / 180
	widestField    = 76 * math.Pi / 180
	leastBreadth   = 46 * math.Pi / 180
	sprintWidening = 5 * math.Pi / 180
	flightWidening = 17 * math.Pi / 180

	flipTime = 0.55 // seconds

	// The rates of easing; see actor.Ease.
	swingRate  = 16
	zoomRate   = 10
	heightRate = 9
	rushRate   = 4
	moodRate   = 3.5
	levelRate  = 3

	// The camera trails the feet by at most heightSlack, and by slackShare of a short arm.
	heightSlack, slackShare = 1.0, 0.14 // metres; of its length
)

// stance is how the eye stands off from the player in one of the two views.
type stance struct {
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

	behind, front stance
	// flip goes from 0 behind to 1 in front.
	flip float64
	// lag is how far the picture has yet to swing to reach Yaw.
	lag float64

	feet world.Place
	// leastPitch keeps the eye high enough that the land doesn't hide the player. It follows neededPitch.
	leastPitch, neededPitch float64
	// duckedPitch is the highest that keeps the eye under the sea.
	duckedPitch float64
	// backing eases to 1 while the player comes toward the eye.
	backing float64
	// outlook and cliff ease after [Follow.outlookFrom] and [Follow.cliffBehind].
	outlook, cliff float64
	lead           lead
	arm            arm
	// rush is the radians by which speed has widened the view.
	rush float64

	// aiming is true while the pitch steers the player, and diving while that is under water.
	aiming, diving bool
	// These ease to 1 while aiming, while diving, and while a mode wants the ground in view.
	aloft, under, watchful float64
	// dropping eases to 1 in a long fall.
	dropping float64
	// levelling is true while the pitch returns to rest after a flight or a dive.
	levelling bool
}

// NewFollow returns a camera behind a body, with the default framing.
func NewFollow(ground *actor.Ground, body *actor.Body) Follow {
	camera := Follow{
		behind: stance{pitch: restPitch, distance: 7.5, wanted: 7.5},
		front:  stance{pitch: 0.07, distance: 3.2, wanted: 3.2},
	}
	camera.Reset(ground, body)

	return camera
}

// Reset puts the camera behind a body at once. The zoom stays, and so does the pitch unless it was steering.
func (f *Follow) Reset(ground *actor.Ground, body *actor.Body) {
	if f.aiming {
		f.behind.pitch = restPitch
	}

	*f = Follow{Yaw: body.Heading, behind: f.behind, front: f.front, feet: body.Place}
	f.outlook = f.outlookFrom(ground, body)
	f.neededPitch = f.easyPitch(ground, body)
	f.leastPitch = f.neededPitch
	f.cliff = f.cliffBehind()

	f.keepClear(ground, body)
	f.arm.drawn, f.arm.dodge = f.arm.goal(), mgl64.Vec3{}
}

// Orbit turns the view at once, in radians to the left and down.
func (f *Follow) Orbit(left, down float64) {
	f.Yaw = actor.WrapAngle(f.Yaw + left)
	f.active().pitch = gmath.Clamp(f.active().pitch+down, lowestPitch, highestPitch)
	f.levelling = f.levelling && down == 0
}

// Aim returns how far above the level the camera looks in flight and under water, in radians. A selfie is level.
func (f *Follow) Aim() float64 {
	if f.Selfie {
		return 0
	}

	return restPitch - f.behind.pitch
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

func (f *Follow) active() *stance {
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

	f.suit(body, foresight > 0)

	trailing := (f.feet.Y - body.Place.Y) * (1 - actor.Ease(heightRate))
	slack := min(heightSlack, slackShare*f.reach())
	f.feet = body.Place
	f.feet.Y += gmath.Clamp(trailing, -slack, slack)
	f.outlook += (f.outlookFrom(ground, body) - f.outlook) * actor.Ease(outlookRate)

	f.lead.approach(f.leadFor(ground, body.Velocity.Mulf(foresight), aspect))
	f.duck(ground)
	f.keepSight(ground, body)
	f.cliff += (f.cliffBehind() - f.cliff) * actor.Ease(moodRate)
	f.keepClear(ground, body)
}

// suit eases the framing to what the body is doing.
func (f *Follow) suit(body *actor.Body, watching bool) {
	f.diving = body.IsDiving()

	aiming := body.IsFlying() || f.diving
	f.levelling = !aiming && (f.levelling || f.aiming)
	f.aiming = aiming

	if f.levelling {
		f.behind.pitch += (restPitch - f.behind.pitch) * actor.Ease(levelRate)
	}

	f.aloft, f.under, f.watchful = easeTo(f.aloft, aiming), easeTo(f.under, f.diving), easeTo(f.watchful, watching)
	f.dropping = easeTo(f.dropping, body.IsAirborne() && body.VerticalSpeed < -dropSpeed)

	rush := gmath.LerpClamped(0, sprintWidening, gmath.InvLerp(actor.RunSpeed, actor.SprintSpeed, body.Speed))
	if body.IsFlying() {
		speed := math.Hypot(body.Speed, body.VerticalSpeed)
		rush = gmath.LerpClamped(0, flightWidening, gmath.InvLerp(actor.RunSpeed, actor.TopFlySpeed, speed))
	}

	f.rush += (rush - f.rush) * actor.Ease(rushRate)
}

// easeTo moves a share a step toward 1 if on, and toward 0 if not.
func easeTo(share float64, on bool) float64 {
	if on {
		return share + (1-share)*actor.Ease(moodRate)
	}

	return share - share*actor.Ease(moodRate)
}

// Shot returns the view for a screen of the given width over height.
func (f *Follow) Shot(aspect float64) View {
	sin, cos := math.Sincos(f.lookPitch())
	facing := f.facing().Mulf(cos)

	eye := f.focus().Vector().Add(f.boom().Mul(f.reach())).Add(f.arm.dodge)
	target := eye.Add(mgl64.Vec3{facing.X, -sin, facing.Y}.Mul(f.reach()))

	return View{Eye: f.placeOf(eye), Target: f.placeOf(target), FieldOfView: f.field(aspect), Submerged: f.diving}
}

func (f *Follow) placeOf(point mgl64.Vec3) world.Place {
	return world.Place{Realm: f.feet.Realm, X: point.X(), Y: point.Y(), Z: point.Z()}
}

func (f *Follow) field(aspect float64) float64 {
	broad := 2 * math.Atan(math.Tan(leastBreadth/2)/aspect)

	return gmath.Lerp(gmath.Clamp(broad, narrowestField, widestField), cliffField, f.cliff) + f.rush
}

// eyeOffset is the way from the player to the eye at the arm's full length, on the ground's plane.
func (f *Follow) eyeOffset() gmath.Vec {
	return f.right().Mulf(f.lead.aside).Sub(f.facing().Mulf(math.Cos(f.eyePitch()) * f.distance()))
}

// boom is the way from the focus to the eye, for each metre of the arm.
func (f *Follow) boom() mgl64.Vec3 {
	offset := f.eyeOffset().Divf(f.distance())

	return mgl64.Vec3{offset.X, math.Sin(f.eyePitch()), offset.Y}
}

func (f *Follow) focus() world.Place {
	standing := gmath.LerpClamped(nearFocus, farFocus, gmath.InvLerp(Nearest, farFocusFrom, f.reach()))

	focus := f.feet
	focus.Y += gmath.Lerp(standing, aloftFocus, f.aloft)

	return focus
}

func (f *Follow) facing() gmath.Vec {
	return actor.Forward(f.Yaw + f.lag + math.Pi*ease.Smooth(f.flip))
}

func (f *Follow) right() gmath.Vec {
	facing := f.facing()

	return gmath.Vec{X: -facing.Y, Y: facing.X}
}

// distance is the arm's length with nothing in its way.
func (f *Follow) distance() float64 {
	upward := ease.Ramp(0, lowestPitch, f.pitch()) * (1 - f.aloft)
	share := gmath.Lerp(1, upwardShare, upward) * gmath.Lerp(1, divingShare, f.under)

	return gmath.Clamp(f.zoom()*share+f.lead.back, Nearest, Farthest)
}

// reach is the length that the arm really has.
func (f *Follow) reach() float64 {
	return max(shortestArm, f.distance()*(1-f.arm.drawn))
}

// zoom is the distance that the player chose.
func (f *Follow) zoom() float64 {
	return gmath.Lerp(f.behind.distance, f.front.distance, ease.Smooth(f.flip))
}

func (f *Follow) pitch() float64 {
	return gmath.Lerp(f.behind.pitch+f.outlookPitch(), f.front.pitch, ease.Smooth(f.flip))
}

// wishedPitch is the eye's pitch with no land or sea in its way.
func (f *Follow) wishedPitch() float64 {
	return f.pitch() + watchPitch*f.watchful + dropPitch*f.dropping + f.lead.rise() + f.rushRise()*f.aloft
}

// rushRise is the pitch that a flier's speed adds.
func (f *Follow) rushRise() float64 {
	return rushPitch * f.rush / flightWidening
}

// eyePitch is the pitch that the eye really has.
func (f *Follow) eyePitch() float64 {
	wished := f.wishedPitch()
	ducked := gmath.Lerp(wished, min(wished, f.duckedPitch), f.under)

	return min(max(ducked, f.leastPitch), highestPitch)
}

// lookPitch is how far below the level the camera looks. Aloft, that is just the way that the player goes.
func (f *Follow) lookPitch() float64 {
	// No more than this, or the player would leave the top of the picture.
	const mostCraneDown = 0.45 // radians

	// An eye that a slope has raised looks up a little more, to keep the horizon.
	eye := f.eyePitch()
	vista := (vistaTilt*max(0, -f.heededOutlook()) + cliffTilt*f.cliff) * ease.Ramp(Nearest, farFocusFrom, f.reach())
	sky := skyTilt + gmath.Clamp(eye-f.wishedPitch(), 0, skyTilt) + vista
	tilt := gmath.Lerp(sky*(1-max(f.watchful, f.dropping)), restPitch+f.rushRise(), f.aloft) * (1 - ease.Smooth(f.flip))
	up := craneShare * max(0, min(eye, 0)-f.pitch())
	down := min(craneShare*max(0, f.pitch()-eye), mostCraneDown)

	return eye - tilt - up + down
}
