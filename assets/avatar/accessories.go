package avatar

func (f *figure) neckwear() {
	[...]func(){NoNeckwear: nothing, Scarf: f.scarf, BowTie: f.bowTie, Neckerchief: f.neckerchief}[f.look.Neckwear]()
}

func (f *figure) gear() {
	[...]func(){
		NoGear: nothing, Backpack: f.backpack, WindUpKey: f.windUpKey, Wings: f.wings, Shield: f.shield,
		Rockets: f.rockets, Staff: f.staff, AirTank: f.airTank, LilyPad: f.lilyPad,
	}[f.look.Gear]()
}

func (f *figure) bowTie() {
	f.add(piece{bone: chest, color: f.Accent, at: xyz{0, 92.5, 20}, size: xyz{7, 7, 9}, bevel: 2})
	f.addPairs(piece{bone: chest, color: f.Accent, at: xyz{8, 92.5, 19.5}, size: xyz{6, 13, 7}, bevel: 1.6, narrow: xz{-1.3, 0}, angles: xyz{0, 0, -90}})
}

func (f *figure) neckerchief() {
	f.add(
		piece{bone: chest, color: f.Accent, at: xyz{0, 97.5, 0}, size: xyz{42, 8, 40}, bevel: 3},
		piece{bone: chest, color: f.Accent, at: xyz{0, 89, 19.5}, size: xyz{28, 16, 5}, bevel: 1.2, narrow: xz{0.85, 0}, angles: xyz{174, 0, 0}},
	)
}

// scarf streams over one shoulder, unless wide gear is there.
func (f *figure) scarf() {
	f.add(
		piece{bone: chest, color: f.Accent, at: xyz{0, 97, -1}, size: xyz{49, 12, 46}, bevel: 4.5},
		piece{bone: chest, color: f.Accent, at: xyz{-7, 86, 19}, size: xyz{10, 18, 4.5}, bevel: 1.8, angles: xyz{-5, 0, -8}},
	)

	if f.look.Gear != NoGear && f.look.Gear != Backpack && f.look.Gear != WindUpKey {
		return
	}

	f.add(
		piece{bone: scarfKnot, color: f.Accent, at: xyz{23, 97, -24}, size: xyz{4.5, 24, 11}, bevel: 1.8, angles: xyz{-101, -37, 0}},
		piece{bone: scarfEnd, color: f.Accent, at: xyz{33.5, 90, -38}, size: xyz{4.2, 22, 11}, bevel: 1.8, narrow: xz{0, -0.3}, angles: xyz{-124, -37, 0}},
		piece{bone: scarfEnd, color: cream, at: xyz{38.5, 84.4, -44.6}, size: xyz{4.8, 4, 14.8}, angles: xyz{-124, -37, 0}},
	)
}

func (f *figure) backpack() {
	f.add(
		piece{bone: pack, color: f.Gear, at: xyz{0, 77, -25}, size: xyz{38, 34, 20}, bevel: 5, narrow: xz{0.08, 0}},
		piece{bone: pack, color: f.Gear, at: xyz{0, 87, -26}, size: xyz{39.5, 15, 23.5}, bevel: 4},
		piece{bone: pack, color: leather, at: xyz{0, 83.5, -26.2}, size: xyz{7, 23.4, 24.4}, bevel: 2.4},
		piece{bone: pack, color: brass, at: xyz{0, 79, -38}, size: xyz{10, 7.5, 3.4}, bevel: 1},
		piece{shape: drum, bone: pack, color: cream, at: xyz{0, 55, -26}, size: xyz{16, 46, 16}, bevel: 2, angles: xyz{0, 0, 90}},
	)
	f.addPairs(
		piece{shape: drum, bone: pack, color: f.Accent, at: xyz{13, 55, -26}, size: xyz{17.2, 5, 17.2}, angles: xyz{0, 0, 90}},
		piece{bone: chest, color: leather, at: xyz{14, 79, 0}, size: xyz{5.5, 36, 36.4}, bevel: 1.5, narrow: xz{0, 0.06}},
	)
}

