package input

import (
	"encoding/json"
	"io"
)

// Recorder writes a recording as the game is played. Each line is one write,
// so a file that a crash cuts short still replays up to the crash.
type Recorder struct {
	encoder *json.Encoder
	// down has the keys whose press was written. Only their releases are, or
	// the releases would spell out what was typed.
	down map[string]bool
	err  error
}

// NewRecorder writes the header and returns a recorder for the events.
func NewRecorder(writer io.Writer, header Header) *Recorder {
	header.Version = RecordingVersion
	encoder := json.NewEncoder(writer)

	return &Recorder{encoder: encoder, down: map[string]bool{}, err: encoder.Encode(header)}
}

// Record writes an event that the game takes at the given time. Typed text is
// left out, and so are keys while typing is true, unless they leave the field.
func (r *Recorder) Record(at float64, event Event, typing bool) {
	if event.Kind == KindKey && !r.admitKey(&event, typing) {
		return
	}

	if stored, ok := store(&event); ok {
		r.write(at, stored)
	}
}

// End writes the last line, and returns the first error that writing met.
func (r *Recorder) End(at float64) error {
	r.write(at, line{End: true})

	return r.err
}

func (r *Recorder) write(at float64, stored line) {
	if r.err == nil {
		stored.T = &at
		r.err = r.encoder.Encode(stored)
	}
}

func (r *Recorder) admitKey(event *Event, typing bool) bool {
	if event.Repeat || !keyCode.MatchString(event.Code) {
		return false
	}

	if !event.Down {
		defer delete(r.down, event.Code)

		return r.down[event.Code]
	}

	if typing && !LeavesField(event.Code) {
		return false
	}

	r.down[event.Code] = true

	return true
}

// LeavesField reports whether the key with this code acts on the screen even
// while a text field has the focus. Every other key belongs to the field.
func LeavesField(code string) bool {
	switch code {
	case "Enter", "NumpadEnter", "Escape", "Tab", "ArrowUp", "ArrowDown":
		return true
	default:
		return false
	}
}

// store returns the line for an event, if it has one.
func store(event *Event) (line, bool) {
	switch event.Kind {
	case KindKey:
		return line{Key: &event.Code, Down: &event.Down}, true
	case KindMouseButton:
		return line{Mouse: nameAt(mouseNames(), event.Mouse), Down: &event.Down, X: &event.X, Y: &event.Y},
			event.Mouse <= MouseMiddle
	case KindMouseMove:
		return line{Mouse: new("move"), X: &event.X, Y: &event.Y}, true
	case KindWheel:
		return line{Wheel: &event.Notches}, true
	case KindTouch:
		phase := *nameAt(phaseNames(), event.Phase)

		return line{Touch: new(Whole(event.Touch)), Phase: phase, X: &event.X, Y: &event.Y, Clock: &event.Time}, true
	case KindPadButton:
		return line{Button: nameAt(buttonNames(), event.Button), Down: &event.Down}, event.Button <= PadHome
	case KindPadAxis:
		return line{Axis: nameAt(axisNames(), event.Axis), Value: &event.Value}, event.Axis <= AxisRightY
	case KindText:
		return line{Typing: new(false)}, event.Edit.Kind == EditEnd
	case KindResize:
		return line{Resize: &[2]float64{event.Width, event.Height}}, validSize(event.Width, event.Height)
	case KindFocusLost, KindHidden, KindShown:
		return line{Window: nameAt(windowNames(), event.Kind-KindFocusLost)}, true
	case KindQuestion:
		return line{Question: &event.Down}, true
	case KindCompany:
		return line{Company: &event.Company}, true
	case KindRooms:
		return line{Rooms: &event.Rooms}, true
	case KindWear:
		return line{Wear: &event.Code}, true
	case KindGreeting:
		return line{Greeting: &[2]float64{event.X, event.Y}}, true
	case KindWorld:
		return line{World: new(Whole(event.Seed))}, true
	case KindTravel:
		return line{Travel: &[3]float64{event.X, event.Y, event.Value}}, true
	case KindSky:
		return line{Sky: &event.Value}, true
	case KindLapse:
		return line{Lapse: &event.Value}, true
	case KindDye:
		return line{Dye: &event.Down}, true
	case KindRemoval:
		return line{Removal: &event.Down}, true
	case KindNudge:
		return line{Nudge: &[2]float64{event.X, event.Y}}, true
	default:
		return line{}, false
	}
}

func nameAt[T ~uint8](names []string, index T) *string {
	return &names[min(int(index), len(names)-1)]
}
