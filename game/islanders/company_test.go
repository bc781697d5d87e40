package islanders_test

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/islanders"
	"farshore/game/world"
)

// faces reports whether a body faces a spot.
func faces(body *actor.Body, spot gmath.Vec) bool {
	return math.Abs(actor.WrapAngle(body.Yaw-actor.YawOf(spot.Sub(body.Spot())))) < 0.2
}

func TestAnIslanderTurnsAndWavesToAPlayerWhoStandsNear(t *testing.T) {
	meadow := visit(t, "meadow", 1)
	one := meadow.findSitter(t)

	meadow.player.Stand(meadow.ground, one.Body().Spot().Sub(actor.Forward(one.Body().Yaw).Mulf(2)), 0)
	meadow.wait(1.5)

	if one.Body().Emote != actor.Wave || !faces(one.Body(), meadow.player.Spot()) || one.Line() == "" {
		t.Errorf("the islander has emote %d and says %q", one.Body().Emote, one.Line())
	}

	meadow.wait(8)

	if one.Pastime() == islanders.Greeting || one.Line() != "" {
		t.Error("the greeting never ends")
	}
}

func TestAnotherPlayerIsGreetedButGetsNoTip(t *testing.T) {
	meadow := visit(t, "meadow", 1)
	one := meadow.findSitter(t)

	friend := actor.Pose{Place: one.Body().Place, MoveTime: 1}
	friend.Place.X += 2
	meadow.visitors.Others = []actor.Pose{friend}
	meadow.wait(1)

	if one.Body().Emote != actor.Wave || one.Line() != "" {
		t.Errorf("the islander has emote %d and says %q", one.Body().Emote, one.Line())
	}
}

func TestIslandersJoinAPlayersDance(t *testing.T) {
	meadow := visit(t, "meadow", 2)
	one := meadow.findSitter(t)

	meadow.player.Stand(meadow.ground, one.Body().Spot().Add(gmath.Vec{X: 5}), 0)
	meadow.player.Perform(actor.Dance)
	meadow.wait(1)

	if one.Body().Emote != actor.Dance {
		t.Errorf("the islander has emote %d", one.Body().Emote)
	}
}

func TestTwoWhoMeetFaceEachOtherAndWave(t *testing.T) {
	plaza := visit(t, "plaza", 1)

	for range 600 {
		plaza.wait(0.5)

		for first := range plaza.All() {
			for second := range first {
				a, b := plaza.All()[first].Body(), plaza.All()[second].Body()

				if a.Emote == actor.Wave && b.Emote == actor.Wave && faces(a, b.Spot()) && faces(b, a.Spot()) && actor.Apart(a.Place, b.Place) < 2.5 {
					return
				}
			}
		}
	}

	t.Error("no two met in five minutes")
}

func TestAnIslanderStepsOutOfAPlayersWay(t *testing.T) {
	meadow := visit(t, "meadow", 3)
	one := meadow.findSitter(t)
	nearest := math.Inf(1)

	meadow.player.Stand(meadow.ground, one.Body().Spot().Add(gmath.Vec{Y: 6}), 0)

	for range actor.Steps(3) {
		meadow.step(actor.Intent{Direction: gmath.Vec{Y: -1}})
		nearest = min(nearest, actor.Apart(one.Body().Place, meadow.player.Place))
	}

	if nearest < 2*actor.Radius {
		t.Errorf("the player came within %.2f m", nearest)
	}
}

func TestAStormClearsTheGroundRoundThePlayerUntilItEnds(t *testing.T) {
	const field = 16 // metres

	for seed, landmark := range world.Landmarks() {
		place := visit(t, landmark.ID, int64(seed))
		place.wait(30)

		place.visitors.Storm = true
		place.wait(6)

		if left := place.within(field, place.player.Spot()); left > 0 {
			t.Errorf("%d are still in the storm at the %s", left, landmark.ID)
		}

		place.visitors.Storm = false
		fullest := 0

		for range 120 {
			place.wait(1)
			fullest = max(fullest, place.within(field, place.player.Spot()))
		}

		if fullest == 0 {
			t.Errorf("nobody came back to the %s", landmark.ID)
		}
	}
}

func TestAnIslanderLeavesTheCamerasLineOfSight(t *testing.T) {
	meadow := visit(t, "meadow", 1)
	one := meadow.findSitter(t)
	seat := one.Body().Spot()

	meadow.player.Stand(meadow.ground, seat.Sub(gmath.Vec{Y: 4}), 0)
	meadow.visitors.ToCamera = gmath.Vec{Y: 7}
	meadow.wait(5)

	if moved := one.Body().Spot().DistanceTo(seat); moved < 1.3 {
		t.Errorf("the islander has moved only %.1f m", moved)
	}
}
