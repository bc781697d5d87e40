package avatar

// Every foot has the same sole, so that one set of clips keeps them all on the ground.
const (
	ankleHeight = 10
	heelReach   = 8  // behind the ankle
	toeReach    = 16 // before it
)

func (f *figure) legs() {
	[...]func(){
		Shorts: f.shorts, Pistons: f.pistons, Trousers: f.trousers, Skirt: f.skirt,
		Robe: f.robe, Padded: f.padded, Bones: f.bones, Haunches: f.haunches,
	}[f.look.Legs]()
}

func (f *figure) shoes() {
	[...]func(){
		Boots: f.boots, Treads: f.treads, Paws: f.paws, Trainers: f.trainers, Slippers: f.slippers, MoonBoots: f.moonBoots, Flippers: f.flippers,
	}[f.look.Shoes]()
}

// shins reach from the knee to the ankle, or into the top of a boot. narrow is as a piece has it.
func (f *figure) shins(color Color, width, narrow float32) {
	const top = 37

	bottom := float32(ankleHeight - 2)
	if f.look.Shoes == Boots || f.look.Shoes == Paws || f.look.Shoes == MoonBoots {
		bottom = 19
	}

	size := xyz{width, top - bottom, width * 1.04}

	f.addPairs(piece{bone: leftLowerLeg, color: color, at: xyz{11, (top + bottom) / 2, 0}, size: size, bevel: width / 4, narrow: xz{narrow, narrow}})
}

func (f *figure) seatAndThighs() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 55, 0}, size: xyz{43, 18, 31}, bevel: 5})
	f.addPairs(piece{bone: leftUpperLeg, color: f.Legs, at: xyz{11, 44.5, 0}, size: xyz{20.5, 25, 23}, bevel: 3.5, narrow: xz{0.1, 0}})
}

func (f *figure) shorts() {
	f.seatAndThighs()
	f.shins(f.Skin, 13, 0)
}

func (f *figure) trousers() {
	f.seatAndThighs()
	f.shins(f.Legs, 14, -0.3)
}

func (f *figure) pistons() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 53.5, 0}, size: xyz{30, 13, 25}, bevel: 4, narrow: xz{-0.25, -0.15}})
	f.addPairs(piece{shape: drum, bone: leftUpperLeg, color: steel, at: xyz{11, 42, 0}, size: xyz{9.5, 24, 9.5}})
	f.shins(f.Legs, 19, 0.28)
}

// skirt has a half on each thigh, so that no knee comes through it.
func (f *figure) skirt() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 55, 0}, size: xyz{43, 18, 31}, bevel: 5})
	f.addPairs(piece{bone: leftUpperLeg, color: f.Legs, at: xyz{11.5, 45, 0}, size: xyz{33, 24, 39}, bevel: 3, narrow: xz{0.42, 0.3}})
	f.shins(f.Skin, 12, 0)
}

func (f *figure) robe() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 55, 0}, size: xyz{43, 18, 31}, bevel: 5})
	f.addPairs(
		piece{bone: leftUpperLeg, color: f.Legs, at: xyz{11.5, 41, 0}, size: xyz{34, 34, 40}, bevel: 3, narrow: xz{0.42, 0.3}},
		piece{bone: leftUpperLeg, color: f.Accent, at: xyz{11.5, 29.5, 0}, size: xyz{34, 5, 40.5}, bevel: 1.6, narrow: xz{0.06, 0.04}},
	)
	f.shins(f.Legs, 13, 0)
}

func (f *figure) padded() {
	f.seatAndThighs()
	f.shins(f.Legs, 18, 0)
	f.addPairs(piece{bone: leftLowerLeg, color: f.Accent, at: xyz{11, 32, 9}, size: xyz{14, 12, 9}, bevel: 3})
}

func (f *figure) bones() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 55, 0}, size: xyz{24, 13, 18}, bevel: 4, narrow: xz{-0.6, -0.2}})
	f.addPairs(
		piece{shape: drum, bone: leftUpperLeg, color: f.Legs, at: xyz{11, 43, 0}, size: xyz{7, 24, 7}},
		piece{bone: leftLowerLeg, color: f.Legs, at: xyz{11, 32, 0}, size: xyz{12, 10, 12}, bevel: 3.4},
	)
	f.shins(f.Legs, 7, 0)
}

