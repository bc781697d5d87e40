package game

import (
	"farshore/game/quality"
	"farshore/game/sim"
	"farshore/game/view"
)

func newGovernor(hasNoGPU bool) *quality.Governor {
	ladder := quality.Ladder{Start: int(view.Medium), Fair: int(view.Low), Highest: int(view.High)}
	if hasNoGPU {
		ladder.Start = int(view.Lowest)
	}

	return quality.NewGovernor(ladder)
}

// FixedLevel returns the level of a quality, and false for one that is automatic.
func FixedLevel(setting sim.Quality) (level view.Level, fixed bool) {
	switch setting {
	case sim.QualityLow:
		return view.Low, true
	case sim.QualityMedium:
		return view.Medium, true
	case sim.QualityHigh:
		return view.High, true
	default:
		return view.Medium, false
	}
}
