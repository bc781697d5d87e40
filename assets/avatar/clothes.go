package avatar

// Every foot has the same sole, so that one set of clips keeps them all on the ground.
const (
	ankleHeight = 10
	heelReach   = 8  // behind the ankle
	toeReach    = 16 // before it
)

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

func (f *figure) shortsAndBoots() {
	f.shorts()
	f.addPairs(
		piece{bone: leftLowerLeg, color: f.Skin, at: xyz{11, 28, 0}, size: xyz{12.5, 18, 13}, bevel: 3.5},
		piece{bone: leftLowerLeg, color: cream, at: xyz{11, 22.5, 0}, size: xyz{16.5, 6, 17}, bevel: 2},
		piece{bone: leftLowerLeg, color: f.Shoes, at: xyz{11, 14, 0}, size: xyz{15, 15, 15.5}, bevel: 3},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 7.2, 4}, size: xyz{18, 12, 26}, bevel: 4},
		piece{bone: leftFoot, color: rubber, at: xyz{11, 2, 4}, size: xyz{18.6, 4, 26.6}, bevel: 1.3},
	)
}

func (f *figure) shorts() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 55, 0}, size: xyz{43, 18, 31}, bevel: 5})
	f.addPairs(piece{bone: leftUpperLeg, color: f.Legs, at: xyz{11, 44.5, 0}, size: xyz{20.5, 25, 23}, bevel: 3.5, narrow: xz{0.1, 0}})
}

func (f *figure) pistons() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 53.5, 0}, size: xyz{30, 13, 25}, bevel: 4, narrow: xz{-0.25, -0.15}})
	f.addPairs(
		piece{shape: drum, bone: leftUpperLeg, color: steel, at: xyz{11, 42, 0}, size: xyz{9.5, 24, 9.5}},
		piece{bone: leftLowerLeg, color: f.Legs, at: xyz{11, 23, 0}, size: xyz{19, 27, 20}, bevel: 4, narrow: xz{0.28, 0.28}},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11.5, 7.2, 4}, size: xyz{20, 12, 27}, bevel: 4},
		piece{bone: leftFoot, color: steel, at: xyz{11.5, 2, 4}, size: xyz{20.6, 4, 27.6}, bevel: 1.3},
	)
}

func (f *figure) paws() {
	f.shorts()
	f.addPairs(
		piece{bone: leftLowerLeg, color: f.Skin, at: xyz{11, 28, 0}, size: xyz{14, 18, 14.5}, bevel: 3.5},
		piece{bone: leftLowerLeg, color: f.Shoes, at: xyz{11, 15, 0}, size: xyz{12.5, 18, 13}, bevel: 3, narrow: xz{-0.2, -0.2}},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 5.75, 4}, size: xyz{17.5, 11.5, 27}, bevel: 3.5},
		piece{shape: plate, bone: leftFoot, color: blush, at: xyz{11, -0.2, 4}, size: xyz{9, 13}, bevel: 3, angles: xyz{90, 0, 0}},
	)
}
