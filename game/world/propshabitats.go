package world

// footing is a set of the sorts of ground that props tell apart.
type footing uint8

const (
	onSeaBed footing = 1 << iota
	inSurf
	onSand
	onGrass
	onStone
	onSnow

	onLand = onSand | onGrass | onStone | onSnow
)

// habitat is where a kind of prop is found, and how often.
type habitat struct {
	kind PropKind
	on   footing
	// It has so many of a thousand plots in the open, and so many in the thick of the woods.
	open, wooded float64
	// It keeps above and below these heights, in metres. 0 is no limit.
	above, below float64
}

var standingHabitats = [Biomes][]habitat{
	Home: {
		{kind: RoundTree, on: onGrass, open: 16, wooded: 420, below: 36},
		{kind: Poplar, on: onGrass, open: 5, wooded: 60, below: 32},
		{kind: Birch, on: onGrass, open: 3, wooded: 75, below: 40},
		{kind: BlossomTree, on: onGrass, open: 4, wooded: 55, below: 30},
		{kind: Pine, on: onGrass, wooded: 130, above: 28, below: 36},
		{kind: Pine, on: onGrass, open: 50, wooded: 640, above: 36},
		{kind: Pine, on: onStone, open: 10, wooded: 170, above: 25, below: 70},
		{kind: Bush, on: onGrass, open: 30, wooded: 70},
		{kind: RoseBush, on: onGrass, open: 18, wooded: 20, below: 34},
		{kind: Palm, on: onSand, open: 70, wooded: 260, above: SeaLevel + 1.3},
		{kind: Rock, on: onGrass | onSand | inSurf, open: 18, wooded: 18},
		{kind: Rock, on: onStone, open: 70, wooded: 70},
		{kind: SnowyRock, on: onSnow, open: 50, wooded: 50},
	},
	Atoll: {
		{kind: Palm, on: onGrass, open: 230, wooded: 680},
		{kind: Palm, on: onSand, open: 170, wooded: 300, above: SeaLevel + 0.9},
		{kind: Bush, on: onGrass, open: 70, wooded: 130},
		{kind: RoseBush, on: onGrass, open: 70, wooded: 60},
		{kind: Rock, on: onSand | inSurf, open: 14, wooded: 14},
	},
	Forest: {
		{kind: TallTree, on: onGrass, open: 10, wooded: 350},
		{kind: Redwood, on: onGrass, wooded: 130},
		{kind: AmberTree, on: onGrass, open: 12, wooded: 75},
		{kind: ScarletTree, on: onGrass, open: 8, wooded: 35},
		{kind: Toadstool, on: onGrass, open: 60, wooded: 55},
		{kind: Stump, on: onGrass, open: 20, wooded: 25},
		{kind: Bush, on: onGrass, open: 80, wooded: 60},
		{kind: Pine, on: onStone, open: 30, wooded: 220},
		{kind: Rock, on: onLand | inSurf, open: 30, wooded: 30},
	},
	Mesa: {
		{kind: Saguaro, on: onSand | onGrass, open: 70, wooded: 260, above: SeaLevel + 2},
		{kind: Hoodoo, on: onSand | onGrass | onStone, open: 30, wooded: 15, above: SeaLevel + 3},
		{kind: Scrub, on: onSand | onGrass, open: 80, wooded: 240, above: SeaLevel + 1.5},
		{kind: RedRock, on: onLand | inSurf, open: 55, wooded: 55},
	},
	Volcano: {
		{kind: Palm, on: onGrass, open: 260, wooded: 560, below: 23},
		{kind: Bush, on: onGrass, open: 50, wooded: 130, below: 22},
		{kind: CharredTree, on: onGrass, open: 120, wooded: 320, above: 23},
		{kind: CharredTree, on: onStone, open: 50, wooded: 220, below: 75},
		{kind: Basalt, on: onSand | inSurf, open: 110, wooded: 110},
		{kind: Basalt, on: onStone | onGrass, open: 35, wooded: 35},
		{kind: Cinder, on: onLand, open: 60, wooded: 60},
	},
	Ice: {
		{kind: SnowyFir, on: onSnow, open: 25, wooded: 560, above: SeaLevel + 3, below: 60},
		{kind: Crystal, on: onLand | inSurf, open: 50, wooded: 25},
		{kind: SnowyRock, on: onLand, open: 45, wooded: 45},
	},
}

