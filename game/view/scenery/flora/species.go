package flora

import (
	"farshore/game/world"
	"farshore/render3d"
)

// species is how one kind of prop is made, and how it behaves.
type species struct {
	build func(geometry *render3d.Geometry)
	// standIn is unset for the undergrowth, which is not seen from far away.
	standIn standIn
	// sway is how far the wind leans it, as a share of its height.
	sway float32
	// variety is how much one differs from another in colour, as a share.
	variety float32
	// slack is how much its render3d.Instance.Slack grows with distance. Thin parts allow little.
	slack float32
	// lies is true if it follows the ground's slope, and false if it stands upright.
	lies bool
}

const (
	brownBark = 0x8d6040
	darkBark  = 0x805c48
	snow      = 0xf2f7ff
)

var allSpecies = [world.PropKinds]species{
	world.RoundTree:   broadleaf(world.RoundTree, foliage{shade: 0x23795a, crest: 0x8fd14f}, brownBark, 0.9, 3),
	world.Poplar:      broadleaf(world.Poplar, foliage{shade: 0x1d6e56, crest: 0x6cbf52}, brownBark, 2.4, 0),
	world.Birch:       broadleaf(world.Birch, foliage{shade: 0x4c9646, crest: 0xd0e25a}, 0xeee6d8, 1.2, 2),
	world.BlossomTree: broadleaf(world.BlossomTree, foliage{shade: 0xd9689a, crest: 0xffd0d8}, darkBark, 0.75, 3),
	world.Pine:        conifer(world.Pine, 1.9, 4, 0x277f5c, 0x5cb46a, brownBark),
	world.Bush:        bush(foliage{shade: 0x23795a, crest: 0x78c44e}, 0, 0),
	world.RoseBush:    bush(foliage{shade: 0x1f6f52, crest: 0x56ad52}, 16, 0xff4f80),
	world.Rock:        boulder(0xb0b3bd, 0x8d94a8),
	world.Pebbles:     {build: addPebbles, lies: true},

	world.Palm: {build: addPalm, sway: 0.022, variety: 0.14, slack: 0.7, standIn: standIn{
		outline: fronds, middle: palmHeight + 0.2, lean: palmLean, halfWidth: 3.7, halfHeight: 2,
		shade: render3d.Hex(palmLeaves.shade), crest: render3d.Hex(palmLeaves.crest), trunk: 0.24, bark: render3d.Hex(palmBark),
	}},
	world.Fern:      {build: addFern, sway: 0.06, variety: 0.2, slack: 4, lies: true},
	world.Shell:     {build: addShell, variety: 0.15, lies: true},
	world.Starfish:  {build: addStarfish, variety: 0.3, lies: true},
	world.Driftwood: {build: addDriftwood, lies: true},
	world.SeaGrass:  {build: addSeaGrass, sway: 0.12, variety: 0.3},
	world.Coral:     {build: addCoral, sway: 0.02, variety: 0.4, slack: 1},
	world.Sponge:    {build: addSponge, variety: 0.4, slack: 1, lies: true},

	world.TallTree:    broadleaf(world.TallTree, foliage{shade: 0x1f7058, crest: 0x78c850}, darkBark, 0.9, 3),
	world.AmberTree:   broadleaf(world.AmberTree, foliage{shade: 0xc0602c, crest: 0xffc844}, darkBark, 0.95, 3),
	world.ScarletTree: broadleaf(world.ScarletTree, foliage{shade: 0x9c2f44, crest: 0xf8703c}, darkBark, 0.95, 2),
	world.Redwood:     conifer(world.Redwood, 5.5, 5, 0x22785c, 0x52ac66, 0x9c5438),
	world.Toadstool: {
		build:   func(geometry *render3d.Geometry) { addToadstool(geometry, 16, 9, toadstoolRed) },
		variety: 0.15, slack: 0.6,
		standIn: standIn{
			middle: 3.5, halfWidth: 1.85, halfHeight: 0.72, shade: render3d.Hex(toadstoolRed), crest: render3d.Hex(toadstoolRed),
			trunk: 0.5, bark: render3d.Hex(toadstoolCream),
		},
	},
	world.Mushrooms: {build: addMushrooms, variety: 0.3, slack: 1},
	world.Stump:     {build: addStump, slack: 1, lies: true, standIn: lump(0.3, 0.65, 0.5, darkBark, 0xc99a5e)},
	world.Log:       {build: addLog, lies: true},

	world.Saguaro:      {build: addSaguaro, variety: 0.12, slack: 0.5, standIn: upright(arms, world.Saguaro, 1.35, cactusShade, cactusCrest)},
	world.Hoodoo:       {build: addHoodoo, variety: 0.06, slack: 0.6, standIn: upright(stack, world.Hoodoo, 1.3, hoodooDark, hoodooPale)},
	world.RedRock:      boulder(0xe89660, 0xc4663f),
	world.Scrub:        bush(foliage{shade: 0x7c8450, crest: 0xc8c874}, 0, 0),
	world.BarrelCactus: {build: addBarrelCactus, variety: 0.15, slack: 1},
	world.Agave:        {build: addAgave, variety: 0.15, lies: true},

	world.CharredTree: {build: addCharredTree, sway: 0.003, standIn: standIn{
		outline: boughs, middle: 4, halfWidth: 1.5, halfHeight: 1.9,
		shade: render3d.Hex(charcoal), crest: render3d.Hex(charcoal), trunk: 0.3, bark: render3d.Hex(charcoal),
	}},
	world.Basalt: {build: addBasalt, variety: 0.06, slack: 0.5, standIn: upright(columns, world.Basalt, 1.2, basaltSide, 0x6c6488)},
	world.Cinder: boulder(0x62566e, 0x453c54),
	world.Embers: {build: addEmbers, slack: 1, lies: true},

	world.SnowyFir: snowyFir(),
	world.Crystal: {
		build:   func(geometry *render3d.Geometry) { addCrystals(geometry, 6, 4) },
		variety: 0.25, slack: 0.6,
		standIn: standIn{outline: shards, middle: 2.1, halfWidth: 1.4, halfHeight: 2.3, shade: render3d.Hex(iceFoot), crest: render3d.Hex(iceTip)},
	},
	world.SnowyRock: boulder(snow, 0x7c88a6),
	world.Shards:    {build: addShards, variety: 0.25, slack: 1},
}

// upright returns a stand-in that is as tall as a kind, and has no trunk.
func upright(shape outline, kind world.PropKind, halfWidth float32, shade, crest uint32) standIn {
	half := float32(kind.Form().Height) / 2

	look := lump(half, halfWidth, half, shade, crest)
	look.outline = shape

	return look
}

// lump returns a round stand-in that has no trunk.
func lump(middle, halfWidth, halfHeight float32, shade, crest uint32) standIn {
	return standIn{middle: middle, halfWidth: halfWidth, halfHeight: halfHeight, shade: render3d.Hex(shade), crest: render3d.Hex(crest)}
}
