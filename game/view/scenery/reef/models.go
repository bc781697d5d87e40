package reef

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

// goldenTurn spreads any number of things evenly round a circle.
const goldenTurn = 0.381966

// hues are those of the corals: in their folds, and on their crests.
var hues = [...]struct{ shade, crest uint32 }{
	{0xc82864, 0xff8fa8}, {0xe05a18, 0xffc04a}, {0x6234b8, 0xc896ff}, {0xd83a34, 0xff9a70}, {0x1a9a84, 0xb4f078},
}

// addHead adds a low rock that is overgrown with corals, about 3 m across.
func addHead(geometry *render3d.Geometry, variety int) {
	const colonies = 11

	dice := world.NewDice(variety, 3)
	addMound(geometry, &dice, mgl32.Vec3{0, 0.1, 0}, 0.7, 0x5c4060, 0xc0a088)

	for colony := range colonies {
		out := float32(math.Sqrt(float64(colony) / (colonies - 1)))
		foot := shape.Around(float64(colony) * goldenTurn).Mul(1.25 * out).Add(shape.Up.Mul(0.7 * (1 - out*out)))
		hue := hues[(2*colony+variety)%len(hues)]

		switch (colony + variety) % 3 {
		case 0:
			addBranch(geometry, &dice, foot.Sub(shape.Up.Mul(0.1)), shape.Up.Mul(0.38), 3, hue.shade, hue.crest)
		case 1:
			addMound(geometry, &dice, foot, 0.3, hue.shade, hue.crest)
		default:
			addPipes(geometry, &dice, foot, hue.shade, hue.crest)
		}
	}
}

// addMound adds a lumpy dome.
func addMound(geometry *render3d.Geometry, dice *world.Dice, middle mgl32.Vec3, radius float32, shade, crest uint32) {
	const lumps, sides = 5, 12

	lobes := []shape.Lobe{{Radius: radius}}

	for lump := range lumps {
		centre := shape.Around(float64(lump) / lumps).Add(shape.Up.Mul(float32(dice.Between(-0.1, 0.5))))
		lobes = append(lobes, shape.Lobe{Centre: centre.Mul(0.6 * radius), Radius: radius * float32(dice.Between(0.55, 0.75))})
	}

	puff := shape.Puff{Middle: middle, Lobes: lobes, Stretch: mgl32.Vec3{1.1, 0.9, 1.1}, Floor: radius, Shade: shade, Crest: crest}
	puff.AddTo(geometry, sides)
}

// addBranch adds a staghorn that forks so many times less one, and pales toward its tips.
func addBranch(geometry *render3d.Geometry, dice *world.Dice, foot, reach mgl32.Vec3, forks int, shade, crest uint32) {
	const twigs, girth = 3, 0.024 // metres of radius for each fork to come

	tip := foot.Add(reach)
	geometry.AddTube([]mgl32.Vec3{foot, tip}, render3d.Tube{
		Sides: 4, StartRadius: girth * float32(forks+1), EndRadius: girth * (float32(forks) - 0.5),
		Color: render3d.Mix(render3d.Hex(crest), render3d.Hex(shade), float32(forks-1)/2).Vec4(1),
	})

	if forks == 1 {
		return
	}

	turn := dice.Between(0, 1)

	for twig := range twigs {
		aside := shape.Around(turn + float64(twig)/twigs).Mul(0.06 * float32(forks+1))
		addBranch(geometry, dice, tip.Sub(reach.Mul(0.2)), reach.Mul(float32(dice.Between(0.6, 0.9))).Add(aside), forks-1, shade, crest)
	}
}

// addPipes adds a clump of hollow sponges.
func addPipes(geometry *render3d.Geometry, dice *world.Dice, foot mgl32.Vec3, shade, crest uint32) {
	const pipes, sides, hollow = 4, 7, 0x301838

	for pipe := range pipes {
		first, height := len(geometry.Positions), float32(dice.Between(0.3, 0.8))
		outward := shape.Around(float64(pipe) / pipes)

		shape.AddLathe(geometry, sides,
			shape.Ring{Height: height - 0.08, Color: hollow}, shape.Ring{Radius: 0.08, Height: height, Color: crest},
			shape.Ring{Radius: 0.12, Height: height - 0.07, Color: crest}, shape.Ring{Radius: 0.06, Height: -0.2, Color: shade})

		for index, position := range geometry.Positions[first:] {
			geometry.Positions[first+index] = position.Add(foot).Add(outward.Mul(0.1 + 0.22*position.Y()))
		}
	}
}

