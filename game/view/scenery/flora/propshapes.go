package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

// propKind is how one kind of prop is made, and how it behaves.
type propKind struct {
	build func(geometry *render3d.Geometry)
	// A ball at this height, with this radius, holds the part that can hide someone.
	crownHeight, crownRadius float32
	// sway is how far the wind leans it, as a share of its height.
	sway float32
	// slender marks one with thin parts, which a coarse level of detail would lose.
	slender bool
}

var propKinds = [world.PropKinds]propKind{
	world.RoundTree:   {build: addRoundTree, crownHeight: 4.3, crownRadius: 2.6, sway: 0.012},
	world.BlossomTree: {build: addBlossomTree, crownHeight: 3.8, crownRadius: 2.3, sway: 0.014},
	world.Pine:        {build: addPine, crownHeight: 3.6, crownRadius: 2.4, sway: 0.009},
	world.Palm:        {build: addPalm, crownHeight: 5.6, crownRadius: 2.4, sway: 0.024, slender: true},
	world.Rock:        {build: addRock, crownHeight: 0.3, crownRadius: 1},
	world.Lamp:        {build: addLamp, crownHeight: 3.2, crownRadius: 0.3, slender: true},
}

func addRoundTree(geometry *render3d.Geometry) {
	addTrunk(geometry, 0.3, 3)
	addCrown(geometry, shape.Puff{Middle: mgl32.Vec3{0, 4.2, 0}, Floor: 1.5, Shade: 0x23795a, Crest: 0x8fd14f}, 1.75)
}

func addBlossomTree(geometry *render3d.Geometry) {
	addTrunk(geometry, 0.25, 2.8)
	addCrown(geometry, shape.Puff{Middle: mgl32.Vec3{0, 3.8, 0}, Floor: 1.2, Shade: 0xc9608f, Crest: 0xffc9d2}, 1.5)
}

// addTrunk reaches below the ground, so that it stands in a slope.
func addTrunk(geometry *render3d.Geometry, radius, height float32) {
	shape.AddLathe(geometry, 8,
		shape.Ring{Radius: radius * 0.85, Height: height, Color: 0x5e4038},
		shape.Ring{Radius: radius * 0.85, Height: height * 0.4, Color: 0x94653f},
		shape.Ring{Radius: radius * 1.1, Height: 0.3, Color: 0x94653f},
		shape.Ring{Radius: radius * 1.9, Height: -0.5, Color: 0x7d5639})
}

func addCrown(geometry *render3d.Geometry, crown shape.Puff, radius float32) {
	const lower, upper, sides = 6, 3, 28

	dice := world.NewDice(int(crown.Crest), 3)
	crown.Stretch = mgl32.Vec3{1, 0.92, 1}
	crown.Lobes = []shape.Lobe{{Radius: radius}}

	for index := range lower + upper {
		centre := shape.Around(float64(index) / lower).Mul(0.78).Add(shape.Up.Mul(float32(dice.Between(-0.3, 0))))
		if index >= lower {
			centre = shape.Around((float64(index) + 0.3) / upper).Mul(0.42).Add(shape.Up.Mul(float32(dice.Between(0.5, 0.7))))
		}

		crown.Lobes = append(crown.Lobes, shape.Lobe{Centre: centre.Mul(radius), Radius: radius * float32(dice.Between(0.56, 0.7))})
	}

	crown.AddTo(geometry, sides)
}

func addPine(geometry *render3d.Geometry) {
	const tiers = 4

	addTrunk(geometry, 0.28, 2.4)

	for tier := range tiers {
		hem := 2 + 1.35*float32(tier)
		radius := 2.15 - 0.42*float32(tier)

		shape.AddLathe(geometry, 14,
			shape.Ring{Height: hem + 2.5, Color: 0x1c6653},
			shape.Ring{Radius: radius, Height: hem, Color: 0x4aa568, Scallop: 0.26})
		shape.AddLathe(geometry, 14,
			shape.Ring{Radius: radius, Height: hem, Color: 0x1f6b58, Scallop: 0.26},
			shape.Ring{Height: hem + 0.4, Color: 0x14483f})
	}
}

