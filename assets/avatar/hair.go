package avatar

func (f *figure) hair() {
	switch {
	case f.look.Hair == Bald:
	case f.look.Hat.encloses():
		f.add(piece{bone: head, color: f.Hair, at: xyz{-4, 141, 25}, size: xyz{38, 10, 7}, bevel: 2.5, angles: xyz{0, 0, 8}})
	default:
		f.add(
			piece{bone: head, color: f.Hair, at: xyz{0, 146, -0.5}, size: xyz{67, 13, 58}, bevel: 4, narrow: xz{0.16, 0.16}},
			piece{bone: head, color: f.Hair, at: xyz{0, 124, -14.5}, size: xyz{65.5, 49, 27}, bevel: 7},
		)

		[...]func(){
			Tousled: f.tousled, Bob: f.bob, Bun: f.bun, Pigtails: f.pigtails, Spikes: f.spikes, Curls: f.curls, Ponytail: f.ponytail,
		}[f.look.Hair]()
	}
}

func (f *figure) partedFringe() {
	f.add(
		piece{bone: head, color: f.Hair, at: xyz{-10, 142, 25.5}, size: xyz{32, 11, 8}, bevel: 2.5, angles: xyz{0, 0, 12}},
		piece{bone: head, color: f.Hair, at: xyz{17, 142, 25}, size: xyz{22, 10, 8}, bevel: 2.5, angles: xyz{0, 0, -20}},
	)
	f.addPairs(piece{bone: head, color: f.Hair, at: xyz{30, 135, 9}, size: xyz{7, 18, 24}, bevel: 2.5, narrow: xz{0, 0.45}, angles: xyz{170, 0, 0}})
}

func (f *figure) straightFringe() {
	f.add(piece{bone: head, color: f.Hair, at: xyz{0, 141, 24}, size: xyz{60, 12, 10}, bevel: 3})
}

func (f *figure) tousled() {
	f.partedFringe()
	f.add(piece{bone: head, color: f.Hair, at: xyz{0, 125, -28}, size: xyz{27, 30, 12}, bevel: 3, narrow: xz{0.6, 0.4}, angles: xyz{168, 0, 0}})
	f.addPairs(piece{bone: head, color: f.Hair, at: xyz{23, 124, -23.5}, size: xyz{25, 28, 16}, bevel: 3, narrow: xz{0.6, 0.5}, angles: xyz{168, -24, -10}})
}

func (f *figure) bob() {
	f.straightFringe()
	f.add(
		piece{bone: head, color: f.Hair, at: xyz{0, 124, -6}, size: xyz{82, 44, 54}, bevel: 7, narrow: xz{0.17, 0.08}},
		piece{bone: head, color: f.Hair, at: xyz{0, 118, -31}, size: xyz{24, 38, 9}, bevel: 3.5, narrow: xz{0.45, 0}, angles: xyz{184, 0, 0}},
	)
	f.addPairs(piece{bone: head, color: f.Hair, at: xyz{22, 120, -29}, size: xyz{22, 36, 10}, bevel: 3.5, narrow: xz{0.45, 0}, angles: xyz{184, -14, -8}})
}

// bun is worn at the nape under a hat.
func (f *figure) bun() {
	at := xyz{0, 160, -10}
	if f.look.Hat != NoHat {
		at = xyz{0, 120, -34}
	}

	f.partedFringe()
	f.add(piece{bone: head, color: f.Hair, at: at, size: xyz{29, 26, 27}, bevel: 8})
}

func (f *figure) pigtails() {
	f.straightFringe()
	f.addPairs(
		piece{bone: head, color: f.Accent, at: xyz{35, 131, -9}, size: xyz{9, 12, 12}, bevel: 3},
		piece{bone: head, color: f.Hair, at: xyz{45, 120, -9}, size: xyz{20, 32, 20}, bevel: 6, narrow: xz{0.45, 0.45}, angles: xyz{0, 0, -164}},
	)
}

func (f *figure) spikes() {
	f.partedFringe()

	if f.look.Hat != NoHat {
		return
	}

	for _, lean := range [...]xyz{{24, 0, -6}, {4, 0, 34}, {4, 0, -36}, {-8, 0, 4}, {-38, 0, 22}, {-38, 0, -20}} {
		at := turn(lean).Rotate(xyz{0, 40, 0}).Add(xyz{0, 122, 2})
		f.add(piece{bone: head, color: f.Hair, at: at, size: xyz{24, 28, 24}, bevel: 2.5, narrow: xz{0.8, 0.8}, angles: lean})
	}
}

func (f *figure) curls() {
	puffs := []xyz{{29, 127, -12}, {13, 118, -24}}
	if f.look.Hat == NoHat {
		puffs = append(puffs, xyz{12, 150, 16}, xyz{29, 145, 5}, xyz{13, 156, -6}, xyz{17, 141, -22})
	} else {
		f.straightFringe()
	}

	for _, at := range puffs {
		f.addPairs(piece{bone: head, color: f.Hair, at: at, size: xyz{29, 27, 28}, bevel: 8})
	}
}

func (f *figure) ponytail() {
	f.partedFringe()
	f.add(
		piece{bone: head, color: f.Accent, at: xyz{0, 133, -30}, size: xyz{14, 13, 9}, bevel: 3},
		piece{bone: head, color: f.Hair, at: xyz{0, 121, -40}, size: xyz{24, 36, 19}, bevel: 6, narrow: xz{0.55, 0.5}, angles: xyz{-170, 0, 0}},
	)
}
