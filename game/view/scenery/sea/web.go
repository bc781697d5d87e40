package sea

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	spokes = 48
	// Rings lie close together as far as waveReach, and then stride out to the horizon.
	firstRing, waveReach, lastRing = 1.2, 90, 16_000 // metres
	closeGrowth, farGrowth         = 1.15, 1.7
	// coastReach is how far from the camera cells that lie under land are left out.
	coastReach = 400 // metres
)

// web is the surface's mesh: rings and spokes round the camera, of which only the cells that may be seen are made.
// A machine without a GPU would shade the others all the same.
type web struct {
	radii []float64
	ways  [spokes]gmath.Vec

	geometry render3d.Geometry
	// vertices has one more than the index of each knot's vertex, ring by ring, or 0 if it has none yet.
	vertices []uint32
	// ringWaves has the waves that each ring is fine enough to show.
	ringWaves []world.Sea
}

func newWeb() web {
	w := web{radii: []float64{0, firstRing}}

	for radius := float64(firstRing); radius < lastRing; w.radii = append(w.radii, radius) {
		if radius < waveReach {
			radius = max(radius*closeGrowth, radius+0.8)
		} else {
			radius = min(radius*farGrowth, lastRing)
		}
	}

	for spoke := range w.ways {
		w.ways[spoke] = gmath.RadToVec(gmath.Rad(2 * math.Pi * float64(spoke) / spokes))
	}

	w.vertices = make([]uint32, len(w.radii)*spokes)
	w.ringWaves = make([]world.Sea, len(w.radii))

	return w
}

// spin returns the surface's geometry, relative to the camera, as are the waves.
// A vertex's uv is where its water would rest.
func (w *web) spin(on *stage.Stage, waves *world.Sea, coast Coast) *render3d.Geometry {
	level := float32(world.SeaLevel - on.Eye.Y())

	clear(w.vertices)

	for ring := range w.radii {
		w.ringWaves[ring] = fadeWaves(*waves, w.radii[ring])
	}

	// The furthest come first, so that near crests cover them.
	for ring, inner := range slices.Backward(w.radii[:len(w.radii)-1]) {
		outer := w.radii[ring+1]
		radius := math.Hypot(outer-inner, outer*2*math.Pi/spokes) / 2

		for spoke, way := range w.ways {
			next := (spoke + 1) % spokes
			middle := way.Add(w.ways[next]).Mulf((inner + outer) / 4)

			if !on.Frustum.Sees(mgl32.Vec3{float32(middle.X), level, float32(middle.Y)}, float32(radius)+1.5) ||
				outer < coastReach && coast.IsDry(on.Eye.X()+middle.X, on.Eye.Z()+middle.Y, radius) {
				continue
			}

			corners := [...]uint32{w.knot(ring, spoke, level), w.knot(ring, next, level), w.knot(ring+1, next, level), w.knot(ring+1, spoke, level)}
			if on.IsUnderWater {
				slices.Reverse(corners[:])
			}

			w.geometry.AddQuad(corners[0], corners[1], corners[2], corners[3])
		}
	}

	return &w.geometry
}

// fadeWaves flattens the waves that are too short for the cells at a distance.
func fadeWaves(waves world.Sea, distance float64) world.Sea {
	cell := distance * (closeGrowth - 1)

	for index := range waves {
		waves[index].Height *= ease.Ramp(2.8, 1.6, cell*waves[index].Number.Len()) * ease.Ramp(waveReach, 0.7*waveReach, distance)
	}

	return waves
}

// knot returns the vertex where a ring crosses a spoke, and makes it if need be.
func (w *web) knot(ring, spoke int, level float32) uint32 {
	slot := &w.vertices[ring*spokes+spoke]

	if *slot == 0 {
		rest := w.ways[spoke].Mulf(w.radii[ring])
		along, up := w.ringWaves[ring].Displace(rest)
		position := mgl32.Vec3{float32(rest.X + along.X), level + float32(up), float32(rest.Y + along.Y)}

		*slot = 1 + w.geometry.AddVertex(position, shape.Up, render3d.White, mgl32.Vec2{float32(rest.X), float32(rest.Y)})
	}

	return *slot - 1
}
