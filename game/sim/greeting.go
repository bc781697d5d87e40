package sim

import (
	"farshore/game/actor"
	"farshore/input"
	"farshore/netplay/wire"
)

// greeter remembers whom the player has greeted, in each of the network's slots.
type greeter struct {
	met [wire.MaxOthers]struct {
		id wire.PlayerID
		actor.Acquaintance
	}
	count int
}

// lookForFriends greets the nearest player who is new to this meeting, by an event, so that a recording has it.
func (s *Sim) lookForFriends() {
	var nearest *wire.Other

	shortest := float64(actor.GreetingReach)

	for index := range s.friends.others {
		other := &s.friends.others[index]
		met := &s.friends.greeter.met[other.Slot]
		distance := actor.Apart(PoseOf(other).Place, s.player.Place)

		if met.id != other.ID {
			met.id, met.Greeted = other.ID, false
		}

		if met.Notice(distance) && distance <= shortest {
			nearest, shortest = other, distance
		}
	}

	if nearest != nil && s.isAtLeisure() {
		s.friends.greeter.met[nearest.Slot].Greeted = true
		s.Handle(&input.Event{Kind: input.KindGreeting, X: nearest.Pose.X - s.player.Place.X, Y: nearest.Pose.Z - s.player.Place.Z})
	}
}

func (s *Sim) isAtLeisure() bool {
	player := &s.player

	return player.HasStopped() && player.Emote == actor.NoEmote &&
		player.Intent.Direction.IsZero() && !s.Paused() && !s.anyModeOn()
}

// greet turns the player to a friend, with a wave and a thumbs-up by turns.
func (s *Sim) greet(event *input.Event) {
	s.player.Greet(event.Point(), s.friends.greeter.count)
	s.friends.greeter.count++
}
