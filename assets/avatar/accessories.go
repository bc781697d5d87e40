package avatar

func (f *figure) brimmedHat() {
	tilt := xyz{-7, 0, 0}

	f.add(
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 152, -1}, size: xyz{102, 6, 94}, bevel: 2, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 164.5, -2.5}, size: xyz{70, 28, 64}, bevel: 6, narrow: xz{0.16, 0.16}, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Accent, at: xyz{0, 158.5, -1.8}, size: xyz{72, 8, 66}, narrow: xz{0.04, 0.04}, angles: tilt},
	)

	// Goggles, pushed up on the crown.
	f.addPairs(
		piece{shape: drum, bone: hat, color: brass, at: xyz{9.5, 165.5, 29.5}, size: xyz{18, 9, 17}, bevel: 1.5, angles: xyz{76, 6, 0}},
		piece{shape: plate, bone: hat, color: glass, at: xyz{10, 166.7, 34.4}, size: xyz{12, 11}, bevel: 3.4, angles: xyz{-14, 6, 0}},
	)
}

func (f *figure) aerial() {
	f.add(
		piece{shape: drum, bone: head, color: steel, at: xyz{0, 154, 0}, size: xyz{20, 6, 20}, narrow: xz{0.3, 0.3}},
		piece{shape: drum, bone: aerial, color: steel, at: xyz{0, 163, 0}, size: xyz{3.6, 18, 3.6}},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 175, 0}, size: xyz{13, 13, 13}, bevel: 3.8},
	)
}

func (f *figure) scarf() {
	f.add(
		piece{bone: chest, color: f.Accent, at: xyz{0, 97, -1}, size: xyz{49, 12, 46}, bevel: 4.5},
		piece{bone: chest, color: f.Accent, at: xyz{-7, 86, 19}, size: xyz{10, 18, 4.5}, bevel: 1.8, angles: xyz{-5, 0, -8}},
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