func (f *figure) windUpKey() {
	f.add(
		piece{shape: drum, bone: chest, color: steel, at: xyz{0, 78, -19}, size: xyz{17, 5, 17}, angles: xyz{90, 0, 0}},
		piece{shape: drum, bone: windUpKey, color: f.Gear, at: xyz{0, 78, -29}, size: xyz{7, 22, 7}, angles: xyz{90, 0, 0}},
	)
	f.addPairs(
		piece{shape: drum, bone: windUpKey, color: f.Gear, at: xyz{11.5, 78, -38}, size: xyz{21, 6, 21}, bevel: 1.5, angles: xyz{90, 0, 0}},
		piece{shape: drum, bone: windUpKey, color: leather, at: xyz{12.5, 78, -38}, size: xyz{8, 7, 8}, angles: xyz{90, 0, 0}},
	)
}

// wings are a bat's: three fingers fan out from each wrist.
func (f *figure) wings() {
	f.add(piece{bone: pack, color: f.Gear, at: xyz{0, 83, -19}, size: xyz{14, 14, 12}, bevel: 3})
	f.addPairs(
		piece{bone: pack, color: f.Gear, at: xyz{22, 89, -25}, size: xyz{6, 42, 6}, bevel: 2, angles: xyz{0, 0, -70}},
		piece{bone: pack, color: f.Gear, at: xyz{53, 86, -25}, size: xyz{15, 36, 4}, narrow: xz{0.92, 0}, angles: xyz{0, 0, -122}},
		piece{bone: pack, color: f.Gear, at: xyz{39, 78, -25}, size: xyz{22, 32, 3.4}, narrow: xz{0.92, 0}, angles: xyz{0, 0, -160}},
		piece{bone: pack, color: f.Gear, at: xyz{20, 76, -25}, size: xyz{27, 25, 2.8}, narrow: xz{0.92, 0}, angles: xyz{0, 0, -164}},
	)
}

// shield has a sword slung under it.
func (f *figure) shield() {
	slung, back := xyz{0, 0, 65}, xyz{0, 180, 0}

	f.add(
		piece{bone: pack, color: brass, at: xyz{0, 81, -28}, size: xyz{46, 26, 6}, bevel: 2},
		piece{bone: pack, color: brass, at: xyz{0, 59, -28}, size: xyz{46, 24, 6}, bevel: 2, narrow: xz{0.82, 0}, angles: xyz{0, 0, 180}},
		piece{bone: pack, color: f.Gear, at: xyz{0, 80, -29.5}, size: xyz{37, 20, 5}},
		piece{bone: pack, color: f.Gear, at: xyz{0, 61, -29.5}, size: xyz{37, 18, 5}, narrow: xz{0.85, 0}, angles: xyz{0, 0, 180}},
		piece{shape: plate, bone: pack, color: cream, at: xyz{0, 74, -32.5}, size: xyz{15, 15}, angles: back.Add(xyz{0, 0, 45})},
		piece{shape: plate, bone: pack, color: cream, at: xyz{0, 74, -32.5}, size: xyz{15, 15}, angles: back},
		piece{bone: pack, color: silver, at: xyz{0, 69, -22}, size: xyz{10, 80, 6}, bevel: 2, narrow: xz{0.3, 0}, angles: xyz{0, 0, -115}},
		piece{bone: pack, color: brass, at: xyz{-37, 86.5, -22}, size: xyz{24, 5, 7}, bevel: 2, angles: slung},
		piece{shape: drum, bone: pack, color: leather, at: xyz{-46, 90.5, -22}, size: xyz{6, 18, 6}, angles: slung},
		piece{bone: pack, color: brass, at: xyz{-55, 94.7, -22}, size: xyz{9, 9, 9}, bevel: 2.8},
	)
}

