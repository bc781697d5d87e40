package buildings

import (
	"github.com/go-gl/mathgl/mgl32"
)

// meadowGate is a roofed gateway, high enough for the camera to follow a player through.
func (k *kit) meadowGate() {
	const half, eaves = 2.8, 4.5

	for _, side := range [...]float32{-1, 1} {
		k.at(vec{side * half, 0, 0}, 0, func() {
			k.block(0.3, 0.3, tier{0.04, footing, stonework, 0}, tier{0, 1.2, stonework, 0}, tier{0.07, 1.2, dressed, 0.3}, tier{0.07, 1.34, dressed, 0})
			k.beam(timber, vec{0, 1.3, 0}, vec{0, eaves, 0}, 0.28)
			k.beam(timber, vec{0, eaves - 1.1, 0}, vec{-side, eaves - 0.1, 0}, 0.16)
			k.shrub(vec{side * 0.75, 0, 0.3}, 0.6)
		})
	}

	k.box(timber, vec{0, eaves - 0.22, 0}, vec{2*half + 0.5, 0.24, 1.1})
	k.roof(gable{half + 0.25, 0.55, eaves, 0.7, 0.4, cream, redTiles})

	for flag, coat := range [...]paint{coral, gold, teal, white, teal, gold, coral} {
		left := 0.5*float32(flag) - 1.7
		k.hang(coat, vec{left, eaves - 0.22, 0.4}, vec{left + 0.4, eaves - 0.22, 0.4}, vec{0, -0.5, 0}, 0, 1)
	}
}

func (k *kit) haystack() {
	k.lathe(9, tier{1.15, footing, straw, 0}, tier{1.3, 0.9, straw, 0.35}, tier{1.45, 0.85, straw, 0}, tier{0.95, 1.7, straw, 0.3},
		tier{1.05, 1.66, straw, 0}, tier{0.12, 2.45, straw, 0})
	k.beam(timber, vec{0, 2.4, 0}, vec{0.05, 2.9, 0}, 0.08)
}

func (k *kit) parasol(coat paint) {
	const gores, top, shoulder, rim = 10, 2.95, 2.72, 2.3

	k.within(mgl32.HomogRotate3DZ(0.1), func() {
		k.beam(white, vec{0, footing, 0}, vec{0, top + 0.15, 0}, 0.07)

		inner, outer := circle(gores, tier{out: 0.95, height: shoulder}), circle(gores, tier{out: 1.7, height: rim})

		for gore := range gores {
			next, color := (gore+1)%gores, [...]paint{coat, white}[gore%2]

			k.sheet(color, outer[gore], outer[next], inner[next], inner[gore])
			k.sheet(color, inner[gore], inner[next], vec{0, top, 0}, vec{0, top, 0})
			k.hang(color, outer[gore], outer[next], vec{0, -0.2, 0}, 0.8, 1)
		}
	})
}

// towel has a pillow.
func (k *kit) towel() {
	const half, lift, step = 0.5, 0.04, 0.3

	for stripe, coat := range [...]paint{gold, white, teal, white, teal, white, gold} {
		back := step * (float32(stripe) - 3.5)
		k.face(coat, vec{-half, lift, back + step}, vec{half, lift, back + step}, vec{half, lift, back}, vec{-half, lift, back})
	}

	k.ball(coral, vec{0, 0.1, -0.8}, vec{0.36, 0.11, 0.2}, 6)
}

// boat is a dinghy drawn up on the sand, with its bow to +x.
func (k *kit) boat() {
	stations := [...]struct{ along, beam, sheer float32 }{{-2, 0.6, 0.85}, {-0.9, 0.88, 0.78}, {0.4, 0.88, 0.8}, {1.5, 0.55, 0.95}, {2.3, 0.02, 1.15}}

	outline := func(level tier) (corners []vec) {
		for index := range 2 * len(stations) {
			station, side := stations[min(index, 2*len(stations)-1-index)], float32(1-2*(index/len(stations)))
			corners = append(corners, vec{station.along * (0.6 + 0.4*level.out), level.height * station.sheer, side * station.beam * level.out})
		}

		return corners
	}

	k.stack([]tier{
		{0.5, -0.15, blue, 0}, {0.88, 0.5, blue, 0}, {1, 0.88, white, 0}, {1.05, 1, coral, 0}, {0.9, 1, coral, 0}, {0.65, 0.3, pine, 0.4},
	}, outline)

	k.box(pine, vec{-1, 0.55, 0}, vec{0.4, 0.07, 1.45})
	k.box(pine, vec{0.6, 0.55, 0}, vec{0.4, 0.07, 1.4})
	k.beam(timber, vec{0.6, 0.3, 0}, vec{0.6, 4.3, 0}, 0.1)
	k.beam(timber, vec{0.6, 1.4, 0}, vec{-1.8, 1.4, 0}, 0.08)
	k.hang(white, vec{0.55, 1.45, 0}, vec{-1.75, 1.45, 0}, vec{1.15, 2.6, 0}, 0, 1)
	k.hang(coral, vec{0.6, 4.3, 0}, vec{0.6, 4.05, 0}, vec{-0.7, 0, 0}, 0, 3)
}

func (k *kit) sandcastle() {
	k.block(0.36, 0.36, tier{0.15, -0.1, sand, 0}, tier{0, 0.28, sand, 0})
	k.lathe(6, tier{0.24, 0.28, sand, 0.2}, tier{0.17, 0.72, sand, 0})
	k.around(4, func(int) {
		k.at(vec{0.4, 0, 0.4}, 0, func() { k.lathe(6, tier{0.2, -0.1, sand, 0}, tier{0.13, 0.46, sand, 0}) })
	})
	k.beam(white, vec{0, 0.7, 0}, vec{0, 1.1, 0}, 0.02)
	k.hang(coral, vec{0, 1.1, 0}, vec{0, 0.94, 0}, vec{0.3, 0, 0}, 0, 2)
}
