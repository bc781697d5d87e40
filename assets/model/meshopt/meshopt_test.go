package meshopt_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"testing"

	"farshore/assets/model/meshopt"
)

// example is a stream from the reference encoder, and what the reference decoder makes of it.
type example struct {
	meshopt.Layout

	Stream   []byte `json:"stream"`
	Unpacked []byte `json:"unpacked"`
}

func readExamples(t testing.TB) (examples []example) {
	t.Helper()

	text, err := os.ReadFile("testdata/streams.json")
	if err := errors.Join(err, json.Unmarshal(text, &examples)); err != nil || len(examples) == 0 {
		t.Fatal("no examples:", err)
	}

	return examples
}

func noPause() {}

// agrees allows a filter that rounds to be out by one in the last place, as the specification does.
func (e *example) agrees(got []byte) bool {
	if e.Filter == meshopt.None || e.Filter == meshopt.Exponential || len(got) != len(e.Unpacked) {
		return slices.Equal(got, e.Unpacked)
	}

	size := e.Stride / 4

	for start := 0; start < len(got); start += size {
		gap := 0
		for place := range size {
			gap += (int(got[start+place]) - int(e.Unpacked[start+place])) << (8 * place)
		}

		if (gap+1)&(1<<(8*size)-1) > 2 {
			return false
		}
	}

	return true
}

func TestEveryModeAndFilterUnpacksAsTheReferenceDoes(t *testing.T) {
	for _, example := range readExamples(t) {
		if got, err := meshopt.Decode(example.Stream, example.Layout, noPause); err != nil || !example.agrees(got) {
			t.Errorf("%+v with header %#x unpacks wrongly (%v)", example.Layout, example.Stream[0], err)
		}
	}
}

func TestAStreamOfTheWrongLengthIsRefused(t *testing.T) {
	for _, example := range readExamples(t) {
		whole := example.Stream
		padded := slices.Concat(whole, make([]byte, 40))

		for _, stream := range [][]byte{nil, whole[:1], whole[:len(whole)/2], padded} {
			if _, err := meshopt.Decode(stream, example.Layout, noPause); !errors.Is(err, meshopt.ErrDamaged) {
				t.Errorf("%+v in %d bytes of %d gives %v", example.Layout, len(stream), len(whole), err)
			}
		}
	}
}

// FuzzDecode holds that a stream is refused, or fills its layout, which cannot be vastly larger.
func FuzzDecode(f *testing.F) {
	for _, example := range readExamples(f) {
		f.Add(example.Stream, example.Count, example.Stride, string(example.Mode), string(example.Filter))
	}

	f.Fuzz(func(t *testing.T, stream []byte, count, stride int, mode, filter string) {
		layout := meshopt.Layout{Count: count, Stride: stride, Mode: meshopt.Mode(mode), Filter: meshopt.Filter(filter)}

		if got, err := meshopt.Decode(stream, layout, noPause); err == nil && (len(got) != count*stride || len(got) > 1024*len(stream)) {
			t.Errorf("%+v unpacks %d bytes to %d", layout, len(stream), len(got))
		}
	})
}
