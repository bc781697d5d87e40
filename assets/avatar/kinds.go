package avatar

import "github.com/go-gl/mathgl/mgl32"

// The depths at which markings lie. Every kind's face is the same plane, so all can blink alike.
const (
	faceZ   = 26
	markZ   = faceZ + 0.5
	detailZ = faceZ + 1
	glintZ  = faceZ + 1.5
)

type xz = mgl32.Vec2

// hands adds two mittens, with thumbs to put up.
func (f *figure) hands(color Color, size xyz) {
	switch f.look.Top {
	case Armour:
		color = steel
	case Spacesuit:
		color, size = f.Accent, xyz{16, 16, 17}
	}

	f.addPairs(
		piece{bone: leftHand, color: color, at: xyz{26, 53.5, 0.5}, size: size, bevel: 4},
		piece{bone: leftHand, color: color, at: xyz{25, 55, size.Z()/2 + 2.5}, size: xyz{5.5, 6, 9}, bevel: 1.8},
	)
}

func (f *figure) human() {
	f.add(
		piece{bone: head, color: f.Skin, at: xyz{0, 125, 0}, size: xyz{62, 50, 2 * faceZ}, bevel: 7},
		piece{bone: head, color: f.Skin, at: xyz{0, 118, faceZ}, size: xyz{6.5, 4.6, 6}, bevel: 1.6},
	)
	f.addPairs(piece{bone: head, color: f.Skin, at: xyz{32, 120, 3}, size: xyz{8, 12, 8}, bevel: 2.5})
	f.hands(f.Skin, xyz{13, 14, 14})
	f.face()
	f.eyes(14, 124)
	f.eyewear()
	f.hair()
}

func (f *figure) robot() {
	f.add(
		piece{bone: head, color: f.Skin, at: xyz{0, 128, -2}, size: xyz{72, 50, 50}, bevel: 7},
		piece{bone: head, color: cream, at: xyz{0, 127, 22}, size: xyz{63, 41, 2 * (faceZ - 22)}, bevel: 3},
		piece{shape: plate, bone: head, color: f.Hair, at: xyz{0, 127, markZ}, size: xyz{54, 32}, bevel: 5},
		piece{shape: drum, bone: head, color: steel, at: xyz{0, 100, 0}, size: xyz{20, 12, 20}},
		piece{bone: head, color: cream, at: xyz{0, 128, -27}, size: xyz{44, 28, 8}, bevel: 3},
	)
	f.addPairs(
		piece{shape: plate, bone: eyes, color: f.Eyes, at: xyz{13.5, 128, detailZ}, size: xyz{11, 16}, bevel: 3.6},
		piece{shape: plate, bone: head, color: blush, at: xyz{20.5, 116.8, detailZ}, size: xyz{6, 2.6}},
		piece{bone: leftHand, color: f.Accent, at: xyz{27, 51, 0}, size: xyz{13, 16, 16}, bevel: 4},
		piece{bone: leftHand, color: f.Accent, at: xyz{25, 53, 9.5}, size: xyz{7, 10, 7}, bevel: 2, angles: xyz{-30, 0, 0}},
	)
	f.smile(f.Eyes, xyz{0, 115.8, detailZ}, 7)

	if !f.look.Hat.encloses() {
		f.addPairs(
			piece{shape: drum, bone: head, color: f.Accent, at: xyz{38, 127, -2}, size: xyz{25, 12, 25}, bevel: 2.5, angles: xyz{0, 0, -90}},
			piece{shape: drum, bone: head, color: brass, at: xyz{45, 127, -2}, size: xyz{12, 6, 12}, angles: xyz{0, 0, -90}},
		)
	}

	for _, x := range [...]float32{-13.5, 13.5} {
		f.add(piece{shape: plate, bone: eyes, color: glint, at: xyz{x + 1.6, 131.5, glintZ}, size: xyz{4.2, 4.8}, bevel: 1.2})
	}

	for _, y := range [...]float32{122, 128, 134} {
		f.add(piece{shape: plate, bone: head, color: steel, at: xyz{0, y, -31.5}, size: xyz{30, 3}, bevel: 1, angles: xyz{0, 180, 0}})
	}
}

