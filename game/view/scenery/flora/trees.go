package flora

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

// broadleaf returns a tree with a crown of one great clump and some lesser ones on boughs.
// The crown's height is so many times its width.
func broadleaf(kind world.PropKind, leaves foliage, bark uint32, stretch float32, boughs int) species {
	form := kind.Form()
	height, radius, trunk := float32(form.CrownHeight), float32(form.CrownRadius), 0.8*float32(form.Radius)

	build := func(geometry *render3d.Geometry) {
		addTrunk(geometry, trunk, height, bark)

		if boughs == 0 {
			addFoliage(geometry, shape.Up.Mul(height), radius, stretch, leaves, 22)

			return
		}

		addFoliage(geometry, shape.Up.Mul(height+0.2*radius*stretch), 0.82*radius, stretch, leaves, 22)

		for bough := range boughs {
			share := float32(bough) / float32(boughs)
			outward := shape.Around(float64(share) + 0.05*float64(bough%2))
			clump := outward.Mul(0.62 * radius).Add(shape.Up.Mul(height - radius*stretch*(0.48-0.3*share)))
			fork := shape.Up.Mul(clump.Y() - 0.6*radius)

			addLimb(geometry, 4, 0.55*trunk, 0.3*trunk, bark, fork, clump)
			addFoliage(geometry, clump, radius*(0.5+0.06*share), 0.9*stretch, leaves, 12)
		}
	}

	crown := clumps
	if boughs == 0 {
		crown = round
	}

	return species{
		build: build, sway: 0.012, variety: 0.2, slack: 0.2*radius*radius + 0.5,
		standIn: standIn{
			outline: crown, middle: height + 0.06*radius*stretch, halfWidth: 0.9 * radius, halfHeight: 0.82 * radius * stretch,
			trunk: trunk, bark: render3d.Hex(bark),
			shade: render3d.Hex(leaves.shade), crest: render3d.Hex(leaves.crest).Mul(1.08),
		},
	}
}

// addTrunk reaches below the ground, so that it stands in a slope.
func addTrunk(geometry *render3d.Geometry, radius, height float32, bark uint32) {
	const sides = 7

	first := len(geometry.Colors)

	shape.AddLathe(geometry, sides,
		shape.Ring{Radius: radius * 0.65, Height: height, Color: bark},
		shape.Ring{Radius: radius * 0.9, Height: 4 * radius, Color: bark},
		shape.Ring{Radius: radius * 1.2, Height: 0.8 * radius, Color: bark},
		shape.Ring{Radius: radius * 2.4, Height: -4.4 * radius, Color: bark})

	// Streaks keep it round in the shade.
	for index := first; index < len(geometry.Colors); index++ {
		streak := (index - first) % (sides + 1) % sides * 3 % sides
		geometry.Colors[index] = geometry.Colors[index].Vec3().Mul(0.7 + 0.11*float32(streak)).Vec4(1)
	}
}

// conifer returns a tree of tiers from a height up. Each goes from the colour of its top to that of its hem.
func conifer(kind world.PropKind, lowest float32, tiers int, top, hem, bark uint32) species {
	const underside = 0x1f6a5a

	form := kind.Form()
	height, radius, trunk := float32(form.Height), float32(form.CrownRadius), 0.8*float32(form.Radius)
	step := (height - lowest) / (float32(tiers) + 0.7)

	build := func(geometry *render3d.Geometry) {
		addTrunk(geometry, trunk, lowest+step, bark)

		first := len(geometry.Positions)

		for tier := range tiers {
			base := lowest + step*float32(tier)
			width := radius * (1 - 0.9*(base-lowest)/(height-lowest))
			rim := shape.Ring{Radius: 1.08 * width, Height: base, Color: hem, Scallop: 0.2 * width}

			addPlaced(geometry, mgl32.HomogRotate3DY(float32(tier)), func() {
				shape.AddLathe(geometry, 14,
					shape.Ring{Height: base + 1.7*step, Color: top},
					shape.Ring{Radius: 0.6 * width, Height: base + 0.62*step, Color: top, Scallop: 0.08 * width},
					shape.Ring{Radius: 0.8 * width, Height: base + 0.33*step, Color: hem, Scallop: 0.14 * width},
					rim)

				rim.Color = underside
				shape.AddLathe(geometry, 14, rim, shape.Ring{Height: base + 0.3*step, Color: underside})
			})
		}

		setFinish(geometry, first, leafy/2)
	}

	return species{
		build: build, sway: 0.008, variety: 0.1, slack: 0.3*radius*radius - 0.3,
		standIn: standIn{
			outline: spire, middle: (lowest + height) / 2, halfWidth: 1.05 * radius, halfHeight: (height - lowest) / 2,
			shade: render3d.Mix(render3d.Hex(hem), render3d.Hex(top), 0.4), crest: render3d.Hex(top), trunk: trunk, bark: render3d.Hex(bark),
		},
	}
}

