package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/input"
	"farshore/netplay/wire"
)

// ScreenChat is play with the chat's field open.
const ScreenChat Screen = "chat"

const (
	// linesPerNotch is how far the wheel, or an arrow, scrolls the log.
	linesPerNotch = 2
	// countedFrom is the length from which a message's characters are counted aloud.
	countedFrom = 400
)

// chatBox is the chat's part of the screen. Whether it is open never depends on the network or the text, so that replays agree.
type chatBox struct {
	open bool

	scrim, lines, remark, field, send *widget.Widget

	// dragger is the pointer that scrolls the log while dragging is true, and draggedTo its height.
	dragging  bool
	dragger   int
	draggedTo float64

	// offered is the unsent message that was put back in the field. Until it is edited, typing replaces it.
	offered string

	// counted is the text that count describes.
	counted, count string
}

func (c *chat) addWidgets(set *widget.Set) {
	c.scrim = set.Add(widget.Widget{Kind: widget.Scrim, Name: "chat.scrim", Clear: true, OnUse: c.close})
	c.lines = set.Add(widget.Widget{Kind: widget.Log, Name: "chat.log"})
	c.remark = set.Add(widget.Widget{Kind: widget.Pill, Name: "chat.remark", Size: widget.Small, Align: widget.Left})
	c.field = set.Add(widget.Widget{Kind: widget.Field, Name: "chat.field", Align: widget.Left, Limit: wire.MaxChatLength})
	c.send = set.Add(widget.Widget{
		Kind: widget.Primary, Name: "chat.send", Text: "Send", Icon: widget.IconSend, PointerOnly: true, KeepsField: true, OnUse: c.finish,
	})
}

// show opens the field, with whatever was left in it or could not be sent.
func (c *chat) show() {
	s := c.sim
	c.open = true

	if c.field.Text == "" {
		c.offered = c.outbox.Take()
		c.field.Text = c.offered
	}

	s.mapper.ReleaseAll()
	c.focus()
}

func (c *chat) focus() {
	c.sim.widgets.Focus(c.field)
	c.field.Selected = c.offered != "" && c.field.Text == c.offered
}

// close keeps what was typed.
func (c *chat) close() {
	c.open, c.dragging = false, false
	c.log.Limit(0)
	c.sim.widgets.Focus(nil)
}

func (c *chat) finish() {
	c.close()
	c.say(c.field.Text)
	c.field.Text, c.offered = "", ""
}

func (c *chat) press(keys input.Keys) {
	switch {
	case keys&input.KeysOf(input.Cancel, input.Menu) != 0:
		c.close()
	case keys.Has(input.Confirm):
		c.finish()
	case c.sim.mapper.Device == input.Gamepad && keys.Axis(input.FocusLeft, input.FocusRight) != 0:
		c.turnPhrase(int(keys.Axis(input.FocusLeft, input.FocusRight)))
	default:
		c.log.Scroll(linesPerNotch * keys.Axis(input.FocusDown, input.FocusUp))
	}
}

// turnPhrase lets a player with no keyboard say something.
func (c *chat) turnPhrase(by int) {
	phrases := []string{"", "Hello!", "Follow me!", "Wait for me!", "Over here!", "Yes", "No", "Thank you!", "Well done!", "Goodbye!"}

	index := slices.Index(phrases, c.field.Text)
	if index < 0 {
		c.outbox.Keep(c.field.Text)

		index = 0
	}

	c.field.Text = phrases[(index+by+len(phrases))%len(phrases)]
	c.field.Caret, c.field.Selected = len(c.field.Text), false
}

