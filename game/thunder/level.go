package thunder

import (
	"math"

	"github.com/quasilyte/gmath"
)

// PeakSeconds is when the difficulty stops rising.
const PeakSeconds = 120

// MaxStrikes is the most rings and bolts that there ever are at once.
const MaxStrikes = 15

// What the difficulty drives, at the start and at the peak.
const (
	firstRate, peakRate       = 0.5, 4.0 // strikes a second
	firstWarning, peakWarning = 1.6, 0.8 // seconds
	firstAtOnce, peakAtOnce   = 3, MaxStrikes
	firstField, peakField     = 7.0, 16.0 // metres
)

// Level is how hard the storm is at one moment.
type Level struct {
	// Difficulty goes from 0 to 1, and decides the rest.
	Difficulty float64

	// Rate is in strikes a second.
	Rate float64
	// Warning is the seconds from a ring to its bolt.
	Warning float64
	// AtOnce is the most rings and bolts there may be.
	AtOnce int
	// Field is the radius in metres over which strikes that aim at nobody scatter.
	Field float64
}

// LevelAt returns the level after so many seconds survived. It rises once a second.
func LevelAt(seconds float64) Level {
	difficulty := min(math.Floor(seconds), PeakSeconds) / PeakSeconds

	return Level{
		Difficulty: difficulty,
		Rate:       gmath.Lerp(firstRate, peakRate, difficulty),
		Warning:    gmath.Lerp(firstWarning, peakWarning, difficulty),
		AtOnce:     int(gmath.Lerp(firstAtOnce, peakAtOnce, difficulty)),
		Field:      gmath.Lerp(firstField, peakField, difficulty),
	}
}
