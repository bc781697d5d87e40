//go:build display

package view_test

import (
	"math"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/netplay/wire"
	"farshore/render3d"
)

// inRoom returns a game on the plaza that has joined an empty room.
func inRoom(t *testing.T) (*watched, *simtest.Network) {
	t.Helper()

	plaza, network := watch(t, "plaza", nil), &simtest.Network{Now: time.Hour}
	plaza.Join(network, sim.Room{})

	return plaza, network
}

// play composes so many seconds of frames, and calls check after each.
func (w *watched) play(seconds float64, check func()) {
	for range actor.Steps(seconds) {
		w.Step()
		w.view.Rehearse(w.screen, w.Sim, view.Medium)
		check()
	}
}

// others returns the figures on the stage, but for the player's, which is the first.
func (w *watched) others() (figures []render3d.Instance) {
	for _, instance := range w.on.Scene.Instances {
		if instance.Pose != nil {
			figures = append(figures, instance)
		}
	}

	return figures[1:]
}

func onPlaza(x, z float64) wire.Pose {
	return wire.Pose{X: x, Y: world.PlazaHeight, Z: z}
}

func TestAPlayerTurnsIntoTheirGhostAndBackWithNoBlinkOrDouble(t *testing.T) {
	plaza, network := inRoom(t)
	ben, ghost := []wire.Other{{ID: 7, Pose: onPlaza(2, 0)}}, []wire.Ghost{{Player: 7, Pose: onPlaza(2, 0)}}

	network.Others = ben

	plaza.play(1, func() {})

	last := plaza.others()[0]
	opacity := func(figure *render3d.Instance) float64 {
		if figure.Phantom.Opacity == 0 {
			return 1
		}

		return float64(figure.Phantom.Opacity)
	}

	for _, moment := range []struct {
		others           []wire.Other
		ghosts           []wire.Ghost
		seconds, opacity float64
	}{{nil, nil, 0.5, 1}, {nil, ghost, 2, 0.5}, {nil, nil, 0.5, 0.5}, {ben, ghost, 0.2, 0.6}, {ben, nil, 2, 1}} {
		network.Others, network.Haunting = moment.others, moment.ghosts

		plaza.play(moment.seconds, func() {
			figures := plaza.others()
			if len(figures) != 1 {
				t.Fatalf("Ben is drawn %d times", len(figures))
			}

			simtest.Near(t, "his opacity from frame to frame", opacity(&figures[0]), opacity(&last), 0.03)
			simtest.Near(t, "his move in a frame", float64(figures[0].Transform.Col(3).Sub(last.Transform.Col(3)).Len()), 0, 0.2)
			last = figures[0]
		})

		simtest.Near(t, "his opacity", opacity(&last), moment.opacity, 0.1)
	}
}

func TestFiftyGhostsHaveAFewTagsApartAndOneNote(t *testing.T) {
	plaza, network := inRoom(t)

	for index := range wire.MaxGhosts {
		network.Haunting = append(network.Haunting, wire.Ghost{Player: wire.PlayerID(index), Pose: onPlaza(0, 0), Note: "Hello"})
	}

	plaza.play(1, func() {})

	tags, notes := plaza.view.Tags(), 0
	if len(tags) < 2 || len(tags) > 5 {
		t.Errorf("there are %d tags", len(tags))
	}

	for index, tag := range tags {
		simtest.Equal(t, "the age on a tag", tag.Away, time.Hour)

		if tag.Nearness > 0 {
			notes++
		}

		for _, other := range tags[:index] {
			if gap := (gmath.Vec{X: tag.X - other.X, Y: tag.Y - other.Y}); math.Abs(gap.X)*width < 120 && math.Abs(gap.Y)*height < 38 {
				t.Errorf("the tags %+v and %+v overlap", tag, other)
			}
		}
	}

	if notes > 1 {
		t.Errorf("%d notes show", notes)
	}

	for _, figure := range plaza.others() {
		simtest.Equal(t, "a ghost casting a shadow", figure.CastsShadow, false)
	}

	// Jobs that mesh the scenery allocate on threads of their own.
	plaza.picture()
	simtest.Equal(t, "the allocations", testing.AllocsPerRun(1, func() { plaza.play(0.2, func() {}) }), 0)
}

func TestANoteShowsOnlyFromNearBy(t *testing.T) {
	plaza, network := inRoom(t)
	network.Haunting = []wire.Ghost{{Player: 7, Pose: onPlaza(1.5, -7), Note: "Hello"}}

	plaza.play(1, func() {})
	simtest.Equal(t, "the note's nearness from 7 m", plaza.view.Tags()[0].Nearness, 0)

	plaza.Hold("KeyW")
	plaza.play(2, func() {})
	simtest.Equal(t, "its nearness from beside it", plaza.view.Tags()[0].Nearness, 1)
}

func TestOthersShowTheirKnockDownsEmotesAndTallies(t *testing.T) {
	plaza, network := inRoom(t)
	network.Others = []wire.Other{{ID: 7, Pose: onPlaza(3, 0)}}
	pose := &network.Others[0].Pose

	// poseGap returns how far the limbs get from those of a moment before.
	poseGap := func() (gap float32) {
		before := append(render3d.Pose(nil), plaza.others()[0].Pose...)

		plaza.play(0.8, func() {})

		for joint, now := range plaza.others()[0].Pose {
			gap = max(gap, now.Rotation.Sub(before[joint].Rotation).Len())
		}

		return gap
	}

	plaza.play(1, func() {})

	standing, idling := plaza.view.Tags()[0].Y, poseGap()
	pose.Emote = uint8(actor.Wave)

	if waving := poseGap(); waving < 4*idling {
		t.Errorf("a wave moves a limb by %v, and idling by %v", waving, idling)
	}

	pose.Emote, pose.Move, pose.Tally = 0, uint8(actor.Down), 12.5

	plaza.play(1, func() {})

	if tag := plaza.view.Tags()[0]; tag.Tally != 12.5 || (tag.Y-standing)*height < 15 {
		t.Errorf("the tag of someone who is down is %+v; it was at %v", tag, standing)
	}
}