// point scrolls the open log by the wheel or a drag, and reports whether the event did that.
func (c *chat) point(event *input.Event) bool {
	pointer, phase, isPointer := event.Pointer()

	switch {
	case event.Kind == input.KindWheel:
		c.log.Scroll(linesPerNotch * event.Notches)
	case !isPointer:
		return false
	case phase == input.TouchStart && c.lines.Box.Contains(event.Point()):
		c.dragging, c.dragger, c.draggedTo = true, pointer, event.Y

		// A finger on the log puts the keyboard away, which gives the log its room.
		if event.Kind == input.KindTouch {
			c.sim.widgets.Focus(nil)
		}
	case c.dragging && pointer == c.dragger && phase != input.TouchStart:
		c.log.Scroll((event.Y - c.draggedTo) / widget.LogLine)
		c.dragging, c.draggedTo = phase == input.TouchMove, event.Y
	default:
		return false
	}

	return true
}

// layoutInPlay puts the latest lines at the left, above where messages and hints go.
func (c *chat) layoutInPlay() {
	const widest, share, mostLines, linesShare = 400, 0.38, 7, 0.16

	screen, messages := c.sim.screen, c.log.Messages()
	if !slices.ContainsFunc(messages, c.isLingering) {
		return
	}

	width := min(widest, screen.X*share)
	if screen.X < screen.Y {
		width = min(widest, screen.X-2*widget.Margin)
	}

	bottom := messageBox(screen, 0, toastHeight(screen)).Min.Y
	height := gmath.Clamp(screen.Y*linesShare, 4*widget.LogLine, mostLines*widget.LogLine)

	c.lines.On = false
	c.lines.Show(widget.Box(widget.Margin, bottom-height, width, height))
}

func (c *chat) layout() {
	const widest, tallestLog, remarkHeight = 440, 14 * widget.LogLine, 28

	s := c.sim
	width := min(widest, s.screen.X-2*widget.Margin)
	row := widget.Box(widget.Margin, c.floor()-widget.Target, width, widget.Target)

	c.scrim.Show(gmath.Rect{Max: s.screen})
	c.field.Show(widget.Box(row.Min.X, row.Min.Y, width-widget.Target-widget.Padding/2-widget.Gap/2, widget.Target))
	c.send.Show(widget.Box(row.Max.X-widget.Target, row.Min.Y, widget.Target, widget.Target))

	bottom := row.Min.Y - widget.Margin
	top := max(widget.Margin, bottom-tallestLog)

	c.lines.On = true
	c.lines.Show(widget.Box(row.Min.X, top, width, max(0, bottom-top)))
	c.describe()

	if c.remark.Text != "" {
		c.remark.Show(widget.Box(row.Min.X, bottom-remarkHeight, width, remarkHeight))
		c.lines.Box.Max.Y = max(top, bottom-remarkHeight-widget.Gap)
	}

	// Only a finger has a keyboard to put away.
	if s.mapper.Device != input.Touchscreen && s.widgets.Editing() != c.field {
		c.focus()
	}
}

// floor returns how far down the field may reach: while a finger types, no further than the top of a tall keyboard.
func (c *chat) floor() float64 {
	const upright, sideways = 0.45, 0.33 // of the screen's height

	switch screen := c.sim.screen; {
	case c.sim.mapper.Device != input.Touchscreen, c.sim.widgets.Editing() == nil:
		return screen.Y - widget.Margin
	case screen.X < screen.Y:
		return max(hudHeight, screen.Y*upright)
	default:
		return max(hudHeight, screen.Y*sideways)
	}
}

// describe writes the field's placeholder, and the remark above it.
func (c *chat) describe() {
	c.field.Detail = [input.Devices]string{
		"Enter sends · Esc closes", "Say something", "D-pad ‹ › for phrases · A sends",
	}[c.sim.mapper.Device]

	if c.isOff() {
		c.field.Detail = "Chat is off in this room"
	}

	if c.counted != c.field.Text {
		c.counted, c.count = c.field.Text, ""

		if length := wire.Length(c.counted); length >= countedFrom {
			c.count = fmt.Sprintf("%d of at most %d characters", length, wire.MaxChatLength)
		}
	}

	c.remark.Text, c.remark.Tone = cmp.Or(c.obstacle(), c.count, c.failure), widget.Plain

	if c.log.HasUnread() {
		c.remark.Text, c.remark.Tone = "New messages below", widget.Accent
	}
}
