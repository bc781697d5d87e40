package input_test

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"farshore/input"
)

const sample = `{"replay": 1, "seed": 7, "width": 390, "height": 844, "start": "plaza"}
{"t": 0.50, "key": "KeyW", "down": true}
{"t": 1.00, "touch": 1, "phase": "start", "x": 200, "y": 500}
{"t": 1.10, "touch": 1, "phase": "cancel"}
{"t": 1.20, "mouse": "left", "down": true, "x": 200, "y": 500}
{"t": 1.25, "mouse": "left", "x": 210, "y": 500}
{"t": 1.30, "wheel": -1}
{"t": 5.00, "end": true}
`

func sampleEntries() (entries []input.Entry) {
	for _, event := range []input.Event{
		{Time: 0.5, Kind: input.KindKey, Code: "KeyW", Down: true},
		{Time: 1, Kind: input.KindTouch, Touch: 1, Phase: input.TouchStart, X: 200, Y: 500},
		{Time: 1.1, Kind: input.KindTouch, Touch: 1, Phase: input.TouchCancel, X: 200, Y: 500},
		{Time: 1.2, Kind: input.KindMouseButton, Mouse: input.MouseLeft, Down: true, X: 200, Y: 500},
		{Time: 1.25, Kind: input.KindMouseMove, X: 210, Y: 500},
		{Time: 1.3, Kind: input.KindWheel, Notches: -1},
	} {
		entries = append(entries, input.Entry{At: event.Time, Event: event})
	}

	return entries
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}

	header := input.Header{Version: 1, Seed: 7, Width: 390, Height: 844, Start: "plaza"}

	for name, file := range map[string]string{
		"clean":                        sample,
		"with a byte order mark":       "\ufeff" + sample,
		"in UTF-16":                    wide,
		"with CRLF":                    strings.ReplaceAll(sample, "\n", "\r\n"),
		"with blank lines":             "\n" + strings.ReplaceAll(sample, "\n", "\n \t\n"),
		"indented":                     "    " + strings.ReplaceAll(sample, "\n", "\n    "),
		"with no final line break":     strings.TrimSpace(sample),
		"with points in whole numbers": strings.NewReplacer(": 1,", ": 1.0,", ": 7,", ": 7.0,").Replace(sample),
		"with an empty start":          strings.Replace(sample, "plaza", "", 1),
		"with notes":                   strings.ReplaceAll(sample, "}", `, "note": "café"}`),
	} {
		got, err := input.ReadRecording(strings.NewReader(file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !reflect.DeepEqual(got.Header, header) || !reflect.DeepEqual(got.Entries, sampleEntries()) || got.End != 5 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func wantError(t *testing.T, source io.Reader, prefix, cause string) {
	t.Helper()

	_, err := input.ReadRecording(source)
	if text := fmt.Sprint(err); !strings.HasPrefix(text, prefix) || !strings.Contains(text, cause) || strings.Contains(text, "\n") {
		t.Errorf("the error is %q, want one line with %q and %q", text, prefix, cause)
	}
}

func TestABadHeaderIsExplained(t *testing.T) {
	for header, cause := range map[string]string{
		`{"t": 0, "end": true}`:          "begins with a header",
		`{"replay": 2}`:                  "version 1, not 2",
		`{"replay": 1, "width": 0}`:      "the size is 0 x 720",
		`{"replay": 1, "seed": 7.5}`:     `"seed" must be a whole number`,
		`{"replay": 1, "at": [1]}`:       `"at" must be [x, z]`,
		`{"replay": 1, "at": [1e30, 0]}`: `"at" must be [x, z]`,
		`[{"replay": 1}]`:                "found a JSON array",
		"\x89PNG":                        "not a whole JSON object",
	} {
		wantError(t, strings.NewReader(header), "line 1: ", cause)
	}

	wantError(t, strings.NewReader("\n\n"), "", "empty")
}

func TestABadEventIsExplainedWithItsLine(t *testing.T) {
	const before = `{"replay": 1}` + "\n\n" + `{"t": 1, "wheel": 1}` + "\n"

	for line, cause := range map[string]string{
		`{"t": 2, "key": "KeyW", "do`:                          "not a whole JSON object",
		`{"wheel": 1}`:                                         `needs its time`,
		`{"t": "2", "wheel": 1}`:                               `"t" must be a number, not this string`,
		`{"t": 0.5, "wheel": 1}`:                               "time order",
		`{"t": -1, "wheel": 1}`:                                "from 0 to 21600 seconds",
		`{"t": 1e12, "end": true}`:                             "from 0 to 21600 seconds",
		`{"t": 2}`:                                             "exactly one of",
		`{"t": 2, "wheel": 1, "end": true}`:                    "exactly one of",
		`{"t": 2, "key": "w", "down": true}`:                   "W3C code",
		`{"t": 2, "key": "Shift", "down": true}`:               "W3C code",
		`{"t": 2, "key": "KeyW"}`:                              `needs "down"`,
		`{"t": 2, "touch": 1, "phase": "up", "x": 1, "y": 1}`:  "start, move, end, cancel",
		`{"t": 2, "touch": 1, "phase": "start", "x": 1}`:       `both "x" and "y"`,
		`{"t": 2, "mouse": "back", "down": true}`:              "left, right, middle",
		`{"t": 2, "mouse": "left", "x": 1e300, "y": 0}`:        "within 100000 pixels",
		`{"t": 2, "axis": "leftX", "value": 2}`:                "from -1 to 1",
		`{"t": 2, "key": "` + strings.Repeat("W", 5000) + `"}`: "4096 bytes",
	} {
		wantError(t, strings.NewReader(before+line), "line 4: ", cause)
	}
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(buffer []byte) (int, error) {
	return len(buffer), nil
}

func TestAHugeFileIsRefusedBeforeItIsParsed(t *testing.T) {
	wantError(t, endless{}, "a recording", "64 MiB")
	wantError(t, strings.NewReader(strings.Repeat("?\n", 1_000_001)), "a recording", "1000000 lines")
}

func TestARecordingLeavesOutWhatWasTyped(t *testing.T) {
	var file bytes.Buffer

	recorder := input.NewRecorder(&file, input.Header{})
	recorder.Record(0, input.Event{Kind: input.KindKey, Code: "KeyQ", Down: true}, true)
	recorder.Record(0, input.Event{Kind: input.KindText, Edit: input.Edit{Text: "secret"}}, true)
	recorder.Record(0, input.Event{Kind: input.KindKey, Code: "Enter", Down: true}, true)
	recorder.Record(0, input.Event{Kind: input.KindKey, Code: "KeyQ"}, false)

	if err := recorder.End(1); err != nil {
		t.Fatal(err)
	}

	_, events, _ := strings.Cut(file.String(), "\n")
	if want := `{"t":0,"key":"Enter","down":true}` + "\n" + `{"t":1,"end":true}` + "\n"; events != want {
		t.Errorf("it holds %s", events)
	}
}
