package sim

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/widget"
)

const (
	toastTime    = 2.5  // seconds, and then
	toastPerByte = 0.04 // seconds more
	maxToasts    = 8
	toastWidth   = 560 // pixels
)

// toast shows messages, one after another.
type toast struct {
	pill    *widget.Widget
	waiting []string
	// left is the seconds that the present message still has.
	left float64
	// isReply is true if the present message answers something that the player has just done.
	isReply bool
}

func newToast(set *widget.Set) *toast {
	return &toast{pill: set.Add(widget.Widget{Kind: widget.Pill, Name: "toast"})}
}

// Toast shows the player a message for a few seconds, after any that are waiting.
func (s *Sim) Toast(text string) {
	toast := s.toast

	if len(toast.waiting) < maxToasts && !toast.has(text) {
		toast.waiting = append(toast.waiting, text)
	}
}

// Reply shows at once the outcome of something that the player asked for, even in photo mode.
// It replaces an earlier reply, while other news that has only just come up waits to be shown again.
func (s *Sim) Reply(text string) {
	toast := s.toast

	if toast.isUnread() && !toast.isReply {
		toast.waiting = slices.Insert(toast.waiting, 0, toast.pill.Text)
	}

	toast.show(text)
	toast.isReply = true
}

// revise shows a message in the place of one that it outdates, or if that has gone, after any that are waiting.
func (s *Sim) revise(outdated, text string) {
	toast := s.toast

	switch index := slices.Index(toast.waiting, outdated); {
	case index >= 0:
		toast.waiting[index] = text
	case toast.has(outdated):
		toast.show(text)
	default:
		s.Toast(text)
	}
}

// has reports whether a message is showing or waiting.
func (t *toast) has(text string) bool {
	return t.left > 0 && t.pill.Text == text || slices.Contains(t.waiting, text)
}

// isUnread reports whether the present message has only just come up.
func (t *toast) isUnread() bool {
	const glance = 1 // second

	return t.left > 0 && readingTime(t.pill.Text)-t.left < glance
}

func readingTime(text string) float64 {
	return toastTime + toastPerByte*float64(len(text))
}

// withdraw drops a message, whether it is showing or waiting.
func (t *toast) withdraw(text string) {
	t.waiting = slices.DeleteFunc(t.waiting, func(next string) bool { return next == text })

	if t.pill.Text == text {
		t.left = 0
	}
}

func (t *toast) show(text string) {
	t.pill.Text, t.left, t.isReply = text, readingTime(text), false
}

// step counts the present message down. While held, no other follows it.
func (t *toast) step(held bool) {
	t.left = max(0, t.left-actor.StepSeconds)

	if t.left == 0 && t.pill.Opacity == 0 && len(t.waiting) > 0 && !held {
		t.show(t.waiting[0])
		t.waiting = slices.Delete(t.waiting, 0, 1)
	}
}

// isUp reports whether a message is on the screen, or about to be.
func (t *toast) isUp() bool {
	return t.left > 0 || len(t.waiting) > 0
}

func (t *toast) layout(s *Sim) {
	switch {
	// The chat's field has the message's place, and a remark of its own.
	case t.left == 0, s.Screen() == ScreenChat:
	case s.Screen() == ScreenStart:
		t.pill.Show(s.start.messageBox())
	case s.Screen() == ScreenMap:
		t.pill.Show(s.chart.messageBox())
	default:
		t.pill.Show(messageBox(s.screen, toastWidth, toastHeight(s.screen)))
	}
}

// toastHeight leaves room for another line where the lines are short.
func toastHeight(screen gmath.Vec) float64 {
	const low, tall = 60, 78

	if screen.X < min(toastWidth, screen.Y) {
		return tall
	}

	return low
}

// messageBox returns a box at the bottom of the screen, under the player's feet.
func messageBox(screen gmath.Vec, width, height float64) gmath.Rect {
	return widget.Across(screen, screen.Y*0.98-height, width, height)
}
