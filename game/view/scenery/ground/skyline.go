package ground

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
	"farshore/game/world"
)

const (
	// skylineStep is how far apart a skyline's points lie.
	skylineStep = 10 // metres
	// penumbra is how much of the sun's passage the edge of the land's shadow takes, each way. ground.kage has it too.
	penumbra = 0.008
)

// allDay is the daylight of a point that nothing overshadows.
var allDay = mgl32.Vec2{-2 * penumbra, 1 + 2*penumbra}

// soundings are the passages, counted from the sun's rising, at which a point is tried for shadow.
var soundings = [...]float64{0.32, 0.2, 0.12, 0.06, 0}

// skyline is the land's own shadow at every hour. The sun takes the same way each
// day, so a point needs only its daylight: the passages at which it sees the sun come and go.
type skyline struct {
	west, north float64
	side        int
	daylights   []mgl32.Vec2
	// toWater has each point's steps, east and south or on a slant, to one that waves can reach.
	toWater []uint8
}

// relief is an island's heights, while its skyline is worked out.
type relief struct {
	side    int
	heights []float64
	summit  float64
}

// newSkyline is long work.
func newSkyline(island *world.Island, pause func()) *skyline {
	half := int(island.Reach / skylineStep)
	s := &skyline{west: island.X - float64(half*skylineStep), north: island.Z - float64(half*skylineStep), side: 2*half + 1}
	land := s.measure(island, pause)

	var mornings, evenings [len(soundings)]mgl64.Vec3

	for index, passage := range soundings {
		mornings[index], evenings[index] = levelled(world.SkyWay(passage)), levelled(world.SkyWay(1-passage))
	}

	s.toWater = land.stepsToWater()
	s.daylights = make([]mgl32.Vec2, len(land.heights))

	for index, height := range land.heights {
		s.daylights[index] = allDay

		if height > 0 {
			s.daylights[index] = mgl32.Vec2{land.emergence(index, &mornings), 1 - land.emergence(index, &evenings)}
		}

		if index%s.side == 0 {
			pause()
		}
	}

	return s
}

func (s *skyline) measure(island *world.Island, pause func()) *relief {
	land := &relief{side: s.side, heights: make([]float64, 0, s.side*s.side)}
	column, row := int(s.west/world.CellSize), int(s.north/world.CellSize)

	for south := range s.side {
		for east := range s.side {
			height := island.Corner(column+east*skylineStep/world.CellSize, row+south*skylineStep/world.CellSize)
			land.heights = append(land.heights, height)
			land.summit = max(land.summit, height)
		}

		pause()
	}

	return land
}

// levelled scales a direction to cover one metre of level ground.
func levelled(way mgl64.Vec3) mgl64.Vec3 {
	return way.Mul(1 / math.Hypot(way.X(), way.Z()))
}

// emergence returns the passage after which the sun stays clear of the land at a point.
func (r *relief) emergence(point int, ways *[len(soundings)]mgl64.Vec3) float32 {
	above := 0.0

	for index := range ways {
		clearance := r.clearance(point, &ways[index])

		switch {
		case clearance >= 0:
			above = clearance
		case index == 0:
			return float32(soundings[0])
		default:
			return float32(soundings[index] + (soundings[index-1]-soundings[index])*clearance/(clearance-above))
		}
	}

	return allDay.X()
}

// clearance returns the grade by which a ray from a point passes over the land. It is negative if it strikes it.
func (r *relief) clearance(point int, way *mgl64.Vec3) float64 {
	column, row, height := float64(point%r.side)+0.5, float64(point/r.side)+0.5, r.heights[point]+1
	horizon := 0.0

	for steps := 1.5; steps*skylineStep*horizon < r.summit-height; steps += 1 + steps/6 {
		east, south := int(column+steps*way[0]), int(row+steps*way[2])
		if east < 0 || south < 0 || east >= r.side || south >= r.side {
			break
		}

		if grade := (r.heights[south*r.side+east] - height) / (steps * skylineStep); grade > horizon {
			horizon = grade
		}
	}

	return way[1] - horizon
}

// daylight returns the passages at which the sun comes and goes at a point.
func (s *skyline) daylight(x, z float64) mgl32.Vec2 {
	east, south := (x-s.west)/skylineStep, (z-s.north)/skylineStep
	column, row := int(east), int(south)

	if east < 0 || south < 0 || column >= s.side-1 || row >= s.side-1 {
		return allDay
	}

	mix := func(from, to mgl32.Vec2, share float64) mgl32.Vec2 { return from.Add(to.Sub(from).Mul(float32(share))) }
	above, below := s.daylights[row*s.side+column:], s.daylights[(row+1)*s.side+column:]

	return mix(mix(above[0], above[1], east-float64(column)), mix(below[0], below[1], east-float64(column)), south-float64(row))
}

// shadeOf returns how much of the sun is hidden from a point with some daylight.
func shadeOf(daylight mgl32.Vec2, passage float32) float32 {
	return ease.Ramp(penumbra, -penumbra, min(passage-daylight.X(), daylight.Y()-passage))
}
