// Package ground draws the islands' land, out to the horizon, and knows where it hides the sun.
package ground

import (
	"cmp"
	_ "embed" // for go:embed
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/view/terrain"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// surveyStride is how far the camera moves before the islands are listed again.
	surveyStride = 200 // metres
	// awaitedReach is how near an island must be for a picture to count as unfinished without it.
	awaitedReach = 500 // metres
	// riseSeconds is how long an island that comes late takes to rise from the sea.
	riseSeconds = 1.5
	// sunkBy is how many times further than the haze lets one see an island has sunk away.
	sunkBy = 1.15
)

//go:embed ground.kage
var groundSource string

// Ground is the land of every island in sight.
type Ground struct {
	scheduler *jobs.Scheduler
	materials [world.Biomes]terrain.Materials

	// isles has the nearest first, as of the survey, which was made of this land from that place.
	isles    []*isle
	land     *world.Land
	surveyed mgl64.Vec3
	// charting is true while a job prepares an isle. They take turns, so that the nearest come first.
	charting bool

	// bed is the flat floor of the open sea.
	bed *render3d.Model

	passage float32
	// lastShaded is where the next question about shade is most likely to be.
	lastShaded *isle
}

// isle is an island in sight. It has no terrain or skyline until it has been charted.
type isle struct {
	world.Island

	skyline *skyline
	terrain *terrain.Terrain
	// risen goes from 0 to 1 once it has been charted.
	risen float64
}

// New returns the ground. Its meshes are made on the scheduler.
func New(scheduler *jobs.Scheduler) *Ground {
	g := &Ground{scheduler: scheduler}
	near := fmt.Sprintf("const nearReach = %d\n", stage.ShadowReach) + stage.SeaLevelSource + groundSource
	far := "const nearReach = 0\n" + stage.SeaLevelSource + groundSource

	for biome := range world.Biomes {
		values := palettes[biome].values(biome)

		g.materials[biome] = terrain.Materials{
			Far:       &render3d.Material{Shader: far, Derives: true, Values: values},
			Near:      &render3d.Material{Shader: near, Derives: true, Values: values},
			NearReach: stage.ShadowReach,
		}
	}

	g.bed = newBed(g.materials[world.Home].Near)

	return g
}

// Materials lists one material for each shader that Add may draw with.
func (g *Ground) Materials() []*render3d.Material {
	return []*render3d.Material{g.materials[world.Home].Far, g.materials[world.Home].Near}
}

// Add puts the ground on a lit stage, and becomes its LandShadow. It reports whether all that is near was ready.
func (g *Ground) Add(on *stage.Stage) (whole bool) {
	if on.Land != g.land || on.Eye.Sub(g.surveyed).Len() > surveyStride {
		g.survey(on)
	}

	on.LandShadow, g.passage = g, float32(on.Hour.Passage)

	for _, materials := range g.materials {
		materials.Far.Values[passageRow][3], materials.Near.Values[passageRow][3] = g.passage, g.passage
	}

	// From above, the open sea hides its bed.
	if on.IsUnderWater {
		on.Scene.Add(g.bed, render3d.Translate(mgl32.Vec3{0, float32(-on.Eye.Y()), 0}))
	}

	whole = true

	for _, isle := range g.isles {
		isFar := isle.distanceTo(on.Eye) > awaitedReach

		// Far islands wait their turn behind the ground at hand.
		if isle.terrain == nil && (whole || !isFar) {
			g.chart(isle)
		}

		isReady := isle.terrain != nil && g.addIsle(on, isle)
		whole = whole && (isReady || isFar)
	}

	return whole
}

