// Package islanders owns the people who live on the home island: who they are, and the
// minds that move their bodies. They take notice of players and never act on them, so
// they need no network, and a game plays out the same with them or without.
package islanders

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
)

// Count is how many islanders there are.
const Count = 50

// Minds and bodies cost less the further they are from the player.
const (
	// Sight is the furthest from the player that an islander is worth drawing.
	Sight = 130 // metres
	// watchedReach is how far from the player they think quickly.
	watchedReach = 45 // metres

	quickThought, slowThought = 6, 12 // steps from one thought to the next
	// unseenDelay is how many times more slowly life goes on beyond Sight.
	unseenDelay = 8
)

// Visitors is the players, as the islanders find them in one step.
type Visitors struct {
	// Player is the one who plays on this device.
	Player actor.Pose
	// ToCamera leads from them to their camera, on the ground's plane.
	ToCamera gmath.Vec
	// Choosing is true while the player has yet to appear at that place.
	Choosing bool
	// Storm is true while the player needs the ground round them to themselves.
	Storm  bool
	Others []actor.Pose
}

// Folk is all the islanders.
type Folk struct {
	everyone [Count]Islander
	terrain  terrain
	ground   *actor.Ground
	dice     gmath.Rand

	held  world.Neighbourhood
	steps int
	// tips counts those that the player has been told.
	tips int

	player   actor.Pose
	toCamera gmath.Vec
	storm    bool
	// players has everyone who is to be seen, and is not an islander.
	players []actor.Pose
	// nearby is scratch for steering.
	nearby []passer
}

// New puts every islander in their haunt. The same seed and visitors give the same lives.
func New(land actor.Land, ground *actor.Ground, seed int64) *Folk {
	f := &Folk{terrain: newTerrain(land), ground: ground, nearby: make([]passer, 0, 2*Count)}
	f.dice.SetSeed(seed)

	index := 0

	for _, home := range haunts() {
		for share := range home.people {
			f.settle(index, &home, share)
			index++
		}
	}

	return f
}

// All returns the islanders, always in the same order. Change nothing in them.
func (f *Folk) All() []Islander {
	return f.everyone[:]
}

// Step moves their lives on by [actor.StepSeconds].
func (f *Folk) Step(visitors *Visitors) {
	f.receive(visitors)

	for index := range f.everyone {
		islander := &f.everyone[index]

		// Each reviews its distance in a different step, and so also thinks in a different one.
		if (f.steps+index)%unseenDelay == 0 || f.steps == 0 {
			islander.distance = islander.body.Spot().DistanceTo(actor.SpotOf(f.player.Place))
			islander.resting = !f.held.Holds(islander.body.Place.Area())
		}

		if !islander.resting && (islander.distance <= Sight || (f.steps+index)%unseenDelay == 0) {
			f.live(islander)
		}
	}

	f.steps++
}

func (f *Folk) receive(visitors *Visitors) {
	f.player, f.toCamera, f.storm = visitors.Player, visitors.ToCamera, visitors.Storm
	f.held.Follow(f.player.Place.X, f.player.Place.Z)
	f.players = append(f.players[:0], visitors.Others...)

	if !visitors.Choosing {
		f.players = append(f.players, f.player)
	}
}

// live takes one step of an islander's life.
func (f *Folk) live(i *Islander) {
	i.age++

	if i.age%slowThought == 0 || i.age%quickThought == 0 && i.distance < watchedReach {
		f.think(i)
	}

	i.move(f.ground)
	f.giveWay(i)
}

func (f *Folk) think(i *Islander) {
	switch {
	case f.storm:
		f.shelter(i)
	case f.hidesPlayer(i.body.Spot()):
		i.moveOn()
	default:
		f.noticePlayers(i)
	}

	f.pursue(i)
	f.steer(i)
}

// anyWay returns a direction by chance.
func (f *Folk) anyWay() gmath.Vec {
	return actor.Forward(f.dice.FloatRange(-math.Pi, math.Pi))
}
