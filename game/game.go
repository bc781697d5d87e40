// Package game joins the parts into an [ebiten.Game]: devices feed the simulation,
// and the simulation feeds the stage and the sound. It owns no rules.
package game

import (
	"cmp"
	"io"
	"math/rand/v2"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game/meeting"
	"farshore/game/quality"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/input"
	"farshore/input/device"
	"farshore/render3d/gpu"
)

// Options are what an entry point tells the game. Meeting and Store are required.
type Options struct {
	// Meeting and Store are closed with the game.
	Meeting *meeting.Meeting
	Store   *save.Store

	// Name takes the place of the saved one.
	Name string
	// Data is the directory whose characters folder has the player's own, and whose pictures
	// folder gets their pictures; empty means the usual ones.
	Data string
	// Device is what hints assume until the player uses something.
	Device input.Device
	// Record, if set, gets a recording of the game.
	Record io.Writer
	// Copy puts text on the clipboard, if not as [device.Copy] does.
	Copy func(text string) error
	// HasNoGPU starts automatic quality at its lowest, which spares seconds of slow frames.
	HasNoGPU bool
	// CanQuit puts Quit in the menu.
	CanQuit bool
	// Notice, if set, is shown to the player once the world has loaded.
	Notice string
	// Ready, if set, is called once the world has loaded. It should lift a cover that hid the game until then.
	Ready func()
}

// Game is the game on any platform.
type Game struct {
	gpu.Presenter

	options  Options
	devices  *device.Devices
	sim      *sim.Sim
	stage    *Stage
	imports  *imports
	sounds   sounds
	photos   photos
	governor *quality.Governor

	// frameStart is when the frame began, on the devices' clock, and lastFrame the seconds that the one before took.
	frameStart, lastFrame float64
	hidden                bool
	// begun is true once the world has loaded.
	begun    bool
	quitting atomic.Bool
}

// New returns a game at its start screen. All that is slow loads while it runs.
func New(options Options) (*Game, error) {
	land, err := world.Load()
	if err != nil {
		return nil, err
	}

	g := &Game{options: options, devices: device.New(), governor: newGovernor(options.HasNoGPU)}

	if visited := options.Meeting.Place().World; visited != nil {
		land = land.WithSeed(*visited)
	} else {
		land = land.WithSeed(sim.OwnSeed(options.Store))
	}

	var own Cast

	g.imports, own = openImports(options.Data, options.Store)
	cast := append(BuiltInCast(), own...)

	if g.sim, err = sim.New(g.simOptions(land, cast)); err != nil {
		return nil, err
	}

	if g.stage, err = NewStage(land, g.sim, cast); err != nil {
		return nil, err
	}

	// An entry point's cover does the curtain's work.
	if options.Ready != nil {
		g.stage.frame.Curtain = 0
	}

	g.photos = photos{game: g.sim, stage: g.stage, data: options.Data}
	g.imports.connect(g.sim, g.stage)
	options.Meeting.Connect(g.sim)

	// The simulation keeps its own time, since Ebitengine's ticks fall behind on a slow machine.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)

	return g, nil
}

func (g *Game) simOptions(land *world.Land, cast Cast) sim.Options {
	// A seed stays exact in any reader of a recording's JSON.
	const seeds = 1 << 53

	options := sim.Options{
		Land: land, Seed: rand.Int64N(seeds), Roster: cast.Roster(), Device: g.options.Device, Name: g.options.Name,
		Store: g.options.Store, Record: g.options.Record, Invite: g.options.Meeting.Invite, Copy: device.Copy,
		Resume: true, Linked: g.options.Meeting.Place().At, Followed: g.options.Meeting.Followed, LinkTo: g.options.Meeting.LinkTo,
		Lobby: g.options.Meeting, Import: g.imports.pick, Remove: g.imports.remove, Islanders: true,
	}

	if g.options.Copy != nil {
		options.Copy = g.options.Copy
	}

	if g.options.CanQuit {
		options.Quit = g.Quit
	}

	return options
}

// Run plays until the player quits, and then closes the game. Like [ebiten.RunGame],
// it may be called once, from the main goroutine.
func (g *Game) Run() error {
	err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "Farshore", X11InstanceName: "farshore"})

	return cmp.Or(err, g.close())
}

// Quit ends the game at its next frame. It is safe for concurrent use.
func (g *Game) Quit() {
	g.quitting.Store(true)
}

// Devices returns the player's hardware, for a phone's shell to add what only it knows.
func (g *Game) Devices() *device.Devices {
	return g.devices
}

func (g *Game) close() error {
	g.imports.stopPicking()
	g.photos.saving.Wait()

	recorded := g.sim.Close()
	saved := g.options.Store.Close()
	g.options.Meeting.Close()

	return cmp.Or(saved, recorded)
}

// Update plays one frame.
func (g *Game) Update() error {
	if g.quitting.Load() {
		return ebiten.Termination
	}

	events := g.devices.Poll(g.sim.TextFocus())
	now := g.devices.Now()

	g.frameStart, g.lastFrame = now, now-g.frameStart

	g.govern(events)
	g.sim.Advance(now, events)
	g.sounds.play(g.sim)
	g.imports.update()
	g.photos.update(g.devices)

	if client := g.options.Meeting.Client(); client != nil {
		g.stage.ExchangeModels(client)
	}

	if g.stage.raised && !g.begun {
		g.begin()
	}

	return g.stage.Advance(g.lastFrame)
}

// begin starts what could wait for the world to load.
func (g *Game) begin() {
	g.begun = true
	g.sounds.begin(g.stage.scheduler)
	g.stage.primeInterface()

	if g.options.Notice != "" {
		g.sim.Toast(g.options.Notice)
	}

	if g.options.Ready != nil {
		g.options.Ready()
	}
}

// govern tells the governor of the frame that has just ended, if it was the governor's and was seen.
func (g *Game) govern(events []input.Event) {
	if _, fixed := FixedLevel(g.sim.Settings().Quality); !fixed && g.begun && !g.hidden && !g.photos.isBusy() && g.stage.showsWorld() {
		g.governor.Observe(g.lastFrame)
	}

	for index := range events {
		if kind := events[index].Kind; kind == input.KindHidden || kind == input.KindShown {
			g.hidden = kind == input.KindHidden
		}
	}
}

// Draw draws the frame that Update played.
func (g *Game) Draw(screen *ebiten.Image) {
	level, fixed := FixedLevel(g.sim.Settings().Quality)
	if !fixed {
		level = view.Level(g.governor.Level())
	}

	stats := g.stage.Draw(screen, level, g.devices.PixelRatio())
	g.sim.Measure(sim.FrameCost{Seconds: g.lastFrame, Triangles: stats.Triangles})

	if g.stage.wantsSharpness() {
		g.devices.SetSharpness(1)
	} else {
		g.devices.SetSharpness(level.Sharpness())
	}
}

// LayoutF gives the screen the window's real pixels.
func (g *Game) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	return g.devices.Layout(width, height)
}

// Layout is there for [ebiten.Game]; Ebitengine calls LayoutF instead.
func (g *Game) Layout(width, height int) (screenWidth, screenHeight int) {
	return width, height
}
