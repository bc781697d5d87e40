package avatar

func (f *figure) brimmedHat() {
	tilt := xyz{-9, 0, 0}

	f.add(
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 150.5, -1}, size: xyz{100, 6, 92}, bevel: 2, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 163, -3}, size: xyz{66, 26, 60}, bevel: 6, narrow: xz{0.16, 0.16}, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Accent, at: xyz{0, 157, -2}, size: xyz{68, 8, 62}, narrow: xz{0.04, 0.04}, angles: tilt},
		piece{bone: hat, color: cream, at: xyz{35, 167, -9}, size: xyz{3.5, 24, 6}, bevel: 1.4, narrow: xz{0, -1.1}, angles: xyz{-30, 0, -16}},
		piece{bone: hat, color: f.Gear, at: xyz{39, 179, -16}, size: xyz{3.9, 10, 12.6}, bevel: 1.4, narrow: xz{0, 0.7}, angles: xyz{-30, 0, -16}},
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
		piece{bone: chest, color: f.Accent, at: xyz{0, 97, 0.5}, size: xyz{47, 12, 43}, bevel: 4.5},
		piece{bone: chest, color: f.Accent, at: xyz{-7, 86, 19}, size: xyz{10, 18, 4.5}, bevel: 1.8, angles: xyz{-5, 0, -8}},
		piece{bone: scarfKnot, color: f.Accent, at: xyz{23, 97, -24}, size: xyz{4.5, 24, 11}, bevel: 1.8, angles: xyz{-101, -37, 0}},
		piece{bone: scarfEnd, color: f.Accent, at: xyz{33.5, 90, -38}, size: xyz{4.2, 22, 11}, bevel: 1.8, narrow: xz{0, -0.3}, angles: xyz{-124, -37, 0}},
		piece{bone: scarfEnd, color: cream, at: xyz{38.5, 84.4, -44.6}, size: xyz{4.8, 4, 14.8}, angles: xyz{-124, -37, 0}},
	)
}

func (f *figure) backpack() {
	f.add(
		piece{bone: pack, color: f.Gear, at: xyz{0, 77, -25}, size: xyz{38, 34, 20}, bevel: 5, narrow: xz{0.08, 0}},
		piece{bone: pack, color: leather, at: xyz{0, 88, -25.5}, size: xyz{38.5, 15, 22.5}, bevel: 4},
		piece{bone: pack, color: leather, at: xyz{0, 77, -35.4}, size: xyz{6, 14, 2}},
		piece{bone: pack, color: brass, at: xyz{0, 79, -36.6}, size: xyz{9, 7, 3}, bevel: 1},
		piece{shape: drum, bone: pack, color: cream, at: xyz{0, 55, -26}, size: xyz{17, 50, 17}, bevel: 2, angles: xyz{0, 0, 90}},
	)
	f.addPairs(
		piece{shape: drum, bone: pack, color: f.Accent, at: xyz{13, 55, -26}, size: xyz{18.2, 5, 18.2}, angles: xyz{0, 0, 90}},
		piece{bone: chest, color: leather, at: xyz{14, 83, 0}, size: xyz{5, 28, 35}, bevel: 1.5},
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
