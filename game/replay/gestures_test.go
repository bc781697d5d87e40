package replay_test

import (
	"fmt"
	"testing"

	"farshore/game/replay"
	"farshore/game/sim/simtest"
)

// touch is a line for a finger that is so many pixels from (200, 500).
func touch(time float64, finger int, phase string, right, down float64) string {
	return fmt.Sprintf(`{"t": %.3f, "touch": %d, "phase": %q, "x": %g, "y": %g}`+"\n", time, finger, phase, 200+right, 500+down)
}

// stroke is a finger that moves evenly, and then lifts or is cancelled.
func stroke(time, seconds, right, down float64, last string) string {
	const moves = 10

	lines := touch(time, 1, "start", 0, 0)

	for move := 1.0; move <= moves; move++ {
		lines += touch(time+seconds*move/moves, 1, "move", right*move/moves, down*move/moves)
	}

	return lines + touch(time+seconds, 1, last, right, down)
}

func swipe(time, right, down float64) string {
	return stroke(time, 0.15, right, down, "end")
}

// tap lasts for 50 ms.
func tap(time float64) string {
	return touch(time, 1, "start", 0, 0) + touch(time+0.05, 1, "end", 0, 0)
}

func doubleTap(time float64) string {
	return tap(time) + tap(time+0.15)
}

// outcome is what gestures can change. Its zero value is nothing.
type outcome struct {
	move   string
	yaw    float64
	jumps  int
	selfie bool
}

func outcomeOf(state replay.State) outcome {
	got := outcome{move: state.Player.Move, yaw: state.Player.Yaw, jumps: state.Player.Jumps, selfie: state.Camera == "selfie"}
	if got.move == "idle" {
		got.move = ""
	}

	return got
}

type gesture struct {
	name, lines string
	want        outcome
}

// check plays each gesture on a phone and on a desktop, and looks at the state after 3 s.
func check(t *testing.T, gestures []gesture) {
	t.Helper()

	for _, played := range gestures {
		for _, header := range []string{phone, `{"replay": 1, "width": 1920, "height": 1080}` + "\n"} {
			if got := outcomeOf(play(t, header+played.lines+end(3))); got != played.want {
				t.Errorf("%s: got %+v, want %+v", played.name, got, played.want)
			}
		}
	}
}

func TestSlidingSidewaysTurns(t *testing.T) {
	check(t, []gesture{
		{"5 px is too little", stroke(0, 1, 5, 0, "end"), outcome{}},
		{"6 px", stroke(0, 1, 6, 0, "end"), outcome{yaw: -0.06}},
		{"right", swipe(0, 100, 0), outcome{yaw: -1}},
		{"left, slowly", stroke(0, 2, -150, 0, "end"), outcome{yaw: 1.5}},
		{"a little uphill", swipe(0, 100, -30), outcome{yaw: -1}},
		{"twice", swipe(0, 60, 0) + swipe(1, 60, 0), outcome{yaw: -1.2}},
		{"with the finger still down", touch(0, 1, "start", 0, 0) + touch(0.1, 1, "move", 80, 0), outcome{yaw: -0.8}},
		{"within one step", stroke(1, 0, 100, 0, "end"), outcome{yaw: -1}},
		{"while walking", tap(0) + swipe(1, 100, 0), outcome{move: "walk", yaw: -1}},
	})
}

func TestATapStartsOrStopsWalking(t *testing.T) {
	thereAndBack := func(pixels float64) string {
		return touch(0, 1, "start", 0, 0) + touch(0.05, 1, "move", 0, pixels) + touch(0.1, 1, "end", 0, 0)
	}

	check(t, []gesture{
		{"from standing", tap(0), outcome{move: "walk"}},
		{"from walking", tap(0) + tap(1), outcome{}},
		{"from running", doubleTap(0) + tap(1), outcome{}},
		{"straying 9 px", thereAndBack(9), outcome{move: "walk"}},
		{"straying 11 px", thereAndBack(11), outcome{}},
		{"held for 0.35 s", stroke(0, 0.35, 0, 0, "end"), outcome{move: "walk"}},
		{"held for 0.5 s", stroke(0, 0.5, 0, 0, "end"), outcome{}},
		{"lifting just before the end", tap(2.949), outcome{move: "walk"}},
		{"stopping just before the end", tap(0) + tap(2.949), outcome{}},
	})
}

