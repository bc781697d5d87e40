package world

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
)

// A prop is from smallestProp to largestProp times the size of its form.
const smallestProp, largestProp = 0.75, 1.25

// Prop is one wild thing, such as a tree, a rock or a shell.
type Prop struct {
	Kind PropKind
	// X, Y and Z are its foot, which is on the ground.
	X, Y, Z    float64
	Yaw, Scale float64
}

// scatter is a layer of props, one at most to a plot. Its plots lie like bricks, so that woods have no aisles.
type scatter struct {
	plot float64 // the side of one, in metres
	// border is the metres that a prop keeps from its plot's edges, and verge from paths, lava, sites and buildings.
	border, verge float64
	// salt tells its dice from another layer's.
	salt     int
	habitats *[Biomes][]habitat
}

var (
	// The border leaves room for a body between any two solid props.
	standing    = scatter{plot: 8, border: 1.75, verge: 2.5, habitats: &standingHabitats}
	undergrowth = scatter{plot: 4, border: 0.25, verge: 1, salt: 1 << 30, habitats: &undergrowthHabitats}
)

// VisitProps calls visit for each tree, bush and boulder in the square that reaches
// so far each way from a point. The square includes its north and west edges only.
func (l *Land) VisitProps(x, z, reach float64, visit func(Prop)) {
	standing.visit(l, x, z, reach, visit)
}

// VisitUndergrowth is [Land.VisitProps] for the small things between those, none of which is solid.
func (l *Land) VisitUndergrowth(x, z, reach float64, visit func(Prop)) {
	undergrowth.visit(l, x, z, reach, visit)
}

func (l *Land) appendPropObstacles(obstacles []Obstacle, x, z, reach float64) []Obstacle {
	const widestCrown = 5.5 // metres of radius

	l.VisitProps(x, z, reach+widestCrown, func(prop Prop) {
		if form := prop.Kind.Form(); form.Radius > 0 {
			obstacles = append(obstacles, Obstacle{
				X: prop.X, Z: prop.Z, Radius: form.Radius * prop.Scale, Top: prop.Y + form.Height*prop.Scale,
				CrownHeight: prop.Y + form.CrownHeight*prop.Scale, CrownRadius: form.CrownRadius * prop.Scale,
			})
		}
	})

	return obstacles
}

func (s *scatter) visit(land *Land, x, z, reach float64, visit func(Prop)) {
	west, east, north, south := x-reach, x+reach, z-reach, z+reach
	plotOf := func(metres float64) int { return int(math.Floor(metres / s.plot)) }

	for row := plotOf(north); row <= plotOf(south); row++ {
		shift := float64(row&1) * s.plot / 2

		for column := plotOf(west - shift); column <= plotOf(east-shift); column++ {
			corner := gmath.Vec{X: float64(column)*s.plot + shift, Y: float64(row) * s.plot}

			island, ok := land.IslandAt(corner.X, corner.Y)
			if !ok {
				continue
			}

			dice := island.Dice(column, row^s.salt)
			at := corner.Add(gmath.Vec{X: s.rollOffset(&dice), Y: s.rollOffset(&dice)})

			if at.X < west || at.X >= east || at.Y < north || at.Y >= south {
				continue
			}

			if prop, ok := s.propAt(&island, at, &dice); ok {
				visit(prop)
			}
		}
	}
}

// rollOffset returns a way into a plot, in eighths of a metre, which add exactly however far from home.
func (s *scatter) rollOffset(dice *Dice) float64 {
	const steps = 8 // in a metre

	return s.border + float64(dice.Roll(int((s.plot-2*s.border)*steps)+1))/steps
}

func (s *scatter) propAt(island *Island, at gmath.Vec, dice *Dice) (Prop, bool) {
	// Only trees, whose trunks go deep, hold on to more than steepestForAll.
	const steepestForAll, steepestForTrees = 0.75, 1.8 // metres in a metre

	height, grade := island.Slope(at.X, at.Y)
	if height == 0 || grade > steepestForTrees {
		return Prop{}, false
	}

	soil := island.Soil(at.X, at.Y)
	cover := island.Cover(height, grade, soil)
	on := footingOf(cover, height)

	kind, ok := choose(s.habitats[island.Biome], on, height, soil.Woods, float64(dice.Roll(1000)))

	switch {
	case !ok, soil.ToPath < plan.PathHalfWidth+s.verge:
		return Prop{}, false
	case grade > steepestForAll && kind.Form().CrownRadius == 0:
		return Prop{}, false
	case island.Biome == Home && (ToSite(at.X, at.Y) < s.verge || IsBuiltOn(at.X, at.Y, s.verge)):
		return Prop{}, false
	case s == &standing && island.keepsOpen(at):
		return Prop{}, false
	}

	// The choice was made at the cell's corner, which is quicker. The foot may be across a waterline from there.
	foot := island.Height(at.X, at.Y)
	prop := Prop{Kind: kind, X: at.X, Y: foot, Z: at.Y, Yaw: dice.Between(0, 2*math.Pi), Scale: dice.Between(smallestProp, largestProp)}

	return prop, footingOf(cover, foot) == on
}

// keepsOpen reports whether a spot is in the way of someone who has just arrived.
func (i *Island) keepsOpen(at gmath.Vec) bool {
	const homeView = 48 // metres

	if i.Biome != Home {
		return i.mayHaveLanding(at)
	}

	for _, landmark := range Landmarks() {
		if landmark.faces(at, homeView) {
			return true
		}
	}

	return false
}

// mayHaveLanding spares finding the landing, which is too slow for collision. That lies where one of some
// bearings meets the shore, so every such place is kept open; only on an islet would that leave too little.
func (i *Island) mayHaveLanding(at gmath.Vec) bool {
	const between, view = 2 * math.Pi / landingBearings, 12 // radians, metres

	local := i.local(at.X, at.Y)
	bearing := math.Round(math.Atan2(local.X, local.Y)/between) * between
	sin, cos := math.Sincos(bearing)
	seaward := local.Len() + view + 4

	if math.Abs(local.X*cos-local.Y*sin) > openWidth || i.Height(i.X+sin*seaward, i.Z+cos*seaward) >= SeaLevel+1 {
		return false
	}

	return !i.IsIslet() || i.Landing().faces(at, view)
}

// openWidth is how far the open ground reaches to each side of a landmark.
const openWidth = 5 // metres

// faces reports whether a spot is ahead of the landmark within a distance, or behind it where the camera is.
func (l Landmark) faces(at gmath.Vec, distance float64) bool {
	const behind = 11 // metres

	east, south := at.X-l.X, at.Y-l.Z
	if !isWithin(east, south, distance+openWidth) {
		return false
	}

	sin, cos := math.Sincos(l.Yaw)

	return -east*sin-south*cos > -behind && math.Abs(east*cos-south*sin) <= openWidth
}
