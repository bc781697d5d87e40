package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/islanders"
	"farshore/netplay/wire"
)

// locals is the islanders, and what they are told of the players. Nothing in the simulation reads them.
type locals struct {
	// folk is nil on a deserted island.
	folk     *islanders.Folk
	visitors islanders.Visitors
}

func newLocals(options *Options, ground *actor.Ground) locals {
	if !options.Islanders {
		return locals{}
	}

	return locals{
		folk:     islanders.New(options.Land, ground, options.Seed),
		visitors: islanders.Visitors{Others: make([]actor.Pose, 0, wire.MaxOthers)},
	}
}

func (s *Sim) stepIslanders() {
	if s.locals.folk == nil {
		return
	}

	visitors := &s.locals.visitors
	visitors.Player, visitors.Choosing, visitors.Storm = s.player.Pose, s.Choosing(), s.anyModeOn()
	visitors.Others, visitors.ToCamera = visitors.Others[:0], gmath.Vec{}

	if !s.Choosing() {
		visitors.ToCamera = actor.SpotOf(s.View(1).Eye).Sub(s.player.Spot())
	}

	for index := range s.friends.others {
		visitors.Others = append(visitors.Others, PoseOf(&s.friends.others[index]))
	}

	s.locals.folk.Step(visitors)
}

// Islanders returns the island's own people, who are never among [Sim.Others].
func (s *Sim) Islanders() []islanders.Islander {
	if s.locals.folk == nil {
		return nil
	}

	return s.locals.folk.All()
}