var undergrowthHabitats = [Biomes][]habitat{
	Home: {
		{kind: Fern, on: onGrass, wooded: 130},
		{kind: Mushrooms, on: onGrass, wooded: 35},
		{kind: Log, on: onGrass, wooded: 10},
		{kind: Pebbles, on: onLand, open: 20, wooded: 20},
		{kind: Shell, on: onSand | inSurf, open: 50, wooded: 50, below: SeaLevel + 3},
		{kind: Starfish, on: onSand | inSurf | onSeaBed, open: 30, wooded: 30, below: SeaLevel + 1.5},
		{kind: Driftwood, on: onSand, open: 20, wooded: 20, below: SeaLevel + 3},
		{kind: SeaGrass, on: onSeaBed, open: 130, wooded: 420},
		{kind: Coral, on: onSeaBed, open: 90, wooded: 30},
		{kind: Sponge, on: onSeaBed, open: 50, wooded: 20},
	},
	Atoll: {
		{kind: Fern, on: onGrass, open: 110, wooded: 300},
		{kind: Shell, on: onSand | inSurf, open: 110, wooded: 110},
		{kind: Starfish, on: onSand | inSurf | onSeaBed, open: 60, wooded: 60},
		{kind: Driftwood, on: onSand, open: 45, wooded: 45},
		{kind: SeaGrass, on: onSeaBed, open: 70, wooded: 300},
		{kind: Coral, on: onSeaBed, open: 240, wooded: 110},
		{kind: Sponge, on: onSeaBed, open: 130, wooded: 60},
	},
	Forest: {
		{kind: Fern, on: onGrass, open: 50, wooded: 220},
		{kind: Mushrooms, on: onGrass, open: 30, wooded: 90},
		{kind: Log, on: onGrass, open: 10, wooded: 30},
		{kind: Driftwood, on: onSand, open: 50, wooded: 50},
		{kind: Pebbles, on: onSand | inSurf | onSeaBed, open: 60, wooded: 60},
		{kind: SeaGrass, on: onSeaBed, open: 200, wooded: 380},
	},
	Mesa: {
		{kind: BarrelCactus, on: onSand | onGrass, open: 60, wooded: 120, above: SeaLevel + 1.5},
		{kind: Agave, on: onSand | onGrass, open: 50, wooded: 120, above: SeaLevel + 1.5},
		{kind: Driftwood, on: onSand, open: 12, wooded: 12},
		{kind: SeaGrass, on: onSeaBed, open: 60, wooded: 200},
		{kind: Coral, on: onSeaBed, open: 130, wooded: 60},
		{kind: Sponge, on: onSeaBed, open: 80, wooded: 40},
	},
	Volcano: {
		{kind: Embers, on: onStone, open: 170, wooded: 170},
		{kind: Embers, on: onGrass | onSand, open: 45, wooded: 45},
		{kind: Fern, on: onGrass, open: 40, wooded: 200, below: 22},
		{kind: SeaGrass, on: onSeaBed, open: 60, wooded: 200},
		{kind: Sponge, on: onSeaBed, open: 130, wooded: 80},
	},
	Ice: {
		{kind: Shards, on: onLand | onSeaBed, open: 70, wooded: 40},
		{kind: Pebbles, on: onLand | inSurf | onSeaBed, open: 30, wooded: 30},
	},
}

// choose turns a roll from 0 to 999 into what suits a spot, if anything does.
func choose(habitats []habitat, on footing, height, woods, roll float64) (PropKind, bool) {
	for _, habitat := range habitats {
		if habitat.on&on == 0 || height < habitat.above || habitat.below > 0 && height >= habitat.below {
			continue
		}

		roll -= habitat.open + (habitat.wooded-habitat.open)*woods
		if roll < 0 {
			return habitat.kind, true
		}
	}

	return 0, false
}

// footingOf returns the sort of a spot's ground. It is empty where nothing is found.
func footingOf(cover Cover, height float64) footing {
	// Under deepest it is too dark, and over shallowest, plants would stick out of the water.
	const deepest, shallowest, dry = 1.5, SeaLevel - 1.7, SeaLevel + 0.4 // metres

	switch {
	case height < deepest:
		return 0
	case height < shallowest:
		return onSeaBed
	case height < SeaLevel-0.6:
		return 0
	case height < dry:
		return inSurf
	default:
		return [Covers]footing{Sand: onSand, Grass: onGrass, Stone: onStone, Snow: onSnow}[cover]
	}
}
