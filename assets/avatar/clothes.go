package avatar

func (f *figure) top() {
	[...]func(){
		Jacket: f.jacket, Casing: f.casing, Dungarees: f.dungarees, TShirt: f.tShirt, Stripes: f.stripes, Hoodie: f.hoodie,
		Tunic: f.tunic, Armour: f.armour, Spacesuit: f.spacesuit, Wetsuit: f.wetsuit, Ribs: f.ribs, Belly: f.belly,
	}[f.look.Top]()
}

func (f *figure) jacket() {
	f.add(
		piece{bone: chest, color: f.Top, at: xyz{0, 79, 0}, size: xyz{46, 40, 34}, bevel: 5, narrow: xz{0.1, 0.08}},
		piece{bone: hips, color: leather, at: xyz{0, 60.5, 0}, size: xyz{45, 7, 34}, bevel: 2.5},
		piece{bone: hips, color: brass, at: xyz{0, 60, 17}, size: xyz{9, 7.5, 3}, bevel: 1},
		piece{shape: plate, bone: chest, color: cream, at: xyz{0, 79, 16.8}, size: xyz{9, 30}, angles: xyz{-2, 0, 0}},
	)
	f.addPairs(
		piece{bone: leftUpperArm, color: f.Top, at: xyz{26, 82.5, 0}, size: xyz{14, 26, 15}, bevel: 4.5},
		piece{bone: leftLowerArm, color: f.Top, at: xyz{26, 68, 0}, size: xyz{15, 19, 16}, bevel: 3, narrow: xz{0.2, 0.2}},
	)
}

func (f *figure) casing() {
	f.add(
		piece{bone: chest, color: f.Top, at: xyz{0, 80, 0}, size: xyz{40, 36, 36}, bevel: 6, narrow: xz{-0.16, -0.05}},
		piece{shape: drum, bone: hips, color: steel, at: xyz{0, 62, 0}, size: xyz{27, 12, 24}},
		piece{bone: chest, color: cream, at: xyz{0, 80, 18}, size: xyz{28, 22, 5}, bevel: 2},
		piece{shape: plate, bone: chest, color: f.Accent, at: xyz{0, 73.8, 21}, size: xyz{17, 2.4}},
	)
	f.addPairs(
		// The two halves of a heart.
		piece{shape: plate, bone: chest, color: f.Accent, at: xyz{1.8, 82.6, 21}, size: xyz{6, 11}, bevel: 1.5, angles: xyz{0, 0, -45}},
		piece{bone: leftUpperArm, color: f.Accent, at: xyz{27, 90, 0}, size: xyz{15, 15, 17}, bevel: 4.5},
		piece{shape: drum, bone: leftUpperArm, color: steel, at: xyz{26.5, 78, 0}, size: xyz{8, 16, 8}},
		piece{bone: leftLowerArm, color: f.Top, at: xyz{26.5, 66, 0}, size: xyz{16, 18, 17}, bevel: 3.5, narrow: xz{0.25, 0.25}},
	)
}

func (f *figure) dungarees() {
	f.add(
		piece{bone: chest, color: f.Skin, at: xyz{0, 84, 0}, size: xyz{40, 34, 29}, bevel: 6, narrow: xz{0.08, 0.05}},
		piece{bone: chest, color: f.Top, at: xyz{0, 68, 0}, size: xyz{44.5, 18, 33}, bevel: 3.5},
		piece{bone: chest, color: f.Top, at: xyz{0, 77, 0}, size: xyz{28, 20, 34}, bevel: 2.5},
		piece{bone: chest, color: cream, at: xyz{0, 91.5, 14}, size: xyz{8, 17, 9}, bevel: 2, narrow: xz{-2.2, -0.2}},
		piece{shape: plate, bone: chest, color: f.Accent, at: xyz{0, 74.5, 17.5}, size: xyz{11, 8}, bevel: 2},
	)
	f.addPairs(
		piece{bone: chest, color: f.Top, at: xyz{10.5, 91, 0}, size: xyz{6, 21, 32}, bevel: 2},
		piece{shape: plate, bone: chest, color: brass, at: xyz{9.4, 82.4, 17.5}, size: xyz{4.4, 4.4}, bevel: 1.3},
		piece{bone: leftUpperArm, color: f.Skin, at: xyz{25.5, 82.5, 0}, size: xyz{13, 26, 14}, bevel: 4.5},
		piece{bone: leftLowerArm, color: f.Skin, at: xyz{26, 67.5, 0}, size: xyz{12.5, 20, 13}, bevel: 3.5},
	)
}

