// Package view draws the world as the simulation has it: the scenery, the
// people, and whatever the modes add. It changes nothing in the simulation.
package view

import (
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/assets"
	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/sim/camera"
	"farshore/game/view/scenery"
	"farshore/game/view/scenery/lamplight"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
	"farshore/render3d/gpu"
)

// Layer is a mode's drawing in the world.
type Layer interface {
	// Add puts the mode's things on the stage.
	Add(on *stage.Stage)
	// Materials lists what Add may draw with, so that no shader is compiled in play.
	Materials() []*render3d.Material
}

// View draws one game. Use it from Ebitengine's Update or Draw only.
type View struct {
	// FullDetail turns level of detail off.
	FullDetail bool
	// Tripod, if set, takes the place of the game's camera.
	Tripod *camera.View
	// Bare leaves out the marks that belong to the interface: the islanders' flowers and the marker of a click.
	Bare bool
	// Still has what would grow or fade in do so at once, for a picture that is being got ready unseen.
	Still bool

	renderer *gpu.Renderer
	stage    stage.Stage

	scenery *scenery.Scenery
	cast    cast
	folk    folk
	dust    dust
	ripples ripples
	wakes   wakes
	air     slipstream
	lamps   *lamplight.Lamps
	layers  []Layer

	primer primer
	ready  bool
	// shown is true once the player has seen the world.
	shown bool
}

// New returns a view of the land. It meshes that on the scheduler, which the caller advances.
func New(land *world.Land, scheduler *jobs.Scheduler, layers ...Layer) *View {
	v := &View{
		renderer: gpu.NewRenderer(),
		scenery:  scenery.New(land, scheduler),
		cast:     newCast(),
		folk:     newFolk(),
		dust:     newDust(),
		ripples:  newRipples(),
		wakes:    newWakes(),
		lamps:    lamplight.New(),
		layers:   layers,
	}

	v.primer.always = append(v.scenery.Materials(), v.lamps.Material(), v.wakes.sheets.Material(), v.dust.sprites.Material(), v.ripples.sheets.Material())
	for _, layer := range layers {
		v.primer.always = append(v.primer.always, layer.Materials()...)
	}

	return v
}

// AddFigure says how to draw the character with an id. Players whose character
// has no figure look like the default one, and a nil figure says that it never will have.
// The figure of a look is dropped some time after it was last worn.
func (v *View) AddFigure(id string, figure *Figure) {
	old := v.cast.figures[id]
	delete(v.cast.loadedAt, old)
	v.cast.figures[id] = figure

	if sim.IsLook(id) {
		v.cast.keepLook(id)
	}

	if figure == nil {
		return
	}

	// Nobody sees a figure arrive before the world is shown, or take over from its own draft.
	if v.shown && (old == nil || old.character != figure.character) {
		v.cast.loadedAt[figure] = v.stage.Seconds
	}

	v.primer.due = append(v.primer.due, figure.model.Materials()...)

	// The built-in characters and the looks all share their shaders.
	if id == assets.DefaultCharacter {
		v.primer.phantoms = figure.model.Materials()
	}
}

// Figure returns what a character is drawn with, or nil.
func (v *View) Figure(id string) *Figure {
	return v.cast.figures[id]
}

// Missing returns the characters that the last frame wanted and had no figure for, the most wanted first.
func (v *View) Missing() []string {
	return v.cast.missing
}

// Ready reports whether the scenery round the camera was whole in the last frame.
func (v *View) Ready() bool {
	return v.ready
}

// Tags returns the last frame's name tags, from the furthest to the nearest.
func (v *View) Tags() []Tag {
	return v.cast.tags
}

// Draw covers screen with the world. Call it once a frame, after the simulation has advanced.
func (v *View) Draw(screen *ebiten.Image, s *sim.Sim, level Level) gpu.Stats {
	v.shown = true
	v.compose(screen, s, level)

	v.renderer.SmoothEdges = level > Lowest
	stats := v.renderer.Draw(screen, &v.stage.Scene)
	v.primer.follow(v.renderer, &v.stage.Scene, v.stage.Seconds, len(v.cast.company.all) > 0)

	return stats
}

// Rehearse stands in for Draw while the screen is covered. It sets about loading what Draw will need, and draws nothing.
func (v *View) Rehearse(screen *ebiten.Image, s *sim.Sim, level Level) {
	v.compose(screen, s, level)
}

func (v *View) compose(screen *ebiten.Image, s *sim.Sim, level Level) {
	on, quality := &v.stage, level.quality()
	width, height := quality.fit(screen.Bounds().Dx(), screen.Bounds().Dy())

	shot := s.View(s.Alpha())
	if v.Tripod != nil {
		shot = *v.Tripod
	}

	on.Begin(shot, width, height, s.Time())
	on.Scene.Tolerance, on.Scene.IsPlain = quality.tolerance, level < Low
	on.Land, on.Held, on.IsBare, on.IsStill = s.Land(), s.Held(), v.Bare, v.Still
	on.SetSky(s.Clock(), s.Air())

	if v.FullDetail {
		on.Scene.Tolerance = 0
	}

	v.ready = v.scenery.Add(on, level.detail())

	v.cast.add(on, s)
	v.folk.add(on, s, level, v.cast.missing)

	pose := s.Player().Drawn(s.Alpha())
	v.air.add(on, v.dust.sprites, &pose)
	v.wakes.add(on, s.Ground(), v.dust.sprites)
	v.ripples.add(on, s)
	v.dust.add(on, s.Cues())

	for _, layer := range v.layers {
		layer.Add(on)
	}

	v.lamps.Add(on)
}
