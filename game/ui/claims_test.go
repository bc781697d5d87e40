//go:build !js

package ui

import (
	"math/rand/v2"
	"slices"
	"testing"

	"farshore/game/sim/simtest"
	"farshore/game/sim/widget"
	"farshore/game/view"
)

// huddle returns a frame in which two players talk, close to a ghost with a note and an islander with a line.
func huddle(random *rand.Rand) *Frame {
	near := func(middle float64) float64 { return middle + 0.2*(random.Float64()-0.5) }

	frame := talk("Hello there, how are you?", "Very well, thank you")
	frame.Tags[1].X, frame.Tags[1].Y = near(0.5), near(0.7)
	frame.Tags = append(frame.Tags, view.Tag{
		Player: 2, Name: "Cy", IsGhost: true, Note: "Back at seven, by the clock tower", Nearness: 1, X: near(0.5), Y: near(0.6), Opacity: 1,
	})
	frame.Placard = view.Placard{Name: "Poppy", Line: "Welcome to Farshore!", X: near(0.5), Y: near(0.6), Opacity: 1}

	return frame
}

func TestLabelsGiveWayToPlayersAndCoverNoOther(t *testing.T) {
	// Two names and two bubbles always show. So do the note and the placard, but the ghost's name may fade.
	const players, fewest = 4, 6

	painter, random := newTestPainter(t), rand.New(rand.NewPCG(1, 2))

	for range 200 {
		frame := huddle(random)
		painter.noteLift, painter.placardLift = lift{}, lift{}
		painter.compose(frame, laptop())
		all := slices.Clone(painter.claims)

		if len(all) < fewest {
			t.Fatalf("only these labels show: %v", all)
		}

		for index, box := range all {
			if before := all[:index]; before.clearness(box) <= 0.25 {
				t.Fatalf("label %d covers another: %v", index, all)
			}
		}

		frame.Tags, frame.Placard = frame.Tags[:2], view.Placard{}
		painter.compose(frame, laptop())
		simtest.Equal(t, "the players' labels staying where they were", slices.Equal(painter.claims, all[:players]), true)
	}
}

func TestAPlacardWithNoRoomToRiseFades(t *testing.T) {
	painter, frame := newTestPainter(t), talk()
	top := (widget.Gap + 24) / laptop().Y
	frame.Tags = []view.Tag{{Name: "Ada", X: 0.5, Y: top, Opacity: 1}}
	frame.Placard = view.Placard{Name: "Poppy", X: 0.5, Y: top, Opacity: 1}

	painter.canvas.begin(1)
	painter.labels(frame, laptop())
	simtest.Equal(t, "its opacity", painter.canvas.opacity, 0)
}

func TestASteadyHuddleAllocatesNothing(t *testing.T) {
	painter, frame := newTestPainter(t), huddle(rand.New(rand.NewPCG(1, 2)))

	simtest.Equal(t, "the allocations", testing.AllocsPerRun(5, func() { painter.compose(frame, laptop()) }), 0)
}

func TestInACrowdTheNearestNamesAreReadable(t *testing.T) {
	painter, frame, random := newTestPainter(t), talk(), rand.New(rand.NewPCG(1, 2))
	frame.Tags = nil

	for range 99 {
		frame.Tags = append(frame.Tags, view.Tag{Name: "Osprey", X: random.Float64(), Y: 0.5 + 0.05*random.Float64(), Opacity: 1})
	}

	frame.Tags[98].X = 0.001
	painter.compose(frame, laptop())

	if nearest := painter.claims[0]; nearest.Min.X != 0 || len(painter.claims) < 10 {
		t.Errorf("%d names show, and the nearest is at %v", len(painter.claims), nearest)
	}

	for index, box := range painter.claims {
		if before := painter.claims[:index]; before.clearness(box) <= 0.25 {
			t.Fatalf("name %d covers another", index)
		}
	}
}
