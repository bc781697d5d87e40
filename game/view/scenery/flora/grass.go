package flora

import (
	_ "embed" // for go:embed

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	grassTile     = 8 // metres
	tuftsPerTile  = 22
	bladesPerTuft = 4
	tallestBlade  = 0.42 // metres
)

//go:embed grass.kage
var grassShader string

var petalColors = [...]uint32{0xfffaf0, 0xffd84a, 0xff8fa8, 0xfffaf0, 0xb9a2ff}

// grass draws tufts and flowers near the camera.
type grass struct {
	soil     *world.Land
	material render3d.Material
	lawns    *tiles[lawn]
}

// lawn is the tufts of one tile.
type lawn struct {
	middle world.Place
	shape  *render3d.Model
}

func newGrass(soil *world.Land, scheduler *jobs.Scheduler) *grass {
	g := &grass{soil: soil, material: render3d.Material{Shader: grassShader}}
	g.lawns = newTiles(grassTile, scheduler, g.newLawn)

	return g
}

func (g *grass) add(on *stage.Stage, reach float64) {
	for _, lawn := range g.lawns.within(on.Eye, reach) {
		middle := on.Relative(lawn.middle)

		// The furthest tufts sink into the ground.
		if sunk := ease.Ramp(float32(reach)*0.7, float32(reach), middle.Len()); sunk < 1 {
			on.Scene.Add(lawn.shape, render3d.Translate(middle.Sub(shape.Up.Mul(sunk*tallestBlade))))
		}
	}
}

func (g *grass) newLawn(x, z float64) *lawn {
	middle := world.Place{X: x, Y: g.soil.Height(x, z), Z: z}
	dice := world.NewDice(int(x), int(z))

	var geometry render3d.Geometry

	for range tuftsPerTile {
		east, south := dice.Between(-grassTile/2, grassTile/2), dice.Between(-grassTile/2, grassTile/2)

		if height, ok := g.takesRoot(x+east, z+south); ok {
			foot := mgl32.Vec3{float32(east), float32(height - middle.Y), float32(south)}
			g.addPlant(&geometry, &dice, foot, x+east, z+south)
		}
	}

	return &lawn{middle: middle, shape: shape.New(&g.material, &geometry)}
}

func (g *grass) takesRoot(x, z float64) (height float64, ok bool) {
	height = g.soil.Height(x, z)

	return height, g.soil.Cover(x, z) == world.Grass
}

// addPlant adds a tuft, and where the land is least lush perhaps a flower. Both
// take the ground's normal, so that they are lit as it is.
func (g *grass) addPlant(geometry *render3d.Geometry, dice *world.Dice, foot mgl32.Vec3, x, z float64) {
	normal := shape.Up
	island, _ := g.soil.IslandAt(x, z)
	lushness := float32(island.Soil(x, z).Lushness)
	root := render3d.Mix(render3d.Hex(0x74ad3e), render3d.Hex(0x3a8f45), lushness).Vec4(1)
	tip := render3d.Mix(render3d.Hex(0xbcdc62), render3d.Hex(0x86cc58), lushness).Vec4(1)
	turn := dice.Between(0, 1)

	for blade := range bladesPerTuft {
		outward := shape.Around(turn + float64(blade)/bladesPerTuft)
		sideways := outward.Cross(shape.Up).Mul(0.07)
		base := foot.Add(outward.Mul(0.04))
		point := base.Add(outward.Mul(float32(dice.Between(0.06, 0.2)))).Add(shape.Up.Mul(float32(dice.Between(0.45, 0.85) * tallestBlade)))

		a := geometry.AddVertex(base.Sub(sideways), normal, root, mgl32.Vec2{})
		b := geometry.AddVertex(base.Add(sideways), normal, root, mgl32.Vec2{})
		c := geometry.AddVertex(point, normal, tip, mgl32.Vec2{})
		geometry.Indices = append(geometry.Indices, a, b, c, a, c, b)
	}

	if dice.Between(0, 1) > float64(lushness) {
		addFlower(geometry, foot.Add(shape.Up.Mul(tallestBlade*0.7)), normal, shape.Paint(petalColors[dice.Roll(len(petalColors))]))
	}
}

// addFlower adds a shallow cup of petals round a golden heart.
func addFlower(geometry *render3d.Geometry, heart, normal mgl32.Vec3, color mgl32.Vec4) {
	const petals, radius = 5, 0.11

	middle := geometry.AddVertex(heart.Add(shape.Up.Mul(0.04)), normal, shape.Paint(0xffc02e), mgl32.Vec2{})

	for petal := range uint32(petals) {
		geometry.AddVertex(heart.Add(shape.Around(float64(petal)/petals).Mul(radius)), normal, color, mgl32.Vec2{})
		geometry.Indices = append(geometry.Indices, middle, middle+1+petal, middle+1+(petal+1)%petals)
	}
}