func TestASecondTapChangesThePace(t *testing.T) {
	check(t, []gesture{
		{"from standing", doubleTap(0), outcome{move: "run"}},
		{"from walking", tap(0) + doubleTap(1), outcome{move: "run"}},
		{"from running", doubleTap(0) + doubleTap(1), outcome{move: "walk"}},
		{"after 290 ms", tap(0) + tap(0.34), outcome{move: "run"}},
		{"after 310 ms", tap(0) + tap(0.36), outcome{}},
		{"a third is a first again", doubleTap(0) + tap(0.3), outcome{}},
	})
}

func TestSwipesJumpAndFlipTheView(t *testing.T) {
	check(t, []gesture{
		{"up 49 px", swipe(0, 0, -49), outcome{}},
		{"up 51 px", swipe(0, 0, -51), outcome{jumps: 1}},
		{"up a long way, slowly", stroke(0, 1.5, 0, -400, "end"), outcome{jumps: 1}},
		{"up and 49 px sideways", swipe(0, 49, -120), outcome{jumps: 1}},
		{"up and 51 px sideways", swipe(0, 51, -120), outcome{yaw: -0.51}},
		{"up while walking", tap(0) + swipe(1, 0, -80), outcome{move: "walk", jumps: 1}},
		{"up while running", doubleTap(0) + swipe(1, 0, -80), outcome{move: "run", jumps: 1}},
		{"up just after a tap", tap(0) + swipe(0.1, 0, -80), outcome{move: "walk", jumps: 1}},
		{"down 49 px", swipe(0, 0, 49), outcome{}},
		{"down 51 px", swipe(0, 0, 51), outcome{selfie: true}},
		{"down and 49 px sideways", swipe(0, -49, 120), outcome{selfie: true}},
		{"down and 51 px sideways", swipe(0, -51, 120), outcome{yaw: 0.51}},
		{"down twice", swipe(0, 0, 80) + swipe(1, 0, 80), outcome{}},
		{"down while walking", tap(0) + swipe(1, 0, 80), outcome{move: "walk", selfie: true}},
	})
}

func TestACancelledTouchDoesNothing(t *testing.T) {
	check(t, []gesture{
		{"a tap", stroke(0, 0.05, 0, 0, "cancel"), outcome{}},
		{"a swipe up", stroke(0, 0.15, 0, -80, "cancel"), outcome{}},
		{"a swipe down", stroke(0, 0.15, 0, 80, "cancel"), outcome{}},
		{"a slide", stroke(0, 0.15, 80, 0, "cancel"), outcome{}},
		{"a second tap", tap(0) + stroke(0.1, 0.05, 0, 0, "cancel"), outcome{move: "walk"}},
		{"before a tap", stroke(0, 0.05, 0, 0, "cancel") + tap(0.1), outcome{move: "walk"}},
		{"before its own end", stroke(0, 0.05, 0, 0, "cancel") + touch(0.1, 1, "end", 0, 0), outcome{}},
	})
}

func TestTwoFingers(t *testing.T) {
	pinch := func(right, down float64) string {
		return touch(0, 1, "start", 0, 0) + touch(0.02, 2, "start", 0, 0) +
			touch(0.2, 1, "end", right, down) + touch(0.2, 2, "end", -right, -down)
	}
	resting := touch(0, 2, "start", -150, 0)

	check(t, []gesture{
		{"tapping together", pinch(0, 0), outcome{}},
		{"pinching across", pinch(80, 0), outcome{}},
		{"pinching up and down", pinch(0, 80), outcome{}},
		{"one rests while the other taps", resting + tap(1), outcome{move: "walk"}},
		{
			"one steers while the other jumps", resting + touch(0.5, 2, "move", -50, 0) + swipe(1, 0, -80),
			outcome{yaw: -1, jumps: 1},
		},
	})
}

func TestTheCameraFollowsASlide(t *testing.T) {
	played := open(t, phone+tap(0)+swipe(0.1, -157, 0)+end(2))
	state, view := played.Finish(), played.Sim().View(1)

	simtest.Near(t, "the way walked west", state.Player.X, -6.3, 0.5)
	simtest.Near(t, "the eye's distance east of the player", view.Eye.X-state.Player.X, 7, 1)
	simtest.Near(t, "the eye's distance south of the player", view.Eye.Z-state.Player.Z, 0, 0.05)
}
