package chartview

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/ease"
	"farshore/game/view/scenery/ground"
	"farshore/game/world"
)

const (
	// tileTexels is a tile's side. Its picture has one more all round, to be blended with.
	tileTexels  = 96
	pictureSide = tileTexels + 2
	// surveySide has one more again, for the slopes at the picture's edge.
	surveySide = pictureSide + 2

	// coastDetail is the metres from sea level that take half of the alpha channel's range; see chart.kage.
	coastDetail = 2
)

// key names a tile. One of level n has 2ⁿ metres to a texel.
type key struct {
	level, column, row int
}

func keyAt(level int, spot gmath.Vec) key {
	side := key{level: level}.side()

	return key{level: level, column: int(math.Floor(spot.X / side)), row: int(math.Floor(spot.Y / side))}
}

func (k key) texel() float64 {
	return float64(int(1) << k.level)
}

func (k key) side() float64 {
	return tileTexels * k.texel()
}

// bounds returns what the tile covers, in metres east and south.
func (k key) bounds() gmath.Rect {
	corner := gmath.Vec{X: float64(k.column), Y: float64(k.row)}.Mulf(k.side())

	return gmath.Rect{Min: corner, Max: corner.Add(gmath.Vec{X: k.side(), Y: k.side()})}
}

func (k key) parent() key {
	return key{level: k.level + 1, column: k.column >> 1, row: k.row >> 1}
}

// isOpenSea reports whether no island's shallows reach the tile.
func (k key) isOpenSea(land *world.Land) bool {
	bounds, open := k.bounds(), true

	land.VisitIslands(bounds.Center().X, bounds.Center().Y, k.side(), func(island world.Island) {
		east := island.X - gmath.Clamp(island.X, bounds.Min.X, bounds.Max.X)
		south := island.Z - gmath.Clamp(island.Z, bounds.Min.Y, bounds.Max.Y)
		open = open && math.Hypot(east, south) > island.Reach
	})

	return open
}

// survey is the heights under a tile, from which its picture is painted.
type survey struct {
	key     key
	land    *world.Land
	island  world.Island // the last one met
	heights [surveySide][surveySide]float32
}

// paint returns a tile's pixels: the land's colour, and in alpha its height against the sea.
func paint(land *world.Land, tile key, pause func()) []byte {
	s := &survey{key: tile, land: land}

	for row := range surveySide {
		for column := range surveySide {
			s.heights[row][column] = float32(s.height(s.spot(column, row)))
		}

		pause()
	}

	pixels := make([]byte, 0, 4*pictureSide*pictureSide)

	for row := 1; row <= pictureSide; row++ {
		for column := 1; column <= pictureSide; column++ {
			color, above := s.color(column, row), float64(s.heights[row][column])-world.SeaLevel
			height := 0.5 + 0.5*above/(math.Abs(above)+coastDetail)
			pixels = append(pixels, channel(color.red), channel(color.green), channel(color.blue), channel(height))
		}

		pause()
	}

	return pixels
}

func channel(share float64) byte {
	return byte(gmath.Clamp(share, 0, 1)*math.MaxUint8 + 0.5)
}

// spot returns where a texel is. Texels lie on the ground's own corners, where a height is cheapest and exact.
func (s *survey) spot(column, row int) gmath.Vec {
	return s.key.bounds().Min.Add(gmath.Vec{X: float64(column - 2), Y: float64(row - 2)}.Mulf(s.key.texel()))
}

// meet finds the island at a spot, if there is one.
func (s *survey) meet(at gmath.Vec) (ok bool) {
	if at.DistanceSquaredTo(gmath.Vec{X: s.island.X, Y: s.island.Z}) < s.island.Reach*s.island.Reach {
		return true
	}

	island, ok := s.land.IslandAt(at.X, at.Y)
	if ok {
		s.island = island
	}

	return ok
}

