package input

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"

	"github.com/quasilyte/gmath"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a recording.
const (
	maxBytes     = 64 << 20
	maxLineBytes = 4096
	maxLines     = 1_000_000
	maxSeconds   = 6 * 60 * 60
	maxPixels    = 100_000
	maxMetres    = 1e8 // the world's own limit
)

// reader keeps what one line of a recording needs to know of those before it.
type reader struct {
	recording Recording
	// number counts the lines, and time is the last one's.
	number int
	time   float64

	// A line without a position happens where its pointer last was.
	pointers map[int]gmath.Vec
}

// ReadRecording reads a whole recording. Its errors name the line at fault.
func ReadRecording(source io.Reader) (*Recording, error) {
	// The limits come before any parsing, so that a refusal is quick.
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), maxBytes+1))

	switch {
	case err != nil:
		return nil, err
	case len(text) > maxBytes:
		return nil, fmt.Errorf("a recording may be at most %d MiB", maxBytes>>20)
	case bytes.Count(text, []byte("\n")) > maxLines:
		return nil, fmt.Errorf("a recording may have at most %d lines", maxLines)
	}

	state := reader{pointers: map[int]gmath.Vec{}}

	for next := range bytes.Lines(text) {
		state.number++

		if err := state.read(bytes.TrimSpace(next)); err != nil {
			return nil, fmt.Errorf("line %d: %w", state.number, err)
		}
	}

	if state.recording.HeaderLine == 0 {
		return nil, errors.New("the recording is empty")
	}

	return &state.recording, nil
}

func (r *reader) read(text []byte) error {
	switch {
	case len(text) == 0:
		return nil
	case len(text) > maxLineBytes:
		return fmt.Errorf("longer than the limit of %d bytes", maxLineBytes)
	case r.recording.HeaderLine == 0:
		return r.readHeader(text)
	default:
		return r.readEvent(text)
	}
}

func (r *reader) readHeader(text []byte) error {
	header := Header{Width: 1280, Height: 720}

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
		return errTooFar("at", "[x, z]")
	case header.Sky != nil && !within(maxClock, *header.Sky):
		return errClock
	}

	header.Start = cmp.Or(header.Start, "plaza")
	r.recording.Header, r.recording.HeaderLine = header, r.number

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
	case *stored.T < r.time-timeSlack:
		return fmt.Errorf("events must be in time order, but %g follows %g", *stored.T, r.time)
	case stored.subjects() != 1:
		return errors.New("an event needs exactly one of key, mouse, wheel, touch, button, axis, " +
			"resize, window, typing, question, company, rooms, nudge, greeting, world, travel and end")
	}

	r.time = max(r.time, *stored.T)

	if stored.End {
		r.keep(nil)

		return nil
	}

	event, err := stored.event()
	if err != nil {
		return err
	}

	if event.Kind == KindTouch || event.Kind == KindMouseButton || event.Kind == KindMouseMove {
		err = r.locate(&event, &stored)
	}

	r.keep(&event)

	return err
}

// keep adds an event to the recording, or ends it if there is none. What follows
// the end is checked but not kept, so that an end line can be put in anywhere.
func (r *reader) keep(event *Event) {
	if r.recording.Ended {
		return
	}

	r.recording.End, r.recording.Ended = r.time, event == nil

	if event != nil {
		r.recording.Entries = append(r.recording.Entries, Entry{At: r.time, Event: *event})
	}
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
		return fmt.Errorf("%q must be %s, not this %s", mismatch.Field, describe(mismatch.Type.Kind()), mismatch.Value)
	}
}

func describe(kind reflect.Kind) string {
	switch kind {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text in quotes"
	case reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	default:
		return "a list of numbers"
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

func errTooFar(field, form string) error {
	return fmt.Errorf("%q must be %s, within %.0f km of the plaza", field, form, maxMetres/1000)
}

func errSize(width, height float64) error {
	return fmt.Errorf("the size is %g x %g, but each side must be from 1 to %d", width, height, maxPixels)
}
