// Package soundtest measures rendered sound, for tests.
package soundtest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"farshore/game/sound"
)

// Check fails unless every take of a sound peaks within a range, has no offset, and starts
// and ends without a click. If FARSHORE_SOUNDS names a folder, the takes are saved there
// as raw float32 samples.
func Check(t *testing.T, name string, checked *sound.Sound, quietest, loudest float64) {
	t.Helper()

	for index, wave := range checked.Takes {
		take := fmt.Sprintf("%s-%d", name, index+1)
		Save(t, take, wave)

		if peak := Peak(wave); !(peak >= quietest && peak <= loudest) {
			t.Errorf("%s peaks at %.3f, want %.3f to %.3f", take, peak, quietest, loudest)
		}

		if offset := mean(wave); math.Abs(offset) > 0.002 {
			t.Errorf("%s is off centre by %.4f", take, offset)
		}

		if first, last := wave[0], Peak(wave[len(wave)-10:]); first != 0 || last > 0.003 {
			t.Errorf("%s clicks: it starts at %.4f and ends at %.4f", take, first, last)
		}
	}
}

// Save writes a wave to the folder that FARSHORE_SOUNDS names, if it does.
func Save(t *testing.T, name string, wave sound.Wave) {
	t.Helper()

	folder := os.Getenv("FARSHORE_SOUNDS")
	if folder == "" {
		return
	}

	var raw bytes.Buffer

	if err := binary.Write(&raw, binary.LittleEndian, wave); err != nil {
		t.Fatal(err)
	}

	if err := os.WriteFile(filepath.Join(folder, name+".f32"), raw.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// Between returns the part of a wave between two times, in seconds.
func Between(wave sound.Wave, from, to float64) sound.Wave {
	return wave[int(from*sound.SampleRate):int(to*sound.SampleRate)]
}

// Peak returns the size of the largest sample.
func Peak(wave sound.Wave) (peak float64) {
	for _, value := range wave {
		peak = max(peak, math.Abs(float64(value)))
	}

	return peak
}

// Level returns the root mean square of the samples.
func Level(wave sound.Wave) float64 {
	sum := 0.0
	for _, value := range wave {
		sum += float64(value) * float64(value)
	}

	return math.Sqrt(sum / float64(len(wave)))
}

// Steps returns the differences between neighbouring samples. A click is a large one.
func Steps(wave sound.Wave) sound.Wave {
	steps := make(sound.Wave, len(wave)-1)
	for index := range steps {
		steps[index] = wave[index+1] - wave[index]
	}

	return steps
}

// Brightness returns the frequency of the tone that changes as fast as the wave does, in hertz.
func Brightness(wave sound.Wave) float64 {
	return math.Asin(Level(Steps(wave))/Level(wave)/2) * sound.SampleRate / math.Pi
}

func mean(wave sound.Wave) (sum float64) {
	for _, value := range wave {
		sum += float64(value)
	}

	return sum / float64(len(wave))
}
