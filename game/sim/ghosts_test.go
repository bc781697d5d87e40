package sim_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/netplay/wire"
)

// meadow is open, level ground, far from the plaza.
var meadow = gmath.Vec{X: 170, Y: 76}

// haunted begins a game in a room with a ghost at each of some spots, the oldest first.
func haunted(t *testing.T, options sim.Options, spots ...gmath.Vec) (*simtest.Game, *simtest.Network) {
	t.Helper()

	game, network := simtest.New(t, options), &simtest.Network{Now: time.Hour}

	for index, spot := range spots {
		network.Haunting = append(network.Haunting, wire.Ghost{
			Player: wire.PlayerID(index + 1), Left: time.Duration(index) * time.Second,
			Pose: wire.Pose{X: spot.X, Y: game.Ground().Floor(spot), Z: spot.Y},
		})
	}

	game.Join(network, sim.Room{})
	game.Step()

	return game, network
}

func spotOf(ghost *sim.Ghost) gmath.Vec {
	return actor.SpotOf(ghost.Pose.Place)
}

func TestAGhostStandsOnWhateverIsUnderItsPlace(t *testing.T) {
	sea := gmath.Vec{X: 150, Y: -30}
	game, network := haunted(t, sim.Options{}, meadow, sea)

	network.Haunting[0].Pose.Y += 300
	network.Haunting[1].Pose.Y -= 2

	game.Wait(1)

	flier, diver := game.Ghosts()[0], game.Ghosts()[1]
	simtest.Equal(t, "the flier's place", flier.Pose.Place, world.Place{X: meadow.X, Y: game.Land().Height(meadow.X, meadow.Y), Z: meadow.Y})
	simtest.Equal(t, "the diver's move", diver.Pose.Move, actor.Swim)
	simtest.Near(t, "the diver's depth", game.Ground().Sea(sea)-diver.Pose.Place.Y, actor.WaistDepth, 0.02)
}

func TestAGhostFromTheSkyIsInsideNothing(t *testing.T) {
	game, network := haunted(t, sim.Options{}, meadow)
	obstacles := game.Land().AppendObstacles(nil, 0, 40, 50)
	perched := 0

	for _, under := range obstacles {
		network.Haunting[0].Pose = wire.Pose{X: under.X, Y: 200, Z: under.Z}

		game.Step()

		ghost := &game.Ghosts()[0]
		isOnTop := ghost.Pose.Place.Y >= under.Top-0.2

		if gap := spotOf(ghost).DistanceTo(actor.MiddleOf(&under)); isOnTop {
			perched++
		} else if gap < under.Radius {
			t.Errorf("a ghost is at %+v, in %+v", ghost.Pose.Place, under)
		}
	}

	if perched == 0 || perched == len(obstacles) {
		t.Errorf("%d of %d stand on top, where some should be on rocks and some beside trees", perched, len(obstacles))
	}
}

func TestAGhostIsSolidAndRocksWhenBumped(t *testing.T) {
	var recording bytes.Buffer

	spot := gmath.Vec{Y: -6}
	game, _ := haunted(t, sim.Options{Record: &recording}, spot)
	game.Hold("KeyW", "ShiftLeft")
	game.Until("the bump", 3, func() bool { return !game.Ghosts()[0].Bump.IsZero() })
	simtest.Near(t, "how far north it was pushed", -game.Ghosts()[0].Bump.Y, 1, 0.01)

	for range actor.Steps(0.8) {
		game.Step()
		simtest.Near(t, "the player's distance from it", game.Player().Spot().DistanceTo(spot), 2*actor.Radius, 0.05)
	}

	played := replayed(t, game, &recording)
	simtest.Equal(t, "the place in a replay, which has no ghosts,", played.Player().Place, game.Player().Place)
}

func TestFiftyWhoLeftAtTheSpawnPointKeepItAndTheWayOutClear(t *testing.T) {
	game, network := haunted(t, sim.Options{Start: sim.StartMenu}, make([]gmath.Vec, wire.MaxGhosts)...)
	ghosts := append([]sim.Ghost(nil), game.Ghosts()...)
	simtest.Equal(t, "the number of ghosts", len(ghosts), wire.MaxGhosts)

	for index := range ghosts {
		spot := spotOf(&ghosts[index])
		if spot.Len() < 3 || spot.Len() > 20 {
			t.Errorf("a ghost stands at %v", spot)
		}

		for other := range index {
			if gap := spot.DistanceTo(spotOf(&ghosts[other])); gap < 4*actor.Radius {
				t.Errorf("nobody could walk between two ghosts %.2f m apart", gap)
			}
		}
	}

	network.Haunting = network.Haunting[:wire.MaxGhosts-1]

	game.Press("Enter")
	game.Wait(1)
	simtest.Equal(t, "the spot of the one before the last, without the last,", spotOf(&game.Ghosts()[48]), spotOf(&ghosts[48]))

	game.Hold("KeyW")
	game.Wait(3)
	simtest.Near(t, "how far aside the player was pushed", game.Player().Place.X, 0, 1e-6)
}

