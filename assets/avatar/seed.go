package avatar

// dice makes choices by hashing a counter, in integers alone, so that every device makes the same ones.
type dice uint64

// roll returns a number below sides. The hash is SplitMix64.
func (d *dice) roll(sides int) int {
	*d += 0x9E3779B97F4A7C15

	hash := uint64(*d)
	hash = (hash ^ hash>>30) * 0xBF58476D1CE4E5B9
	hash = (hash ^ hash>>27) * 0x94D049BB133111EB

	return int((hash ^ hash>>31) % uint64(sides))
}

// pick returns one of the choices. One that is listed twice is twice as likely.
func pick[T any](d *dice, choices ...T) T {
	return choices[d.roll(len(choices))]
}

// Seeded returns the look of a seed: mostly people in everyday clothes, in colours that go together.
func Seeded(seed uint64) Look {
	d := new(dice(seed))

	look := Look{
		Physique: pick(d, Average, Average, Slim, Stout),
		Hair:     pick(d, Tousled, Bob, Bun, Pigtails, Spikes, Curls, Ponytail),
		Face:     pick(d, Smile, Smile, Grin, Grin, Freckles, Smirk),
		Eyes:     pick(d, BrightEyes, BrightEyes, Lashes, Lashes, Dots, Happy, Sleepy, Bold),
		Eyewear:  pick(d, NoEyewear, NoEyewear, NoEyewear, NoEyewear, NoEyewear, NoEyewear, pick(d, Spectacles, Sunglasses)),
		Hat:      pick(d, NoHat, NoHat, NoHat, NoHat, NoHat, NoHat, Cap, Cap, Beanie, Beanie, BrimmedHat, TopHat),
		Top:      pick(d, Jacket, Dungarees, TShirt, TShirt, Stripes, Hoodie, Hoodie, Jacket),
		Legs:     pick(d, Shorts, Trousers, Trousers, Skirt),
		Shoes:    pick(d, Boots, Trainers, Trainers),
		Neckwear: pick(d, NoNeckwear, NoNeckwear, NoNeckwear, Scarf, BowTie, Neckerchief),
		Gear:     pick(d, NoGear, NoGear, NoGear, NoGear, Backpack, Backpack, pick(d, Wings, Shield, Rockets, LilyPad)),
		Colors:   d.colors(),
	}

	if d.roll(7) == 0 {
		look.Hair = pick(d, Bald, Tousled, Spikes)
		look.Face = pick(d, Moustache, Beard)
		look.Eyes = pick(d, Dots, Bold, Happy)
		look.Legs = Trousers
		look.Colors.Hair = pick[Color](d, 0x322A3C, 0x54302E, 0xF1EEF2)
	}

	if look.Top == Dungarees {
		look.Colors.Legs = look.Colors.Top
	}

	if d.roll(5) == 0 {
		d.makeCreature(&look)
	}

	return look
}

// colors chooses a top, and then what suits it.
func (d *dice) colors() Colors {
	scheme := pick(d, []struct{ top, accent, legs Color }{
		{0xEE4638, 0xFFC53D, 0x3C5288}, {0xFFBE33, 0x22A2BE, 0x3C5288}, {0x22A2BE, 0xFF8A2B, 0x38324E}, {0x2E9660, 0xFFC53D, 0x94502B},
		{0xF59AC0, 0x7B45C4, 0x5B58B8}, {0x3672DA, 0xEE4638, 0xE0A458}, {0x7B45C4, 0x6FD6B4, 0x38324E}, {0xFF8A2B, 0x3672DA, 0x56608A},
		{0x6FD6B4, 0xD8437E, 0x3C5288}, {0x62B4EE, 0xFFBE33, 0xF6F0DE}, {0xD8437E, 0xFFC53D, 0x38324E}, {0x8A88DC, 0xFF6A55, 0x3C5288},
	}...)

	skin := d.roll(humanSkins)

	// Brown hair is lost against a brown skin.
	hair := pick(d, hairPalette()[:humanHair]...)
	if skin >= humanSkins/2 {
		hair = pick[Color](d, 0x322A3C, 0x322A3C, 0x322A3C, 0x43282A, 0x43282A, 0xF1EEF2, 0x8E62D0)
	}

	return Colors{
		Skin: skinPalette()[skin], Hair: hair, Eyes: pick(d, eyePalette()[:4]...),
		Hat: pick(d, scheme.top, scheme.legs), Top: scheme.top, Legs: scheme.legs, Accent: scheme.accent,
		Shoes: pick(d, scheme.accent, scheme.top, 0x94502B), Gear: pick(d, scheme.accent, 0xE0A458),
	}
}

func (d *dice) makeCreature(look *Look) {
	colors := &look.Colors
	look.Kind = pick(d, Robot, Fox, Fox, Skull, Frog)

	switch look.Kind {
	case Robot:
		look.Hat, look.Top, look.Legs, look.Shoes = Aerial, Casing, Pistons, Treads
		colors.Skin, colors.Hair, colors.Eyes = pick[Color](d, 0xA9B2C8, 0xF59AC0, 0x6FD6B4), 0x1E2A4E, pick(d, eyePalette()[5:]...)
	case Fox:
		look.Hat, look.Shoes, look.Gear = NoHat, Paws, NoGear
		colors.Skin, colors.Hair, colors.Shoes = pick[Color](d, 0xFA7F2A, 0xA9B2C8, 0xE8B765), 0x54302E, 0x54302E
	case Skull:
		colors.Skin, colors.Eyes = 0xF6F0DE, pick(d, eyePalette()[5:]...)
	case Frog:
		look.Hat, look.Shoes = pick(d, NoHat, TopHat), Flippers
		colors.Skin, colors.Hair = pick[Color](d, 0x6CC644, 0x6FD6B4), 0xE4F29A
		colors.Shoes = colors.Skin
	}
}
