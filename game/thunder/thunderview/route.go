package thunderview

import (
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/thunder"
	"farshore/game/thunder/dodger"
	"farshore/game/view/modeview"
)

// gatherSeconds is how long the storm runs before the first frame, to darken the sky and scorch the ground.
const gatherSeconds = 5

// route is the benchmark: a bot that dodges at the height of the storm.
type route struct {
	bot *dodger.Dodger
}

func newRoute(game *sim.Sim) (modeview.Route, error) {
	bot, err := dodger.New(game, dodger.Keys)
	if err != nil {
		return nil, err
	}

	played := route{bot: bot}
	bot.Storm().BeginAt(thunder.PeakSeconds)

	for range actor.Steps(gatherSeconds) {
		played.Step()
	}

	return played, nil
}

// Step begins again after a loss, so that a run of any length measures the storm.
func (r route) Step() {
	if storm := r.bot.Storm(); storm.Dead() {
		storm.BeginAt(thunder.PeakSeconds)
	}

	r.bot.Step()
}