// snowyFir keeps its dark hems from far away, or its woods would be lost on the snow.
func snowyFir() species {
	const needles = 0x2f8c7c

	fir := conifer(world.SnowyFir, 1.5, 4, snow, needles, darkBark)
	fir.standIn.shade, fir.standIn.crest = render3d.Hex(0x14908c), render3d.Hex(0xcdf4f4)

	return fir
}

const palmLean, palmHeight, palmBark = 1.7, 7, 0xc29662

var palmLeaves = foliage{shade: 0x17764a, crest: 0x6cc444}

func addPalm(geometry *render3d.Geometry) {
	const joints, sides, coconuts = 9, 6, 3

	var trunk [joints]mgl32.Vec3

	for index := range trunk {
		share := float32(index) / (joints - 1)
		trunk[index] = mgl32.Vec3{palmLean * (share*share*(2.2-1.2*share) - 0.01), (palmHeight+0.6)*share - 0.6, 0}
	}

	addLimb(geometry, sides, 0.3, 0.16, palmBark, trunk[:]...)

	for index := range geometry.Colors {
		if index/sides%2 == 1 {
			geometry.Colors[index] = shape.Paint(0x9c7048)
		}
	}

	top := trunk[joints-1]
	leaf{length: 3.7, width: 0.72, rise: 4.2, droop: 3.2, stations: 8, notch: 0.25, colors: palmLeaves}.addRosette(geometry, top, 9, 0.35)

	for coconut := range coconuts {
		addBall(geometry, top.Add(shape.Around(float64(coconut)/coconuts).Mul(0.28)).Sub(shape.Up.Mul(0.25)), 0.22, 0x7a4e2c)
	}
}

// bush returns a low clump, with so many blooms of a colour.
func bush(leaves foliage, blooms int, color uint32) species {
	const middle, radius, stretch = 0.55, 1.15, 0.8

	build := func(geometry *render3d.Geometry) {
		addFoliage(geometry, shape.Up.Mul(middle), radius, stretch, leaves, 16)

		// Each bloom lies on one of the upper vertices, which come first.
		for bloom, skin := 0, len(geometry.Positions); bloom < blooms; bloom++ {
			vertex := skin/8 + bloom*(skin*3/8)/blooms
			addBloom(geometry, geometry.Positions[vertex], geometry.Normals[vertex], 0.15, color)
		}
	}

	return species{
		build: build, sway: 0.03, variety: 0.18, slack: 1.5, lies: true,
		standIn: lump(middle, 0.9*radius, 0.8*radius*stretch, leaves.shade, leaves.crest),
	}
}

// addBloom adds a low cone of petals round a pale heart.
func addBloom(geometry *render3d.Geometry, at, facing mgl32.Vec3, radius float32, color uint32) {
	first := len(geometry.Positions)

	addPlaced(geometry, render3d.Translate(at).Mul4(mgl32.QuatBetweenVectors(shape.Up, facing).Mat4()), func() {
		shape.AddLathe(geometry, 10,
			shape.Ring{Height: 1.1 * radius, Color: 0xffb090},
			shape.Ring{Radius: radius, Height: 0.1 * radius, Color: color, Scallop: 0.6 * radius})
	})
	setFinish(geometry, first, 0.3*glowing)
}

const charcoal = 0x3a3040

func addCharredTree(geometry *render3d.Geometry) {
	addLimb(geometry, 6, 0.42, 0.03, charcoal,
		mgl32.Vec3{0, -0.6, 0}, mgl32.Vec3{0.05, 1.2, 0}, mgl32.Vec3{-0.2, 2.8, 0.1}, mgl32.Vec3{0.25, 4.4, -0.1}, mgl32.Vec3{0, 6, 0})

	// Its foot still smoulders.
	for index := 0; index < 6; index += 3 {
		geometry.Colors[index], geometry.UVs[index] = shape.Paint(0xb03a18), mgl32.Vec2{0, float32(glowing)}
	}

	for bough := range 4 {
		outward, length := shape.Around(0.38*float64(bough)), 1.9-0.3*float32(bough)
		fork := shape.Up.Mul(1.9 + 0.75*float32(bough))
		elbow := fork.Add(outward.Mul(0.7 * length)).Add(shape.Up.Mul(0.3 * length))

		addLimb(geometry, 4, 0.19, 0.02, charcoal, fork, elbow, elbow.Add(outward.Mul(0.2*length)).Add(shape.Up.Mul(0.75*length)))
		addLimb(geometry, 3, 0.08, 0.01, charcoal, elbow, elbow.Add(shape.Around(0.38*float64(bough)+0.15).Mul(0.55*length)).Add(shape.Up.Mul(0.15)))
	}
}

