package sim

import (
	"math"

	"farshore/game/actor"
	"farshore/input"
	"farshore/netplay/wire"
)

const (
	greetingReach = 3 // metres
	// partingReach is how far apart two must have been for their next meeting to be a new one.
	partingReach = 8 // metres
	// greetingPause is how long the player must have stood.
	greetingPause = 0.6 // seconds
)

// greeter remembers whom the player has greeted, in each of the network's slots.
type greeter struct {
	met [wire.MaxOthers]struct {
		id      wire.PlayerID
		greeted bool
	}
	count int
}

// lookForFriends greets the nearest player who is new to this meeting, by an event, so that a recording has it.
func (s *Sim) lookForFriends() {
	var nearest *wire.Other

	shortest := float64(greetingReach)

	for index := range s.friends.others {
		other := &s.friends.others[index]
		met, feet := &s.friends.greeter.met[other.Slot], s.player.Place
		distance := math.Hypot(math.Hypot(other.Pose.X-feet.X, other.Pose.Z-feet.Z), other.Pose.Y-feet.Y)

		if met.id != other.ID || distance > partingReach {
			met.id, met.greeted = other.ID, false
		}

		// Two who have yet to ease apart have no way to face.
		if !met.greeted && distance <= shortest && distance > actor.Radius {
			nearest, shortest = other, distance
		}
	}

	if nearest != nil && s.isAtLeisure() {
		s.friends.greeter.met[nearest.Slot].greeted = true
		s.Handle(&input.Event{Kind: input.KindGreeting, X: nearest.Pose.X - s.player.Place.X, Y: nearest.Pose.Z - s.player.Place.Z})
	}
}

func (s *Sim) isAtLeisure() bool {
	player := &s.player

	return player.Move == actor.Idle && player.MoveTime >= greetingPause && player.Emote == actor.NoEmote &&
		player.Intent.Direction.IsZero() && !s.Paused() && !s.anyModeOn()
}

// greet turns the player to a friend, with a wave and a thumbs-up by turns.
func (s *Sim) greet(event *input.Event) {
	greetings := [...]actor.Emote{actor.Wave, actor.ThumbsUp}

	s.player.Heading = actor.YawOf(event.Point())
	s.player.Perform(greetings[s.friends.greeter.count%len(greetings)])
	s.friends.greeter.count++
}
