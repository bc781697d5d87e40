package input

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/quasilyte/gmath"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a recording.
const (
	maxLineBytes = 4096
	maxLines     = 2_000_000
	maxSeconds   = 6 * 60 * 60
	maxPixels    = 100_000
	maxMetres    = 1e9
)

// reader keeps what one line of a recording needs to know of those before it.
type reader struct {
	recording Recording
	ended     bool

	// A line without a position happens where its pointer last was.
	pointers map[int]gmath.Vec
}

// ReadRecording reads a whole recording. Its errors name the line at fault.
// A recording without an end line stops at its last event.
func ReadRecording(source io.Reader) (*Recording, error) {
	lines := bufio.NewScanner(transform.NewReader(source, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineBytes)

	state := reader{pointers: map[int]gmath.Vec{}}
	number := 1

	for ; lines.Scan(); number++ {
		if number > maxLines {
			return nil, fmt.Errorf("a recording may have at most %d lines", maxLines)
		}

		if err := state.read(bytes.TrimSpace(lines.Bytes())); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}

	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: longer than the limit of %d bytes", number, maxLineBytes)
	case err != nil:
		return nil, err
	case state.recording.Header.Version == 0:
		return nil, errors.New("the recording is empty")
	}

	return &state.recording, nil
}

func (r *reader) read(text []byte) error {
	switch {
	case len(text) == 0:
		return nil
	case r.recording.Header.Version == 0:
		return r.readHeader(text)
	case r.ended:
		return errors.New("an event after the end")
	default:
		return r.readEvent(text)
	}
}

func (r *reader) readHeader(text []byte) error {
	header := Header{Width: 1280, Height: 720, Start: "plaza"}

	switch err := decode(text, &header); {
	case err != nil:
		return err
	case header.Version == 0:
		return errors.New(`a recording begins with a header such as {"replay": 1}`)
	case header.Version != RecordingVersion:
		return fmt.Errorf("this game reads recordings of version %d, not %d", RecordingVersion, header.Version)
	case !validSize(header.Width, header.Height):
		return errSize(header.Width, header.Height)
	case header.At != nil && (len(header.At) != 2 || !within(maxMetres, header.At...)):
		return fmt.Errorf(`"at" must be [x, z], within %g m of the plaza`, maxMetres)
	}

	r.recording.Header = header

	return nil
}

func (r *reader) readEvent(text []byte) error {
	var stored line

	switch err := decode(text, &stored); {
	case err != nil:
		return err
	case stored.T == nil:
		return errors.New(`an event needs its time, "t"`)
	case *stored.T < 0 || *stored.T > maxSeconds:
		return fmt.Errorf(`"t" is %g, but must be from 0 to %d seconds`, *stored.T, maxSeconds)
	case *stored.T < r.recording.End-timeSlack:
		return fmt.Errorf("events must be in time order, but %g follows %g", *stored.T, r.recording.End)
	case stored.subjects() != 1:
		return errors.New("an event needs exactly one of key, mouse, wheel, touch, button, axis, " +
			"resize, window, typing, question, nudge and end")
	}

	r.recording.End = max(r.recording.End, *stored.T)
	r.ended = stored.End

	if stored.End {
		return nil
	}

	event, err := stored.event()
	if err != nil {
		return err
	}

	if event.Kind == KindTouch || event.Kind == KindMouseButton || event.Kind == KindMouseMove {
		err = r.locate(&event, &stored)
	}

	r.recording.Entries = append(r.recording.Entries, Entry{At: r.recording.End, Event: event})

	return err
}

// locate gives a mouse or touch event its position.
func (r *reader) locate(event *Event, stored *line) error {
	id := MousePointer
	if event.Kind == KindTouch {
		id = event.Touch
	}

	point := r.pointers[id]

	switch {
	case stored.X != nil && stored.Y != nil:
		point = gmath.Vec{X: *stored.X, Y: *stored.Y}
	case stored.X != nil, stored.Y != nil, event.Kind == KindMouseMove,
		event.Kind == KindTouch && event.Phase <= TouchMove:
		return errors.New(`this event needs both "x" and "y"`)
	}

	if !within(maxPixels, point.X, point.Y) {
		return fmt.Errorf("a position must be within %d pixels of the window's corner", maxPixels)
	}

	r.pointers[id] = point
	event.X, event.Y = point.X, point.Y

	return nil
}

// decode is json.Unmarshal with errors that speak of the file, not of Go's types.
func decode[T Header | line](text []byte, value *T) error {
	err := json.Unmarshal(text, value)
	if err == nil {
		return nil
	}

	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)

	switch {
	case !ok:
		return fmt.Errorf("not a whole JSON object on one line: %w", err)
	case mismatch.Field == "":
		return fmt.Errorf("expected a JSON object, found a JSON %s", mismatch.Value)
	default:
		return fmt.Errorf("%q can't be this %s", mismatch.Field, mismatch.Value)
	}
}

func within(limit float64, values ...float64) bool {
	for _, value := range values {
		if math.Abs(value) > limit {
			return false
		}
	}

	return true
}

func validSize(width, height float64) bool {
	return width >= 1 && height >= 1 && within(maxPixels, width, height)
}

func errSize(width, height float64) error {
	return fmt.Errorf("the size is %g x %g, but each side must be from 1 to %d", width, height, maxPixels)
}
