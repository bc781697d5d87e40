package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/ease"
	"farshore/game/view/scenery/ground"
	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	lawnCells = lawnSize / world.CellSize
	// tuftsAcross is how many of a layer stand along a lawn's side.
	tuftsAcross = 10
	// grass.kage tells what a triangle shows by its u: each of these varieties has varietyWidth of it.
	tuftVarieties, varietyWidth = 8, 4
)

// bloom is a kind of flower. Its shape is the number of one in grass.kage.
type bloom struct {
	shape int
	color mgl32.Vec3
}

// The shapes of flowers.
const (
	daisy = iota
	cup
	spike
)

var blooms = [...]bloom{
	{daisy, render3d.Hex(0xfffdf6)}, {cup, render3d.Hex(0xffd93c)}, {spike, render3d.Hex(0xa388ff)},
	{cup, render3d.Hex(0xff5546)}, {daisy, render3d.Hex(0xff9cc2)}, {cup, render3d.Hex(0x78aaff)},
}

// spot is what grass needs to know of the ground at a point.
type spot struct {
	height float32
	// grassy is 1 on grass and 0 off it, and flowery the share of tufts that have a flower beside them.
	grassy, flowery float32
	toPath          float32
	// length is that of the grass, as a share of a meadow's.
	length float32
	color  mgl32.Vec3
}

// sower makes the geometry of lawns, one after another.
type sower struct {
	x, z     float64 // the lawn's middle
	corners  [lawnCells + 1][lawnCells + 1]spot
	dice     world.Dice
	geometry render3d.Geometry
}

// survey looks at the corners of a lawn's cells, and reports whether any has grass.
func (s *sower) survey(land *world.Land, x, z float64) (hasGrass bool) {
	island, ok := land.IslandAt(x, z)
	if !ok {
		return false
	}

	s.x, s.z, s.dice = x, z, island.Dice(int(z), int(x))

	for row := range s.corners {
		for column := range s.corners[row] {
			corner := spotAt(&island, x+float64(column*world.CellSize-lawnSize/2), z+float64(row*world.CellSize-lawnSize/2))
			s.corners[row][column], hasGrass = corner, hasGrass || corner.grassy > 0
		}
	}

	return hasGrass
}

func spotAt(island *world.Island, x, z float64) spot {
	height, grade := island.Slope(x, z)
	soil := island.Soil(x, z)

	at := spot{
		height: float32(height), toPath: float32(soil.ToPath), color: ground.GrassColor(island.Biome, soil),
		length:  float32(0.75 + 0.35*soil.Lushness),
		flowery: float32(ease.Ramp(0.5, 0.3, soil.Lushness)*(1-0.8*soil.Woods)) * [world.Biomes]float32{world.Home: 0.33, world.Atoll: 0.12, world.Forest: 0.3}[island.Biome],
	}

	// A path's edge is finer than the cells, so it is left to toPath.
	soil.ToPath = plan.PathSight

	if island.Cover(height, grade, soil) == world.Grass {
		at.grassy = 1
	}

	if island.Biome == world.Home {
		at.tend(gmath.Vec{X: x, Y: z})
	}

	return at
}

// tend mows the home island's sites, and sows flowers in the meadow and round the plaza.
func (s *spot) tend(at gmath.Vec) {
	meadow := float32(ease.Ramp(plan.Meadow.Radius+25, plan.Meadow.Radius-4, at.DistanceTo(plan.Meadow.Middle)))
	verge := float32(ease.Ramp(world.PlazaRadius+5, world.PlazaRadius+2.5, at.Len()))
	mown := float32(ease.Ramp(6, -2, world.ToSite(at.X, at.Y))) * (1 - meadow)

	s.length *= 1 - 0.35*mown
	s.flowery = max(s.flowery*(1-mown), 0.75*meadow, 0.6*verge)
	s.toPath = min(s.toPath, float32(world.ToPaving(at.X, at.Y)+plan.PathHalfWidth-0.4))

	if world.IsBuiltOn(at.X, at.Y, 0) {
		s.length *= 0.5
		s.flowery = 0
	}
}

// bounds returns the height of the lawn's middle, and the radius that holds it from there.
func (s *sower) bounds() (height float64, radius float32) {
	middle, furthest := s.corners[lawnCells/2][lawnCells/2].height, float32(0)

	for row := range s.corners {
		for _, corner := range s.corners[row] {
			furthest = max(furthest, mgl32.Abs(corner.height-middle))
		}
	}

	return float64(middle), mgl32.Vec3{lawnSize / 2, furthest + 1, lawnSize / 2}.Len()
}

