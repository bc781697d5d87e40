package avatar

// A helmet's shell holds any kind of head, and stops just behind the face.

func (f *figure) knightHelm() {
	f.add(
		piece{bone: head, color: silver, at: xyz{0, 128, -4.5}, size: xyz{78, 60, 59}, bevel: 11},
		piece{bone: head, color: steel, at: xyz{0, 106, -6}, size: xyz{84, 17, 60}, bevel: 4, narrow: xz{0.06, 0.02}},
		piece{bone: head, color: brass, at: xyz{0, 116, -6}, size: xyz{80.5, 5, 59}, bevel: 2},
		// The visor, pushed up.
		piece{bone: head, color: silver, at: xyz{0, 148, 21}, size: xyz{72, 17, 28}, bevel: 4, angles: xyz{-16, 0, 0}},
		piece{bone: head, color: silver, at: xyz{0, 101.5, 24}, size: xyz{62, 10, 14}, bevel: 3},
		piece{bone: head, color: brass, at: xyz{0, 138, -9}, size: xyz{9, 46, 54}, bevel: 3.5},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 169, -2}, size: xyz{11, 24, 16}, bevel: 4, narrow: xz{-0.7, -0.9}, angles: xyz{-12, 0, 0}},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 173, -20}, size: xyz{27, 20, 36}, bevel: 7, angles: xyz{-18, 0, 0}},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 157, -33}, size: xyz{25, 30, 13}, bevel: 4, narrow: xz{0.6, 0.5}, angles: xyz{180, 0, 0}},
	)
	f.addPairs(
		piece{bone: head, color: silver, at: xyz{31, 120, 23}, size: xyz{12, 42, 14}, bevel: 3},
		piece{shape: drum, bone: head, color: brass, at: xyz{39.5, 138, 6}, size: xyz{15, 5, 15}, angles: xyz{0, 0, -90}},
		piece{bone: head, color: cream, at: xyz{46, 153, 2}, size: xyz{14, 32, 12}, bevel: 2, narrow: xz{0.7, 0.6}, angles: xyz{-10, 0, -20}},
		piece{bone: head, color: cream, at: xyz{51, 143, 0}, size: xyz{12, 26, 10}, bevel: 2, narrow: xz{0.7, 0.6}, angles: xyz{-10, 0, -58}},
		rearMark(brass, xyz{9, 107, -36.5}, 4, 4),
		rearMark(brass, xyz{26, 107, -36.5}, 4, 4),
	)

	for _, x := range [...]float32{-18, -6, 6, 18} {
		f.add(piece{shape: plate, bone: head, color: ink, at: xyz{x, 152, 35}, size: xyz{4, 8}, bevel: 1, angles: xyz{-16, 0, 0}})
	}
}

func (f *figure) spaceHelmet() {
	f.add(
		piece{shape: drum, bone: head, color: f.Hat, at: xyz{0, 131, -5}, size: xyz{92, 60, 76}, bevel: 13, angles: xyz{90, 0, 0}},
		piece{shape: drum, bone: head, color: steel, at: xyz{0, 127, 16.7}, size: xyz{72, 17, 58}, angles: xyz{90, 0, 0}},
		rearMark(steel, xyz{0, 131, -35.4}, 40, 34),
		rearMark(glint, xyz{-12, 122, -35.8}, 3, 3),
		rearMark(glint, xyz{11, 142, -35.8}, 2.4, 2.4),
		piece{shape: drum, bone: head, color: f.Accent, at: xyz{0, 131, -10}, size: xyz{94, 9, 78}, angles: xyz{90, 0, 0}},
		piece{shape: drum, bone: aerial, color: steel, at: xyz{-24, 168, 0}, size: xyz{3, 16, 3}, angles: xyz{0, 0, 14}},
		piece{bone: aerial, color: f.Accent, at: xyz{-26.5, 177, 0}, size: xyz{9, 9, 9}, bevel: 2.8},
		piece{shape: plate, bone: head, color: f.Accent, at: xyz{0, 132, -35.9}, size: xyz{18, 18}, bevel: 5.2, angles: xyz{0, 180, 0}},
		piece{shape: plate, bone: head, color: brass, at: xyz{0, 132, -36.4}, size: xyz{34, 3.6}, bevel: 1.2, angles: xyz{0, 180, 20}},
	)
	f.add(ring(piece{bone: head, color: brass, at: xyz{0, 127, 27}, size: xyz{0, 6, 12}}, xz{34, 27})...)
	f.addPairs(piece{shape: drum, bone: head, color: steel, at: xyz{48, 130, 4}, size: xyz{22, 8, 22}, bevel: 2, angles: xyz{0, 0, -90}})
}

// sharkHood is a diver's: it has a fin, a mask pushed up, and a snorkel.
func (f *figure) sharkHood() {
	f.add(
		piece{bone: head, color: f.Hat, at: xyz{0, 127, -4}, size: xyz{77, 58, 58}, bevel: 11},
		piece{bone: head, color: cream, at: xyz{0, 106, -4}, size: xyz{75, 17, 56}, bevel: 6},
		// A fish is printed on the back.
		rearMark(f.Gear, xyz{4, 125, -33.5}, 24, 17),
		rearMark(ink, xyz{10, 127, -34}, 3.2, 3.2),
		piece{shape: plate, bone: head, color: f.Gear, at: xyz{-12, 125, -33.5}, size: xyz{16, 12}, narrow: xz{0.8, 0}, angles: xyz{0, 180, 90}},
		piece{bone: head, color: f.Hat, at: xyz{0, 165, -11}, size: xyz{15, 34, 40}, bevel: 2.5, narrow: xz{0.6, 0.82}, angles: xyz{-20, 0, 0}},
		piece{bone: head, color: f.Accent, at: xyz{0, 143, -4}, size: xyz{79, 9, 61}, bevel: 3},
		piece{bone: head, color: f.Accent, at: xyz{0, 146, 27}, size: xyz{54, 22, 14}, bevel: 4, angles: xyz{-12, 0, 0}},
		piece{shape: plate, bone: head, color: glass, at: xyz{0, 147.5, 34.4}, size: xyz{44, 13}, bevel: 3.5, angles: xyz{-12, 0, 0}},
		piece{shape: plate, bone: head, color: glint, at: xyz{11, 147.6, 35}, size: xyz{10, 2.6}, angles: xyz{-12, 0, 50}},
		piece{shape: drum, bone: head, color: f.Gear, at: xyz{43, 139, 12}, size: xyz{8, 66, 8}},
		piece{shape: drum, bone: head, color: f.Gear, at: xyz{34, 105, 20}, size: xyz{8, 28, 8}, bevel: 2, angles: xyz{0, 42, 80}},
		piece{shape: drum, bone: head, color: f.Accent, at: xyz{46, 173, 12}, size: xyz{11, 14, 11}, bevel: 1.5, angles: xyz{0, 0, -32}},
	)
	f.addPairs(
		piece{bone: head, color: f.Hat, at: xyz{31, 121, 22}, size: xyz{11, 40, 12}, bevel: 4},
		piece{bone: head, color: f.Hat, at: xyz{45, 116, -12}, size: xyz{17, 24, 7}, bevel: 2, narrow: xz{0.75, 0.3}, angles: xyz{0, 20, -116}},
	)
}