// addKelp adds a stand of twisting ribbons, 3 m high at the most.
func addKelp(geometry *render3d.Geometry, variety int) {
	const ribbons, joints = 9, 13

	dice := world.NewDice(variety, 4)

	for ribbon := range ribbons {
		outward := shape.Around(float64(ribbon) * goldenTurn)
		height, twist := float32(dice.Between(1.3, 3)), dice.Between(0, 1)

		for joint := range joints {
			share := float64(joint) / (joints - 1)
			across, facing := shape.Around(twist+0.4*share), shape.Around(twist+0.4*share+0.25)
			bend := 0.07*float64(ribbon) + 0.35*share*share + 0.1*math.Sin(9*share+7*twist)
			middle := outward.Mul(float32(bend)).Add(shape.Up.Mul(height*float32(share) - 0.1))
			half := across.Mul(float32(0.085 * math.Sqrt(math.Sin(math.Pi*(0.02+0.979*share)))))
			color := render3d.Mix(render3d.Hex(0x0c6850), render3d.Hex(0x8cd048), float32(share)).Vec4(1)

			geometry.AddVertex(middle.Sub(half), facing, color, mgl32.Vec2{})
			geometry.AddVertex(middle.Add(half), facing, color, mgl32.Vec2{})
		}

		geometry.AddGrid(2, joints)
	}
}

// addFish adds a banded fish, about half a metre long, that faces -z.
func addFish(geometry *render3d.Geometry, variety int) {
	const sides, slimness, dark = 8, 0.42, 0x14183c

	coats := [...]struct{ body, band, fin uint32 }{
		{0xff7a14, 0xffffff, 0xff9a30}, {0xffdc28, 0x283070, 0xffe860}, {0x2a54ff, 0x58c8ff, 0xffdc28},
	}
	coat := coats[variety%len(coats)]

	// It is turned standing on its tail, and then laid down.
	shape.AddLathe(geometry, sides,
		shape.Ring{Height: 0.22, Color: coat.body}, shape.Ring{Radius: 0.075, Height: 0.16, Color: coat.body},
		shape.Ring{Radius: 0.11, Height: 0.08, Color: coat.body}, shape.Ring{Radius: 0.115, Height: 0.06, Color: coat.band},
		shape.Ring{Radius: 0.118, Height: 0.01, Color: coat.band}, shape.Ring{Radius: 0.114, Height: -0.01, Color: coat.body},
		shape.Ring{Radius: 0.02, Height: -0.17, Color: coat.body})

	for index, position := range geometry.Positions {
		normal := geometry.Normals[index]
		geometry.Positions[index] = mgl32.Vec3{slimness * position.X(), position.Z(), -position.Y()}
		geometry.Normals[index] = mgl32.Vec3{normal.X(), normal.Z(), -normal.Y()}
	}

	shape.AddFacet(geometry, mgl32.Vec3{0, 0, 0.12}, mgl32.Vec3{0, 0.1, 0.28}, mgl32.Vec3{0, -0.1, 0.28}, shape.Paint(coat.fin))
	shape.AddFacet(geometry, mgl32.Vec3{0, 0.1, -0.08}, mgl32.Vec3{0, 0.17, 0.06}, mgl32.Vec3{0, 0.04, 0.11}, shape.Paint(coat.fin))

	for _, side := range [...]float32{-0.038, 0.038} {
		shape.AddFacet(geometry, mgl32.Vec3{side, 0.012, -0.16}, mgl32.Vec3{side, 0.045, -0.14}, mgl32.Vec3{side, 0.012, -0.125}, shape.Paint(dark))
	}
}
