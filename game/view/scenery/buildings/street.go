package buildings

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/world"
)

func (k *kit) streetLamp() {
	const flame = world.LampHeight

	k.lathe(6, tier{0.3, footing, iron, 0}, tier{0.17, 0.25, iron, 0}, tier{0.15, 0.75, iron, 0}, tier{0.08, 0.95, gold, 0},
		tier{0.06, flame - 0.5, iron, 0}, tier{0.2, flame - 0.3, iron, 0})
	k.prism(6, tier{0.19, flame - 0.3, lampGlass, 0}, tier{0.31, flame + 0.24, lampGlass, 0}, tier{0.44, flame + 0.22, iron, 0},
		tier{0.09, flame + 0.5, iron, 0}, tier{0, flame + 0.75, gold, 0})
	k.flame(vec{0, flame, 0}, 1.3)
}

// bunting hangs between two lamps.
func (k *kit) bunting() {
	const flags, height, sag, drop = 18, world.LampHeight - 0.5, 0.55, 0.48

	colors := [...]paint{coral, gold, teal, white}
	cord := func(along float32) vec {
		share := along / flags

		return vec{(share - 0.5) * world.BuntingSpan, height - 4*sag*share*(1-share), 0}
	}

	for flag := range flags {
		along := float32(flag)
		k.hang(colors[flag%len(colors)], cord(along+0.14), cord(along+0.86), vec{0, -drop, 0}, 0, 1)
	}

	var points []vec

	for along := 0; along <= flags; along += 2 {
		points = append(points, cord(float32(along)))
	}

	k.tie(white, points)
}

func (k *kit) bench() {
	for _, side := range [...]float32{-0.8, 0.8} {
		k.box(iron, vec{side, -0.1, 0}, vec{0.1, 0.52, 0.5})
		k.beam(iron, vec{side, 0.4, -0.26}, vec{side, 1, -0.36}, 0.08)
	}

	k.box(pine, vec{0, 0.42, 0.03}, vec{2.05, 0.09, 0.58})
	k.box(pine, vec{0, 0.6, -0.25}, vec{2.05, 0.17, 0.06})
	k.box(pine, vec{0, 0.84, -0.29}, vec{2.05, 0.17, 0.06})
}

func (k *kit) planter() {
	const blooms = 11

	k.lathe(8, tier{0.42, -0.1, clay, 0}, tier{0.6, 0.48, clay, 0.3}, tier{0.68, 0.48, clay, 0}, tier{0.68, 0.62, clay, 0})
	k.ball(leaf, vec{0, 0.72, 0}, vec{0.64, 0.5, 0.64}, 7)

	for bloom := range blooms {
		// A golden-angle spiral spreads them over the dome.
		dome := onDial(72-5.5*float32(bloom), 1)
		outward := shape.Around(0.382 * float64(bloom)).Mul(dome.X())
		centre := outward.Mul(0.65).Add(vec{0, 0.72 + 0.51*dome.Y(), 0})

		k.blossom([...]paint{pink, white, gold}[bloom%3], centre, outward.Add(vec{0, 1.2 * dome.Y(), 0}), 0.125)
	}
}

func (k *kit) barrels() {
	k.at(vec{-0.5, 0, 0}, 0, func() {
		k.lathe(8, tier{0.38, -0.1, pine, 0}, tier{0.47, 0.26, pine, 0}, tier{0.48, 0.35, iron, 0}, tier{0.48, 0.7, pine, 0},
			tier{0.47, 0.79, iron, 0}, tier{0.39, 1.08, pine, 0})
	})
	k.at(vec{0.5, 0, 0}, 15, func() { k.crate(0.42) })
	k.at(vec{0.5, 0.76, 0}, -20, func() { k.crate(0.26) })
}

func (k *kit) crate(half float32) {
	k.block(half, half, tier{0, -0.05, timber, 0}, tier{0, 0.3 * half, timber, 0}, tier{0, 1.5 * half, pine, 0}, tier{0, 1.8 * half, timber, 0})
}

// awning adds a striped slope from the middle of its upper edge, with a fringe that flutters.
func (k *kit) awning(coat paint, top, slope vec, width float32) {
	const stripes = 7

	step := vec{width / stripes, 0, 0}

	for stripe := range stripes {
		left := top.Add(step.Mul(float32(stripe) - stripes/2.0))
		right, color := left.Add(step), [...]paint{coat, white}[stripe%2]

		k.sheet(color, left.Add(slope), right.Add(slope), right, left)
		k.hang(color, left.Add(slope), right.Add(slope), vec{0, -0.26, 0}, 0.6, 1)
	}
}