func (s *survey) height(at gmath.Vec) float64 {
	switch {
	case !s.meet(at):
		return 0
	case s.key.texel() < world.CellSize:
		return s.island.Height(at.X, at.Y)
	default:
		return s.island.Corner(int(at.X/world.CellSize), int(at.Y/world.CellSize))
	}
}

func (s *survey) color(column, row int) tint {
	at, height := s.spot(column, row), float64(s.heights[row][column])

	switch {
	case !s.meet(at):
		return hex(ground.Color(world.Home, world.Sand))
	case height < world.SeaLevel:
		return hex(ground.Color(s.island.Biome, world.Sand))
	}

	slope := gmath.Vec{
		X: float64(s.heights[row][column+1] - s.heights[row][column-1]),
		Y: float64(s.heights[row+1][column] - s.heights[row-1][column]),
	}.Divf(2 * s.key.texel())

	color := s.cover(at, height, slope.Len())

	return mix(shade(color, slope), hex(contourInk), s.contour(height, slope.Len()))
}

// The colours of the chart's own light and ink, as 0xRRGGBB.
const sunlit, shaded, contourInk, paper = 0xfff6d8, 0x27407c, 0x4a4a48, 0xfdefd0

// cover averages the ground's colour over the heights and slopes within a texel, which smooths the borders between covers.
func (s *survey) cover(at gmath.Vec, height, grade float64) (color tint) {
	const woodsDarkness, dryness, faded = 0.3, 0.3, 0.1

	soil, offsets := s.island.Soil(at.X, at.Y), [...]float64{-0.75, -0.25, 0.25, 0.75}

	// Paths are drawn over the chart, as lines.
	if s.island.Biome == world.Home {
		soil.ToPath = plan.PathSight
	}

	for index, offset := range offsets {
		near := soil
		near.ToPath += offset * min(s.key.texel(), world.CellSize)
		cover := s.island.Cover(height+offset*grade*s.key.texel(), grade*(1+offset/5), near)
		plain := hex(ground.Color(s.island.Biome, cover))

		if cover == world.Grass {
			plain = mix(plain, hex(0xd6e07a), dryness*(1-soil.Lushness)*(1-soil.Woods))
			plain = mix(plain, hex(0x17604a), woodsDarkness*soil.Woods)
		}

		color = mix(color, plain, 1/float64(index+1))
	}

	return mix(color, hex(paper), faded)
}

// shade lights a slope from the north-west, as maps do whatever the hour.
func shade(color tint, slope gmath.Vec) tint {
	const relief, brightest, darkest = 1.5, 0.45, 0.55

	facing := relief * (slope.X + slope.Y) / math.Sqrt2 / math.Sqrt(1+relief*relief*slope.LenSquared())
	if facing > 0 {
		return mix(color, hex(sunlit), brightest*facing)
	}

	return mix(color, hex(shaded), -darkest*facing)
}

// contour returns how much of a texel a line of equal height darkens. Lines fade where they crowd, and on level ground.
func (s *survey) contour(height, grade float64) float64 {
	const darkness = 0.2

	interval := 5 * max(s.key.texel(), 2) // metres
	rise := grade * s.key.texel()         // metres a texel

	if height < world.SeaLevel+interval/2 || rise == 0 {
		return 0
	}

	away := math.Abs(math.Remainder(height-world.SeaLevel, interval)) / rise

	return darkness * max(0, 1-away) * ease.Ramp(2.5, 5, interval/rise) * ease.Ramp(0.01, 0.05, grade)
}

// tint is sRGB from 0 to 1. Unlike mathgl's arrays, a struct stays in registers.
type tint struct {
	red, green, blue float64
}

func hex(rgb uint32) tint {
	const scale = 1.0 / math.MaxUint8

	return tint{red: float64(rgb>>16) * scale, green: float64(rgb>>8&0xff) * scale, blue: float64(rgb&0xff) * scale}
}

func mix(from, to tint, share float64) tint {
	return tint{
		red:   from.red + (to.red-from.red)*share,
		green: from.green + (to.green-from.green)*share,
		blue:  from.blue + (to.blue-from.blue)*share,
	}
}
