package avatar

// A helmet's shell holds any kind of head, and stops just behind the face.

func (f *figure) knightHelm() {
	f.add(
		piece{bone: head, color: silver, at: xyz{0, 128, -4.5}, size: xyz{78, 60, 59}, bevel: 9},
		// The visor, pushed up.
		piece{bone: head, color: silver, at: xyz{0, 148, 21}, size: xyz{72, 17, 28}, bevel: 4, angles: xyz{-16, 0, 0}},
		piece{bone: head, color: silver, at: xyz{0, 101.5, 24}, size: xyz{62, 10, 14}, bevel: 3},
		piece{bone: head, color: brass, at: xyz{0, 134, -9}, size: xyz{8, 54, 53}, bevel: 3.5},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 169, -2}, size: xyz{11, 24, 16}, bevel: 4, narrow: xz{-0.7, -0.9}, angles: xyz{-12, 0, 0}},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 173, -20}, size: xyz{23, 19, 34}, bevel: 6.5, angles: xyz{-18, 0, 0}},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 164, -33}, size: xyz{19, 20, 14}, bevel: 4, narrow: xz{0.6, 0.5}, angles: xyz{-160, 0, 0}},
	)
	f.addPairs(
		piece{bone: head, color: silver, at: xyz{31, 120, 23}, size: xyz{12, 42, 14}, bevel: 3},
		piece{shape: drum, bone: head, color: brass, at: xyz{39.5, 138, 6}, size: xyz{15, 5, 15}, angles: xyz{0, 0, -90}},
		piece{bone: head, color: cream, at: xyz{46, 150, 0}, size: xyz{5, 30, 20}, bevel: 2, narrow: xz{0.3, 0.7}, angles: xyz{-24, 0, -28}},
	)

	for _, x := range [...]float32{-18, -6, 6, 18} {
		f.add(piece{shape: plate, bone: head, color: ink, at: xyz{x, 152, 35}, size: xyz{4, 8}, bevel: 1, angles: xyz{-16, 0, 0}})
	}
}

func (f *figure) spaceHelmet() {
	f.add(
		piece{shape: drum, bone: head, color: f.Hat, at: xyz{0, 131, -5}, size: xyz{92, 60, 76}, bevel: 9, angles: xyz{90, 0, 0}},
		piece{shape: plate, bone: head, color: steel, at: xyz{0, 127, 25.4}, size: xyz{66, 52}, bevel: 14},
		piece{shape: drum, bone: head, color: f.Accent, at: xyz{0, 131, -10}, size: xyz{94, 9, 78}, angles: xyz{90, 0, 0}},
		piece{shape: drum, bone: aerial, color: steel, at: xyz{-24, 168, 0}, size: xyz{3, 16, 3}, angles: xyz{0, 0, 14}},
		piece{bone: aerial, color: f.Accent, at: xyz{-26.5, 177, 0}, size: xyz{9, 9, 9}, bevel: 2.8},
		piece{shape: plate, bone: head, color: f.Accent, at: xyz{0, 132, -35.5}, size: xyz{18, 18}, bevel: 5.2, angles: xyz{0, 180, 0}},
		piece{shape: plate, bone: head, color: brass, at: xyz{0, 132, -36}, size: xyz{34, 3.6}, bevel: 1.2, angles: xyz{0, 180, 20}},
	)
	f.add(ring(piece{bone: head, color: brass, at: xyz{0, 127, 27}, size: xyz{0, 6, 12}}, xz{34, 27})...)
	f.addPairs(piece{shape: drum, bone: head, color: steel, at: xyz{48, 130, 4}, size: xyz{22, 8, 22}, bevel: 2, angles: xyz{0, 0, -90}})
}

// sharkHood is a diver's: it has a fin, a mask pushed up, and a snorkel.
func (f *figure) sharkHood() {
	f.add(
		piece{bone: head, color: f.Hat, at: xyz{0, 127, -4}, size: xyz{77, 58, 58}, bevel: 9},
		piece{bone: head, color: f.Hat, at: xyz{0, 165, -11}, size: xyz{15, 34, 40}, bevel: 2.5, narrow: xz{0.6, 0.82}, angles: xyz{-20, 0, 0}},
		piece{bone: head, color: f.Accent, at: xyz{0, 143, -4}, size: xyz{79, 7, 60}, bevel: 3},
		piece{bone: head, color: f.Accent, at: xyz{0, 146, 27}, size: xyz{54, 22, 14}, bevel: 4, angles: xyz{-12, 0, 0}},
		piece{shape: plate, bone: head, color: glass, at: xyz{0, 147.5, 34.4}, size: xyz{44, 13}, bevel: 3.5, angles: xyz{-12, 0, 0}},
		piece{shape: plate, bone: head, color: glint, at: xyz{11, 147.6, 35}, size: xyz{10, 2.6}, angles: xyz{-12, 0, 50}},
		piece{shape: drum, bone: head, color: f.Gear, at: xyz{43, 139, 12}, size: xyz{8, 66, 8}},
		piece{shape: drum, bone: head, color: f.Gear, at: xyz{34, 105, 20}, size: xyz{8, 28, 8}, bevel: 2, angles: xyz{0, 42, 80}},
		piece{shape: drum, bone: head, color: f.Accent, at: xyz{46, 173, 12}, size: xyz{11, 14, 11}, bevel: 1.5, angles: xyz{0, 0, -32}},
	)
	f.addPairs(piece{bone: head, color: f.Hat, at: xyz{31, 121, 22}, size: xyz{11, 40, 12}, bevel: 4})
}