// stall has a counter with three trays of goods.
func (k *kit) stall(coat paint, goods [3]paint) {
	const ridge, eaves = 3.15, 2.5

	k.face(cobbles, vec{-2, pavingLift / 2, 2.9}, vec{2, pavingLift / 2, 2.9}, vec{2, pavingLift / 2, -1.2}, vec{-2, pavingLift / 2, -1.2})
	k.block(1.45, 0.7, tier{0, -0.1, timber, 0}, tier{0, 0.2, timber, 0}, tier{0, 0.82, coat, 0.3}, tier{0.12, 0.82, pine, 0}, tier{0.12, 0.92, pine, 0})
	k.around(2, func(int) {
		k.awning(coat, vec{0, ridge, 0}, vec{0, eaves - ridge, 1.25}, 3.5)

		for _, side := range [...]float32{-1.5, 1.5} {
			k.beam(pine, vec{side, -0.1, 0.8}, vec{side, eaves + 0.2, 0.8}, 0.11)
		}
	})

	for tray, good := range goods {
		k.at(vec{0.92 * float32(tray-1), 0.92, 0.15}, 0, func() {
			k.box(timber, vec{}, vec{0.8, 0.14, 0.9})

			for _, heap := range [...]vec{{-0.18, 0.24, 0.2}, {0.18, 0.24, 0.2}, {0, 0.36, -0.12}} {
				k.ball(good, heap, vec{0.2, 0.19, 0.22}, 5)
			}
		})
	}
}

func (k *kit) fruitStall() {
	k.stall(coral, [...]paint{orange, lime, coral})
}

func (k *kit) flowerStall() {
	k.stall(blue, [...]paint{pink, gold, violet})
}

func (k *kit) fountain() {
	const jets, bowl = 6, 1.85

	k.face(cobbles, circle(20, tier{out: 4.1, height: pavingLift / 2})...)
	k.prism(12, tier{2.5, -0.1, stonework, 0}, tier{2.4, 0.5, stonework, 0.3}, tier{2.55, 0.52, white, 0}, tier{2.5, 0.7, white, 0},
		tier{2.15, 0.7, white, 0}, tier{2.15, 0.5, dressed, 0.5}, tier{1.7, 0.5, water, 0}, tier{1.45, 0.5, spray, 0}, tier{1.2, 0.5, water, 0})
	k.lathe(10, tier{0.55, 0.5, dressed, 0.3}, tier{0.26, 0.95, dressed, 0}, tier{0.3, 1.4, dressed, 0.5}, tier{1.05, bowl - 0.12, dressed, 0.1},
		tier{1.1, bowl, white, 0}, tier{0.92, bowl, white, 0}, tier{0.22, bowl, water, 0}, tier{0.13, 2.4, dressed, 0.3}, tier{0.45, 2.62, white, 0})
	k.ball(gold, vec{0, 2.82, 0}, vec{0.22, 0.24, 0.22}, 6)

	for jet := range jets {
		outward := shape.Around(float64(jet) / jets)
		drops := plume{outward.Mul(1.05).Add(vec{0, bowl, 0}), outward.Mul(0.55).Add(vec{0, 0.25, 0}), vec{0, -1.6, 0}, 0.9 + 0.03*float64(jet), 0.1, 0.2, 4}
		k.plumes = append(k.plumes, drops)

		for _, age := range [...]float32{0, 0.5} {
			k.beam(spray, drops.at(age), drops.at(age+0.5), 0.06)
		}
	}
}

func (k *kit) railing() {
	k.paling(timber, pine, 1.1)
}

func (k *kit) fence() {
	k.paling(white, white, 1.15)
}

// paling adds two rails between posts. Where two lengths meet, their posts are one.
func (k *kit) paling(posts, rails paint, height float32) {
	const half = world.FenceLength / 2.0

	for _, across := range [...]float32{-half, 0, half} {
		k.at(vec{across, 0, 0}, 0, func() {
			k.block(0, 0, tier{0.08, footing, posts, 0}, tier{0.08, height, posts, 0}, tier{0, height + 0.12, posts, 0})
		})
	}

	for _, share := range [...]float32{0.42, 0.84} {
		k.beam(rails, vec{-half, share * height, 0}, vec{half, share * height, 0}, 0.11)
	}
}

func (k *kit) flagpole() {
	const height = 9

	k.prism(6, tier{0.55, footing, stonework, 0}, tier{0.36, 0.6, stonework, 0})
	k.lathe(6, tier{0.11, 0.6, white, 0.2}, tier{0.07, height, white, 0})
	k.ball(gold, vec{0, height + 0.1, 0}, vec{0.18, 0.18, 0.18}, 6)

	for band, coat := range [...]paint{coral, white, teal} {
		top := height - 0.2 - 0.6*float32(band)
		k.hang(coat, vec{0, top, 0}, vec{0, top - 0.6, 0}, vec{-3, -0.2, 0}, 1, 6)
	}
}

func (k *kit) telescope() {
	const height = 1.35

	k.around(3, func(int) { k.beam(timber, vec{0, -0.1, 0.5}, vec{0, height, 0}, 0.08) })
	k.ball(iron, vec{0, height, 0}, vec{0.14, 0.14, 0.14}, 6)
	k.within(mgl32.Translate3D(0, height+0.18, 0).Mul4(mgl32.HomogRotate3DX(math.Pi/2-0.15)), func() {
		k.lathe(8, tier{0, -0.7, iron, 0}, tier{0.06, -0.7, iron, 0}, tier{0.07, -0.4, gold, 0}, tier{0.11, -0.38, gold, 0},
			tier{0.15, 0.5, coral, 0}, tier{0.19, 0.52, gold, 0}, tier{0.19, 0.72, gold, 0}, tier{0.15, 0.7, powder, 0})
	})
}
