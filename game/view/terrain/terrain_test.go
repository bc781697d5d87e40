package terrain_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/view/terrain"
	"farshore/game/world"
	"farshore/render3d"
)

// ridgeSide is a place among crags, where a wrong diagonal or a coarse patch would show.
var ridgeSide = mgl64.Vec2{-171.3, -190.6}

type island struct {
	world.Island
}

func (*island) Dress(_, _, _ int, _ float64) terrain.Dressing {
	return terrain.Dressing{Color: render3d.White}
}

// lookout is a camera some way above the ground, with the terrain that it sees.
type lookout struct {
	land      *world.Land
	own       world.Island
	scheduler *jobs.Scheduler
	ground    *terrain.Terrain
	scene     render3d.Scene
	pipeline  *render3d.Pipeline
	eye       mgl64.Vec3
	ridgeline *render3d.Ridgeline // nil unless hidden ground is to be left out
}

func newLookout(t *testing.T, place mgl64.Vec2, altitude float64, forward mgl32.Vec3) *lookout {
	t.Helper()

	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	own, _ := land.IslandAt(place.Elem())

	l := &lookout{land: land, own: own, scheduler: jobs.New(), pipeline: render3d.NewPipeline(1)}
	l.ground = l.terrainOf(own, 1024)
	l.scene.Camera = render3d.Camera{Forward: forward, FieldOfView: 1, Width: 1280, Height: 720}
	l.scene.Tolerance, l.scene.Light.FogEnd = render3d.DefaultTolerance, stage.Horizon
	l.moveTo(place, altitude)

	return l
}

func (l *lookout) terrainOf(own world.Island, cells int) *terrain.Terrain {
	square := terrain.Square{Column: int(own.X / world.CellSize), Row: int(own.Z / world.CellSize), Cells: cells}

	return terrain.New(&island{own}, square, terrain.Materials{Far: &render3d.Material{}}, l.scheduler)
}

// moveTo puts the camera so many metres above a place, and lets the ground settle.
func (l *lookout) moveTo(place mgl64.Vec2, altitude float64) {
	l.eye = mgl64.Vec3{place.X(), l.land.Height(place.Elem()) + altitude, place.Y()}

	for l.frame(); l.scheduler.Finish(); {
		l.frame()
	}

	for range 120 {
		l.frame()
	}
}

func (l *lookout) frame() {
	l.scene.Instances = l.scene.Instances[:0]
	l.ground.Add(&l.scene, l.eye, 1.0/60, l.ridgeline)
}

// drawn yields the world's corners of each drawn triangle but the skirts.
func (l *lookout) drawn(yield func([3]mgl64.Vec3) bool) {
	camera := &l.scene.Camera
	right, down, forward := camera.Axes()

	for _, batch := range l.pipeline.Run(&l.scene).Surfaces {
		for indices := range slices.Chunk(batch.Indices, 3) {
			var corners [3]mgl64.Vec3

			for side, index := range indices {
				vertex := batch.Vertices[index]
				across := right.Mul(vertex.X - float32(camera.Width)/2).Add(down.Mul(vertex.Y - float32(camera.Height)/2))
				seen := forward.Add(across.Mul(1 / camera.Focal())).Mul(1 / vertex.InverseDepth)
				corners[side] = l.eye.Add(mgl64.Vec3{float64(seen[0]), float64(seen[1]), float64(seen[2])})
			}

			if corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Normalize().Y() > 0.05 && !yield(corners) {
				return
			}
		}
	}
}

// visitTriangles calls visit with how far a point of each drawn triangle is from the camera, and from the ground.
func (l *lookout) visitTriangles(visit func(distance, miss float64)) {
	for corners := range l.drawn {
		point := corners[0].Mul(0.5).Add(corners[1].Mul(0.3)).Add(corners[2].Mul(0.2))

		visit(point.Sub(l.eye).Len(), math.Abs(point.Y()-l.own.Height(point.X(), point.Z())))
	}
}

