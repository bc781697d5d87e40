package view

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/netplay/wire"
)

const (
	// handoverTime is how long someone stays when the network has them neither as a player nor as a ghost.
	// A hub shows a ghost only once it is on disk.
	handoverTime = 0.8 // seconds
	// A player and their ghost may be in different places. They glide to the new one if it is within glideReach.
	glideReach = 25  // metres along the ground
	glideTime  = 0.4 // seconds to go half of the way
)

// company is everyone else. A player and their ghost are one of them, so nobody is ever drawn twice.
type company struct {
	all  []*other
	byID map[wire.PlayerID]*other
	// labels is for ranking them, for their faces and then for the ghosts' tags.
	labels []label
}

// other is another player's puppet, or their ghost's.
type other struct {
	puppet

	id    wire.PlayerID
	name  string
	tally float64
	pose  actor.Pose
	// glide is what remains of the way from where they were last drawn.
	glide mgl64.Vec3

	// seenIn is the last frame in which the network had them, and absence the seconds since.
	seenIn  int
	absence float64
	// presence runs from 0 to 1 as they appear.
	presence float64
	// keepsFace is true for the few who are nearest to the player.
	keepsFace bool

	isGhost bool
	haunting
}

// meet returns the record of someone whom the network has in this frame, in their character.
func (c *cast) meet(id wire.PlayerID, profile *wire.Profile, standIn *Figure) *other {
	met := c.company.byID[id]
	if met == nil {
		met = &other{id: id}
		c.company.byID[id], c.company.all = met, append(c.company.all, met)
	}

	met.wear(cmp.Or(c.figureOr(profile.Character, met.figure), standIn))
	met.name, met.seenIn, met.absence = profile.Name, c.frame, 0

	return met
}

// addOthers grows those who arrive out of nothing, and shrinks away those who have gone or crowd the camera.
func (c *cast) addOthers(on *stage.Stage, s *sim.Sim, standIn *Figure) {
	present, ghosts := s.Others(), s.Ghosts()

	for index := range present {
		seen := &present[index]
		c.meet(seen.ID, &seen.Profile, standIn).live(sim.PoseOf(seen), seen.Pose.Tally)
	}

	for index := range ghosts {
		ghost := &ghosts[index]

		if known := c.company.byID[ghost.Player]; known == nil || known.seenIn != c.frame {
			c.meet(ghost.Player, &ghost.Profile, standIn).haunt(ghost)
		}
	}

	c.company.chooseFaces(on, s.Player().Place)
	c.company.labels = c.company.labels[:0]

	for _, one := range c.company.all {
		if one.age(on, one.seenIn == c.frame); one.presence > 0 {
			c.addOther(on, one)
		}
	}

	c.tagGhosts(on, s)
	c.company.forgetGone()
}

func (c *company) forgetGone() {
	c.all = slices.DeleteFunc(c.all, func(one *other) bool {
		isGone := one.presence == 0 && one.absence > handoverTime
		if isGone {
			delete(c.byID, one.id)
		}

		return isGone
	})
}

func (o *other) live(pose actor.Pose, tally float64) {
	if o.isGhost {
		o.moveTo(pose.Place)
	}

	o.pose, o.tally, o.isGhost = pose, tally, false
}

// moveTo has them glide to a place, or appear there afresh if it is far.
func (o *other) moveTo(place world.Place) {
	o.glide = o.glide.Add(o.pose.Place.Vector().Sub(place.Vector()))

	if o.presence == 0 || actor.SpotOf(place).DistanceTo(actor.SpotOf(o.pose.Place)) > glideReach {
		o.glide, o.presence = mgl64.Vec3{}, 0
	}
}

// age lets a frame's time pass.
func (o *other) age(on *stage.Stage, isHere bool) {
	if !isHere {
		o.absence += on.Elapsed
		o.halt()
	}

	o.glide = o.glide.Mul(halved(on.Elapsed, glideTime))
	o.pale(on)

	switch {
	case crowdsCamera(on, o.drawn().Place):
		o.presence = max(0, o.presence-on.Elapsed/duckingTime)
	case o.absence > handoverTime:
		o.presence = max(0, o.presence-on.Elapsed/arrivalTime)
	case on.IsStill:
		o.presence = 1
	default:
		o.presence = min(1, o.presence+on.Elapsed/arrivalTime)
	}
}

// halt keeps someone of whom there is no news from running on the spot.
func (o *other) halt() {
	o.pose.Speed, o.pose.VerticalSpeed = 0, 0

	if move := o.pose.Move; move == actor.Walk || move == actor.Run || move == actor.Sprint {
		o.pose.Move, o.pose.MoveTime = actor.Idle, 0
	}
}

func (o *other) drawn() actor.Pose {
	pose := o.pose
	pose.Place.X += o.glide.X()
	pose.Place.Y += o.glide.Y()
	pose.Place.Z += o.glide.Z()

	return pose
}

func (c *cast) addOther(on *stage.Stage, one *other) {
	pose, size := one.drawn(), ease.Ramp(0, 1, one.presence)

	if one.pallor > 0 {
		c.addPhantom(on, one, &pose)

		size = 1
	} else {
		one.follow(&pose, on.Elapsed)

		instance := one.show(on, &pose, size)
		instance.Tint, instance.Slack = singe(&pose), one.slack(on, instance.Slack)
	}

	if !one.isGhost {
		tag := Tag{Player: one.id, Name: one.name, Tally: one.tally, Opacity: 1}
		c.tags = appendTag(c.tags, on, tag, one.base(&pose), one.height()*float32(size))
	}
}
