package world

import "math"

// PropKind is a sort of thing that stands on the land.
type PropKind uint8

// The kinds of prop.
const (
	RoundTree PropKind = iota
	BlossomTree
	Pine
	Palm
	Rock
	Lamp
	PropKinds // how many there are
)

// trunkRadius is how much room each kind takes at scale 1, in metres.
var trunkRadius = [PropKinds]float64{RoundTree: 0.35, BlossomTree: 0.3, Pine: 0.35, Palm: 0.25, Rock: 0.95, Lamp: 0.2}

// Props are scattered one at most to a plot.
const (
	plotCells    = 5
	plotSize     = plotCells * CellSize // metres
	grovePlots   = 4                    // a grove's side
	clearRadius  = PlazaRadius + 12     // metres round the plaza with nothing wild
	avenueWidth  = 6                    // metres to each side of the four ways out
	avenueLength = 150                  // metres
	lampCount    = 8
)

// Prop is one tree, rock or lamp.
type Prop struct {
	Kind       PropKind
	X, Z       float64
	Yaw, Scale float64
}

func (l *Land) appendPropObstacles(obstacles []Obstacle, x, z, reach float64) []Obstacle {
	const widestProp = 2 // metres

	l.VisitProps(x, z, reach+widestProp, func(prop Prop) {
		obstacles = append(obstacles, Obstacle{X: prop.X, Z: prop.Z, Radius: trunkRadius[prop.Kind] * prop.Scale, Top: l.Height(prop.X, prop.Z) + 5})
	})

	return obstacles
}

// VisitProps calls visit for each prop in the square that reaches so far each
// way from a point. The square includes its north and west edges only.
func (l *Land) VisitProps(x, z, reach float64, visit func(Prop)) {
	west, east, north, south := x-reach, x+reach, z-reach, z+reach
	offer := func(prop Prop) {
		if prop.X >= west && prop.X < east && prop.Z >= north && prop.Z < south {
			visit(prop)
		}
	}

	for row := plotOf(north); row <= plotOf(south); row++ {
		for column := plotOf(west); column <= plotOf(east); column++ {
			if prop, ok := l.wildProp(column, row); ok {
				offer(prop)
			}
		}
	}

	if max(math.Abs(x), math.Abs(z))-reach < clearRadius {
		for index := range lampCount {
			offer(lamp(index))
		}
	}
}

func plotOf(metres float64) int {
	return int(math.Floor(metres / plotSize))
}

func lamp(index int) Prop {
	const radius = PlazaRadius - 0.7 // metres

	angle := (float64(index) + 0.5) * 2 * math.Pi / lampCount
	sin, cos := math.Sincos(angle)

	return Prop{Kind: Lamp, X: radius * sin, Z: radius * cos, Yaw: angle, Scale: 1}
}

// wildProp returns what grows on a plot. It stands on a cell's corner, whose
// height is exact, so that every processor makes the same choice.
func (l *Land) wildProp(plotColumn, plotRow int) (Prop, bool) {
	dice := NewDice(plotColumn, plotRow)
	column := plotColumn*plotCells + dice.Roll(plotCells-1)
	row := plotRow*plotCells + dice.Roll(plotCells-1)

	if isKeptClear(column*CellSize, row*CellSize) {
		return Prop{}, false
	}

	grove := NewDice(floorDivide(plotColumn, grovePlots), floorDivide(plotRow, grovePlots))
	kind, ok := chooseProp(l.Corner(column, row), grove.Roll(3) == 0, dice.Roll(100))

	return Prop{
		Kind:  kind,
		X:     float64(column * CellSize),
		Z:     float64(row * CellSize),
		Yaw:   dice.Between(0, 2*math.Pi),
		Scale: dice.Between(0.8, 1.35),
	}, ok
}

func isKeptClear(x, z int) bool {
	across, along := min(x*x, z*z), max(x*x, z*z)

	return across+along < clearRadius*clearRadius ||
		across <= avenueWidth*avenueWidth && along < avenueLength*avenueLength
}

// chooseProp turns a roll from 0 to 99 into what suits a height.
func chooseProp(height float64, inGrove bool, roll int) (kind PropKind, ok bool) {
	trees := 12 // in a hundred plots
	if inGrove {
		trees = 58
	}

	switch {
	case height < SeaLevel+1 || height > 62:
		return Rock, false
	case roll >= 95:
		return Rock, true
	case height < 15:
		return Palm, roll < 20
	case height > 31:
		return Pine, roll < trees+10 && height < 52
	case roll%5 == 0:
		return BlossomTree, roll < trees
	default:
		return RoundTree, roll < trees
	}
}
