package flora

import (
	"math"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/jobs"
	"farshore/game/sim/camera"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// medium is the reach at that level of quality.
var medium = Reach{Models: 80, Woods: 245, Grass: 26, Flowers: 42}

// sunlit is ground that is all there, and hides no sun.
type sunlit struct{}

func (sunlit) Shade(_, _ float64) float32 { return 0 }
func (sunlit) HasRisen(_, _ float64) bool { return true }

// watcher looks at the flora, with nothing else on the stage.
type watcher struct {
	*Flora

	on        stage.Stage
	scheduler *jobs.Scheduler
	pipeline  *render3d.Pipeline
}

func newWatcher(tb testing.TB) *watcher {
	tb.Helper()

	land, err := world.Load()
	if err != nil {
		tb.Fatal(err)
	}

	scheduler := jobs.New()

	return &watcher{Flora: New(scheduler), on: stage.Stage{Land: land.WithSeed(7), Wind: 1}, scheduler: scheduler, pipeline: render3d.NewPipeline(1)}
}

// look makes a frame from so many metres over a spot, facing the way of a yaw and a little down.
func (w *watcher) look(x, altitude, z, yaw float64) (whole bool) {
	eye := world.Place{X: x, Y: w.on.Land.Surface(x, z) + altitude, Z: z}
	target := world.Place{X: x - 7*math.Sin(yaw), Y: eye.Y - 1.5, Z: z - 7*math.Cos(yaw)}

	w.on.Begin(camera.View{Eye: eye, Target: target, FieldOfView: 0.9}, 1280, 720, w.on.Seconds+1.0/60)
	w.on.Scene.Tolerance, w.on.Scene.Light.FogEnd, w.on.LandShadow = 1.4, stage.Horizon, sunlit{}
	w.on.Held.Follow(eye.X, eye.Z)

	return w.Add(&w.on, medium)
}

// settle is look, once every job has ended.
func (w *watcher) settle(x, altitude, z, yaw float64) {
	for w.look(x, altitude, z, yaw); w.scheduler.Finish(); {
		w.look(x, altitude, z, yaw)
	}
}

func (w *watcher) triangles() int {
	return w.pipeline.Run(&w.on.Scene).Triangles()
}

// largest returns the largest island of a biome near home.
func (w *watcher) largest(biome world.Biome) (largest world.Island) {
	w.on.Land.VisitIslands(0, 0, 2*world.IslandSpacing, func(island world.Island) {
		if island.Biome == biome && island.Radius > largest.Radius {
			largest = island
		}
	})

	return largest
}

func TestEverySpeciesHasAModelOfItsFormsHeight(t *testing.T) {
	for kind := range world.PropKinds {
		var geometry render3d.Geometry

		allSpecies[kind].build(&geometry)

		var top float32

		for index, position := range geometry.Positions {
			top = max(top, position.Y())

			if length := geometry.Normals[index].Len(); !(mgl32.Abs(length-1) < 0.01) {
				t.Fatalf("kind %d has a normal %v long", kind, length)
			}
		}

		if want := kind.Form().Height; math.Abs(float64(top)-want) > 0.12*want+0.3 {
			t.Errorf("kind %d is drawn %.1f m tall, and its form is %v", kind, top, want)
		}
	}
}

func TestWoodedIslandsKeepToTheirShareOfAFrame(t *testing.T) {
	const budget = 11_500 // triangles

	w := newWatcher(t)

	for _, biome := range []world.Biome{world.Home, world.Forest} {
		island, most, sum := w.largest(biome), 0, 0

		for step := range 24 {
			// Round a spiral, facing the middle, on foot and in the air.
			yaw, out := 2.4*float64(step), island.Radius*float64(step)/22
			w.settle(island.X+out*math.Sin(yaw), []float64{3, 3, 30}[step%3], island.Z+out*math.Cos(yaw), yaw)

			triangles := w.triangles()
			most, sum = max(most, triangles), sum+triangles
		}

		t.Logf("%v: %d triangles at most, and %d on average", biome, most, sum/24)

		if most > budget {
			t.Errorf("%v takes %d triangles", biome, most)
		}
	}
}

func TestAForestIsWoodedFromAMileAway(t *testing.T) {
	w := newWatcher(t)
	forest := w.largest(world.Forest)
	w.settle(forest.X, 100, forest.Z+1600, 0)

	var cover float32 // square metres

	for _, tile := range w.woods.groves.ready {
		if math.Hypot(tile.x-forest.X, tile.z-forest.Z) > forest.Reach || len(tile.content.plants) == 0 {
			continue
		}

		origin := w.on.Relative(world.Place{X: tile.x, Z: tile.z})
		w.woods.redraw(&w.on, &tile.content, origin, 0, &viewpoint{reach: medium})

		for sheet, first := &w.woods.sheet, 0; first < len(sheet.Indices); first += 3 {
			a, b, c := sheet.Positions[sheet.Indices[first]], sheet.Positions[sheet.Indices[first+1]], sheet.Positions[sheet.Indices[first+2]]
			cover += b.Sub(a).Cross(c.Sub(a)).Dot(origin.Add(a).Normalize()) / -2
		}
	}

	// The ground's own mottling does the rest.
	if flank := flankOf(&forest); float64(cover) < 0.4*flank {
		t.Errorf("crowns that face the camera cover %.0f m² of its %.0f", cover, flank)
	}
}

// flankOf returns the square metres that an island's outline covers, seen from the south.
func flankOf(island *world.Island) (area float64) {
	const step = 20 // metres

	for x := island.X - island.Reach; x < island.X+island.Reach; x += step {
		tallest := 0.0
		for z := island.Z - island.Reach; z < island.Z+island.Reach; z += step {
			tallest = max(tallest, island.Height(x, z)-world.SeaLevel)
		}

		area += tallest * step
	}

	return area
}

func TestHomesTreesDoNotBlinkOnJoiningARoom(t *testing.T) {
	w := newWatcher(t)
	w.settle(0, 3, 60, 0)

	nearby := func() (count int) {
		for _, instance := range w.on.Scene.Instances {
			if instance.Transform.Col(3).Vec3().Len() < 500 {
				count++
			}
		}

		return count
	}

	want := nearby()
	w.on.Land = w.on.Land.WithSeed(8)

	for whole := false; !whole; w.scheduler.Advance() {
		whole = w.look(0, 3, 60, 0)

		if got := nearby(); got != want || got == 0 {
			t.Fatalf("%d things are drawn near by, where there were %d", got, want)
		}

		runtime.Gosched()
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	w := newWatcher(t)
	forest := w.largest(world.Forest)
	w.settle(forest.X, 3, forest.Z, 0)

	// As the sun moves, the stand-ins are drawn again.
	frame := func() {
		w.on.Hour.Passage += stalePassage / 3
		w.look(forest.X, 3, forest.Z, 0)
	}

	if allocations := testing.AllocsPerRun(30, frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func BenchmarkFrameInAForest(b *testing.B) {
	for name, stride := range map[string]float64{"standing": 0, "flying": 1} {
		b.Run(name, func(b *testing.B) {
			w := newWatcher(b)
			forest := w.largest(world.Forest)
			w.settle(forest.X, 12, forest.Z, 0)

			for frame := 0; b.Loop(); frame++ {
				w.look(forest.X, 12, forest.Z+stride*math.Abs(float64(frame%120-60)), 0)
				w.scheduler.Finish()
			}
		})
	}
}
