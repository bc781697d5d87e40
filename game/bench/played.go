package bench

import (
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game"
	"farshore/game/sim"
	"farshore/game/view"
	"farshore/game/view/modeview"
	"farshore/game/world"
	"farshore/render3d/gpu"
)

// routeSeed makes every run of a route the same.
const routeSeed = 7

// played is the real game on a mode's route, one step in each frame.
type played struct {
	stage *game.Stage
	route modeview.Route
	level view.Level
}

func newPlayed(options *Options, mode modeview.View, character game.Character) (*played, error) {
	land, err := world.Load()
	if err != nil {
		return nil, err
	}

	cast := game.Cast{character}

	simulation, err := sim.New(sim.Options{
		Land: land, Seed: routeSeed, Start: "plaza", Roster: cast.Roster(),
		Width: float64(options.Width), Height: float64(options.Height), Islanders: true,
	})
	if err != nil {
		return nil, err
	}

	p := &played{}
	p.level, _ = game.FixedLevel(sim.Quality(options.Quality))

	if p.route, err = mode.NewRoute(simulation); err != nil {
		return nil, err
	}

	if p.stage, err = game.NewStage(land, simulation, cast); err != nil {
		return nil, err
	}

	if options.tolerance() == 0 {
		p.stage.UseFullDetail()
	}

	return p, nil
}

func (p *played) update(frame int) error {
	// The scenery is ready for the first frame, as it is by the time that a player sees any.
	if frame == 0 {
		if err := p.stage.Settle(p.level); err != nil {
			return err
		}
	}

	p.route.Step()

	return p.stage.Advance(frameSeconds)
}

func (p *played) draw(screen *ebiten.Image) gpu.Stats {
	return p.stage.Draw(screen, p.level, 1)
}
