package soundtest

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"

	"farshore/game/sound"
)

// A Recording is what each ear heard.
type Recording struct{ Left, Right sound.Wave }

// Take stands in for the sound device: it reads so many frames of a mix, and appends them.
func (r *Recording) Take(t testing.TB, mixer *sound.Mixer, frames int) {
	t.Helper()

	buffer := make([]byte, 8*frames)
	if _, err := io.ReadFull(mixer, buffer); err != nil {
		t.Fatal(err)
	}

	for frame := range slices.Chunk(buffer, 8) {
		r.Left = append(r.Left, math.Float32frombits(binary.LittleEndian.Uint32(frame)))
		r.Right = append(r.Right, math.Float32frombits(binary.LittleEndian.Uint32(frame[4:])))
	}
}

// Decibels returns the level of both ears, where 0 is full scale.
func (r *Recording) Decibels() float64 {
	return 20 * math.Log10(math.Hypot(Level(r.Left), Level(r.Right))/math.Sqrt2)
}

// Rightward returns how many times the left ear's level the right one has.
func (r *Recording) Rightward() float64 {
	return Level(r.Right) / Level(r.Left)
}

// Kink returns the sharpest turn in a wave: the largest third difference of its samples.
// Low tones hardly have one, and a click of any size has one of about that size.
func Kink(wave sound.Wave) float64 {
	return Peak(Steps(Steps(Steps(wave))))
}
