package islanders

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/assets/avatar"
	"farshore/assets/plan"
)

// names are all of things that grow, as the flower over each head suggests.
var names = [Count]string{
	"Clover", "Basil", "Poppy", "Rowan", "Fern", "Juniper", "Sorrel", "Hazel", "Moss", "Daisy",
	"Coral", "Kelp", "Samphire", "Marram", "Coco", "Mango", "Reed", "Lotus", "Barley", "Heather",
	"Yarrow", "Bluebell", "Thistle", "Pansy", "Rye", "Aster", "Cosmos", "Indigo", "Ivy", "Laurel",
	"Myrtle", "Acorn", "Bramble", "Sage", "Larch", "Gentian", "Papaya", "Pepper", "Maple", "Willow",
	"Tansy", "Olive", "Fennel", "Cedar", "Alder", "Briar", "Saffron", "Quince", "Aspen", "Teasel",
}

// Name returns what the islander is called, in every game.
func (i *Islander) Name() string {
	return names[i.index]
}

// Look returns how the islander with an index in [Folk.All] looks, in every game.
func Look(index int) avatar.Look {
	// Neighbours have indices close together, so no colour of top comes twice within a run of them.
	const firstSeed, run = 1000, 8

	var tops []avatar.Color

	for seed := uint64(firstSeed); ; seed++ {
		look := avatar.Seeded(seed)

		switch {
		case slices.Contains(tops[max(0, len(tops)-run):], look.Colors.Top):
		case len(tops) == index:
			return look
		default:
			tops = append(tops, look.Colors.Top)
		}
	}
}

// tips hold on every device, so they name no key or gesture.
var tips = [...]string{
	"Welcome to Farshore! The map will take you to any of its places.",
	"Did you know that you can fly here? There are more islands out at sea.",
	"If a red ring appears in a storm, don't stand in it!",
	"Dance, and we'll all join in.",
	"Keep running, and you'll break into a sprint.",
	"We islanders wear a flower. Visitors like you wear a name.",
	"Lost? The menu always takes you back to the plaza.",
	"The island is better with a friend. Invite one!",
}

// localTip is what they say near a place.
type localTip struct {
	place gmath.Vec
	line  string
}

func localTips() [6]localTip {
	return [...]localTip{
		{plan.Plaza.Middle, "East for the beach, south for the meadow, north for the ruins."},
		{plan.Beach, "The bay is lovely today. Wade out and have a swim!"},
		{plan.Meadow.Middle, "I could sit among these flowers all day."},
		{plan.StarGate.Middle, "That's the star gate. Nobody knows who built it."},
		{plan.Ruins.Middle, "The path behind the ruins climbs to the lookout."},
		{plan.Lookout.Middle, "You can see the whole island from the lookout."},
	}
}

// tipAt returns what to say at a spot after so many earlier tips. Every second one is about the nearest place.
func tipAt(spot gmath.Vec, earlier int) string {
	if earlier%2 == 0 {
		return tips[earlier/2%len(tips)]
	}

	nearest := localTips()[0]

	for _, tip := range localTips() {
		if tip.place.DistanceSquaredTo(spot) < nearest.place.DistanceSquaredTo(spot) {
			nearest = tip
		}
	}

	return nearest.line
}