// sow returns the geometry of a layer, which is valid until the next call.
func (s *sower) sow(layer *layer) *render3d.Geometry {
	s.geometry.Reset()

	s.visitSpots(func(foot, normal mgl32.Vec3, at spot) {
		if !layer.isFlowers {
			s.addTuft(foot, normal, &at, layer.share)
		} else if s.roll(0, 1) < at.flowery {
			s.addFlower(foot, normal, layer.share)
		}
	})

	return &s.geometry
}

// visitSpots calls visit at spots spread evenly over the lawn's grass.
func (s *sower) visitSpots(visit func(foot, normal mgl32.Vec3, at spot)) {
	for index := range tuftsAcross * tuftsAcross {
		east := (float32(index%tuftsAcross) + s.roll(0, 0.99)) / tuftsAcross
		south := (float32(index/tuftsAcross) + s.roll(0, 0.99)) / tuftsAcross

		if at, normal := s.between(east*lawnCells, south*lawnCells); at.grassy > 0.8 && at.toPath > plan.PathHalfWidth+0.4 {
			visit(mgl32.Vec3{(east - 0.5) * lawnSize, at.height, (south - 0.5) * lawnSize}, normal, at)
		}
	}
}

// between returns the ground at so many cells from the lawn's north-west corner. It follows the ground's own triangles.
func (s *sower) between(east, south float32) (at spot, normal mgl32.Vec3) {
	column, row := int(east), int(south)
	east, south = east-float32(column), south-float32(row)
	first, middle, last := &s.corners[row][column], &s.corners[row+1][column], &s.corners[row+1][column+1]
	normal = mgl32.Vec3{middle.height - last.height, world.CellSize, first.height - middle.height}

	if east > south {
		middle = &s.corners[row][column+1]
		normal = mgl32.Vec3{first.height - middle.height, world.CellSize, middle.height - last.height}
	}

	at.add(first, 1-max(east, south))
	at.add(middle, mgl32.Abs(east-south))
	at.add(last, min(east, south))

	return at, normal.Normalize()
}

func (s *spot) add(other *spot, weight float32) {
	s.height += other.height * weight
	s.grassy += other.grassy * weight
	s.flowery += other.flowery * weight
	s.toPath += other.toPath * weight
	s.length += other.length * weight
	s.color = s.color.Add(other.color.Mul(weight))
}

// addTuft adds a fan of blades. They spread from a point under the ground, where v is 0.
func (s *sower) addTuft(foot, normal mgl32.Vec3, at *spot, share float32) {
	const tallest, buried = 0.56, 0.3 // metres, and of the whole triangle

	height := tallest * at.length * s.roll(0.7, 1.1) * (0.6 + 0.4*ease.Ramp(1.8, 3.5, at.toPath)) / (1 - buried)
	way := shape.Around(s.dice.Between(0, 1))
	across := way.Cross(normal).Mul(s.roll(0.5, 0.66))
	up := shape.Up.Add(way.Mul(0.35)).Mul(height)
	color := at.color.Mul(s.roll(0.92, 1.1)).Vec4(share)

	s.addCard(foot.Sub(up.Mul(buried)), across, up, normal, color, s.dice.Roll(tuftVarieties))
}

// addFlower adds one of the kind that has the drift there, or now and then another.
func (s *sower) addFlower(foot, normal mgl32.Vec3, share float32) {
	const driftSize = 7 // metres

	x, z := s.x+float64(foot.X())+s.dice.Between(-1.5, 1.5), s.z+float64(foot.Z())+s.dice.Between(-1.5, 1.5)
	drift := world.NewDice(int(math.Floor((x+0.5*z)/driftSize)), int(math.Floor((z-0.5*x)/driftSize)))

	kind := blooms[drift.Roll(len(blooms))]
	if s.dice.Roll(6) == 0 {
		kind = blooms[s.dice.Roll(2)]
	}

	height, way := s.roll(0.48, 0.7), shape.Around(s.dice.Between(0, 1))
	up := shape.Up.Add(way.Mul(0.3)).Mul(height)

	s.addCard(foot, way.Cross(shape.Up).Mul(0.4*height), up, normal, kind.color.Vec4(share), tuftVarieties+kind.shape)
}

// addCard adds a triangle that stands on its point, with both its faces. It takes the ground's normal, to be lit as that is.
func (s *sower) addCard(point, across, up, normal mgl32.Vec3, color mgl32.Vec4, variety int) {
	middle, top := varietyWidth*(float32(variety)+0.5), point.Add(up)

	a := s.geometry.AddVertex(point, normal, color, mgl32.Vec2{middle, 0})
	b := s.geometry.AddVertex(top.Add(across), normal, color, mgl32.Vec2{middle + 1, 1})
	c := s.geometry.AddVertex(top.Sub(across), normal, color, mgl32.Vec2{middle - 1, 1})
	s.geometry.Indices = append(s.geometry.Indices, a, b, c, a, c, b)
}

func (s *sower) roll(low, high float64) float32 {
	return float32(s.dice.Between(low, high))
}
