package game

import (
	"farshore/game/quality"
	"farshore/game/sim"
	"farshore/game/view"
)

func newGovernor() *quality.Governor {
	return quality.NewGovernor(quality.Ladder{Start: int(view.Medium), Fair: int(view.Low), Highest: int(view.High)})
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
