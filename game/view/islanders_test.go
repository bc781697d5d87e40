//go:build display

package view_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/game/islanders"
	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/render3d"
	"farshore/render3d/gpu"
)

var loadTailor = sync.OnceValues(func() (*model.Tailor, error) { return model.NewTailor(func() {}) })

func newExtra(t testing.TB, index int) *view.Figure {
	t.Helper()

	tailor, err := loadTailor()
	if err != nil {
		t.Fatal(err)
	}

	return view.NewExtra(tailor.Dress(islanders.Look(index), func() {}), func() {})
}

// watchIslanders returns a game in a full-sized window, of which nothing has been shown or built.
func watchIslanders(t testing.TB, start string) *watched {
	t.Helper()

	w := &watched{
		Game:      simtest.New(t, sim.Options{Start: start, Islanders: true}),
		scheduler: jobs.New(),
		screen:    gpu.NewTarget(1280, 720),
	}
	w.view = view.New(simtest.Land(t), w.scheduler, &w.spy)

	return w
}

// settle builds all that a level wants, and returns the islanders in the order in which they were wanted.
func (w *watched) settle(t testing.TB, level view.Level) (order []int) {
	t.Helper()

	w.view.AddFigure(assets.DefaultCharacter, newExtra(t, 0))

	for w.view.Rehearse(w.screen, w.Sim, level); w.scheduler.Finish(); {
		w.view.Rehearse(w.screen, w.Sim, level)
	}

	for index, ok := w.view.MissingIslander(); ok; index, ok = w.view.MissingIslander() {
		order = append(order, index)
		w.view.AddIslander(index, newExtra(t, index))
		w.view.Rehearse(w.screen, w.Sim, level)
	}

	return order
}

// people returns the last frame's scene with only the figures in it, and the flowers that follow them.
func (w *watched) people() *render3d.Scene {
	scene := w.on.Scene
	scene.Instances = nil

	for index, instance := range w.on.Scene.Instances {
		if instance.Pose != nil || index > 0 && w.on.Scene.Instances[index-1].Pose != nil {
			scene.Instances = append(scene.Instances, instance)
		}
	}

	return &scene
}

func TestIslandersWaitForTheWorldAndComeNearestFirst(t *testing.T) {
	meadow := watchIslanders(t, "meadow")
	meadow.view.Rehearse(meadow.screen, meadow.Sim, view.Medium)

	if _, ok := meadow.view.MissingIslander(); ok {
		t.Error("an islander is wanted before the scenery and the player")
	}

	order := meadow.settle(t, view.Lowest)
	distance := func(index int) float32 { return meadow.on.Relative(meadow.Islanders()[index].Body().Place).Len() }

	if len(order) < 3 || distance(order[0]) > distance(order[1]) || distance(order[0]) > 30 {
		t.Errorf("they were wanted in the order %v", order)
	}

	if more := meadow.settle(t, view.Medium); len(more) == 0 {
		t.Error("medium quality shows no more of them than the lowest")
	}
}

func TestPeopleKeepToTheirTriangles(t *testing.T) {
	const budget = 7000

	beach := watchIslanders(t, "beach")
	beach.settle(t, view.Medium)

	triangles := 0
	for _, batch := range render3d.NewPipeline(1).Run(beach.people()).Surfaces {
		triangles += len(batch.Indices) / 3
	}

	if shown := len(beach.people().Instances); shown < 8 || triangles > budget {
		t.Errorf("%d figures and flowers have %d triangles", shown, triangles)
	}
}

func TestAnIslanderIsNamedOnlyFromCloseByAndNeverByATag(t *testing.T) {
	plaza := watchIslanders(t, "plaza")
	first := &plaza.Islanders()[plaza.settle(t, view.Medium)[0]]

	frame := func() {
		plaza.Step()
		plaza.view.Rehearse(plaza.screen, plaza.Sim, view.Medium)
	}

	for range 30 {
		frame()
	}

	simtest.Equal(t, "the placard from the plaza's middle", plaza.view.Placard(), view.Placard{})

	plaza.Player().Stand(plaza.Ground(), first.Body().Spot().Add(gmath.Vec{Y: 1.5}), 0)

	for range 120 {
		frame()
	}

	placard := plaza.view.Placard()
	named := slices.ContainsFunc(plaza.Islanders(), func(one islanders.Islander) bool { return one.Name() == placard.Name })

	if !named || placard.Line == "" || len(plaza.view.Tags()) > 0 {
		t.Errorf("the placard is %+v, and the tags are %v", placard, plaza.view.Tags())
	}

	plaza.settle(t, view.Medium)
	simtest.Equal(t, "the allocations in a frame", testing.AllocsPerRun(20, frame), 0)
}

// BenchmarkIslanderFigure makes one islander's figure.
func BenchmarkIslanderFigure(b *testing.B) {
	newExtra(b, 0)

	for index := 0; b.Loop(); index++ {
		newExtra(b, index%islanders.Count)
	}
}

// BenchmarkPeoplesVertices runs the people on the beach through the pipeline, shadows included.
func BenchmarkPeoplesVertices(b *testing.B) {
	beach := watchIslanders(b, "beach")
	beach.settle(b, view.Medium)

	pipeline, scene := render3d.NewPipeline(1), beach.people()

	for b.Loop() {
		pipeline.Run(scene)
	}
}
