package avatar

// brightEyes adds two tall eyes, each with a glint on the same side.
func (f *figure) brightEyes(apart, height float32) {
	f.addPairs(
		piece{shape: plate, bone: eyes, color: ink, at: xyz{apart, height, markZ}, size: xyz{11, 15.5}, bevel: 3.6},
		piece{shape: plate, bone: eyes, color: f.Eyes, at: xyz{apart, height - 4.4, detailZ}, size: xyz{6.6, 3.4}, bevel: 1.4},
	)

	for _, x := range [...]float32{-apart, apart} {
		f.add(piece{shape: plate, bone: eyes, color: glint, at: xyz{x + 1.5, height + 3, glintZ}, size: xyz{4.6, 5}, bevel: 1.4})
	}
}

// smile adds a mouth of three strokes. The lowest is centred on a point, and has a width.
func (f *figure) smile(color Color, at xyz, width float32) {
	const stroke = 2.2

	corner := at.Add(xyz{width/2 + 1.1, 1.25, 0})

	f.add(piece{shape: plate, bone: head, color: color, at: at, size: xyz{width + 0.6, stroke}})
	f.addPairs(piece{shape: plate, bone: head, color: color, at: corner, size: xyz{4.4, stroke}, angles: xyz{0, 0, 42}})
}

// mark returns a flat marking on the face, turned by some degrees.
func mark(b bone, color Color, at xyz, width, height, degrees float32) piece {
	return piece{shape: plate, bone: b, color: color, at: at, size: xyz{width, height}, bevel: min(width, height) * 0.3, angles: xyz{0, 0, degrees}}
}

// rearMark returns a flat marking on the back of the head.
func rearMark(color Color, at xyz, width, height float32) piece {
	marking := mark(head, color, at, width, height, 0)
	marking.angles[1] = 180

	return marking
}

func (f *figure) eyes(apart, height float32) {
	// On a dark skin, dark eyes need their whites.
	if f.Skin.darkness() > 0.3 && f.look.Eyes != Happy && f.look.Eyes != Sleepy && f.look.Eyes != Dots {
		f.addPairs(mark(eyes, cream, xyz{apart + 0.8, height - 0.6, faceZ + 0.25}, 14, 16, 0))
	}

	switch f.look.Eyes {
	case BrightEyes:
		f.brightEyes(apart, height)
	case Lashes:
		f.brightEyes(apart, height)
		f.addPairs(mark(eyes, ink, xyz{apart + 6, height + 6, markZ}, 6.5, 2.4, 35), mark(eyes, ink, xyz{apart + 7, height + 2, markZ}, 5, 2, 12))
	case Dots:
		f.addPairs(mark(eyes, ink, xyz{apart, height - 1, markZ}, 7.5, 10, 0), mark(eyes, glint, xyz{apart + 1, height + 1, detailZ}, 2.8, 3, 0))
	case Happy:
		f.addPairs(mark(eyes, ink, xyz{apart - 2.8, height, markZ}, 9.5, 3.2, 42), mark(eyes, ink, xyz{apart + 2.8, height, markZ}, 9.5, 3.2, -42))
	case Sleepy:
		f.addPairs(
			mark(eyes, ink, xyz{apart, height - 2, markZ}, 10.5, 10, 0),
			mark(eyes, ink, xyz{apart + 0.5, height + 2.4, markZ}, 14, 2.8, -5),
			mark(eyes, f.Eyes, xyz{apart, height - 4.2, detailZ}, 6, 3, 0),
			mark(eyes, glint, xyz{apart + 1.5, height - 0.5, detailZ}, 3, 2.6, 0),
		)
	case Bold:
		f.brightEyes(apart, height-1)
		f.addPairs(mark(head, f.Hair, xyz{apart, height + 9, detailZ}, 14, 4, 13))
	}
}

func (f *figure) face() {
	f.addPairs(piece{shape: plate, bone: head, color: f.Skin.mixed(blush, 0.75), at: xyz{19, 112.4, markZ}, size: xyz{8.5, 4.6}, bevel: 1.6})

	lips := berry.mixed(ink, f.Skin.darkness())

	switch f.look.Face {
	case Smile:
		f.smile(lips, xyz{0, 110.4, markZ}, 7)
	case Grin:
		f.add(
			piece{shape: plate, bone: head, color: lips, at: xyz{0, 110.8, markZ}, size: xyz{7, 7}, bevel: 1, narrow: xz{-1.2, 0}},
			mark(head, blush, xyz{0, 109.2, detailZ}, 6, 2.8, 0),
		)
	case Freckles:
		f.smile(lips, xyz{0, 110.4, markZ}, 3)

		for _, at := range [...]xyz{{15.5, 113.6, detailZ}, {19, 111.6, detailZ}, {22, 114, detailZ}} {
			f.addPairs(mark(head, leather, at, 1.9, 1.9, 0))
		}
	case Smirk:
		f.add(mark(head, lips, xyz{1, 110.6, markZ}, 10, 2.2, 6), mark(head, lips, xyz{7, 112.2, markZ}, 4.6, 2.2, 45))
	case Moustache:
		f.moustache()
		f.add(mark(head, lips, xyz{0, 108.4, markZ}, 6, 2.4, 0))
	case Beard:
		f.moustache()
		f.beard()
	}
}

func (f *figure) moustache() {
	f.addPairs(piece{bone: head, color: f.Hair, at: xyz{8.5, 112.4, 29}, size: xyz{8, 18, 7}, bevel: 2, narrow: xz{0.55, 0.3}, angles: xyz{0, 0, -102}})
}

// beard stands clear of the chest, and is tucked away in a helmet.
func (f *figure) beard() {
	if f.look.Hat.encloses() {
		return
	}

	f.add(
		piece{bone: head, color: f.Hair, at: xyz{0, 105, 16}, size: xyz{60, 14, 27}, bevel: 5},
		piece{bone: head, color: f.Hair, at: xyz{0, 92, 29}, size: xyz{44, 36, 13}, bevel: 4, narrow: xz{0.75, 0.3}, angles: xyz{170, 0, 0}},
	)
}

func (f *figure) eyewear() {
	const lensZ = glintZ + 0.8

	switch f.look.Eyewear {
	case Spectacles:
		f.add(mark(head, f.Accent, xyz{0, 126, lensZ}, 9, 2.2, 0))
		f.addPairs(ring(piece{shape: plate, bone: head, color: f.Accent, at: xyz{14, 124, lensZ}, size: xyz{0, 2.2}}, xz{9.6, 9.6})...)
	case Sunglasses:
		f.add(mark(head, f.Accent, xyz{0, 131, lensZ + 0.5}, 54, 3.2, 0))
		f.addPairs(mark(head, ink, xyz{14, 124, lensZ}, 22, 17, 0), mark(head, glass, xyz{17, 124, lensZ + 0.5}, 9, 2, 50))
	case EyePatch:
		f.add(mark(head, ink, xyz{14, 124, lensZ}, 17, 18, 0), mark(head, ink, xyz{4, 134, lensZ}, 46, 2.2, -24))
	}
}