// heightsAlong returns the drawn ground at points on a line to the north-west, between
// two values of z. The height is NaN where no triangle is drawn.
func (l *lookout) heightsAlong(from, to float64) []mgl64.Vec3 {
	var points []mgl64.Vec3

	for z := from; z > to; z -= 5.3 {
		points = append(points, mgl64.Vec3{0.7 * z, math.NaN(), z})
	}

	for corners := range l.drawn {
		first, second := corners[1].Sub(corners[0]), corners[2].Sub(corners[0])
		inverse := mgl64.Mat2{first.X(), first.Z(), second.X(), second.Z()}.Inv()

		for index := range points {
			shares := inverse.Mul2x1(mgl64.Vec2{points[index].X() - corners[0].X(), points[index].Z() - corners[0].Z()})
			if shares[0] >= 0 && shares[1] >= 0 && shares[0]+shares[1] <= 1 {
				points[index][1] = corners[0].Y() + shares[0]*first.Y() + shares[1]*second.Y()
			}
		}
	}

	return points
}

func TestGroundNearThePlayerIsTheOneThatFeetUse(t *testing.T) {
	const points, reach = 10_000, 40 // metres from the camera

	// Round two of the islands 10,000 km out, and round home.
	land := newLookout(t, mgl64.Vec2{}, 3, mgl32.Vec3{1, 0, 0}).land

	for _, berth := range []world.Berth{{}, {X: 2 * 7813}, {X: -2 * 5524, Z: 2 * 5524}} {
		island, _ := land.Island(berth)
		middle := mgl64.Vec2{island.X, island.Z}
		view := newLookout(t, middle, 3, mgl32.Vec3{-1, -0.7, -0.5})
		random := rand.New(rand.NewPCG(3, 4))

		for checked := 0; checked < points; {
			// The camera at any height from its usual one to zoomed right out.
			view.moveTo(middle.Add(mgl64.Vec2{random.Float64() - 0.5, random.Float64() - 0.5}.Mul(island.Radius)), 3+22*random.Float64())

			view.visitTriangles(func(distance, miss float64) {
				if distance > reach {
					return
				}

				checked++

				if miss > 0.01 {
					t.Fatalf("%.0f m from %v, the mesh misses the ground by %.3f m", distance, view.eye, miss)
				}
			})
		}
	}
}

func TestGroundChangesLevelWithoutPopping(t *testing.T) {
	const mostPixels = 1.5 // in a frame

	view := newLookout(t, mgl64.Vec2{-20, -40}, 12, mgl32.Vec3{-1, 0, -1.2})
	probes := view.heightsAlong(-110, -330)
	start, changed := view.eye, 0.0

	// The camera flies at the ridge, 300 m away, at 30 m/s.
	for frame := range 240 {
		view.eye = start.Add(mgl64.Vec3{-0.32, 0.15, -0.38}.Mul(float64(frame)))
		view.frame()
		view.scheduler.Finish()

		for index, probe := range view.heightsAlong(-110, -330) {
			pixels := math.Abs(probe.Y()-probes[index].Y()) / probe.Sub(view.eye).Len() * float64(view.scene.Camera.Focal())
			if pixels > mostPixels {
				t.Fatalf("in frame %d, the ground at %v jumps %.1f pixels", frame, probe, pixels)
			}

			if !math.IsNaN(pixels) {
				changed += pixels
			}

			probes[index] = probe
		}
	}

	if changed < 5*mostPixels {
		t.Errorf("the ground moved by only %.1f pixels in all, so no level changed", changed)
	}
}

func TestFarGroundIsCoarserButLooksTheSame(t *testing.T) {
	const mostPixels, usualPixels = 15, 1.5

	view := newLookout(t, mgl64.Vec2{}, 3, mgl32.Vec3{-1, 0, -1})
	triangles, furthest, worst, sum := 0, 0.0, 0.0, 0.0

	view.visitTriangles(func(distance, miss float64) {
		triangles++
		furthest = max(furthest, distance)
		pixels := miss / distance * float64(view.scene.Camera.Focal())
		worst, sum = max(worst, pixels), sum+pixels
	})

	// In full, the island's north-west quarter has 100,000 triangles.
	if mean := sum / float64(triangles); triangles > 12_000 || furthest < 500 || worst > mostPixels || mean > usualPixels {
		t.Errorf("%d triangles reach %.0f m, and miss the ground by %.1f pixels, at most %.1f", triangles, furthest, mean, worst)
	}
}

func TestSettledTerrainAllocatesNothing(t *testing.T) {
	view := newLookout(t, ridgeSide, 3, mgl32.Vec3{1, 0, 0})

	if allocations := testing.AllocsPerRun(10, view.frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