func addPalm(geometry *render3d.Geometry) {
	const joints, fronds, height, lean = 7, 9, 5.8, 1.2

	var trunk [joints]mgl32.Vec3

	for index := range trunk {
		share := float32(index) / (joints - 1)
		trunk[index] = mgl32.Vec3{lean * share * share, (height+0.4)*share - 0.4, 0}
	}

	geometry.AddTube(trunk[:], render3d.Tube{Sides: 7, StartRadius: 0.27, EndRadius: 0.14, Color: shape.Paint(0xb98a58)})

	for frond := range fronds {
		addFrond(geometry, trunk[joints-1], shape.Around(float64(frond)/fronds), 0.75+0.55*float32(frond%3))
	}
}

// addFrond adds a leaf that rises and then droops, folded along its rib, with both its faces.
func addFrond(geometry *render3d.Geometry, root, outward mgl32.Vec3, rise float32) {
	const stations, length, width = 7, 3.1, 0.5

	sideways := outward.Cross(shape.Up)

	for _, face := range [...]float32{1, -1} {
		for station := range stations {
			share := float32(station) / (stations - 1)
			rib := root.Add(outward.Mul(length * share * (1.15 - 0.15*rise))).Add(shape.Up.Mul(share * (2*rise - 2.7*share)))
			breadth := width * float32(math.Sin(math.Pi*math.Pow(float64(share), 0.75)))
			color := render3d.Mix(render3d.Hex(0x2c8f52), render3d.Hex(0x8fd44f), share).Vec4(1)

			for _, side := range [...]float32{face, 0, -face} {
				edge := sideways.Mul(side * breadth).Sub(shape.Up.Mul(side * side * breadth * 0.5))
				normal := shape.Up.Mul(0.6 + 0.4*face).Add(sideways.Mul(side * 0.5)).Add(outward.Mul(share - 0.3))

				geometry.AddVertex(rib.Add(edge), normal.Normalize(), color, mgl32.Vec2{})
			}
		}

		geometry.AddGrid(3, stations)
	}
}

func addRock(geometry *render3d.Geometry) {
	const sides = 7

	dice := world.NewDice(4, 4)
	top := mgl32.Vec3{0.1, 1.2, 0}

	var rings [3][sides]mgl32.Vec3

	for tier, size := range [...]struct{ radius, height float64 }{{0.55, 1.05}, {1, 0.45}, {1.05, -0.6}} {
		for side := range sides {
			outward := shape.Around((float64(side) + 0.5*float64(tier)) / sides).Mul(float32(size.radius * dice.Between(0.85, 1.1)))
			rings[tier][side] = outward.Add(shape.Up.Mul(float32(size.height + dice.Between(-0.12, 0.12))))
		}
	}

	for side := range sides {
		next := (side + 1) % sides
		shape.AddFacet(geometry, top, rings[0][side], rings[0][next], shape.Paint(0xa9adb8))

		for tier, color := range [...]uint32{0x979eb0, 0x858da3} {
			upper, lower := &rings[tier], &rings[tier+1]
			shape.AddFacet(geometry, upper[side], lower[side], upper[next], shape.Paint(color))
			shape.AddFacet(geometry, upper[next], lower[side], lower[next], shape.Paint(color))
		}
	}
}

func addLamp(geometry *render3d.Geometry) {
	const iron = 0x1f6f78

	shape.AddLathe(geometry, 10,
		shape.Ring{Radius: 0.17, Height: 3.2, Color: iron},
		shape.Ring{Radius: 0.06, Height: 3.05, Color: iron},
		shape.Ring{Radius: 0.075, Height: 0.75, Color: iron},
		shape.Ring{Radius: 0.15, Height: 0.55, Color: iron},
		shape.Ring{Radius: 0.16, Height: 0.16, Color: iron},
		shape.Ring{Radius: 0.26, Height: 0, Color: iron})
	shape.AddLathe(geometry, 10,
		shape.Ring{Height: 4.02, Color: iron},
		shape.Ring{Radius: 0.08, Height: 3.86, Color: iron},
		shape.Ring{Radius: 0.38, Height: 3.68, Color: iron},
		shape.Ring{Radius: 0.2, Height: 3.66, Color: iron})

	// The glass is painted brighter than white, so that it shines in any light.
	first := len(geometry.Colors)
	shape.AddLathe(geometry, 10, shape.Ring{Radius: 0.27, Height: 3.68}, shape.Ring{Radius: 0.26, Height: 3.42}, shape.Ring{Radius: 0.16, Height: 3.2})

	for index := first; index < len(geometry.Colors); index++ {
		geometry.Colors[index] = mgl32.Vec4{5, 2.6, 0.55, 1}
	}
}