func (f *figure) rockets() {
	f.add(piece{bone: pack, color: steel, at: xyz{0, 77, -23}, size: xyz{30, 26, 14}, bevel: 3})
	f.addPairs(
		piece{shape: drum, bone: pack, color: f.Gear, at: xyz{15, 72, -30}, size: xyz{22, 28, 22}, bevel: 2},
		piece{shape: drum, bone: pack, color: f.Accent, at: xyz{15, 91, -30}, size: xyz{21, 11, 21}, narrow: xz{0.8, 0.8}},
		piece{shape: drum, bone: pack, color: steel, at: xyz{15, 55, -30}, size: xyz{19, 7, 19}, narrow: xz{0.35, 0.35}},
		piece{shape: drum, bone: pack, color: brass, at: xyz{15, 47, -30}, size: xyz{2, 10, 2}, narrow: xz{-5.5, -5.5}},
		piece{bone: pack, color: f.Accent, at: xyz{28, 64, -30}, size: xyz{14, 22, 3}, narrow: xz{0.8, 0}, angles: xyz{0, 0, 16}},
	)
}

// staff is slung under a book of spells.
func (f *figure) staff() {
	slung := xyz{0, 0, 62}

	f.add(
		piece{shape: drum, bone: pack, color: leather, at: xyz{-4, 74, -24}, size: xyz{5, 104, 5}, narrow: xz{-0.5, -0.5}, angles: slung},
		piece{shape: drum, bone: pack, color: brass, at: xyz{-50, 98.4, -24}, size: xyz{8, 8, 8}, narrow: xz{-1, -1}, angles: slung},
		piece{bone: pack, color: glass, at: xyz{-60, 103.7, -24}, size: xyz{18, 19, 18}, bevel: 5.4, angles: slung},
		piece{bone: pack, color: f.Gear, at: xyz{0, 76, -27}, size: xyz{28, 33, 14}, bevel: 2},
		piece{bone: pack, color: cream, at: xyz{1.5, 76, -27}, size: xyz{26.5, 34, 8}},
		piece{shape: plate, bone: pack, color: brass, at: xyz{0, 76, -34.5}, size: xyz{17, 17}, bevel: 5, angles: xyz{0, 180, 0}},
		piece{shape: plate, bone: pack, color: f.Gear, at: xyz{4, 78, -35}, size: xyz{13, 13}, bevel: 3.8, angles: xyz{0, 180, 0}},
	)
}

func (f *figure) airTank() {
	f.add(
		piece{shape: drum, bone: pack, color: f.Gear, at: xyz{0, 70, -29}, size: xyz{27, 44, 25}, bevel: 6},
		piece{shape: drum, bone: pack, color: ink, at: xyz{0, 79, -29}, size: xyz{28.5, 4, 26.5}},
		piece{shape: drum, bone: pack, color: ink, at: xyz{0, 62, -29}, size: xyz{28.5, 4, 26.5}},
		piece{shape: drum, bone: pack, color: silver, at: xyz{0, 94, -31}, size: xyz{8, 7, 8}},
		piece{shape: drum, bone: pack, color: f.Accent, at: xyz{0, 95, -37}, size: xyz{11, 4, 11}, angles: xyz{90, 0, 0}},
	)
}

func (f *figure) lilyPad() {
	f.add(
		piece{shape: drum, bone: pack, color: f.Gear, at: xyz{0, 72, -24}, size: xyz{58, 6, 52}, bevel: 2, angles: xyz{90, 0, 0}},
		piece{bone: pack, color: brass, at: xyz{0, 72, -31}, size: xyz{10, 10, 10}, bevel: 3},
	)

	for petal := range 6 {
		angles := xyz{0, 0, float32(60 * petal)}
		at := turn(angles).Rotate(xyz{0, 11, 0}).Add(xyz{0, 72, -29.5})

		f.add(piece{bone: pack, color: f.Accent, at: at, size: xyz{14, 17, 7}, bevel: 2.5, narrow: xz{0.55, 0.3}, angles: angles})
	}
}