const cactusShade, cactusCrest = 0x2f8a5c, 0x74c268

func addSaguaro(geometry *render3d.Geometry) {
	addCactusLimb(geometry, 0.44, mgl32.Vec3{0, -0.6, 0}, mgl32.Vec3{0, 2.5, 0}, mgl32.Vec3{0, 5, 0})

	for arm, fork := range [...]float32{1.8, 2.5, 3.2} {
		outward := shape.Around(0.42 * float64(arm))
		at := func(out, up float32) mgl32.Vec3 { return outward.Mul(out).Add(shape.Up.Mul(fork + up)) }

		addCactusLimb(geometry, 0.3-0.03*float32(arm), at(0.2, 0), at(0.85, 0.05), at(1.15, 0.45), at(1.18, 1.8-0.35*float32(arm)))
	}

	addBloom(geometry, mgl32.Vec3{0, 5.28, 0}, shape.Up, 0.22, 0xff7fa8)
}

// addCactusLimb adds a ribbed tube with a round end.
func addCactusLimb(geometry *render3d.Geometry, radius float32, path ...mgl32.Vec3) {
	const sides = 10

	first, end := len(geometry.Positions), path[len(path)-1]
	addLimb(geometry, sides, radius, radius, cactusCrest, append(path, end.Add(shape.Up.Mul(0.55*radius)), end.Add(shape.Up.Mul(0.85*radius)))...)

	for index := first; index < len(geometry.Positions); index++ {
		if index%2 == 0 {
			geometry.Colors[index] = shape.Paint(cactusShade)
		}

		if ring := (index-first)/sides - len(path); ring >= 0 {
			geometry.Positions[index] = geometry.Positions[index].Sub(geometry.Normals[index].Mul(radius * (0.3 + 0.7*float32(ring))))
			geometry.Normals[index] = geometry.Normals[index].Add(shape.Up.Mul(0.8 + 3*float32(ring))).Normalize()
		}
	}
}

const toadstoolRed, toadstoolCream = 0xf0483e, 0xfbeed6

// addToadstool adds one 4.2 m tall, with so many spots on its cap.
func addToadstool(geometry *render3d.Geometry, sides, spots int, color uint32) {
	shape.AddLathe(geometry, sides/2+1,
		shape.Ring{Radius: 0.36, Height: 3.2, Color: 0xd9bfa4},
		shape.Ring{Radius: 0.52, Height: 0.6, Color: toadstoolCream},
		shape.Ring{Radius: 0.62, Height: -0.8, Color: 0xd9bfa4})

	dome := len(geometry.Positions)

	shape.AddLathe(geometry, sides,
		shape.Ring{Height: 4.2, Color: color},
		shape.Ring{Radius: 0.9, Height: 4.05, Color: color},
		shape.Ring{Radius: 1.6, Height: 3.58, Color: color},
		shape.Ring{Radius: 1.98, Height: 2.9, Color: color})

	gills := len(geometry.Positions)

	shape.AddLathe(geometry, sides, shape.Ring{Radius: 1.98, Height: 2.9, Color: toadstoolCream}, shape.Ring{Height: 3.15, Color: 0xd98f5a})
	setFinish(geometry, gills, glowing/2)

	for spot := range spots {
		vertex := dome + (1+min(spot%3, 1))*(sides+1) + spot*sides/spots
		turn := mgl32.QuatBetweenVectors(shape.Up, geometry.Normals[vertex]).Mat4()

		addPlaced(geometry, render3d.Translate(geometry.Positions[vertex]).Mul4(turn), func() {
			shape.AddLathe(geometry, 7,
				shape.Ring{Height: 0.07, Color: toadstoolCream}, shape.Ring{Radius: 0.22 + 0.1*float32(spot%2), Height: -0.01, Color: toadstoolCream})
		})
	}
}

func addStump(geometry *render3d.Geometry) {
	shape.AddLathe(geometry, 10,
		shape.Ring{Height: 0.8, Color: 0xc99a5e},
		shape.Ring{Radius: 0.3, Height: 0.8, Color: 0xf0cf94},
		shape.Ring{Radius: 0.55, Height: 0.8, Color: 0xd9ac6c})
	shape.AddLathe(geometry, 10,
		shape.Ring{Radius: 0.55, Height: 0.8, Color: 0x8a5c3c},
		shape.Ring{Radius: 0.62, Height: 0.3, Color: 0x7a5238},
		shape.Ring{Radius: 1.15, Height: -0.4, Color: 0x4f7c3c, Scallop: 0.4})
}
