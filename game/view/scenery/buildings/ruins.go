package buildings

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

// brokenWall adds stretches of one length side by side, each so many courses high.
func (k *kit) brokenWall(halfDepth float32, courses ...float32) {
	length := blockCourse.X()

	for index, count := range courses {
		middle := length * (float32(index) - float32(len(courses)-1)/2)

		k.stack([]tier{{0, footing, ashlar, 0}, {0, count * blockCourse.Y(), ashlar, 0}}, func(level tier) []vec {
			left, right, y := middle-length/2, middle+length/2, level.height

			return []vec{{left, y, halfDepth}, {right, y, halfDepth}, {right, y, -halfDepth}, {left, y, -halfDepth}}
		})
	}
}

// rubble adds a fallen stone, half sunk and too low to stop anyone.
func (k *kit) rubble(x, z, degrees float32) {
	k.at(vec{x, -0.22, z}, degrees, func() {
		k.within(mgl32.HomogRotate3DZ(0.22), func() { k.box(dressed, vec{}, vec{0.85, 0.45, 0.55}) })
	})
}

// ivy hangs leaves down a wall that faces the front.
func (k *kit) ivy(top vec, leaves int) {
	for index := range leaves {
		drop := float32(index)
		sway := 0.35 * float32(math.Sin(2.4*float64(index)))
		k.disc([...]paint{leaf, lime, leaf}[index%3], top.Add(vec{sway, -0.3 * drop, 0.04 + 0.01*drop}), 0.42-0.26*drop/float32(leaves), 5)
	}
}

func (k *kit) ruinedWall() {
	k.brokenWall(0.5, 2, 4, 5, 5, 3, 2)
	k.around(2, func(int) { k.ivy(vec{-0.4, 2.9, 0.5}, 6) })
	k.rubble(2.6, 1, 30)
}

func (k *kit) lowWall() {
	k.brokenWall(0.45, 1, 2, 2, 1.5)
	k.rubble(-1.5, 0.9, -40)
}

// shaft adds a fluted column on its base, in drums.
func (k *kit) shaft(height float32) {
	const drum = 1.7 // metres

	k.block(0.72, 0.72, tier{0, footing, dressed, 0}, tier{0, 0.36, dressed, 0})

	tiers := []tier{{0.7, 0.36, dressed, 0.3}, {0.56, 0.66, dressed, 0.3}}

	for top := float32(0.66 + drum); top < height-0.5; top += drum {
		radius := 0.56 - 0.012*top
		tiers = append(tiers, tier{radius, top, dressed, 0}, tier{radius - 0.03, top + 0.04, dressed, 0.3})
	}

	k.prism(8, append(tiers, tier{0.56 - 0.012*height, height, dressed, 0.1})...)
}

func (k *kit) column(height float32) {
	k.shaft(height - 0.7)
	k.block(0, 0, tier{0.42, height - 0.7, dressed, 0.4}, tier{0.72, height - 0.34, dressed, 0.2}, tier{0.72, height, dressed, 0})
}

func (k *kit) wholeColumn() {
	k.column(6.4)
}

func (k *kit) brokenColumn() {
	k.shaft(2.1)
	k.within(mgl32.Translate3D(0, 1.95, 0).Mul4(mgl32.HomogRotate3DZ(0.3)), func() {
		k.prism(5, tier{0.46, 0, dressed, 0.2}, tier{0.36, 0.55, dressed, 0})
	})
	k.rubble(0.9, 0.8, 20)
}

func (k *kit) fallenColumn() {
	for drum, degrees := range [...]float32{8, -6, 16} {
		k.at(vec{1.5*float32(drum) - 0.85, 0.45, 0}, degrees, func() {
			k.within(mgl32.HomogRotate3DZ(math.Pi/2), func() {
				k.prism(8, tier{0, 0, dressed, 0.3}, tier{0.58, 0, dressed, 0}, tier{0.58, 1.3, dressed, 0})
			})
		})
	}
}

func (k *kit) ruinedGate() {
	const stones, spring = 9, 4.6

	for _, side := range [...]float32{-1, 1} {
		k.at(vec{side * 4.1, 0, 0}, 0, func() {
			k.block(1.2, 0.95, tier{0.15, footing, ashlar, 0}, tier{0.15, 0.66, ashlar, 0}, tier{0, 0.8, dressed, 0.2}, tier{0, spring - 0.4, ashlar, 0.15},
				tier{0.2, spring - 0.3, dressed, 0.3}, tier{0.2, spring, dressed, 0})
		})
		k.rubble(side*5.2, 1.7, side*50)
	}

	k.box(ashlar, vec{-4.3, spring, 0}, vec{2, 3.3, 1.5})
	k.box(ashlar, vec{-3.6, spring + 3.3, 0}, vec{3.4, 1.32, 1.5})
	k.box(ashlar, vec{4.4, spring, 0}, vec{1.8, 1.98, 1.5})

	k.at(vec{0, spring, 0}, 0, func() {
		for stone := range stones {
			ring, coat := arc{2.9, 4.05 + 0.15*float32(stone%2), 0.85 + 0.06*float32(stone%2)}, dressed
			if stone == stones/2 {
				ring, coat = arc{2.7, 4.7, 1.05}, sand
			}

			k.wedge(coat, ring, 180*float32(stone)/stones, 180*float32(stone+1)/stones)
		}
	})

	k.around(2, func(int) {
		k.disc(teal, vec{0, spring + 3.7, 1.08}, 0.42, 4)
		k.ivy(vec{-4.4, 3.9, 0.95}, 9)
	})
}

