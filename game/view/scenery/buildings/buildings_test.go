package buildings

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/plan"
	"farshore/game/jobs"
	"farshore/game/sim/camera"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

type noShadow struct{}

func (noShadow) Shade(_, _ float64) float32 { return 0 }

func (noShadow) HasRisen(_, _ float64) bool { return true }

// tripod looks at finished buildings, at the size and tolerance of medium quality.
type tripod struct {
	land      *world.Land
	buildings *Buildings
	stage     stage.Stage
}

func newTripod(t testing.TB) *tripod {
	t.Helper()

	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	scheduler := jobs.New()
	look := &tripod{land: land, buildings: New(land, scheduler), stage: stage.Stage{LandShadow: noShadow{}, Wind: 1}}

	if look.from(0, 0, 0) {
		t.Fatal("the plaza is called whole before any model is made")
	}

	for scheduler.Finish() {
		look.from(0, 0, 0)
	}

	return look
}

// from stages the view of a player at a spot, and reports whether it was whole.
func (p *tripod) from(x, z, yaw float64) bool {
	const behind, above = 7, 3 // metres

	sin, cos := math.Sincos(yaw)
	target := world.Place{X: x, Y: p.land.Height(x, z) + 1.5, Z: z}
	eye := world.Place{X: x + behind*sin, Y: target.Y + above, Z: z + behind*cos}

	p.stage.Begin(camera.View{Eye: eye, Target: target, FieldOfView: 0.9}, 1280, 720, 1)
	p.stage.Scene.Tolerance = 1.4

	return p.buildings.Add(&p.stage)
}

func TestEveryKindHasASoundModel(t *testing.T) {
	for kind, design := range designs {
		made := newKit()
		design.build(made)

		if len(made.geometry.Indices) == 0 {
			t.Errorf("kind %d has no triangles", kind)
		}

		for index, normal := range made.geometry.Normals {
			if !mgl32.FloatEqualThreshold(normal.Len(), 1, 1e-3) {
				t.Fatalf("kind %d has the normal %v at %v", kind, normal, made.geometry.Positions[index])
			}
		}
	}
}

// Whatever is between a body's knees and its head must lie in an obstacle, or within a hand of one.
func TestWallsThatAreDrawnAreSolid(t *testing.T) {
	const knee, head, hand = 0.6, 1.8, 0.45 // metres

	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	for _, piece := range world.Pieces() {
		made := newKit()
		designs[piece.Kind].build(made)
		obstacles := land.AppendObstacles(nil, piece.At.X, piece.At.Y, 10)

		for _, corner := range made.geometry.Positions {
			at, gap := piece.Beside(-float64(corner.X()), float64(corner.Z())), math.Inf(1)

			for _, obstacle := range obstacles {
				gap = min(gap, math.Hypot(at.X-obstacle.X, at.Y-obstacle.Z)-obstacle.Radius)
			}

			if corner.Y() > knee && corner.Y() < head && gap > hand {
				t.Errorf("kind %d reaches %.2f m out of its obstacles, at %v", piece.Kind, gap, corner)

				break
			}
		}
	}
}

func TestNoViewFromAPathIsOverBudget(t *testing.T) {
	const budget = 5000 // triangles

	look, pipeline, most := newTripod(t), render3d.NewPipeline(1), 0

	for _, path := range plan.Paths() {
		for _, at := range path.Points {
			for turn := range 8 {
				if !look.from(at.X, at.Y, float64(turn)*math.Pi/4) {
					t.Fatalf("the view at %v is not whole", at)
				}

				most = max(most, pipeline.Run(&look.stage.Scene).Triangles())
			}
		}
	}

	t.Logf("the fullest view has %d triangles", most)

	if most == 0 || most > budget {
		t.Errorf("want 1 to %d", budget)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	look := newTripod(t)
	look.stage.Night = 1

	if allocations := testing.AllocsPerRun(10, func() { look.from(0, 0, 1) }); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestTheStarGateThinsOnlyWhileItHidesThePlayer(t *testing.T) {
	gate := render3d.Translate(vec{0, -3, -6})

	for focus, want := range map[vec]float32{{0, -1, -4}: 1, {0, -1, -9}: 0.25, {30, -1, -9}: 1} {
		if got := portalOpacity(&gate, focus); got != want {
			t.Errorf("looking at %v, its opacity is %v, want %v", focus, got, want)
		}
	}
}

func TestBuntingLeavesNothingBeforeACameraThatPassesThroughIt(t *testing.T) {
	const near = 1.5 // metres

	var drawn render3d.Geometry

	made := newKit()
	made.bunting()

	transform := render3d.Translate(vec{0, 1 - world.LampHeight, -0.3})
	made.cords[0].addTo(&drawn, &transform)

	for _, corner := range made.geometry.Positions {
		if mgl32.TransformCoordinate(corner, transform).Len() < near {
			t.Errorf("its fixed part has a corner at %v", corner)
		}
	}

	for pair := range slices.Chunk(drawn.Positions, 2) {
		if thickness := pair[0].Sub(pair[1]).Len(); pair[0].Len() < near && thickness > 0 || pair[0].Len() > 4 && thickness == 0 {
			t.Errorf("at %v its cord is %v m thick", pair[0], thickness)
		}
	}
}

// BenchmarkDrafts times what the first picture waits for.
func BenchmarkDrafts(b *testing.B) {
	for b.Loop() {
		for kind := range designs {
			designs[kind].draft(&render3d.Material{})
		}
	}
}

func BenchmarkLevelsOfDetail(b *testing.B) {
	for b.Loop() {
		scheduler := jobs.New()
		workshop := newWorkshop(scheduler, &render3d.Material{}, &render3d.Material{})

		scheduler.Finish()
		workshop.refine()
		scheduler.Finish()
	}
}

func BenchmarkAdd(b *testing.B) {
	look := newTripod(b)

	for b.Loop() {
		look.from(0, 0, 0)
	}
}
