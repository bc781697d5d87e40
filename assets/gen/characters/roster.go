package main

import "farshore/assets/avatar"

// member is one built-in character. Players store and send its id, so an id is never given to another.
type member struct {
	id, name string
	look     avatar.Look
}

func roster() []member {
	return []member{
		{"01", "Explorer", avatar.Look{
			Kind: avatar.Human, Hat: avatar.BrimmedHat, Top: avatar.Jacket, Legs: avatar.ShortsAndBoots,
			Neckwear: avatar.Scarf, Gear: avatar.Backpack,
			Colors: avatar.Colors{
				Skin: 0xFFD0AA, Hair: 0x8C4423, Eyes: 0x9A5E38, Hat: 0xE0A458, Top: 0xFFBE33,
				Legs: 0x3C5288, Shoes: 0x94502B, Gear: 0x22A2BE, Accent: 0xEE4638,
			},
		}},
		{"02", "Robot", avatar.Look{
			Kind: avatar.Robot, Hat: avatar.Aerial, Top: avatar.Casing, Legs: avatar.Pistons, Gear: avatar.WindUpKey,
			Colors: avatar.Colors{
				Skin: 0x62B4EE, Hair: 0x1E2A4E, Eyes: 0x74F7EC, Hat: 0xFF5E4E, Top: 0x62B4EE,
				Legs: 0x62B4EE, Shoes: 0xFF6A55, Gear: 0xFFC53D, Accent: 0xFF6A55,
			},
		}},
		{"03", "Fox", avatar.Look{
			Kind: avatar.Fox, Top: avatar.Dungarees, Legs: avatar.Paws,
			Colors: avatar.Colors{
				Skin: 0xFA7F2A, Hair: 0x54302E, Eyes: 0xC9812E, Top: 0x5B58B8,
				Legs: 0x5B58B8, Shoes: 0x54302E, Accent: 0x8A88DC,
			},
		}},
	}
}
