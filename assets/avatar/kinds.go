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

func (f *figure) human() {
	f.add(
		piece{bone: head, color: f.Skin, at: xyz{0, 125, 0}, size: xyz{62, 50, 2 * faceZ}, bevel: 7},
		piece{bone: head, color: f.Skin, at: xyz{0, 118, faceZ}, size: xyz{6.5, 4.6, 6}, bevel: 1.6},
	)
	f.smile(berry, xyz{0, 110.4, markZ}, 7)
	f.addPairs(
		piece{bone: head, color: f.Skin, at: xyz{32, 120, 3}, size: xyz{8, 12, 8}, bevel: 2.5},
		piece{shape: plate, bone: head, color: blush, at: xyz{19, 112.4, markZ}, size: xyz{8.5, 4.6}, bevel: 1.6},
		piece{bone: leftHand, color: f.Skin, at: xyz{26, 53.5, 0.5}, size: xyz{13, 14, 14}, bevel: 4},
	)
	f.brightEyes(14, 124)
	f.hair()
}

func (f *figure) hair() {
	f.add(
		piece{bone: head, color: f.Hair, at: xyz{0, 146, -0.5}, size: xyz{67, 13, 58}, bevel: 4, narrow: xz{0.16, 0.16}},
		piece{bone: head, color: f.Hair, at: xyz{0, 124, -14.5}, size: xyz{65.5, 49, 27}, bevel: 7},
		piece{bone: head, color: f.Hair, at: xyz{-10, 142, 25.5}, size: xyz{32, 11, 8}, bevel: 2.5, angles: xyz{0, 0, 12}},
		piece{bone: head, color: f.Hair, at: xyz{17, 142, 25}, size: xyz{22, 10, 8}, bevel: 2.5, angles: xyz{0, 0, -20}},
		piece{bone: head, color: f.Hair, at: xyz{0, 125, -28}, size: xyz{27, 30, 12}, bevel: 3, narrow: xz{0.6, 0.4}, angles: xyz{168, 0, 0}},
	)
	f.addPairs(
		piece{bone: head, color: f.Hair, at: xyz{30, 135, 9}, size: xyz{7, 18, 24}, bevel: 2.5, narrow: xz{0, 0.45}, angles: xyz{170, 0, 0}},
		piece{bone: head, color: f.Hair, at: xyz{23, 124, -23.5}, size: xyz{25, 28, 16}, bevel: 3, narrow: xz{0.6, 0.5}, angles: xyz{168, -24, -10}},
	)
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
		piece{shape: drum, bone: head, color: f.Accent, at: xyz{38, 127, -2}, size: xyz{25, 12, 25}, bevel: 2.5, angles: xyz{0, 0, -90}},
		piece{shape: drum, bone: head, color: brass, at: xyz{45, 127, -2}, size: xyz{12, 6, 12}, angles: xyz{0, 0, -90}},
		piece{bone: leftHand, color: f.Accent, at: xyz{27, 51, 0}, size: xyz{13, 16, 16}, bevel: 4},
		piece{bone: leftHand, color: f.Accent, at: xyz{25, 53, 9.5}, size: xyz{7, 10, 7}, bevel: 2, angles: xyz{-30, 0, 0}},
	)
	f.smile(f.Eyes, xyz{0, 115.8, detailZ}, 7)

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
		piece{bone: head, color: f.Skin, at: xyz{1, 151, 12}, size: xyz{13, 13, 12}, bevel: 2, narrow: xz{0.75, 0.6}, angles: xyz{22, 0, -16}},
	)
	f.addPairs(
		piece{bone: head, color: cream, at: xyz{35, 109, 7}, size: xyz{17, 20, 24}, bevel: 2.5, narrow: xz{0.8, 0.7}, angles: xyz{0, 0, -104}},
		piece{bone: head, color: f.Skin, at: xyz{35, 121, 3}, size: xyz{17, 17, 26}, bevel: 2.5, narrow: xz{0.8, 0.7}, angles: xyz{0, 0, -84}},
		piece{shape: plate, bone: head, color: cream, at: xyz{14, 139, markZ}, size: xyz{7, 3.2}, bevel: 1.4, angles: xyz{0, 0, -8}},
		piece{bone: head, color: f.Skin, at: xyz{17, 116, -22}, size: xyz{22, 21, 12}, bevel: 2.5, narrow: xz{0.75, 0.5}, angles: xyz{166, 0, -20}},
		piece{bone: leftHand, color: f.Hair, at: xyz{26, 53.5, 0.5}, size: xyz{13.5, 15, 14}, bevel: 4},
	)
	f.brightEyes(14.5, 127.5)
	f.foxEars()
	f.foxTail()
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

func (f *figure) foxTail() {
	f.add(
		piece{bone: tailRoot, color: f.Skin, at: xyz{0, 59, -25}, size: xyz{13, 28, 12}, bevel: 3.5, narrow: xz{-1, -0.9}, angles: xyz{-84, 0, 0}},
		piece{bone: tailMiddle, color: f.Skin, at: xyz{0, 66, -46}, size: xyz{33, 40, 31}, bevel: 9, narrow: xz{-0.36, -0.36}, angles: xyz{-55, 0, 0}},
		piece{bone: tailTip, color: cream, at: xyz{0, 84, -62}, size: xyz{41, 24, 38}, bevel: 7, narrow: xz{0.26, 0.26}, angles: xyz{-32, 0, 0}},
		piece{bone: tailTip, color: cream, at: xyz{0, 98, -68}, size: xyz{27, 20, 25}, bevel: 3, narrow: xz{0.78, 0.78}, angles: xyz{-18, 0, 0}},
	)
}
