package game

import (
	"cmp"
	"image"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/ui"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/render3d/gpu"
)

// curtainSeconds is how long the world takes to fade in once it has loaded.
const curtainSeconds = 0.5

// Stage shows a simulation: the world, and the interface over it. Play, replays
// and benchmarks all draw through one.
type Stage struct {
	game      *sim.Sim
	scheduler *jobs.Scheduler
	view      *view.View
	painter   *ui.Painter
	frame     ui.Frame

	// loading counts those of the cast still on their way, and err is why a character failed.
	loading int
	err     error
	// raised is true once there has been a world to show.
	raised bool
}

// NewStage returns a stage at once, and loads the cast as jobs.
func NewStage(land *world.Land, game *sim.Sim, cast Cast) (*Stage, error) {
	var layers []view.Layer

	icons := ui.Icons{}

	for _, mode := range ModeViews() {
		layers = append(layers, mode.NewLayer(game))
		maps.Copy(icons, mode.Icons)
	}

	painter, err := ui.NewPainter(icons)
	if err != nil {
		return nil, err
	}

	s := &Stage{game: game, scheduler: jobs.New(), painter: painter, frame: ui.Frame{Curtain: 1}}
	s.view = view.New(land, s.scheduler, layers...)

	s.loadCast(cast)

	return s, nil
}

// loadCast gives the view the figures in order, since its first stands in for any that it lacks.
func (s *Stage) loadCast(cast Cast) {
	figures := make([]*view.Figure, len(cast))
	s.loading = len(cast)

	for index, character := range cast {
		s.load(character, func(figure *view.Figure) {
			figures[index] = figure

			if s.loading--; s.loading == 0 {
				for index, figure := range figures {
					s.view.AddFigure(cast[index].ID, figure)
				}
			}
		})
	}
}

// AddGuest loads one more character as a job, and then offers it to the player. The world doesn't wait for it.
func (s *Stage) AddGuest(guest Character) {
	s.load(guest, func(figure *view.Figure) {
		s.view.AddFigure(guest.ID, figure)
		s.game.AddCharacter(guest.Character)
	})
}

func (s *Stage) load(character Character, done func(*view.Figure)) {
	var (
		figure  *view.Figure
		failure error
	)

	s.scheduler.Start(func(pause func()) {
		loaded, err := character.Load(pause)
		if failure = err; err == nil {
			figure = view.NewFigure(loaded, pause)
		}
	}, func() {
		if s.err = cmp.Or(s.err, failure); failure == nil {
			done(figure)
		}
	})
}

// Advance gives long work its share of a frame. It fails if a character could not be loaded.
func (s *Stage) Advance() error {
	s.scheduler.Advance()

	return s.err
}

// Settle finishes all that the present picture waits for. Only drawing tells what that is,
// so call it while Ebitengine runs.
func (s *Stage) Settle(level view.Level) error {
	screen := s.newScreen()
	defer screen.Deallocate()

	if s.scheduler.Finish(); s.err != nil {
		return s.err
	}

	for s.view.Draw(screen, s.game, level); s.scheduler.Finish(); {
		s.view.Draw(screen, s.game, level)
	}

	s.raised, s.frame.Curtain = true, 0

	return nil
}

// newScreen returns an image with a pixel for each of the simulation's.
func (s *Stage) newScreen() *ebiten.Image {
	width, height := s.game.Size()

	return ebiten.NewImageWithOptions(image.Rect(0, 0, int(width), int(height)), &ebiten.NewImageOptions{Unmanaged: true})
}

// Draw draws a frame on a screen with so many pixels to a device-independent one.
func (s *Stage) Draw(screen *ebiten.Image, level view.Level, pixelRatio float64) gpu.Stats {
	stats := s.view.Draw(screen, s.game, level)

	if s.raised = s.raised || s.loading == 0 && s.view.Ready(); s.raised {
		s.frame.Curtain = max(0, s.frame.Curtain-(s.game.Time()-s.frame.Seconds)/curtainSeconds)
	}

	s.frame.Widgets, s.frame.Tags = s.game.Widgets(), s.view.Tags()
	s.frame.Seconds, s.frame.PixelRatio = s.game.Time(), pixelRatio

	if triangles := s.painter.Paint(screen, &s.frame); triangles > 0 {
		stats.Triangles += triangles
		stats.DrawCalls++
	}

	return stats
}