// torso adds a plain chest, whose front and back are 17 cm from its middle.
func (f *figure) torso(color Color) {
	f.add(piece{bone: chest, color: color, at: xyz{0, 79, 0}, size: xyz{45, 41, 34}, bevel: 5, narrow: xz{0.08, 0}})
}

func (f *figure) arms(upper, lower Color) {
	f.addPairs(
		piece{bone: leftUpperArm, color: upper, at: xyz{26, 83, 0}, size: xyz{14.5, 25, 15.5}, bevel: 4.5},
		piece{bone: leftLowerArm, color: lower, at: xyz{26, 67.5, 0}, size: xyz{11.5, 20, 12}, bevel: 3.5},
	)
}

func (f *figure) tShirt() {
	f.torso(f.Top)
	f.arms(f.Top, f.Skin)
	f.add(mark(chest, cream, xyz{0, 78, 17.5}, 17, 17, 0), mark(chest, f.Accent, xyz{0, 78, 18}, 9, 9, 45))
}

func (f *figure) stripes() {
	f.torso(f.Top)
	f.arms(f.Top, f.Top)

	for _, y := range [...]float32{67, 77, 87} {
		for _, facing := range [...]float32{0, 180} {
			angles := xyz{0, facing, 0}
			at := turn(angles).Rotate(xyz{0, y, 17.3})

			f.add(piece{shape: plate, bone: chest, color: cream, at: at, size: xyz{34, 5}, bevel: 1, angles: angles})
		}
	}
}

func (f *figure) hoodie() {
	f.torso(f.Top)
	f.arms(f.Top, f.Top)
	f.add(piece{bone: chest, color: f.Top.mixed(cream, 0.4), at: xyz{0, 68, 16}, size: xyz{28, 12, 5}, bevel: 1.6, narrow: xz{0.25, 0}})
	f.addPairs(mark(chest, cream, xyz{5, 86, 17.5}, 2, 14, 0))

	if f.look.Gear == NoGear {
		f.add(piece{bone: chest, color: f.Top.mixed(cream, 0.4), at: xyz{0, 89, -19}, size: xyz{22, 19, 12}, bevel: 4, narrow: xz{-0.7, 0}})
	}
}

func (f *figure) tunic() {
	f.torso(f.Top)
	f.add(piece{bone: chest, color: f.Accent, at: xyz{0, 63, 0}, size: xyz{46.5, 7, 36}, bevel: 2.5})
	f.addPairs(
		piece{bone: leftUpperArm, color: f.Top, at: xyz{26, 83, 0}, size: xyz{14.5, 25, 15.5}, bevel: 4.5},
		piece{bone: leftLowerArm, color: f.Top, at: xyz{27, 68, 0}, size: xyz{20, 19, 25}, bevel: 2.5, narrow: xz{0.4, 0.48}},
		piece{bone: leftLowerArm, color: f.Accent, at: xyz{27, 60, 0}, size: xyz{20.5, 4, 25.5}, bevel: 1.5},
	)
}

