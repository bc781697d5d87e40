package buildings

// A cottage's walls, in metres from its middle.
const cottageHalfWidth, cottageHalfDepth = 3, 2.3

// gable is a pitched roof whose ridge runs from side to side.
type gable struct {
	// halfLength and halfSpan are those of the walls, which end at eaves.
	halfLength, halfSpan, eaves float32
	rise, overhang              float32
	wall, tiles                 paint
}

// roof adds a roof whose foot flares, with the walls' triangles beneath it.
func (k *kit) roof(g gable) {
	thickness := 0.12 + 0.2*g.overhang
	end := g.halfLength + g.overhang
	profile := [...]vec{
		{0, g.eaves - 0.45*g.overhang, g.halfSpan + g.overhang},
		{0, g.eaves + 0.3*g.rise, 0.7 * g.halfSpan},
		{0, g.eaves + g.rise, 0},
	}
	left, right, up := vec{-end, 0, 0}, vec{end, 0, 0}, vec{0, thickness, 0}

	k.around(2, func(int) {
		for index, high := range profile[1:] {
			low := profile[index]
			a, b, c, d := low.Add(left), low.Add(right), high.Add(right), high.Add(left)
			dim, upperDim := 0.3-0.2*float32(index), 0.1-0.1*float32(index)

			k.shadedFace(g.tiles, []float32{dim, dim, upperDim, upperDim}, a.Add(up), b.Add(up), c.Add(up), d.Add(up))
			k.face(timber, d, c, b, a)
			k.face(white, b, c, c.Add(up), b.Add(up))
			k.face(white, d, a, a.Add(up), d.Add(up))
		}

		k.face(white, profile[0].Add(left), profile[0].Add(right), profile[0].Add(right).Add(up), profile[0].Add(left).Add(up))
		k.shadedFace(g.wall, []float32{0.35, 0.35, 0.55},
			vec{g.halfLength, g.eaves, g.halfSpan}, vec{g.halfLength, g.eaves, -g.halfSpan}, vec{g.halfLength, g.eaves + g.rise, 0})
	})

	k.box(paint{rgb: g.tiles.rgb}, vec{0, g.eaves + g.rise + thickness - 0.12, 0}, vec{2*end + 0.1, 0.2, 0.3})
}

// walls adds plaster on a stone plinth, shaded under the eaves.
func (k *kit) walls(coat paint, halfWidth, halfDepth, height float32) {
	k.block(halfWidth, halfDepth,
		tier{0.07, footing, stonework, 0}, tier{0.07, 0.72, stonework, 0}, tier{0, 0.78, dressed, 0.1},
		tier{0, height - 0.8, coat, 0}, tier{0, height, coat, 0.35})
}

// window adds four panes in a white frame, from the middle of its sill on a wall that faces the front.
func (k *kit) window(sill vec, width, height float32) {
	k.panel(white, sill.Add(vec{0, -0.09, 0.04}), width+0.18, height+0.18)
	k.panel(windowGlass, sill.Add(vec{0, 0, 0.06}), width, height)
	k.panel(white, sill.Add(vec{0, 0, 0.08}), 0.06, height)
	k.panel(white, sill.Add(vec{0, height/2 - 0.03, 0.08}), width, 0.06)
}

// dressedWindow has shutters, and a box of flowers.
func (k *kit) dressedWindow(sill vec, shutters, flowers paint) {
	k.window(sill, 0.8, 1)

	for _, side := range [...]float32{-1, 1} {
		k.panel(shutters, sill.Add(vec{side * 0.68, -0.05, 0.06}), 0.34, 1.1)
	}

	k.box(timber, sill.Add(vec{0, -0.36, 0.16}), vec{1.1, 0.26, 0.3})

	k.at(sill.Add(vec{0, -0.1, 0.18}), 0, func() { k.block(0.42, 0.04, tier{0.15, 0, leaf, 0.3}, tier{0, 0.2, leaf, 0}) })

	for index := range 4 {
		k.blossom(flowers, sill.Add(vec{0.27 * (float32(index) - 1.5), 0.05 * float32(index%2), 0.34}), vec{0, 0.5, 1}, 0.11)
	}
}

func (k *kit) porthole(centre vec, radius float32) {
	k.disc(white, centre.Add(vec{0, 0, 0.04}), radius+0.1, 10)
	k.disc(windowGlass, centre.Add(vec{0, 0, 0.06}), radius, 10)
}

// door adds a round-headed one, with a lit pane.
func (k *kit) door(coat paint, foot vec) {
	k.archway(white, foot.Add(vec{0, 0, 0.1}), 1.45, 2.36)
	k.archway(coat, foot.Add(vec{0, 0, 0.12}), 1.15, 2.2)
	k.disc(windowGlass, foot.Add(vec{0, 1.62, 0.14}), 0.22, 8)
	k.disc(gold, foot.Add(vec{0.38, 1.02, 0.14}), 0.06, 5)
}

// doorstep lays flat stones from a door towards the paving.
func (k *kit) doorstep(foot vec) {
	for stone := range 5 {
		k.at(foot.Add(vec{0.14 - 0.28*float32(stone%2), 0.03, 0.6 + 0.88*float32(stone)}), 25*float32(stone), func() {
			k.face(dressed, circle(6, tier{out: 0.46})...)
		})
	}
}

