package input

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	maxNotches = 10_000
	maxNudge   = 10 // metres
	// maxClock is more than any hub can make a world's clock read.
	maxClock = 1e10 // seconds
)

var errClock = errors.New(`"sky" and "lapse" may be at most 1e10 seconds each way`)

// keyCode matches the W3C codes of a keyboard's keys, and so catches a "w" or a
// "Shift" that would otherwise do nothing and say nothing.
var keyCode = regexp.MustCompile(`^(Key[A-Z]|Digit\d|F\d\d?|Lang\d|Arrow(Up|Down|Left|Right)|` +
	`(Shift|Control|Alt|Meta|Bracket)(Left|Right)|Page(Up|Down)|(Caps|Num|Scroll|Fn)Lock|` +
	`(Numpad|Intl|Media|Audio|Browser|Launch)\w+|Space|Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|` +
	`Minus|Equal|Comma|Period|Slash|Backslash|Semicolon|Quote|Backquote|ContextMenu|PrintScreen|Pause|` +
	`Help|Fn|Convert|NonConvert|KanaMode|Eject|Power|Sleep|WakeUp)$`)

// subjects counts the fields that say what the line is about.
func (l *line) subjects() int {
	count := 0

	for _, set := range []bool{
		l.Key != nil, l.Mouse != nil, l.Wheel != nil, l.Touch != nil, l.Button != nil, l.Axis != nil,
		l.Resize != nil, l.Window != nil, l.Typing != nil, l.Question != nil, l.Removal != nil, l.Dye != nil,
		l.Nudge != nil, l.Greeting != nil, l.World != nil, l.Travel != nil, l.Sky != nil, l.Lapse != nil, l.Company != nil,
		l.Rooms != nil, l.Wear != nil, l.End,
	} {
		if set {
			count++
		}
	}

	return count
}

// event returns what the line describes, but for a pointer's position.
func (l *line) event() (Event, error) {
	event := Event{Time: *l.T, Down: l.Down != nil && *l.Down}

	if l.Clock != nil {
		event.Time = *l.Clock
	}

	var err error

	switch {
	case l.Key != nil:
		err = l.readKey(&event)
	case l.Mouse != nil:
		err = l.readMouse(&event)
	case l.Touch != nil:
		event.Kind, event.Touch = KindTouch, int(*l.Touch)
		event.Phase, err = indexOf[Phase]("phase", phaseNames(), l.Phase)
	case l.Button != nil, l.Axis != nil:
		err = l.readPad(&event)
	case l.Sky != nil, l.Lapse != nil:
		err = l.readClock(&event)
	case l.Company != nil:
		event.Kind, event.Company = KindCompany, *l.Company
	case l.Rooms != nil:
		event.Kind, event.Rooms = KindRooms, *l.Rooms
	case l.Wear != nil:
		event.Kind, event.Code = KindWear, *l.Wear
	case l.World != nil:
		event.Kind, event.Seed = KindWorld, uint64(*l.World)
	case l.Travel != nil && !within(maxMetres, l.Travel[:]...):
		err = errTooFar("travel", "[x, z, yaw]")
	case l.Travel != nil:
		event.Kind, event.X, event.Y, event.Value = KindTravel, l.Travel[0], l.Travel[1], l.Travel[2]
	default:
		err = l.readOther(&event)
	}

	return event, err
}

func (l *line) readKey(event *Event) error {
	if !keyCode.MatchString(*l.Key) {
		return fmt.Errorf(`%q is not a key's W3C code, such as "KeyW", "ShiftLeft" or "Space"`, *l.Key)
	}

	if l.Down == nil {
		return errors.New(`a key needs "down": true or false`)
	}

	event.Kind, event.Code = KindKey, *l.Key

	return nil
}

func (l *line) readClock(event *Event) error {
	if l.Sky != nil {
		event.Kind, event.Value = KindSky, *l.Sky
	} else {
		event.Kind, event.Value = KindLapse, *l.Lapse
	}

	if !within(maxClock, event.Value) {
		return errClock
	}

	return nil
}

func (l *line) readMouse(event *Event) (err error) {
	if l.Down == nil {
		event.Kind = KindMouseMove

		return nil
	}

	event.Kind = KindMouseButton
	event.Mouse, err = indexOf[MouseButton]("mouse", mouseNames(), *l.Mouse)

	return err
}

func (l *line) readPad(event *Event) (err error) {
	switch {
	case l.Button != nil && l.Down == nil:
		err = errors.New(`a button needs "down": true or false`)
	case l.Button != nil:
		event.Kind = KindPadButton
		event.Button, err = indexOf[PadButton]("button", buttonNames(), *l.Button)
	case l.Value == nil || !within(1, *l.Value):
		err = errors.New(`an axis needs a "value" from -1 to 1`)
	default:
		event.Kind, event.Value = KindPadAxis, *l.Value
		event.Axis, err = indexOf[PadAxis]("axis", axisNames(), *l.Axis)
	}

	return err
}

func (l *line) readOther(event *Event) (err error) {
	switch {
	case l.Wheel != nil && !within(maxNotches, *l.Wheel):
		err = fmt.Errorf("the wheel may turn at most %d notches at once", maxNotches)
	case l.Wheel != nil:
		event.Kind, event.Notches = KindWheel, *l.Wheel
	case l.Resize != nil && !validSize(l.Resize[0], l.Resize[1]):
		err = errSize(l.Resize[0], l.Resize[1])
	case l.Resize != nil:
		event.Kind, event.Width, event.Height = KindResize, l.Resize[0], l.Resize[1]
	case l.Window != nil:
		event.Kind, err = indexOf[Kind]("window", windowNames(), *l.Window)
		event.Kind += KindFocusLost
	case l.Typing != nil && *l.Typing:
		err = errors.New(`"typing" can only be false`)
	case l.Typing != nil:
		event.Kind, event.Edit.Kind = KindText, EditEnd
	case l.Question != nil:
		event.Kind, event.Down = KindQuestion, *l.Question
	case l.Greeting != nil && !within(maxNudge, l.Greeting[:]...):
		err = fmt.Errorf("a greeting may reach at most %d m each way", maxNudge)
	case l.Greeting != nil:
		event.Kind, event.X, event.Y = KindGreeting, l.Greeting[0], l.Greeting[1]
	case l.Dye != nil:
		event.Kind, event.Down = KindDye, *l.Dye
	case l.Removal != nil:
		event.Kind, event.Down = KindRemoval, *l.Removal
	case !within(maxNudge, l.Nudge[:]...):
		err = fmt.Errorf("a nudge may be at most %d m each way", maxNudge)
	default:
		event.Kind, event.X, event.Y = KindNudge, l.Nudge[0], l.Nudge[1]
	}

	return err
}

func indexOf[T ~uint8](field string, names []string, name string) (T, error) {
	index := slices.Index(names, name)
	if index < 0 {
		return 0, fmt.Errorf("%q is %q, but must be one of %s", field, name, strings.Join(names, ", "))
	}

	return T(index), nil
}