// flagstone adds a flat stone, drawn in from its joints. About one in six is lost, and none is quite like the next.
func (k *kit) flagstone(dice *world.Dice, coat paint, corners ...vec) {
	if dice.Roll(6) == 0 {
		return
	}

	middle, dim := render3d.Mix(corners[0], corners[2], 0.5), float32(dice.Between(0.1, 0.5))

	for index, corner := range corners {
		corners[index] = render3d.Mix(corner, middle, float32(dice.Between(0.05, 0.14))).Add(vec{0, pavingLift, 0})
	}

	k.shadedFace(coat, []float32{dim, dim, dim, dim}, corners...)
}

func (k *kit) flagstones() {
	const side, across = 1.32, 4

	dice := world.NewDice(0, 1)

	for index := range across * across {
		x, z := side*float32(index%across-across/2)+0.3*float32(index/across%2), side*float32(index/across-across/2)
		k.flagstone(&dice, dressed, vec{x, 0, z + side}, vec{x + side, 0, z + side}, vec{x + side, 0, z}, vec{x, 0, z})
	}
}

// ruinedCourt is a round floor, with a sun in the middle.
func (k *kit) ruinedCourt() {
	const sun, course = 2.6, 1.6

	dice := world.NewDice(0, 2)

	for ring, coat := range [...]paint{dressed, teal, dressed, sand} {
		stones, inner := 14+6*ring, sun+course*float32(ring)

		for stone := range stones {
			from, to := shape.Around(float64(stone)/float64(stones)), shape.Around(float64(stone+1)/float64(stones))
			k.flagstone(&dice, coat, from.Mul(inner), from.Mul(inner+course), to.Mul(inner+course), to.Mul(inner))
		}
	}

	k.face(dressed, circle(14, tier{out: sun - 0.1, height: pavingLift})...)
	k.face(gold, circle(12, tier{out: 1, height: 2 * pavingLift})...)
	k.around(8, func(int) {
		k.face(clay, vec{0.4, 2 * pavingLift, 1.15}, vec{-0.4, 2 * pavingLift, 1.15}, vec{0, 2 * pavingLift, sun - 0.3})
	})
}

// ruinedTemple is a front of four columns, whose pediment has lost one end.
func (k *kit) ruinedTemple() {
	const height, cornice, half = 8, 9.2, 0.7

	for _, across := range [...]float32{-6, -2.2, 2.2} {
		k.at(vec{across, 0, 0}, 0, func() { k.column(height) })
	}

	k.at(vec{6, 0, 0}, 0, func() { k.shaft(5) })
	k.at(vec{-1.7, 0, 0}, 0, func() {
		k.block(5.1, half, tier{0, height, dressed, 0.3}, tier{0, cornice - 0.3, ashlar, 0.3}, tier{0.25, cornice - 0.3, dressed, 0.3}, tier{0.25, cornice, dressed, 0})
	})

	outline := [...]vec{{-6.8, cornice, 0}, {2.9, cornice, 0}, {2, cornice + 1.9, 0}, {0, cornice + 2.7, 0}}
	depth := vec{0, 0, half}

	k.face(ashlar, outline[0].Add(depth), outline[1].Add(depth), outline[2].Add(depth), outline[3].Add(depth))
	k.face(ashlar, outline[3].Sub(depth), outline[2].Sub(depth), outline[1].Sub(depth), outline[0].Sub(depth))

	for index, corner := range outline[1:] {
		next := outline[(index+2)%len(outline)]
		k.face(dressed, corner.Sub(depth), next.Sub(depth), next.Add(depth), corner.Add(depth))
	}

	k.around(2, func(int) {
		k.disc(gold, vec{0, cornice + 1.15, half + 0.04}, 0.85, 12)
		k.disc(teal, vec{0, cornice + 1.15, half + 0.08}, 0.6, 4)
	})
	k.ivy(vec{-4.2, cornice - 0.3, half + 0.25}, 8)
	k.rubble(5, 1.4, 10)
	k.rubble(7, -1, 70)
}

// ruinedTower is round, with a ragged top.
func (k *kit) ruinedTower() {
	const radius, whole = 3.3, 8.58

	k.prism(10, tier{3.8, footing, ashlar, 0}, tier{3.6, 1.32, ashlar, 0}, tier{radius, 1.6, dressed, 0.2}, tier{radius, whole, ashlar, 0})

	courses := [...]float32{3, 1, 0.4, 1, 3, 6, 7, 5, 7, 5}
	k.around(len(courses), func(side int) {
		k.box(ashlar, vec{0, whole, 2.74}, vec{2.04, courses[side] * blockCourse.Y(), 0.8})

		if side%2 == 0 {
			k.archway(midnight, vec{0, 4 + float32(side%4), 3.17}, 0.8, 1.9)
		} else if side%4 == 1 {
			k.ivy(vec{0, whole - 0.4, 3.14}, 13)
		}
	})
}