func (f *figure) armour() {
	f.torso(silver)
	f.arms(steel, silver)
	f.add(
		piece{bone: chest, color: f.Top, at: xyz{0, 77, 0}, size: xyz{27, 39, 36}, bevel: 2},
		piece{bone: chest, color: leather, at: xyz{0, 63, 0}, size: xyz{46.5, 6, 37.5}, bevel: 2.5},
		mark(chest, brass, xyz{0, 81, 18.5}, 5, 19, 0),
		mark(chest, brass, xyz{0, 83, 18.5}, 16, 5, 0),
	)
	f.addPairs(piece{bone: leftUpperArm, color: silver, at: xyz{31, 89, 0}, size: xyz{25, 16, 26}, bevel: 5, narrow: xz{0.2, 0.2}, angles: xyz{0, 0, -22}})
}

func (f *figure) spacesuit() {
	f.torso(f.Top)
	f.add(
		piece{bone: chest, color: steel, at: xyz{0, 77, 17}, size: xyz{26, 17, 7}, bevel: 2},
		mark(chest, f.Accent, xyz{-6.5, 77, 21}, 6, 6, 0),
		mark(chest, glass, xyz{4.5, 79.5, 21}, 9, 3, 0),
		mark(chest, brass, xyz{4.5, 74.5, 21}, 9, 3, 0),
	)
	f.addPairs(
		piece{bone: leftUpperArm, color: f.Top, at: xyz{27, 83, 0}, size: xyz{18, 24, 20}, bevel: 5.5},
		piece{bone: leftLowerArm, color: f.Top, at: xyz{27, 67.5, 0}, size: xyz{18.5, 18, 20}, bevel: 4.5},
	)
}

func (f *figure) wetsuit() {
	f.torso(f.Top)
	f.arms(f.Accent, f.Top)
	f.add(
		piece{bone: chest, color: ink, at: xyz{0, 62, 0}, size: xyz{46.5, 6, 36}, bevel: 2.5},
		mark(chest, cream, xyz{0, 79, 17.5}, 20, 26, 0),
		mark(chest, steel, xyz{0, 79, 18}, 2, 26, 0),
	)
}

func (f *figure) ribs() {
	f.add(
		piece{bone: chest, color: ink, at: xyz{0, 83, 0}, size: xyz{22, 26, 22}, bevel: 4, narrow: xz{-0.4, -0.1}},
		piece{shape: drum, bone: chest, color: f.Top, at: xyz{0, 68, -3}, size: xyz{8, 22, 8}},
		piece{bone: chest, color: f.Top, at: xyz{0, 85, 0}, size: xyz{6, 24, 33}, bevel: 2},
	)

	for rib, width := range [...]float32{30, 38, 43} {
		f.add(piece{shape: drum, bone: chest, color: f.Top, at: xyz{0, 74 + 9*float32(rib), 0}, size: xyz{width, 5.4, 30}, bevel: 1.6})
	}

	f.addPairs(
		piece{bone: leftUpperArm, color: f.Top, at: xyz{25.5, 90, 0}, size: xyz{11, 11, 11}, bevel: 3.3},
		piece{shape: drum, bone: leftUpperArm, color: f.Top, at: xyz{26, 81, 0}, size: xyz{6, 16, 6}},
		piece{bone: leftLowerArm, color: f.Top, at: xyz{26, 73, 0}, size: xyz{9.5, 8, 9.5}, bevel: 2.8},
		piece{shape: drum, bone: leftLowerArm, color: f.Top, at: xyz{26, 65, 0}, size: xyz{6, 16, 6}},
	)
}

func (f *figure) belly() {
	f.add(
		piece{bone: chest, color: f.Top, at: xyz{0, 78, 0}, size: xyz{50, 46, 38}, bevel: 9, narrow: xz{0.18, 0.12}},
		piece{shape: drum, bone: chest, color: f.Top.mixed(cream, 0.7), at: xyz{0, 76, 15}, size: xyz{35, 14, 36}, bevel: 5, angles: xyz{88, 0, 0}},
	)
	f.arms(f.Top, f.Top)
}