func (k *kit) chimney(foot vec, height float32) {
	k.at(foot, 0, func() {
		k.block(0.36, 0.36, tier{0, 0, stonework, 0.5}, tier{0, height, stonework, 0}, tier{0.09, height, dressed, 0.3}, tier{0.09, height + 0.2, dressed, 0})
		k.lathe(5, tier{0.2, height + 0.2, clay, 0.3}, tier{0.16, height + 0.55, clay, 0})
		k.smoke(vec{0, height + 0.6, 0})
	})
}

func (k *kit) shrub(foot vec, radius float32) {
	k.ball(leaf, foot.Add(vec{0, 0.6 * radius, 0}), vec{radius, 0.9 * radius, radius}, 7)
}

// cottage has one floor, and a dormer over its door.
func (k *kit) cottage(wall, tiles, trim, flowers paint) {
	const eaves = 3.1

	k.walls(wall, cottageHalfWidth, cottageHalfDepth, eaves)
	k.roof(gable{cottageHalfWidth, cottageHalfDepth, eaves, 2.3, 0.45, wall, tiles})
	k.chimney(vec{1.9, 4.2, -0.7}, 1.8)
	k.door(trim, vec{0, 0, cottageHalfDepth})
	k.doorstep(vec{0, 0, cottageHalfDepth})

	for _, side := range [...]float32{-1, 1} {
		k.dressedWindow(vec{side * 1.85, 1.3, cottageHalfDepth}, trim, flowers)
		k.at(vec{}, 180, func() { k.window(vec{side * 1.4, 1.3, cottageHalfDepth}, 0.8, 1) })
		k.at(vec{}, side*90, func() {
			k.dressedWindow(vec{0, 1.3, cottageHalfWidth}, trim, flowers)
			k.porthole(vec{0, 3.85, cottageHalfWidth}, 0.32)
		})
	}

	k.box(wall, vec{0, 3.3, 1.3}, vec{1.4, 1.15, 1.7})
	k.window(vec{0, 3.72, 2.15}, 0.66, 0.66)
	k.at(vec{0, 0, 1.15}, 90, func() { k.roof(gable{1, 0.7, 4.45, 0.62, 0.2, wall, tiles}) })
	k.shrub(vec{-2.85, 0, 2.3}, 0.6)
}

func (k *kit) roseCottage() {
	k.cottage(rose, tealTiles, teal, pink)
}

func (k *kit) blueCottage() {
	k.cottage(powder, redTiles, blue, white)
}

// tallCottage turns its gable to the street, and has a shop's awning.
func (k *kit) tallCottage() {
	const eaves, floor = 5.2, 3.05

	k.walls(butter, cottageHalfWidth, cottageHalfDepth, eaves)
	k.block(cottageHalfWidth, cottageHalfDepth, tier{0.07, floor, timber, 0.2}, tier{0.07, floor + 0.2, timber, 0})
	k.at(vec{}, 90, func() { k.roof(gable{cottageHalfDepth, cottageHalfWidth, eaves, 2.7, 0.45, butter, redTiles}) })
	k.chimney(vec{-1.6, 6, -0.9}, 1.9)

	k.door(coral, vec{-1.7, 0, cottageHalfDepth})
	k.doorstep(vec{-1.7, 0, cottageHalfDepth})
	k.window(vec{0.35, 1.05, cottageHalfDepth}, 1.2, 1.2)
	k.window(vec{1.75, 1.05, cottageHalfDepth}, 1.2, 1.2)
	k.awning(teal, vec{1.05, 3, cottageHalfDepth}, vec{0, -0.5, 0.95}, 3.1)

	for _, side := range [...]float32{-1, 1} {
		k.dressedWindow(vec{side * 1.4, 3.8, cottageHalfDepth}, teal, pink)
	}

	k.around(2, func(int) { k.porthole(vec{0, 6.15, cottageHalfDepth}, 0.42) })

	for _, sill := range [...]float32{1.3, 3.7} {
		k.at(vec{}, 180, func() { k.window(vec{0, sill, cottageHalfDepth}, 1.4, 1) })
		k.at(vec{}, 90, func() { k.around(2, func(int) { k.window(vec{0, sill, cottageHalfWidth}, 1.4, 0.95) }) })
	}
}

// beachHut is striped, and stands on a deep sill because the sand slopes.
func (k *kit) beachHut() {
	const half, eaves, stripes = 1.2, 2.4, 7

	k.block(half, half, tier{0.08, 2 * footing, pine, 0}, tier{0.08, 0.2, pine, 0})
	k.around(4, func(int) {
		for stripe := range stripes {
			k.panel([...]paint{teal, white}[stripe%2], vec{2 * half * float32(stripe-stripes/2) / stripes, 0.2, half}, 2*half/stripes, eaves-0.2)
		}
	})
	k.at(vec{}, 90, func() { k.roof(gable{half, half, eaves, 0.95, 0.25, white, redTiles}) })
	k.archway(white, vec{0, 0.2, half + 0.03}, 1.15, 2.05)
	k.archway(gold, vec{0, 0.2, half + 0.05}, 0.95, 1.95)
	k.porthole(vec{0, 1.6, half + 0.03}, 0.16)
}
