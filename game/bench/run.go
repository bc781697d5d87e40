package bench

import (
	"errors"
	"image"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game"
	"farshore/game/world"
	"farshore/render3d/gpu"
)

// scene is something to measure.
type scene interface {
	// prepare does what comes before a frame and is no part of it.
	prepare(frame int) error
	update(frame int) error
	draw(screen *ebiten.Image) gpu.Stats
	// area returns where the camera has come to.
	area() world.Area
}

// runner is the ebiten.Game that times a scene's frames.
type runner struct {
	gpu.Presenter

	options *Options
	scene   scene
	probe   *frameProbe
	report  Report
	samples []sample // warm-up frames first

	started time.Time // when the frame in hand began; zero once it is drawn
	memory  runtime.MemStats
}

// Run opens a window and measures the scene, which character stands in. Like
// ebiten.RunGame, it may be called once, from the main goroutine.
func Run(options *Options, character game.Character) (*Report, error) {
	scene, err := newScene(options, character)
	if err != nil {
		return nil, err
	}

	r := &runner{
		options: options,
		scene:   scene,
		probe:   newFrameProbe(),
		report:  Report{Scene: options.Scene, Width: options.Width, Height: options.Height},
		samples: make([]sample, 0, options.Warmup+options.Frames),
	}

	ebiten.SetWindowTitle("Farshore benchmark")
	ebiten.SetWindowSize(options.Width, options.Height)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	runtime.GC()

	if err := ebiten.RunGame(r); err != nil {
		return nil, err
	}

	if len(r.samples) < cap(r.samples) {
		return nil, errors.New("the window was closed before the last frame")
	}

	r.report.summarise(r.samples[options.Warmup:])

	return &r.report, nil
}

func newScene(options *Options, character game.Character) (scene, error) {
	loaded, err := character.Load(func() {})
	if err != nil {
		return nil, err
	}

	for _, kind := range routeKinds() {
		if kind.name == options.Scene {
			return newPlayed(options, kind, game.Loaded(character.Character, loaded))
		}
	}

	return newPlaza(options, loaded)
}

func (r *runner) Layout(_, _ int) (width, height int) {
	return r.options.Width, r.options.Height
}

func (r *runner) Update() error {
	frame := len(r.samples)

	// The heap is weighed at each fifth of the run.
	if timed := frame - r.options.Warmup; timed > 0 && timed*5/r.options.Frames > (timed-1)*5/r.options.Frames {
		r.weighHeap()
	}

	if frame == cap(r.samples) {
		area := r.scene.area()
		r.report.Area = [2]int{area.X, area.Z}

		return ebiten.Termination
	}

	if err := r.scene.prepare(frame); err != nil {
		return err
	}

	runtime.ReadMemStats(&r.memory)
	r.started = time.Now()

	return r.scene.update(frame)
}

func (r *runner) weighHeap() {
	runtime.GC()
	runtime.ReadMemStats(&r.memory)

	r.report.HeapMiB = hundredths(float64(r.memory.HeapAlloc) / (1 << 20))
	r.report.HeapTrailMiB = append(r.report.HeapTrailMiB, r.report.HeapMiB)
}

func (r *runner) Draw(screen *ebiten.Image) {
	if r.started.IsZero() {
		return
	}

	stats := r.scene.draw(screen)
	drawn := time.Since(r.started)
	r.started = time.Time{}

	before := r.memory.Mallocs
	runtime.ReadMemStats(&r.memory)

	frame := len(r.samples)
	r.samples = append(r.samples, sample{
		triangles: stats.Triangles,
		drawCalls: stats.DrawCalls,
		allocs:    int(r.memory.Mallocs - before),
	})

	r.probe.finish(screen, drawn, &r.samples[frame])

	if r.options.WantPicture && frame == r.options.pictureFrame() {
		r.report.Picture = image.NewRGBA(screen.Bounds())
		screen.ReadPixels(r.report.Picture.Pix)
	}
}
