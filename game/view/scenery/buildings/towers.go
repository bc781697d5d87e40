package buildings

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// lanternHeight is that of the lighthouse's flame, in metres.
const lanternHeight = 22.6

var bell = movingPart{
	build: func(k *kit) {
		k.lathe(8, tier{0.05, -0.9, timber, 1}, tier{0.58, -1.15, timber, 1}, tier{0.4, -0.85, gold, 0}, tier{0.3, -0.3, gold, 0}, tier{0.05, -0.05, gold, 0})
	},
	pivot: vec{0, 10.6, 0},
	angle: func(seconds float64) float64 { return 0.22 * math.Sin(2.2*seconds) },
}

var sails = movingPart{
	build: (*kit).sails,
	pivot: vec{0, 10.6, 3.5},
	angle: func(seconds float64) float64 { return math.Mod(0.5*seconds, 2*math.Pi) },
}

func (k *kit) clockTower() {
	const half, belfry, eaves = 1.6, 8.7, 10.8

	k.block(half, half,
		tier{0.22, footing, stonework, 0}, tier{0.14, 3.24, stonework, 0}, tier{0.26, 3.3, dressed, 0.3}, tier{0.26, 3.5, dressed, 0},
		tier{0, 3.6, dressed, 0.3}, tier{0, 4.6, cream, 0}, tier{0, belfry - 0.4, cream, 0.15}, tier{0.28, belfry - 0.2, white, 0.3}, tier{0.28, belfry, white, 0})
	k.door(teal, vec{0, 0, half + 0.14})
	k.doorstep(vec{0, 0, half + 0.5})

	k.around(4, func(int) {
		k.clockFace(vec{0, 6.85, half})
		k.archway(white, vec{0, 4.05, half + 0.03}, 0.7, 1.25)
		k.archway(windowGlass, vec{0, 4.15, half + 0.05}, 0.48, 1.04)
		k.box(cream, vec{1.25, belfry, 1.25}, vec{0.5, eaves - belfry, 0.5})
		k.beam(coral, vec{-1, belfry + 0.5, 1.3}, vec{1, belfry + 0.5, 1.3}, 0.1)
	})

	k.block(0, 0, tier{1.5, eaves - 0.3, cream, 0.5}, tier{1.5, eaves, cream, 0.5}, tier{2.1, eaves, timber, 0}, tier{2.1, eaves + 0.16, white, 0.2},
		tier{1.15, eaves + 1.2, redTiles, 0.05}, tier{0.06, eaves + 3.8, redTiles, 0})
	k.ball(gold, vec{0, eaves + 3.9, 0}, vec{0.2, 0.2, 0.2}, 6)
	k.beam(iron, vec{0, eaves + 3.9, 0}, vec{0, eaves + 5.3, 0}, 0.06)
	k.hang(teal, vec{0, eaves + 5.3, 0}, vec{0, eaves + 4.65, 0}, vec{1.7, 0, 0}, 0.1, 4)
}

func (k *kit) clockFace(centre vec) {
	k.disc(iron, centre.Add(vec{0, 0, 0.05}), 1.16, 16)
	k.disc(paint{rgb: white.rgb, glow: lamplit}, centre.Add(vec{0, 0, 0.08}), 1, 16)

	hand := func(coat paint, degrees, from, to, halfWidth float32) {
		hub, across := centre.Add(vec{0, 0, 0.11}), onDial(degrees+90, halfWidth)
		k.face(coat, hub.Add(onDial(degrees, from)).Sub(across), hub.Add(onDial(degrees, to)), hub.Add(onDial(degrees, from)).Add(across))
	}

	for hour := range 12 {
		hand(coral, 30*float32(hour), -0.93, -0.72, 0.06)
	}

	hand(iron, 30, -0.15, 0.82, 0.08)
	hand(iron, 145, -0.15, 0.58, 0.1)
}

