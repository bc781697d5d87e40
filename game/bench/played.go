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

// burstFrames is how many frames in a row are timed on a long route.
const burstFrames = 12

// played is the real game on a route, one step in each frame.
type played struct {
	stage *game.Stage
	route modeview.Route
	level view.Level

	game   *sim.Sim
	screen *ebiten.Image
	// gap is how many steps pass unseen after each burst of frames, on a route that is longer than the run.
	gap    int
	warmup int
}

func newPlayed(options *Options, kind routeKind, character game.Character) (*played, error) {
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

	bursts := (options.Frames + burstFrames - 1) / burstFrames
	p := &played{game: simulation, warmup: options.Warmup, gap: max(kind.steps-options.Frames+bursts-1, 0) / bursts}
	p.level, _ = game.FixedLevel(sim.Quality(options.Quality))

	if p.route, err = kind.begin(simulation); err != nil {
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

// prepare has the scenery ready for the first frame, as it is by the time that a player sees any.
// Before each burst it plays the gap, with all its loading and dropping, and draws none of it.
func (p *played) prepare(frame int) error {
	if frame == 0 {
		return p.stage.Settle(p.level)
	}

	if frame == 1 {
		p.stage.Prime()
	}

	if timed := frame - max(p.warmup, 1); timed >= 0 && timed%burstFrames == 0 {
		for range p.gap {
			p.route.Step()
			p.stage.Skip(p.screen, p.level)
		}
	}

	return nil
}

func (p *played) update(int) error {
	p.route.Step()

	return p.stage.Advance(frameSeconds)
}

func (p *played) area() world.Area {
	return p.game.Player().Place.Area()
}

func (p *played) draw(screen *ebiten.Image) gpu.Stats {
	p.screen = screen

	return p.stage.Draw(screen, p.level, 1)
}
