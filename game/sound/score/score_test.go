package score_test

import (
	"fmt"
	"slices"
	"testing"

	"farshore/game/sound/score"
)

// hour returns the pieces of an hour, and the share of it that is rests.
func hour(seed uint64, mood score.Mood) (pieces [][]score.Bar, resting float64) {
	composer := score.New(seed)

	for seconds := 0.0; seconds < 3600; {
		bar := composer.Next(mood)
		bar.Notes = slices.Clone(bar.Notes)
		seconds += bar.Seconds

		if len(bar.Notes) == 0 {
			pieces, resting = append(pieces, nil), resting+bar.Seconds/3600
		} else {
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], bar)
		}
	}

	return pieces, resting
}

func TestAnHourOfMusicRestsAndNeverRepeats(t *testing.T) {
	for mood := range score.Moods {
		pieces, resting := hour(1, mood)
		if resting < 0.35 || resting > 0.65 {
			t.Errorf("mood %d rests for %.0f%% of the time", mood, 100*resting)
		}

		heard := map[string]bool{}

		for _, piece := range pieces {
			var pitches []int

			for _, bar := range piece {
				for _, note := range bar.Notes {
					pitches = append(pitches, note.Pitch)
				}
			}

			heard[fmt.Sprint(pitches)] = true
		}

		if len(pieces) < 20 || len(heard) != len(pieces) {
			t.Errorf("mood %d has %d pieces, and %d different ones", mood, len(pieces), len(heard))
		}
	}
}

func TestNoBarHasAHarshIntervalOrAShrillNote(t *testing.T) {
	const semitone, tritone, minorNinth, highC = 1, 6, 13, 24

	for seed := range uint64(30) {
		pieces, _ := hour(seed, score.Mood(seed)%score.Moods)

		for _, bar := range slices.Concat(pieces...) {
			for _, low := range bar.Notes {
				for _, high := range bar.Notes {
					if gap := high.Pitch - low.Pitch; gap == semitone || gap == minorNinth || gap%12 == tritone || high.Pitch > highC {
						t.Fatalf("seed %d has %+v against %+v", seed, low, high)
					}
				}
			}
		}
	}
}

func TestTheNightIsSparserThanTheDayAndAStormIsLower(t *testing.T) {
	var pace, pitch [score.Moods]float64

	for mood := range score.Moods {
		pieces, _ := hour(1, mood)
		notes, seconds, pitches := 0, 0.0, 0

		for _, bar := range slices.Concat(pieces...) {
			notes, seconds = notes+len(bar.Notes), seconds+bar.Seconds

			for _, note := range bar.Notes {
				pitches += note.Pitch
			}
		}

		pace[mood], pitch[mood] = float64(notes)/seconds, float64(pitches)/float64(notes)
	}

	if pace[score.Night] > 0.7*pace[score.Day] || pitch[score.Storm] > pitch[score.Day]-3 {
		t.Errorf("notes a second are %.1f, and mean pitches %.1f", pace, pitch)
	}
}
