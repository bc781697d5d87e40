package game

import (
	"maps"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/ui"
	"farshore/game/view"
	"farshore/game/view/chartview"
	"farshore/game/world"
	"farshore/render3d/gpu"
)

const (
	// curtainSeconds is how long the world takes to fade in once it has loaded.
	curtainSeconds = 0.5
	// patience is the seconds for which the world waits for the player's character.
	patience = 4
	// journeyPatience is the seconds for which a traveller waits for the scenery at the far end.
	journeyPatience = 2.5

	// Where there are no threads, jobs get startingSlice seconds of a frame until there is a world to show,
	// and coveredSlice behind a later curtain. In play they get workShare of it, so that a slow machine loads as soon.
	startingSlice, coveredSlice, workShare = 0.12, 0.04, 0.12
	// Under the map the world is not drawn, and jobs get its time: chartShare of a frame, up to chartSlice seconds.
	chartShare, chartSlice = 0.5, 0.012
	// While the player waits for their own character, jobs get eagerShare of a frame, up to eagerSlice seconds.
	eagerShare, eagerSlice = 0.7, 0.1
)

// Stage shows a simulation: the world, and the interface over it. Play, replays
// and benchmarks all draw through one.
type Stage struct {
	game      *sim.Sim
	scheduler *jobs.Scheduler
	view      *view.View
	chart     *chartview.View
	painter   *ui.Painter
	frame     ui.Frame

	wardrobe wardrobe
	sharing  sharing
	guests   guests

	// raised is true once there has been a world to show.
	raised bool
	// cuts is how many of the camera's cuts have been seen. The curtain is held down after one until the game's time is heldUntil.
	cuts      int
	heldUntil float64
	// mapFrames counts the frames in a row in which the map has hidden the world.
	mapFrames int
	// importing is true while a model that will become the player's is read.
	importing bool
}

// NewStage returns a stage at once, and loads each of the cast as a job when it is first wanted.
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

	s := &Stage{game: game, scheduler: jobs.New(), painter: painter, frame: ui.Frame{Curtain: 1, Map: game.Map(), Chat: game.Chat()}}
	s.view = view.New(land, s.scheduler, layers...)
	s.wardrobe = wardrobe{cast: cast, scheduler: s.scheduler, view: s.view, started: map[string]bool{}}
	s.guests = guests{known: map[string]*guest{}}
	s.chart, err = chartview.New(s.scheduler)

	return s, err
}

// Advance gives long work its share of a frame, after one that took so many seconds.
// It fails if a character could not be loaded.
func (s *Stage) Advance(lastFrame float64) error {
	slice := min(coveredSlice, lastFrame*workShare)

	switch {
	case !s.raised:
		slice = startingSlice
	case s.isHeld():
		slice = coveredSlice
	case s.game.Map().Opacity == 1:
		slice = min(chartSlice, lastFrame*chartShare)
	case s.importing, s.view.WantsDrafts(), slices.Contains(s.view.Missing(), s.game.Profile().Character):
		slice = min(eagerSlice, lastFrame*eagerShare)
	}

	s.scheduler.AdvanceFor(time.Duration(slice * float64(time.Second)))

	return s.wardrobe.err
}

// UseFullDetail turns level of detail off.
func (s *Stage) UseFullDetail() {
	s.view.FullDetail = true
}

// Settle finishes all that the present picture waits for. Call it while Ebitengine runs.
func (s *Stage) Settle(level view.Level) error {
	screen := s.newScreen()
	defer screen.Deallocate()

	s.view.Still = true
	defer func() { s.view.Still = false }()

	for s.rehearse(screen, level); s.scheduler.Finish(); {
		s.rehearse(screen, level)
	}

	if s.wardrobe.err != nil {
		return s.wardrobe.err
	}

	s.raised, s.frame.Curtain, s.cuts, s.heldUntil = true, 0, s.game.Cuts(), 0

	return nil
}

// Prime compiles every shader at once, as play does over its first seconds. Call it after a Draw.
func (s *Stage) Prime() {
	s.view.Prime()
}

// primeInterface readies what the map and the menus need in their first frames.
func (s *Stage) primeInterface() {
	s.chart.Prime()
	s.painter.Prime(s.scheduler)
}

