package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/assets/model"
	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/view/stage"
	"farshore/render3d"
)

const (
	// ghostOpacity is that of a ghost, and yieldingShare what is left of it while the player can pass through.
	ghostOpacity, yieldingShare = 0.58, 0.35
	// palingTime is how long a player takes to turn into their ghost, or back, and yieldingTime a ghost to thin.
	palingTime, yieldingTime = 0.9, 0.2 // seconds
	// Ghosts fade between these distances from the camera.
	ghostsClear, ghostsGone = 70, 95 // metres
	// What is see-through can be coarser: their render3d.Instance.Slack grows to farSlack, between these distances.
	nearSlack, farSlack = 0.7, 2
	slackFrom, slackTo  = 7, 20 // metres

	// A ghost that is bumped rocks on its feet like a skittle.
	rockingAngle = 0.42 // radians
	rockingRate  = 1.7  // a second
	rockingFade  = 0.28 // seconds to halve
)

// haunting is what makes a ghost of an [other].
type haunting struct {
	// ghost is the last that the simulation had.
	ghost sim.Ghost
	// These ease from 0 to 1: as they turn into a ghost, as it gives way, as it is tagged, and as its note is read.
	pallor, yielding, tagged, read float64
}

func (o *other) haunt(ghost *sim.Ghost) {
	isNew := o.presence == 0 && !o.isGhost

	// The waves lift a ghost, but never move it.
	if !o.isGhost || actor.SpotOf(ghost.Pose.Place) != actor.SpotOf(o.pose.Place) {
		o.moveTo(ghost.Pose.Place)
	}

	o.ghost, o.pose, o.isGhost = *ghost, ghost.Pose, true

	// Each breathes in its own time.
	if isNew {
		const longestLead = 40 // tenths of a second

		o.pallor = 1
		o.act(model.Idle, float64(o.id%longestLead)/10, 0)
	}
}

func (o *other) pale(on *stage.Stage) {
	o.pallor = approach(on, o.pallor, o.isGhost, palingTime)
	o.yielding = approach(on, o.yielding, o.isGhost && (o.ghost.IsYielding || o.ghost.IsShy), yieldingTime)
}

// addPhantom draws a ghost, or a player on the way to or from one. One that is out of sight is not even posed.
func (c *cast) addPhantom(on *stage.Stage, one *other, pose *actor.Pose) {
	feet := on.Relative(pose.Place)
	if feet.Len() >= ghostsGone || !on.Frustum.Sees(feet, 2*actor.Height) {
		one.tagged, one.read = 0, 0

		return
	}

	pallor := ease.Smooth(one.pallor)
	rocking, shock := one.rocking(on.Seconds)
	opacity := gmath.Lerp(1, ghostOpacity+0.3*shock, pallor) * gmath.Lerp(1, yieldingShare, one.yielding)
	opacity *= one.presence * ease.Ramp(ghostsGone, ghostsClear, float64(feet.Len()))

	one.follow(pose, on.Elapsed)

	instance := one.show(on, pose, 1)
	instance.Transform = render3d.Translate(feet).Mul4(rocking).Mul4(render3d.Translate(feet.Mul(-1))).Mul4(instance.Transform)
	instance.Slack = one.slack(on, float32(gmath.Lerp(nearSlack, farSlack, pallor*ease.Ramp(slackFrom, slackTo, float64(feet.Len())))))
	instance.CastsShadow = pallor < 0.5
	instance.Phantom = render3d.Phantom{Opacity: max(float32(opacity), 0.01), Pallor: float32(pallor)}

	if sea := on.Sea.Height(actor.SpotOf(pose.Place)); pose.Place.Y < sea {
		instance.Phantom.IsInWater, instance.Phantom.Waterline = true, float32(sea-on.Eye.Y())
	}

	if one.isGhost {
		c.company.labels = append(c.company.labels, label{over: one})
	}
}

// rocking returns the turn of a ghost about its feet, and how much of its last bump remains, from 0 to 1.
func (h *haunting) rocking(seconds float64) (turn mgl32.Mat4, shock float64) {
	const stillAfter = 8 * rockingFade

	since, way := max(0, seconds-h.ghost.BumpedAt), h.ghost.Bump
	if way.IsZero() || since > stillAfter {
		return mgl32.Ident4(), 0
	}

	shock = halved(since, rockingFade)
	angle := rockingAngle * shock * math.Sin(2*math.Pi*rockingRate*since)

	return mgl32.HomogRotate3D(float32(angle), mgl32.Vec3{float32(way.Y), 0, float32(-way.X)}), shock
}

// halved returns what remains of something after so many seconds.
func halved(seconds, halfLife float64) float64 {
	return math.Exp2(-seconds / halfLife)
}

// approach moves a share toward 1 while something is so, and toward 0 otherwise. The whole way takes so many seconds.
func approach(on *stage.Stage, share float64, isSo bool, seconds float64) float64 {
	step := on.Elapsed / seconds
	if on.IsStill {
		step = 1
	}

	if isSo {
		return min(1, share+step)
	}

	return max(0, share-step)
}