func (f *figure) fox() {
	f.add(
		piece{bone: head, color: f.Skin, at: xyz{0, 125, 1}, size: xyz{62, 48, 2 * (faceZ - 1)}, bevel: 8},
		piece{bone: head, color: cream, at: xyz{0, 108.5, 1}, size: xyz{64, 18, 53}, bevel: 5},
		piece{bone: head, color: cream, at: xyz{0, 111.5, 33}, size: xyz{26, 20, 16}, bevel: 3.5, narrow: xz{0.38, 0.25}, angles: xyz{90, 0, 0}},
		piece{bone: head, color: f.Skin, at: xyz{0, 118.5, 31.5}, size: xyz{15, 19, 7}, bevel: 2.5, narrow: xz{0.35, 0.2}, angles: xyz{102, 0, 0}},
		piece{bone: head, color: ink, at: xyz{0, 116, 42}, size: xyz{9.5, 7, 7}, bevel: 2.2},
		piece{bone: head, color: blush, at: xyz{0, 104.5, 36.5}, size: xyz{8, 5, 10}, bevel: 1.8, angles: xyz{18, 0, 0}},
		piece{bone: head, color: f.Skin, at: xyz{0, 115, -23}, size: xyz{26, 22, 11}, bevel: 2.5, narrow: xz{0.75, 0.5}, angles: xyz{164, 0, 0}},
	)
	f.addPairs(
		piece{shape: plate, bone: head, color: cream, at: xyz{14, 139, markZ}, size: xyz{7, 3.2}, bevel: 1.4, angles: xyz{0, 0, -8}},
		piece{bone: head, color: f.Skin, at: xyz{17, 116, -22}, size: xyz{22, 21, 12}, bevel: 2.5, narrow: xz{0.75, 0.5}, angles: xyz{166, 0, -20}},
	)
	f.hands(f.Hair, xyz{13.5, 15, 14})
	f.eyes(14.5, 127.5)
	f.foxTail()

	if !f.look.Hat.encloses() {
		f.addPairs(
			piece{bone: head, color: cream, at: xyz{35, 109, 7}, size: xyz{17, 20, 24}, bevel: 2.5, narrow: xz{0.8, 0.7}, angles: xyz{0, 0, -104}},
			piece{bone: head, color: f.Skin, at: xyz{35, 121, 3}, size: xyz{17, 17, 26}, bevel: 2.5, narrow: xz{0.8, 0.7}, angles: xyz{0, 0, -84}},
		)
	}

	if f.look.Hat == NoHat {
		f.add(piece{bone: head, color: f.Skin, at: xyz{1, 151, 12}, size: xyz{13, 13, 12}, bevel: 2, narrow: xz{0.75, 0.6}, angles: xyz{22, 0, -16}})
	}

	if !f.look.Hat.covers() {
		f.foxEars()
	}
}

func (f *figure) foxEars() {
	splay := xyz{0, 0, -15}

	f.addPairs(
		piece{bone: leftEar, color: f.Hair, at: xyz{21.8, 160, -6.8}, size: xyz{3, 18, 5}, bevel: 1, narrow: xz{-3.6, 0.3}, angles: splay},
		piece{bone: leftEar, color: f.Skin, at: xyz{20.5, 155, -2}, size: xyz{29, 28, 15}, bevel: 2.5, narrow: xz{0.45, 0.25}, angles: splay},
		piece{bone: leftEar, color: f.Hair, at: xyz{25.7, 174.3, -2}, size: xyz{18.5, 18, 12.4}, bevel: 2.5, narrow: xz{0.82, 0.5}, angles: splay},
		piece{bone: leftEar, color: cream, at: xyz{21, 157, 3.4}, size: xyz{18, 22, 5}, bevel: 1, narrow: xz{0.75, 0.4}, angles: splay},
	)
}

// foxTail is a brush, or just a tuft where gear is in its way.
func (f *figure) foxTail() {
	if f.look.Gear != NoGear {
		f.add(piece{bone: hips, color: cream, at: xyz{0, 49, -16}, size: xyz{14, 12, 12}, bevel: 4})

		return
	}

	f.add(
		piece{bone: tailRoot, color: f.Skin, at: xyz{0, 59, -25}, size: xyz{13, 28, 12}, bevel: 3.5, narrow: xz{-1, -0.9}, angles: xyz{-84, 0, 0}},
		piece{bone: tailMiddle, color: f.Skin, at: xyz{0, 66, -46}, size: xyz{33, 40, 31}, bevel: 9, narrow: xz{-0.36, -0.36}, angles: xyz{-55, 0, 0}},
		piece{bone: tailTip, color: cream, at: xyz{0, 84, -62}, size: xyz{41, 24, 38}, bevel: 7, narrow: xz{0.26, 0.26}, angles: xyz{-32, 0, 0}},
		piece{bone: tailTip, color: cream, at: xyz{0, 98, -68}, size: xyz{27, 20, 25}, bevel: 3, narrow: xz{0.78, 0.78}, angles: xyz{-18, 0, 0}},
	)
}