// Skip stands in for Draw in a frame that nobody sees, and finishes all the loading that it sets off.
// screen is one that has been drawn on.
func (s *Stage) Skip(screen *ebiten.Image, level view.Level) {
	s.rehearse(screen, level)
	s.scheduler.Finish()
}

// newScreen returns an image with a pixel for each of the simulation's.
func (s *Stage) newScreen() *ebiten.Image {
	width, height := s.game.Size()

	return gpu.NewTarget(int(width), int(height))
}

// Draw draws a frame on a screen with so many pixels to a device-independent one.
func (s *Stage) Draw(screen *ebiten.Image, level view.Level, pixelRatio float64) (stats gpu.Stats) {
	if cuts := s.game.Cuts(); cuts != s.cuts {
		s.cuts, s.heldUntil, s.frame.Curtain = cuts, s.game.Time()+journeyPatience, 1
	}

	if !s.raised || s.isHeld() {
		s.view.Still = true
		s.rehearse(screen, level)
		s.view.Still = false
		s.raiseIfReady()
	}

	if s.raised && !s.isHeld() {
		stats = s.drawScene(screen, level, pixelRatio)
		s.frame.Curtain = max(s.game.Departure(), s.frame.Curtain-(s.game.Time()-s.frame.Seconds)/curtainSeconds)
	}

	s.frame.Widgets, s.frame.Tags = s.game.Widgets(), s.view.Tags()
	s.frame.Placard = s.view.Placard()
	s.frame.Banner, s.frame.BannerOpacity = s.game.Banner()
	s.frame.Crown, s.frame.Crowned = s.view.Crown(s.game)

	if s.game.Map().Opacity > 0 || s.game.HidesInterface() {
		s.frame.Crowned = false
		s.frame.Tags, s.frame.Placard = nil, view.Placard{}
	}

	s.frame.Seconds, s.frame.PixelRatio = s.game.Time(), pixelRatio

	painted := s.painter.Paint(screen, &s.frame)
	s.game.Chat().Limit(s.painter.LogDepth())

	stats.Triangles += painted.Triangles
	stats.DrawCalls += painted.DrawCalls

	return stats
}

// drawScene draws the world, or the map's land and sea, or one fading into the other.
func (s *Stage) drawScene(screen *ebiten.Image, level view.Level, pixelRatio float64) (stats gpu.Stats) {
	shown := s.game.Map()

	s.mapFrames++

	if shown.Opacity < 1 {
		s.mapFrames = 0
		s.view.Bare = s.game.HidesInterface()
		stats = s.view.Draw(screen, s.game, level)
		s.wardrobe.fetch()
	}

	if shown.Opacity > 0 {
		charted := s.chart.Draw(screen, &shown.Chart, ease.Smooth(shown.Opacity), pixelRatio)
		stats.Triangles += charted.Triangles
		stats.DrawCalls += charted.DrawCalls
	}

	return stats
}

// showsWorld reports whether frames cost what the world's picture does, with no map or curtain in its place.
func (s *Stage) showsWorld() bool {
	return !s.isHeld() && s.game.Map().Opacity == 0
}

// wantsSharpness reports whether there is reading to do, so that sharp text matters more than speed.
// Resizing a browser's canvas waits for all that is still to be drawn, so the map lets the world's last frames pass.
func (s *Stage) wantsSharpness() bool {
	const framesInFlight = 3

	if s.game.Screen() == sim.ScreenMap {
		return s.mapFrames > framesInFlight
	}

	return s.game.Screen() != sim.ScreenPlay
}

// isHeld reports whether the curtain waits for the scenery at the end of a journey.
func (s *Stage) isHeld() bool {
	return s.game.Time() < s.heldUntil
}

func (s *Stage) rehearse(screen *ebiten.Image, level view.Level) {
	if shown := s.game.Map(); shown.Opacity > 0 {
		s.chart.Request(&shown.Chart)
	}

	s.view.Rehearse(screen, s.game, level)
	s.wardrobe.fetch()
}

// raiseIfReady waits for the scenery and the player's own character. The others may come later.
func (s *Stage) raiseIfReady() {
	own := s.game.Profile().Character

	switch {
	case !s.view.Ready(), s.game.Departure() > 0, s.importing && s.game.Time() < 1:
	case s.raised:
		s.heldUntil = 0
	case !slices.Contains(s.view.Missing(), own):
		s.raised = true
	case s.game.Time() > patience:
		s.raised = true
		s.game.Toast("Still loading your character…")
	}
}