func (k *kit) windmill() {
	k.prism(8,
		tier{3.75, footing, stonework, 0}, tier{3.5, 2.9, stonework, 0.1}, tier{3.7, 3, timber, 0.3}, tier{3.7, 3.2, timber, 0},
		tier{3.35, 3.25, timber, 0.3}, tier{3.1, 4.8, white, 0}, tier{2.4, 9.6, white, 0.25}, tier{3, 9.6, timber, 0.3},
		tier{3, 9.8, timber, 0.3}, tier{2.5, 11.5, redTiles, 0.1}, tier{1.3, 12.9, redTiles, 0}, tier{0, 13.7, redTiles, 0})
	k.door(teal, vec{0, 0, 3.38})
	k.beam(timber, vec{0, 10.6, 2}, sails.pivot, 0.55)
	k.around(4, func(side int) {
		k.within(mgl32.Translate3D(0, 5.4+1.6*float32(side%2), 2.8-0.22*float32(side%2)).Mul4(mgl32.HomogRotate3DX(-0.135)), func() {
			k.window(vec{}, 0.8, 1.1)
		})
	})
}

func (k *kit) sails() {
	const length, start, width, bars = 7.8, 1.7, 1.8, 5

	k.ball(coral, vec{0, 0, 0.15}, vec{0.55, 0.55, 0.45}, 6)

	for arm := range 4 {
		k.within(mgl32.HomogRotate3DZ(float32(arm)*math.Pi/2), func() {
			k.beam(timber, vec{}, vec{0, length + 0.3, 0}, 0.24)
			k.sheet(cream, vec{0, start, 0}, vec{width, start, -0.1}, vec{width, length - 1.2, -0.1}, vec{0, length - 1.2, 0})
			k.sheet(coral, vec{0, length - 1.2, 0}, vec{width, length - 1.2, -0.1}, vec{width, length, -0.1}, vec{0, length, 0})

			for bar := range bars + 1 {
				height := start + (length-start)*float32(bar)/bars
				k.beam(pine, vec{-0.35, height, 0.05}, vec{width + 0.1, height, -0.05}, 0.11)
			}
		})
	}
}

func (k *kit) lighthouse() {
	const sides, bands, base, gallery = 14, 5, 3, 20.5

	radiusAt := func(height float32) float32 { return 3.3 - 1.25*(height-base)/(gallery-base) }
	tiers := []tier{{3.9, footing, stonework, 0}, {3.75, base - 0.1, stonework, 0}, {radiusAt(base), base, dressed, 0.3}}

	for band := range bands {
		height := base + (gallery-1-base)*float32(band+1)/bands
		tiers = append(tiers, tier{radiusAt(height), height, [...]paint{white, coral}[band%2], 0})
	}

	k.lathe(sides, append(tiers, tier{3.1, gallery, white, 0.4}, tier{3.1, gallery + 0.3, iron, 0})...)
	k.prism(8, tier{1.6, gallery + 0.3, coral, 0.4}, tier{1.6, gallery + 1.1, coral, 0}, tier{1.6, gallery + 3.2, lampGlass, 0})
	k.lathe(sides, tier{1.5, gallery + 3.2, iron, 0}, tier{2.2, gallery + 3.2, iron, 0}, tier{1.5, gallery + 4.4, coral, 0}, tier{0.15, gallery + 5.3, coral, 0})
	k.ball(gold, vec{0, gallery + 5.55, 0}, vec{0.35, 0.35, 0.35}, 6)
	k.flame(vec{0, lanternHeight, 0}, 6)

	k.around(8, func(int) {
		k.beam(iron, vec{0.61, gallery + 1.1, 1.48}, vec{0.61, gallery + 3.2, 1.48}, 0.14)
		k.beam(iron, vec{1.11, gallery + 0.3, 2.68}, vec{1.11, gallery + 1.35, 2.68}, 0.1)
		k.beam(iron, vec{-1.11, gallery + 1.35, 2.68}, vec{1.11, gallery + 1.35, 2.68}, 0.1)
	})

	k.door(teal, vec{0, 0, 3.72})
	k.around(2, func(int) {
		for _, height := range [...]float32{4.8, 11.2, 17.8} {
			k.porthole(vec{0, height, radiusAt(height - 0.6)}, 0.42)
		}
	})
}