func (g *Ground) addIsle(on *stage.Stage, isle *isle) (isReady bool) {
	isle.risen = min(isle.risen+on.Elapsed/riseSeconds, 1)
	if on.IsStill || isle.distanceTo(on.Eye) < awaitedReach {
		isle.risen = 1
	}

	// One that the haze has swallowed is an outline against the sky at most. It sinks, and then is left out.
	sight := float64(on.Scene.Light.FogEnd)
	stature := isle.risen * (2 - isle.risen) * ease.Ramp(sunkBy*sight, sight, isle.distanceTo(on.Eye)+isle.Radius-isle.Reach)

	// The terrain knows only its full height.
	ridgeline := &on.Ridgeline
	if stature < 1 {
		ridgeline = nil
	}

	first := len(on.Scene.Instances)
	isle.terrain.Add(&on.Scene, on.Eye, on.Elapsed, ridgeline)

	if stature == 0 {
		on.Scene.Instances = on.Scene.Instances[:first]
	}

	for index := first; index < len(on.Scene.Instances); index++ {
		on.Scene.Instances[index].Transform[5] = float32(stature)
	}

	return isle.terrain.Settled()
}

// survey lists the islands in sight, and keeps what it already had of them.
func (g *Ground) survey(on *stage.Stage) {
	known := g.isles
	g.isles, g.land, g.surveyed, g.lastShaded = make([]*isle, 0, len(known)), on.Land, on.Eye, nil

	on.Land.VisitIslands(on.Eye.X(), on.Eye.Z(), stage.Horizon, func(island world.Island) {
		if index := slices.IndexFunc(known, func(other *isle) bool { return other.Island == island }); index >= 0 {
			g.isles = append(g.isles, known[index])
		} else {
			g.isles = append(g.isles, &isle{Island: island})
		}
	})

	slices.SortFunc(g.isles, func(a, b *isle) int { return cmp.Compare(a.distanceTo(on.Eye), b.distanceTo(on.Eye)) })
}

func (g *Ground) chart(isle *isle) {
	if g.charting {
		return
	}

	var (
		skyline *skyline
		meshes  *terrain.Terrain
	)

	g.charting = true

	g.scheduler.Start(func(pause func()) {
		skyline = newSkyline(&isle.Island, pause)
		meshes = terrain.New(&field{Island: isle.Island, skyline: skyline}, squareOf(&isle.Island), g.materials[isle.Biome], g.scheduler)
	}, func() {
		isle.skyline, isle.terrain = skyline, meshes
		g.charting = false
	})
}

// squareOf returns the smallest square of terrain that holds an island.
func squareOf(island *world.Island) terrain.Square {
	square := terrain.Square{Column: int(island.X / world.CellSize), Row: int(island.Z / world.CellSize), Cells: 16}
	for float64(square.Cells*world.CellSize) < 2*island.Reach {
		square.Cells *= 2
	}

	return square
}

// Shade returns how much of the sun the land hides from the ground at a point.
func (g *Ground) Shade(x, z float64) float32 {
	isle := g.chartedAt(x, z)
	if isle == nil {
		return 0
	}

	return shadeOf(isle.skyline.daylight(x, z), g.passage)
}

// IsDry reports whether the waves can reach nothing within so many metres of a point.
func (g *Ground) IsDry(x, z, radius float64) bool {
	isle := g.chartedAt(x, z)

	return isle != nil && isle.risen == 1 && isle.skyline.inland(x, z) > radius
}

// HasRisen reports whether the island at a point is drawn at its full height.
func (g *Ground) HasRisen(x, z float64) bool {
	isle := g.chartedAt(x, z)

	return isle != nil && isle.risen == 1
}

// chartedAt returns the isle that holds a point, or nil if there is none or it has yet to be charted.
func (g *Ground) chartedAt(x, z float64) *isle {
	holds := func(isle *isle) bool {
		return isle != nil && isle.skyline != nil && (x-isle.X)*(x-isle.X)+(z-isle.Z)*(z-isle.Z) < isle.Reach*isle.Reach
	}

	if !holds(g.lastShaded) {
		index := slices.IndexFunc(g.isles, holds)
		if index < 0 {
			return nil
		}

		g.lastShaded = g.isles[index]
	}

	return g.lastShaded
}

// distanceTo returns roughly how far the island's coast is from a point.
func (i *isle) distanceTo(point mgl64.Vec3) float64 {
	return math.Hypot(point.X()-i.X, point.Z()-i.Z) - i.Radius
}
