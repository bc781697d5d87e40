package terrain_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/jobs"
	"farshore/game/view/terrain"
	"farshore/game/world"
	"farshore/render3d"
)

// ridgeSide is a place among crags, where a wrong diagonal or a coarse patch would show.
var ridgeSide = mgl64.Vec2{-171.3, -190.6}

type island struct {
	*world.Land
}

func (island) Dress(_, _, _ int, _ float64) terrain.Dressing {
	return terrain.Dressing{Color: render3d.White}
}

// lookout is a camera some way above the ground, with the terrain that it sees.
type lookout struct {
	land      *world.Land
	scheduler *jobs.Scheduler
	ground    *terrain.Terrain
	scene     render3d.Scene
	eye       mgl64.Vec3
}

func newLookout(t *testing.T, place mgl64.Vec2, altitude float64, forward mgl32.Vec3) *lookout {
	t.Helper()

	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	l := &lookout{land: land, scheduler: jobs.New()}
	l.ground = terrain.New(island{land}, terrain.Square{Cells: 1024}, terrain.Materials{Far: &render3d.Material{}}, l.scheduler)
	l.eye = mgl64.Vec3{place.X(), land.Height(place.Elem()) + altitude, place.Y()}
	l.scene.Camera = render3d.Camera{Forward: forward, FieldOfView: 1, Width: 1280, Height: 720}
	l.scene.Tolerance = render3d.DefaultTolerance

	for l.frame(); l.scheduler.Finish(); {
		l.frame()
	}

	return l
}

func (l *lookout) frame() {
	l.scene.Instances = l.scene.Instances[:0]
	l.ground.Add(&l.scene, l.eye, 1.0/60)
}

// visitTriangles calls visit with the middle of each drawn triangle but the skirts, and how far that is from the ground.
func (l *lookout) visitTriangles(visit func(distance, miss float64)) {
	camera := &l.scene.Camera
	right, down, forward := camera.Axes()

	for _, batch := range render3d.NewPipeline(1).Run(&l.scene).Surfaces {
		for indices := range slices.Chunk(batch.Indices, 3) {
			var corners [3]mgl32.Vec3

			for side, index := range indices {
				vertex := batch.Vertices[index]
				across := right.Mul(vertex.X - float32(camera.Width)/2).Add(down.Mul(vertex.Y - float32(camera.Height)/2))
				corners[side] = forward.Add(across.Mul(1 / camera.Focal())).Mul(1 / vertex.InverseDepth)
			}

			if corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Normalize().Y() > 0.1 {
				middle := corners[0].Add(corners[1]).Add(corners[2]).Mul(1.0 / 3)
				place := l.eye.Add(mgl64.Vec3{float64(middle[0]), float64(middle[1]), float64(middle[2])})

				visit(float64(middle.Len()), math.Abs(place.Y()-l.land.Height(place.X(), place.Z())))
			}
		}
	}
}

func TestGroundNearThePlayerIsTheOneThatFeetUse(t *testing.T) {
	// The camera at its usual height, and zoomed right out.
	for _, altitude := range []float64{3, 25} {
		checked := 0

		newLookout(t, ridgeSide, altitude, mgl32.Vec3{-1, -1, -0.5}).visitTriangles(func(distance, miss float64) {
			if distance > 35 {
				return
			}

			checked++

			if miss > 0.001 {
				t.Fatalf("%.0f m away, the mesh misses the ground by %.3f m", distance, miss)
			}
		})

		if checked < 20 {
			t.Errorf("from %v m up, only %d triangles are near", altitude, checked)
		}
	}
}

func TestFarGroundIsCoarserButLooksTheSame(t *testing.T) {
	const mostPixels = 10

	view := newLookout(t, mgl64.Vec2{}, 3, mgl32.Vec3{-1, 0, -1})
	triangles, furthest, worst := 0, 0.0, 0.0

	view.visitTriangles(func(distance, miss float64) {
		triangles++
		furthest = max(furthest, distance)
		worst = max(worst, miss/distance*float64(view.scene.Camera.Focal()))
	})

	// In full, the island's north-west quarter has 100,000 triangles.
	if triangles > 25_000 || furthest < 500 || worst > mostPixels {
		t.Errorf("%d triangles reach %.0f m, and miss the ground by up to %.1f pixels", triangles, furthest, worst)
	}
}

func TestSettledTerrainAllocatesNothing(t *testing.T) {
	view := newLookout(t, ridgeSide, 3, mgl32.Vec3{1, 0, 0})

	if allocations := testing.AllocsPerRun(10, view.frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
