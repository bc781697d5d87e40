package sim

import "github.com/quasilyte/gmath"

// friendlyName makes up a name such as "Sunny Otter".
func friendlyName(random *gmath.Rand) string {
	moods := []string{
		"Amber", "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever", "Coral", "Cosy",
		"Dapper", "Dreamy", "Eager", "Gentle", "Golden", "Happy", "Jolly", "Kind", "Lively", "Lucky",
		"Mellow", "Merry", "Misty", "Nimble", "Plucky", "Sandy", "Snug", "Starry", "Sunny", "Swift",
	}
	creatures := []string{
		"Badger", "Crab", "Cricket", "Dolphin", "Finch", "Firefly", "Fox", "Gecko", "Hare", "Hedgehog",
		"Heron", "Koala", "Lark", "Lynx", "Manta", "Narwhal", "Newt", "Otter", "Owl", "Panda",
		"Pelican", "Penguin", "Plover", "Puffin", "Robin", "Seal", "Starfish", "Toucan", "Turtle", "Wren",
	}

	return gmath.RandElem(random, moods) + " " + gmath.RandElem(random, creatures)
}