func (f *figure) haunches() {
	f.add(piece{bone: hips, color: f.Legs, at: xyz{0, 55, 0}, size: xyz{43, 18, 31}, bevel: 6})
	f.addPairs(piece{bone: leftUpperLeg, color: f.Legs, at: xyz{15, 43, 1}, size: xyz{24, 29, 27}, bevel: 7.5, angles: xyz{0, 0, 12}})
	f.shins(f.Legs, 10, -0.2)
}

func (f *figure) boots() {
	f.addPairs(
		piece{bone: leftLowerLeg, color: cream, at: xyz{11, 22.5, 0}, size: xyz{16.5, 6, 17}, bevel: 2},
		piece{bone: leftLowerLeg, color: f.Shoes, at: xyz{11, 14, 0}, size: xyz{15, 15, 15.5}, bevel: 3},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 7.2, 4}, size: xyz{18, 12, 26}, bevel: 4},
		piece{bone: leftFoot, color: rubber, at: xyz{11, 2, 4}, size: xyz{18.6, 4, 26.6}, bevel: 1.3},
	)
}

func (f *figure) treads() {
	f.addPairs(
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11.5, 7.2, 4}, size: xyz{20, 12, 27}, bevel: 4},
		piece{bone: leftFoot, color: steel, at: xyz{11.5, 2, 4}, size: xyz{20.6, 4, 27.6}, bevel: 1.3},
	)
}

func (f *figure) paws() {
	f.addPairs(
		piece{bone: leftLowerLeg, color: f.Shoes, at: xyz{11, 15, 0}, size: xyz{12.5, 18, 13}, bevel: 3, narrow: xz{-0.2, -0.2}},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 5.75, 4}, size: xyz{17.5, 11.5, 27}, bevel: 3.5},
		piece{shape: plate, bone: leftFoot, color: blush, at: xyz{11, -0.2, 4}, size: xyz{9, 13}, bevel: 3, angles: xyz{90, 0, 0}},
	)
}

func (f *figure) trainers() {
	f.addPairs(
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 8, 2}, size: xyz{17.5, 13, 22}, bevel: 4},
		piece{bone: leftFoot, color: cream, at: xyz{11, 6, 12}, size: xyz{16.5, 9, 10}, bevel: 3},
		piece{bone: leftFoot, color: cream, at: xyz{11, 2, 4}, size: xyz{18.6, 4, 26.6}, bevel: 1.3},
	)
}

func (f *figure) slippers() {
	f.addPairs(
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 5.5, 4}, size: xyz{17, 11, 26}, bevel: 3},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 11, 17}, size: xyz{12, 14, 9}, bevel: 2, narrow: xz{0.7, 0.6}, angles: xyz{35, 0, 0}},
		piece{bone: leftFoot, color: brass, at: xyz{11, 18, 21}, size: xyz{5.5, 5.5, 5.5}, bevel: 1.7},
	)
}

func (f *figure) moonBoots() {
	f.treads()
	f.addPairs(piece{bone: leftLowerLeg, color: f.Shoes, at: xyz{11.5, 17, 0}, size: xyz{21, 14, 22}, bevel: 4})
}

// flippers turn up at their tips, which are past the toe that the clips roll on.
func (f *figure) flippers() {
	f.addPairs(
		piece{bone: leftFoot, color: f.Shoes, at: xyz{11, 5.5, 3}, size: xyz{16, 11, 24}, bevel: 3},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{13, 7.5, 10}, size: xyz{15, 20, 9}, bevel: 1.5, narrow: xz{-0.8, 0.55}, angles: xyz{80, 8, 0}},
		piece{bone: leftFoot, color: f.Shoes, at: xyz{14, 11, 15}, size: xyz{6, 18, 5}, bevel: 1.5, angles: xyz{82, 8, 0}},
	)
}
