// Package roster has the looks of the built-in characters, for their generator and for the avatar maker.
package roster

import "farshore/assets/avatar"

// Member is one built-in character. Players store and send its id, so an id is never given to another.
type Member struct {
	ID, Name string
	Look     avatar.Look
}

// Members returns every built-in character, in the order of their ids.
func Members() []Member {
	return []Member{
		{"01", "Explorer", avatar.Look{
			Kind: avatar.Human, Hat: avatar.BrimmedHat, Top: avatar.Jacket, Legs: avatar.Shorts, Shoes: avatar.Boots,
			Neckwear: avatar.Scarf, Gear: avatar.Backpack,
			Colors: avatar.Colors{
				Skin: 0xFFD0AA, Hair: 0x8C4423, Eyes: 0x9A5E38, Hat: 0xE0A458, Top: 0xFFBE33,
				Legs: 0x3C5288, Shoes: 0x94502B, Gear: 0x22A2BE, Accent: 0xEE4638,
			},
		}},
		{"02", "Robot", avatar.Look{
			Kind: avatar.Robot, Hat: avatar.Aerial, Top: avatar.Casing, Legs: avatar.Pistons, Shoes: avatar.Treads, Gear: avatar.WindUpKey,
			Colors: avatar.Colors{
				Skin: 0x62B4EE, Hair: 0x1E2A4E, Eyes: 0x74F7EC, Hat: 0xFF5E4E, Top: 0x62B4EE,
				Legs: 0x62B4EE, Shoes: 0xFF6A55, Gear: 0xFFC53D, Accent: 0xFF6A55,
			},
		}},
		{"03", "Fox", avatar.Look{
			Kind: avatar.Fox, Top: avatar.Dungarees, Legs: avatar.Shorts, Shoes: avatar.Paws,
			Colors: avatar.Colors{
				Skin: 0xFA7F2A, Hair: 0x54302E, Eyes: 0xC9812E, Hat: 0x5B58B8, Top: 0x5B58B8,
				Legs: 0x5B58B8, Shoes: 0x54302E, Gear: 0xE0A458, Accent: 0x8A88DC,
			},
		}},
		{"04", "Skeleton", avatar.Look{
			Kind: avatar.Skull, Hat: avatar.TopHat, Top: avatar.Ribs, Legs: avatar.Bones, Shoes: avatar.Trainers,
			Neckwear: avatar.BowTie, Gear: avatar.Wings,
			Colors: avatar.Colors{
				Skin: 0xF6F0DE, Hair: 0x322A3C, Eyes: 0x74F7EC, Hat: 0x38324E, Top: 0xF6F0DE,
				Legs: 0xF6F0DE, Shoes: 0xD8437E, Gear: 0x7B45C4, Accent: 0xD8437E,
			},
		}},
		{"05", "Knight", avatar.Look{
			Eyes: avatar.Bold, Face: avatar.Smirk, Hat: avatar.KnightHelm, Top: avatar.Armour,
			Legs: avatar.Padded, Shoes: avatar.Treads, Gear: avatar.Shield,
			Colors: avatar.Colors{
				Skin: 0xF4BC8E, Hair: 0xD9622B, Eyes: 0x4DB56A, Hat: 0xEE4638, Top: 0x3672DA,
				Legs: 0x56608A, Shoes: 0xC3CEE2, Gear: 0x3672DA, Accent: 0xC3CEE2,
			},
		}},
		{"06", "Astronaut", avatar.Look{
			Eyes: avatar.Lashes, Face: avatar.Grin, Hat: avatar.SpaceHelmet, Top: avatar.Spacesuit,
			Legs: avatar.Padded, Shoes: avatar.MoonBoots, Gear: avatar.Rockets,
			Colors: avatar.Colors{
				Skin: 0xBA7A48, Hair: 0x322A3C, Eyes: 0xC9812E, Hat: 0xF4F6FC, Top: 0xF4F6FC,
				Legs: 0xF4F6FC, Shoes: 0xFF8A2B, Gear: 0xC3CEE2, Accent: 0xFF8A2B,
			},
		}},
		{"07", "Wizard", avatar.Look{
			Hair: avatar.Bob, Eyes: avatar.Dots, Face: avatar.Beard, Hat: avatar.WizardHat, Top: avatar.Tunic,
			Legs: avatar.Robe, Shoes: avatar.Slippers, Gear: avatar.Staff,
			Colors: avatar.Colors{
				Skin: 0xFFD0AA, Hair: 0xF1EEF2, Eyes: 0x4A9BE8, Hat: 0x7B45C4, Top: 0x7B45C4,
				Legs: 0x7B45C4, Shoes: 0x9C3440, Gear: 0x9C3440, Accent: 0xFFC53D,
			},
		}},
		{"08", "Diver", avatar.Look{
			Physique: avatar.Slim, Face: avatar.Freckles, Hat: avatar.SharkHood, Top: avatar.Wetsuit,
			Legs: avatar.Trousers, Shoes: avatar.Flippers, Gear: avatar.AirTank,
			Colors: avatar.Colors{
				Skin: 0xE3A574, Hair: 0x54302E, Eyes: 0x4A9BE8, Hat: 0x22A2BE, Top: 0x22A2BE,
				Legs: 0x3C5288, Shoes: 0xFFBE33, Gear: 0xFFBE33, Accent: 0xFF6A55,
			},
		}},
		{"09", "Frog", avatar.Look{
			Kind: avatar.Frog, Physique: avatar.Stout, Hat: avatar.Crown, Top: avatar.Belly,
			Legs: avatar.Haunches, Shoes: avatar.Flippers, Gear: avatar.LilyPad,
			Colors: avatar.Colors{
				Skin: 0x6CC644, Hair: 0xE4F29A, Eyes: 0xFFC53D, Hat: 0xEE4638, Top: 0x6CC644,
				Legs: 0x6CC644, Shoes: 0xFF8A2B, Gear: 0x2E9660, Accent: 0xF59AC0,
			},
		}},
	}
}
