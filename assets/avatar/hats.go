package avatar

// crownHeight is where a hat meets the head.
const crownHeight = 150

// covers reports whether the hat hides the top of the head.
func (h Hat) covers() bool {
	return h != NoHat && h != Aerial
}

// encloses reports whether the hat hides all of the head but the face.
func (h Hat) encloses() bool {
	return h == KnightHelm || h == SpaceHelmet || h == SharkHood
}

func (f *figure) hat() {
	[...]func(){
		NoHat: nothing, BrimmedHat: f.brimmedHat, Aerial: f.aerial, Cap: f.cap, Beanie: f.beanie, Crown: f.crown, TopHat: f.topHat,
		WizardHat: f.wizardHat, KnightHelm: f.knightHelm, SpaceHelmet: f.spaceHelmet, SharkHood: f.sharkHood,
	}[f.look.Hat]()
}

// wear adds pieces of a hat, fitted to the head: a robot's is large, and a frog wears one between its eyes or on them.
func (f *figure) wear(pieces ...piece) {
	scale, seat := float32(1), xyz{0, crownHeight, 0}

	switch {
	case f.look.Kind == Frog && (f.look.Hat == Crown || f.look.Hat == Aerial):
		scale, seat = 0.8, xyz{0, 148, -6}
	case f.look.Kind == Frog && f.look.Hat == TopHat:
		scale, seat = 0.62, xyz{-3, 146.5, -9}
	case f.look.Kind == Frog:
		scale, seat = 0.9, xyz{0, 166, 3}
	case f.look.Kind == Robot && f.look.Hat.covers():
		scale, seat = 1.08, xyz{0, 153, -1}
	}

	for _, worn := range pieces {
		worn.at = seat.Add(worn.at.Sub(xyz{0, crownHeight, 0}).Mul(scale))
		worn.size, worn.bevel = worn.size.Mul(scale), worn.bevel*scale

		f.add(worn)
	}
}

func (f *figure) wearPairs(pieces ...piece) {
	for _, worn := range pieces {
		f.wear(worn, worn.mirrored())
	}
}

func (f *figure) brimmedHat() {
	tilt := xyz{-7, 0, 0}

	f.wear(
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 152, -1}, size: xyz{102, 6, 94}, bevel: 2, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 164.5, -2.5}, size: xyz{70, 28, 64}, bevel: 6, narrow: xz{0.16, 0.16}, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Accent, at: xyz{0, 158.5, -1.8}, size: xyz{72, 8, 66}, narrow: xz{0.04, 0.04}, angles: tilt},
	)

	// Goggles, pushed up on the crown.
	f.wearPairs(
		piece{shape: drum, bone: hat, color: brass, at: xyz{9.5, 165.5, 29.5}, size: xyz{18, 9, 17}, bevel: 1.5, angles: xyz{76, 6, 0}},
		piece{shape: plate, bone: hat, color: glass, at: xyz{10, 166.7, 34.4}, size: xyz{12, 11}, bevel: 3.4, angles: xyz{-14, 6, 0}},
	)
}

func (f *figure) aerial() {
	f.wear(
		piece{shape: drum, bone: head, color: steel, at: xyz{0, 154, 0}, size: xyz{20, 6, 20}, narrow: xz{0.3, 0.3}},
		piece{shape: drum, bone: aerial, color: steel, at: xyz{0, 163, 0}, size: xyz{3.6, 18, 3.6}},
		piece{bone: aerial, color: f.Hat, at: xyz{0, 175, 0}, size: xyz{13, 13, 13}, bevel: 3.8},
	)
}

func (f *figure) cap() {
	f.wear(
		piece{bone: hat, color: f.Hat, at: xyz{0, 154, -1}, size: xyz{74, 26, 66}, bevel: 8, narrow: xz{0.14, 0.14}},
		piece{bone: hat, color: f.Accent, at: xyz{0, 147, 39}, size: xyz{52, 4.5, 30}, bevel: 2, angles: xyz{-6, 0, 0}},
		piece{shape: drum, bone: hat, color: f.Accent, at: xyz{0, 168, -1}, size: xyz{9, 4, 9}},
		piece{shape: plate, bone: hat, color: cream, at: xyz{0, 155, 30.2}, size: xyz{12, 9}, bevel: 3, angles: xyz{-10, 0, 0}},
	)
}

func (f *figure) beanie() {
	f.wear(
		piece{bone: hat, color: f.Accent, at: xyz{0, 147.5, -1}, size: xyz{74, 13, 66}, bevel: 4.5},
		piece{bone: hat, color: f.Hat, at: xyz{0, 157, -1}, size: xyz{72, 26, 64}, bevel: 10, narrow: xz{0.22, 0.22}},
		piece{bone: aerial, color: cream, at: xyz{0, 175, -1}, size: xyz{18, 17, 18}, bevel: 5},
	)
}

func (f *figure) crown() {
	f.wear(
		piece{shape: drum, bone: hat, color: brass, at: xyz{0, 158, 0}, size: xyz{32, 22, 32}, narrow: xz{-0.2, -0.2}},
		piece{bone: hat, color: f.Hat, at: xyz{0, 170, 0}, size: xyz{28, 22, 28}, bevel: 8},
		piece{bone: hat, color: brass, at: xyz{0, 185, 0}, size: xyz{9, 10, 9}, bevel: 2.8},
	)

	for side := range 6 {
		angles := xyz{12, float32(60 * side), 0}
		at := turn(angles).Rotate(xyz{0, 25, 13}).Add(xyz{0, 153, 0})

		f.wear(piece{bone: hat, color: brass, at: at, size: xyz{16, 17, 3.5}, narrow: xz{0.85, 0}, angles: angles})
	}
}

func (f *figure) topHat() {
	tilt := xyz{0, 0, -6}

	f.wear(
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{4, 153.5, -1}, size: xyz{62, 6, 60}, bevel: 1.6, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{5.5, 167.5, -1}, size: xyz{36, 30, 35}, bevel: 2, narrow: xz{-0.25, -0.25}, angles: tilt},
		piece{shape: drum, bone: hat, color: f.Accent, at: xyz{4.7, 160, -1}, size: xyz{39, 8, 38}, narrow: xz{-0.06, -0.06}, angles: tilt},
	)
}

func (f *figure) wizardHat() {
	f.wear(
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 148, -1}, size: xyz{108, 11, 98}, bevel: 2, narrow: xz{0.32, 0.32}, angles: xyz{-7, 0, 0}},
		piece{shape: drum, bone: hat, color: f.Accent, at: xyz{0, 156, -2}, size: xyz{72, 7, 68}, narrow: xz{0.16, 0.16}, angles: xyz{-7, 0, 0}},
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{0, 164, -3}, size: xyz{64, 26, 59}, narrow: xz{0.56, 0.56}, angles: xyz{-7, 0, 0}},
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{7, 178, -6}, size: xyz{28, 20, 26}, bevel: 2, narrow: xz{0.4, 0.4}, angles: xyz{-12, 0, -42}},
		piece{shape: drum, bone: hat, color: f.Hat, at: xyz{24, 180, -8}, size: xyz{16, 28, 16}, narrow: xz{0.8, 0.8}, angles: xyz{0, 0, -108}},
		piece{bone: hat, color: brass, at: xyz{40, 173, -8}, size: xyz{10, 10, 10}, bevel: 3},
	)
}