func (f *figure) skull() {
	f.add(
		piece{bone: head, color: f.Skin, at: xyz{0, 131, 0}, size: xyz{64, 42, 2 * faceZ}, bevel: 8},
		piece{bone: head, color: f.Skin, at: xyz{0, 107, 7}, size: xyz{38, 16, 37}, bevel: 3.5},
		piece{shape: drum, bone: head, color: f.Skin, at: xyz{0, 103, -3}, size: xyz{9, 18, 9}},
		piece{shape: plate, bone: head, color: ink, at: xyz{0, 107, markZ}, size: xyz{28, 1.8}},
		piece{shape: plate, bone: head, color: ink, at: xyz{0, 119.5, markZ}, size: xyz{6, 5}, bevel: 1, narrow: xz{0.8, 0}},
		// A sticking plaster, on the back of the skull.
		piece{shape: plate, bone: head, color: f.Accent, at: xyz{11, 128, -markZ}, size: xyz{19, 6}, bevel: 1.6, angles: xyz{0, 180, 35}},
		piece{shape: plate, bone: head, color: f.Accent, at: xyz{11, 128, -detailZ}, size: xyz{19, 6}, bevel: 1.6, angles: xyz{0, 180, -45}},
	)
	f.addPairs(
		piece{shape: plate, bone: head, color: ink, at: xyz{13.5, 131, markZ}, size: xyz{18, 19}, bevel: 5.4, angles: xyz{0, 0, -8}},
		piece{shape: plate, bone: eyes, color: f.Eyes, at: xyz{12.5, 129.5, detailZ}, size: xyz{7, 8.5}, bevel: 2.2},
		piece{shape: plate, bone: head, color: ink, at: xyz{3.4, 107, markZ}, size: xyz{1.5, 7}},
		piece{shape: plate, bone: head, color: ink, at: xyz{10, 107, markZ}, size: xyz{1.5, 7}},
	)
	f.hands(f.Skin, xyz{11, 14, 13})
}

// frog has its eyes on the bones of the ears, where they wobble. In a helmet it draws them in.
func (f *figure) frog() {
	f.hands(f.Skin, xyz{12, 16, 17})

	if f.look.Hat.encloses() {
		f.add(piece{bone: head, color: f.Skin, at: xyz{0, 125, 0}, size: xyz{62, 50, 2 * faceZ}, bevel: 7})
		f.smile(ink, xyz{0, 112, markZ}, 26)
		f.brightEyes(15, 127)

		return
	}

	f.add(
		piece{bone: head, color: f.Skin, at: xyz{0, 123, -1}, size: xyz{88, 48, 54}, bevel: 12, narrow: xz{0.12, 0}},
		piece{bone: head, color: f.Skin.mixed(cream, 0.7), at: xyz{0, 108, 3}, size: xyz{76, 20, 50}, bevel: 8},
		rearMark(f.Hair, xyz{-17, 120, -28.5}, 17, 15),
		rearMark(f.Hair, xyz{-5, 131, -28.5}, 8, 7),
		rearMark(f.Hair, xyz{1, 116, -28.5}, 7, 6),
		rearMark(f.Hair, xyz{13, 126, -28.5}, 11, 10),
		rearMark(f.Hair, xyz{24, 117, -28.5}, 6, 5),
	)
	f.smile(ink, xyz{0, 121, markZ}, 30)
	f.addPairs(
		piece{bone: leftEar, color: f.Skin, at: xyz{27, 151, 5}, size: xyz{30, 32, 30}, bevel: 8},
		piece{shape: drum, bone: leftEar, color: cream, at: xyz{27, 153, 18}, size: xyz{23, 8, 24}, bevel: 2, angles: xyz{90, 0, 0}},
		piece{shape: plate, bone: leftEar, color: ink, at: xyz{25.5, 152.5, 22.5}, size: xyz{12, 14}, bevel: 3.8},
		piece{shape: plate, bone: leftEar, color: glint, at: xyz{27, 155.5, 23}, size: xyz{4.4, 4.6}, bevel: 1.4},
		piece{shape: plate, bone: head, color: blush, at: xyz{25, 126, markZ}, size: xyz{9, 6}, bevel: 2},
		piece{shape: plate, bone: head, color: ink, at: xyz{4, 131, markZ}, size: xyz{2, 2.4}},
	)
}
