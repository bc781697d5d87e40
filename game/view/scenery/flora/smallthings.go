package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/render3d"
)

func addFern(geometry *render3d.Geometry) {
	frond := leaf{length: 1.25, width: 0.21, rise: 2.2, droop: 1.3, stations: 6, notch: 0.3, colors: foliage{shade: 0x1f7a4c, crest: 0x86d858}}
	frond.addRosette(geometry, mgl32.Vec3{}, 7, 0.7)
}

func addAgave(geometry *render3d.Geometry) {
	blade := leaf{length: 0.8, width: 0.15, rise: 1.15, droop: 0.1, stations: 3, colors: foliage{shade: 0x3c8c7c, crest: 0xa4d8b0}}
	blade.addRosette(geometry, mgl32.Vec3{}, 12, 0.3)
}

func addSeaGrass(geometry *render3d.Geometry) {
	ribbon := leaf{length: 0.4, width: 0.09, rise: 1.6, droop: 0.35, stations: 3, colors: foliage{shade: 0x14745c, crest: 0x62c860}}

	for clump := range 3 {
		ribbon.addRosette(geometry, shape.Around(0.3*float64(clump)).Mul(0.3+0.25*float32(clump)), 4, 0.6)
	}
}

func addMushrooms(geometry *render3d.Geometry) {
	for index := range 3 {
		addPlaced(geometry, sprout(0.36*float64(index), 0.22, 0.2, 0.15-0.035*float32(index)), func() { addToadstool(geometry, 7, 0, 0xf2803a) })
	}
}

func addBarrelCactus(geometry *render3d.Geometry) {
	for index := range 2 {
		addPlaced(geometry, sprout(0, 0.6*float32(index), 0.15*float32(index), 1-0.4*float32(index)), func() {
			addCactusLimb(geometry, 0.38, mgl32.Vec3{0, -0.2, 0}, mgl32.Vec3{0, 0.36, 0})
			addBloom(geometry, mgl32.Vec3{0, 0.63, 0}, shape.Up, 0.17, 0xff5f8f)
		})
	}
}

// addLog adds a fallen trunk, half sunk and mossy on top.
func addLog(geometry *render3d.Geometry) {
	const radius, half, bark, wood = 0.36, 1.5, 0x7a5238, 0xe6c088

	addPlaced(geometry, mgl32.Translate3D(0, 0.14, 0).Mul4(mgl32.HomogRotate3DZ(math.Pi/2)), func() {
		shape.AddLathe(geometry, 8, shape.Ring{Height: half, Color: 0xb9854e}, shape.Ring{Radius: radius, Height: half, Color: wood})
		shape.AddLathe(geometry, 8, shape.Ring{Radius: radius, Height: -half, Color: wood}, shape.Ring{Height: -half, Color: 0xb9854e})
		shape.AddLathe(geometry, 8,
			shape.Ring{Radius: radius, Height: half, Color: bark},
			shape.Ring{Radius: 1.08 * radius, Color: bark},
			shape.Ring{Radius: radius, Height: -half, Color: bark})
	})

	for index, position := range geometry.Positions {
		if position.Y() > 0.35 && mgl32.Abs(position.X()) < 1 {
			geometry.Colors[index] = shape.Paint(0x62a844)
		}
	}

	addLimb(geometry, 4, 0.12, 0.03, bark, mgl32.Vec3{0.6, 0.3, 0}, mgl32.Vec3{0.9, 0.8, 0.3})
}

func addDriftwood(geometry *render3d.Geometry) {
	const bleached = 0xc4ad96

	addLimb(geometry, 5, 0.2, 0.03, bleached,
		mgl32.Vec3{-1.4, -0.2, 0}, mgl32.Vec3{-0.9, 0.1, 0.05}, mgl32.Vec3{0, 0.14, -0.15}, mgl32.Vec3{0.8, 0.06, 0.1}, mgl32.Vec3{1.4, 0.35, 0})
	addLimb(geometry, 4, 0.09, 0.015, bleached, mgl32.Vec3{-0.2, 0.12, -0.1}, mgl32.Vec3{0.2, 0.3, -0.55}, mgl32.Vec3{0.7, 0.5, -0.7})
}

// addShell adds a scallop: ribs that fan out from a hinge.
func addShell(geometry *render3d.Geometry) {
	const ribs = 9

	for _, ring := range [...]shape.Ring{{Height: 0.03, Color: 0xf08a7c}, {Radius: 0.2, Height: 0.12, Color: 0xffc4b4}, {Radius: 0.36, Color: 0xfff2e8}} {
		for rib := range ribs {
			outward, ridge := shape.Around(0.36*float64(rib)/(ribs-1)), float32(rib%2)
			arch := float32(math.Sin(math.Pi * float64(rib) / (ribs - 1)))
			position := outward.Mul(ring.Radius * (0.8 + 0.2*arch + 0.06*ridge)).Add(shape.Up.Mul(ring.Height * arch))

			geometry.AddVertex(position, shape.Up.Add(outward.Mul(ring.Radius)).Normalize(), render3d.Hex(ring.Color).Mul(0.72+0.28*ridge).Vec4(1), mgl32.Vec2{})
		}
	}

	geometry.AddGrid(ribs, 3)
}

func addStarfish(geometry *render3d.Geometry) {
	const arms = 5

	for arm := range arms {
		at := func(share float64, radius float32) mgl32.Vec3 {
			return shape.Around((float64(arm) + share) / arms).Mul(radius).Add(shape.Up.Mul(0.015))
		}

		shape.AddFacet(geometry, shape.Up.Mul(0.1), at(-0.5, 0.12), at(0, 0.32), shape.Paint(0xff7a45))
		shape.AddFacet(geometry, shape.Up.Mul(0.1), at(0, 0.32), at(0.5, 0.12), shape.Paint(0xff6a4a))
	}
}

// addCoral adds antlers. They shine a little, so that their colour carries through the water.
func addCoral(geometry *render3d.Geometry) {
	const antlers = 5

	for antler := range antlers {
		addPlaced(geometry, sprout(float64(antler)/antlers, 0.1, 0.25+0.3*float32(antler%2), 1-0.06*float32(antler)), func() {
			addLimb(geometry, 4, 0.14, 0.03, 0xff6484, mgl32.Vec3{0, -0.2, 0}, mgl32.Vec3{0, 0.5, 0.15}, mgl32.Vec3{0.1, 1.15, 0})
			addLimb(geometry, 3, 0.09, 0.02, 0xff9aa0, mgl32.Vec3{0, 0.45, 0.12}, mgl32.Vec3{-0.35, 0.95, 0.25})
		})
	}

	setFinish(geometry, 0, 0.3*glowing)
}

// addSponge adds some open tubes beside a dome.
func addSponge(geometry *render3d.Geometry) {
	for tube := range 3 {
		addPlaced(geometry, sprout(float64(tube)/3, 0.16, 0.2, 1-0.2*float32(tube)), func() {
			shape.AddLathe(geometry, 6,
				shape.Ring{Height: 0.7, Color: 0x3c1c6c},
				shape.Ring{Radius: 0.17, Height: 1, Color: 0xe0a4ff},
				shape.Ring{Radius: 0.22, Height: 0.65, Color: 0xa860e8},
				shape.Ring{Radius: 0.1, Height: -0.2, Color: 0x7440c0})
		})
	}

	addBall(geometry, mgl32.Vec3{0.65, 0.08, 0.2}, 0.42, 0xffc23c)
	setFinish(geometry, 0, 0.3*glowing)
}
