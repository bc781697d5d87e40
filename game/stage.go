package game

import (
	"cmp"
	"image"
	"maps"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/ui"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/render3d/gpu"
)

const (
	// curtainSeconds is how long the world takes to fade in once it has loaded.
	curtainSeconds = 0.5
	// patience is the seconds for which the world waits for any character but the first.
	patience = 4

	// Where there are no threads, jobs get coveredSlice seconds of a frame until there is
	// a world to show, and after that workShare of it, so that a slow machine loads as soon.
	coveredSlice, workShare = 0.04, 0.12
)

// Stage shows a simulation: the world, and the interface over it. Play, replays
// and benchmarks all draw through one.
type Stage struct {
	game      *sim.Sim
	scheduler *jobs.Scheduler
	view      *view.View
	painter   *ui.Painter
	frame     ui.Frame

	cast    Cast
	figures []*view.Figure
	// loaded counts the cast that the view has, and err is why a character failed.
	loaded int
	err    error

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

	s.cast, s.figures = cast, make([]*view.Figure, len(cast))

	for index := range cast {
		s.load(index)
	}

	return s, nil
}

// load gives the view the figures in the cast's order, since its first stands in for any that it lacks.
func (s *Stage) load(index int) {
	var (
		figure  *view.Figure
		failure error
	)

	s.scheduler.Start(func(pause func()) {
		loaded, err := s.cast[index].Load(pause)
		if failure = err; err == nil {
			figure = view.NewFigure(loaded, pause)
		}
	}, func() {
		s.figures[index], s.err = figure, cmp.Or(s.err, failure)

		for ; s.loaded < len(s.cast) && s.figures[s.loaded] != nil; s.loaded++ {
			s.view.AddFigure(s.cast[s.loaded].ID, s.figures[s.loaded])
		}
	})
}

// Advance gives long work its share of a frame, after one that took so many seconds.
// It fails if a character could not be loaded.
func (s *Stage) Advance(lastFrame float64) error {
	slice := coveredSlice
	if s.raised {
		slice = min(slice, lastFrame*workShare)
	}

	s.scheduler.AdvanceFor(time.Duration(slice * float64(time.Second)))

	return s.err
}

// UseFullDetail turns level of detail off.
func (s *Stage) UseFullDetail() {
	s.view.FullDetail = true
}

// Settle finishes all that the present picture waits for. Call it while Ebitengine runs.
func (s *Stage) Settle(level view.Level) error {
	screen := s.newScreen()
	defer screen.Deallocate()

	if s.scheduler.Finish(); s.err != nil {
		return s.err
	}

	for s.view.Rehearse(screen, s.game, level); s.scheduler.Finish(); {
		s.view.Rehearse(screen, s.game, level)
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
func (s *Stage) Draw(screen *ebiten.Image, level view.Level, pixelRatio float64) (stats gpu.Stats) {
	if !s.raised {
		s.view.Rehearse(screen, s.game, level)
		s.raiseIfReady()
	}

	if s.raised {
		stats = s.view.Draw(screen, s.game, level)
		s.frame.Curtain = max(0, s.frame.Curtain-(s.game.Time()-s.frame.Seconds)/curtainSeconds)
	}

	s.frame.Widgets, s.frame.Tags = s.game.Widgets(), s.view.Tags()
	s.frame.Seconds, s.frame.PixelRatio = s.game.Time(), pixelRatio

	painted := s.painter.Paint(screen, &s.frame)
	stats.Triangles += painted.Triangles
	stats.DrawCalls += painted.DrawCalls

	return stats
}

func (s *Stage) raiseIfReady() {
	switch {
	case !s.view.Ready():
	case s.loaded == len(s.cast):
		s.raised = true
	case s.loaded > 0 && s.game.Time() > patience:
		s.raised = true
		s.game.Toast("Still loading " + s.cast[s.loaded].Title + "…")
	}
}
