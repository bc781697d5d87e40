package avatar

// An encoded look holds places in these lists, so colours are only ever added at their ends, up to 32.

// The skins and hair that people have come first.
const (
	humanSkins = 8
	humanHair  = 12
)

func skinPalette() []Color {
	return []Color{
		0xFFD0AA, 0xFFE0C8, 0xF4BC8E, 0xE3A574, 0xCC8A5A, 0xBA7A48, 0xA3683F, 0x8C5837,
		0xFA7F2A, 0xA9B2C8, 0xE8B765, 0x62B4EE, 0xF59AC0, 0x6FD6B4, 0xF6F0DE, 0x6CC644,
	}
}

func hairPalette() []Color {
	return []Color{
		0x8C4423, 0x54302E, 0x322A3C, 0xF2C455, 0xD9622B, 0xB9783C, 0xF1EEF2, 0xF27FB0, 0x4C8BE0, 0x8E62D0, 0x43282A, 0xA5303A,
		0x1E2A4E, 0xE4F29A,
	}
}

func eyePalette() []Color {
	return []Color{0x9A5E38, 0xC9812E, 0x4A9BE8, 0x4DB56A, 0x9A72E0, 0x74F7EC, 0xFFC53D, 0xFF7FA8}
}

func clothPalette() []Color {
	return []Color{
		0xEE4638, 0xFF5E4E, 0xFF6A55, 0xFF8A2B, 0xFFBE33, 0xFFC53D, 0xE0A458, 0x94502B,
		0x54302E, 0x6CC644, 0x2E9660, 0x6FD6B4, 0x22A2BE, 0x62B4EE, 0x3672DA, 0x3C5288,
		0x5B58B8, 0x8A88DC, 0x7B45C4, 0xF59AC0, 0xD8437E, 0x9C3440, 0xF6F0DE, 0xF4F6FC,
		0xC3CEE2, 0x56608A, 0x38324E,
	}
}

// mixed returns the colour with a share of another in it.
func (c Color) mixed(other Color, share float32) Color {
	var result Color

	for shift := 0; shift < 24; shift += 8 {
		from, to := float32(c>>shift&0xFF), float32(other>>shift&0xFF)
		result |= Color(from+(to-from)*share) << shift
	}

	return result
}

// darkness is 0 for a light skin, and nears 1 for the darkest.
func (c Color) darkness() float32 {
	return min(max(float32(0xE0-int(c>>16))/0x80, 0), 1)
}
