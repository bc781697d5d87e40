package flora

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/render3d"
)

// boulder returns one with a small one beside it, in the colours of its top and its sides.
func boulder(top, side uint32) species {
	build := func(geometry *render3d.Geometry) {
		addStone(geometry, 7, top, side)
		addPlaced(geometry, sprout(0.1, 1.2, 0.3, 0.36), func() { addStone(geometry, 5, top, side) })
	}

	return species{build: build, variety: 0.06, slack: 1, lies: true, standIn: lump(0.45, 1.05, 0.85, side, top)}
}

func addStone(geometry *render3d.Geometry, sides int, top, side uint32) {
	addHewn(geometry, sides, 0.17, course{height: 1.4}, course{0.62, 1.2, top}, course{0.93, 0.82, top}, course{1.12, 0.25, side}, course{0.95, -0.6, side})
}

func addPebbles(geometry *render3d.Geometry) {
	for pebble := range 3 {
		addPlaced(geometry, sprout(0.37*float64(pebble), 0.2+0.15*float32(pebble), 0, 0.28-0.07*float32(pebble)), func() {
			addHewn(geometry, 5, 0.2, course{height: 0.9}, course{0.75, 0.65, 0xb4b6c0}, course{1.1, -0.3, 0x949aac})
		})
	}
}

const hoodooPale, hoodooDark = 0xf0a468, 0xc9643f

// addHoodoo adds a pillar of soft strata under a hard cap.
func addHoodoo(geometry *render3d.Geometry) {
	addHewn(geometry, 7, 0.1,
		course{height: 7.5}, course{1.05, 7.3, 0xb8623f}, course{1.35, 6.6, 0xa5523c}, course{0.5, 6.2, 0x9a4a38},
		course{0.62, 5.2, 0xf7c592}, course{0.95, 4.4, hoodooPale}, course{0.72, 3.4, hoodooDark},
		course{1.08, 2.3, hoodooPale}, course{1, 1.1, hoodooDark}, course{1.6, -1, hoodooPale})
}

const basaltTop, basaltSide = 0x7d7494, 0x4a4464

// addBasalt adds six-sided columns that stand shoulder to shoulder.
func addBasalt(geometry *render3d.Geometry) {
	const radius = 0.44

	for column, height := range [...]float32{3.6, 2.9, 2.1, 1.2, 0.6, 1.6, 2.5} {
		foot := shape.Around((float64(column) + 0.5) / 6).Mul(1.76 * radius * float32(min(column, 1)))

		addPlaced(geometry, render3d.Translate(foot), func() {
			addHewn(geometry, 6, 0, course{height: height}, course{radius, height - 0.03, basaltTop}, course{radius, -1, basaltSide})
		})
	}
}

// addEmbers adds cinders round a glowing heart.
func addEmbers(geometry *render3d.Geometry) {
	addHewn(geometry, 6, 0.2, course{height: 0.4}, course{0.3, 0.28, 0xffb62e}, course{0.6, -0.05, 0xff4e14})
	setFinish(geometry, 0, glowing)

	for cinder := range 4 {
		addPlaced(geometry, sprout(0.26*float64(cinder), 0.5, 0.2, 0.34-0.04*float32(cinder)), func() {
			addHewn(geometry, 4, 0.2, course{height: 0.9}, course{0.8, 0.6, 0x4c4256}, course{1, -0.3, charcoal})
		})
	}
}

const iceTip, iceSide, iceFoot = 0xe2fbff, 0x7fdcf8, 0x4fa2ee

// addCrystals adds one 4.4 m tall, and some lesser ones that lean away from it. They shine a little.
func addCrystals(geometry *render3d.Geometry, sides, lesser int) {
	addOne := func() {
		addHewn(geometry, sides, 0.04, course{height: 4.4}, course{0.62, 3.4, iceTip}, course{0.55, 1.4, iceSide}, course{0.42, -1, iceFoot})
	}

	addPlaced(geometry, sprout(0, 0, 0.08, 1), addOne)

	for index := range lesser {
		addPlaced(geometry, sprout(float64(index)/float64(lesser)+0.1, 0.45, 0.3+0.1*float32(index%3), 0.66-0.09*float32(index)), addOne)
	}

	setFinish(geometry, 0, 0.3*glowing)
}

func addShards(geometry *render3d.Geometry) {
	addPlaced(geometry, mgl32.Scale3D(0.22, 0.19, 0.22), func() { addCrystals(geometry, 4, 2) })
}