func TestAPlayerRingedByGhostsAlwaysGetsOut(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		spots := make([]gmath.Vec, 1+random.IntN(wire.MaxGhosts))

		// Shoulder to shoulder, ring within ring, the first perhaps on the player's toes.
		for index := range spots {
			reach := random.Float64()*0.3 + 0.7*math.Sqrt(float64(index+int(seed%4)))/1.6
			spots[index] = meadow.Add(actor.Forward(2.4 * float64(index)).Mulf(reach))
		}

		game, _ := haunted(t, sim.Options{At: &meadow}, spots...)
		game.Hold([]string{"KeyW", "KeyA", "KeyS", "KeyD"}[random.IntN(4)])
		game.Until("the player to get out", 7, func() bool { return game.Player().Spot().DistanceTo(meadow) > 6 })
	}
}

// A doorway here is a gap between two solid things that a player fits through, and a player and a ghost don't.
func TestAGhostInADoorwayLetsThePlayerThrough(t *testing.T) {
	obstacles := simtest.Land(t).AppendObstacles(nil, 0, 0, 150)
	random, passed := rand.New(rand.NewPCG(1, 0)), 0

	random.Shuffle(len(obstacles), func(a, b int) { obstacles[a], obstacles[b] = obstacles[b], obstacles[a] })

	for index := 0; index < len(obstacles) && passed < 12; index++ {
		for _, post := range obstacles[:index] {
			one, other := actor.MiddleOf(&obstacles[index]), actor.MiddleOf(&post)
			gap := one.DistanceTo(other) - obstacles[index].Radius - post.Radius

			if gap < 2.2*actor.Radius || gap > 4*actor.Radius {
				continue
			}

			door, yaw := other.MoveTowards(one, post.Radius+gap/2), actor.YawOf(one.Sub(other))+math.Pi/2
			if !walksThrough(t, door, yaw, 1.5) {
				continue
			}

			if passed++; !walksThrough(t, door, yaw, 4, door) {
				t.Errorf("a ghost bars the doorway at %v", door)
			}
		}
	}

	if passed < 5 {
		t.Errorf("only %d doorways were found", passed)
	}
}

// walksThrough reports whether a player gets through a door within so many seconds.
func walksThrough(t *testing.T, door gmath.Vec, yaw, seconds float64, ghosts ...gmath.Vec) bool {
	t.Helper()

	way := actor.Forward(yaw)
	game, _ := haunted(t, sim.Options{}, ghosts...)
	game.Player().Stand(game.Ground(), door.Sub(way.Mulf(1.2)), yaw)
	game.Camera().Reset(game.Ground(), game.Player())
	game.Hold("KeyW")
	game.Wait(seconds)

	return game.Player().Spot().Sub(door).Dot(way) > 1.2
}

func TestGhostsChangeNothingInAThunderRun(t *testing.T) {
	var ends [2]world.Place

	for index, spots := range [][]gmath.Vec{nil, {{Y: -4}, {X: 0.3, Y: -6}}} {
		game, _ := haunted(t, sim.Options{}, spots...)
		game.Press("KeyT")
		game.Hold("KeyW")
		game.Wait(3)

		ends[index] = game.Player().Place
	}

	simtest.Equal(t, "the end of a run among ghosts", ends[1], ends[0])
}

func TestAGhostAgesAndExpiresWithoutTheHub(t *testing.T) {
	game, network := haunted(t, sim.Options{}, meadow)
	simtest.Equal(t, "its age", game.Ghosts()[0].Away, time.Hour)

	network.Now = 12 * time.Hour

	game.Step()
	simtest.Equal(t, "the number of ghosts", len(game.Ghosts()), 0)
}

func TestAReturningPlayerIsFirstSeenWhereTheirGhostStood(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Resume: true})
	network := &simtest.Network{State: wire.Status{State: wire.Connecting}}

	game.Join(network, sim.Room{})
	game.Press("Enter")
	game.Wait(1)

	network.State.State, network.Self = wire.InRoom, wire.Identity{Returning: true, Resume: wire.Pose{X: meadow.X, Z: meadow.Y}}

	game.Until("a pose", 5, func() bool { return network.Pose != wire.Pose{} })
	simtest.Equal(t, "the first spot", gmath.Vec{X: network.Pose.X, Y: network.Pose.Z}, meadow)
}

func TestFiftyGhostsAllocateNothing(t *testing.T) {
	game, _ := haunted(t, sim.Options{}, make([]gmath.Vec, wire.MaxGhosts)...)
	game.Hold("KeyD")
	simtest.Equal(t, "the allocations", game.Allocations(func() { game.Wait(1) }), 0)
}

func TestOthersAreToldOfAThunderRunItsKnockDownsAndItsFinalTime(t *testing.T) {
	game, network := haunted(t, sim.Options{})
	game.Press("KeyT")
	game.Wait(1)
	simtest.Near(t, "the tally", network.Pose.Tally, 1, 0.05)

	game.Until("a knock-down", 60, func() bool { return actor.Move(network.Pose.Move) == actor.Down })
	game.Until("the end", 120, game.Player().IsDead)

	final := network.Pose.Tally

	game.Wait(4)
	simtest.Near(t, "the tally after the end", network.Pose.Tally, final, 0.02)
	game.Wait(4)
	simtest.Equal(t, "the tally at last", network.Pose.Tally, 0)
}
