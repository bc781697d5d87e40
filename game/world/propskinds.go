package world

// PropKind is a sort of wild thing.
type PropKind uint8

// The kinds of prop, by the biome that has most of them.
const (
	RoundTree PropKind = iota
	Poplar
	Birch
	BlossomTree
	Pine
	Bush
	RoseBush
	Rock
	Pebbles

	Palm
	Fern
	Shell
	Starfish
	Driftwood
	SeaGrass
	Coral
	Sponge

	TallTree
	AmberTree
	ScarletTree
	Redwood
	Toadstool
	Mushrooms
	Stump
	Log

	Saguaro
	Hoodoo
	RedRock
	Scrub
	BarrelCactus
	Agave

	CharredTree
	Basalt
	Cinder
	Embers

	SnowyFir
	Crystal
	SnowyRock
	Shards

	PropKinds // how many there are
)

// PropForm is the size of a kind of prop at scale 1, in metres from its foot.
type PropForm struct {
	// Radius is that of its solid part, and 0 if bodies pass through it.
	Radius, Height float64
	// A ball at CrownHeight with CrownRadius holds the leaves of a tree.
	CrownHeight, CrownRadius float64
}

var propForms = [PropKinds]PropForm{
	RoundTree:   {Radius: 0.4, Height: 7.6, CrownHeight: 5.2, CrownRadius: 2.9},
	Poplar:      {Radius: 0.3, Height: 10, CrownHeight: 6, CrownRadius: 1.9},
	Birch:       {Radius: 0.25, Height: 7.8, CrownHeight: 5.4, CrownRadius: 2.2},
	BlossomTree: {Radius: 0.33, Height: 6.4, CrownHeight: 4.6, CrownRadius: 2.7},
	Pine:        {Radius: 0.35, Height: 9.5, CrownHeight: 4.6, CrownRadius: 2.4},
	Bush:        {Height: 1.4},
	RoseBush:    {Height: 1.3},
	Rock:        {Radius: 1, Height: 1.4},
	Pebbles:     {Height: 0.3},

	Palm:      {Radius: 0.3, Height: 8, CrownHeight: 6.8, CrownRadius: 2.8},
	Fern:      {Height: 0.9},
	Shell:     {Height: 0.2},
	Starfish:  {Height: 0.1},
	Driftwood: {Height: 0.5},
	SeaGrass:  {Height: 1.3},
	Coral:     {Height: 1.1},
	Sponge:    {Height: 1},

	TallTree:    {Radius: 0.6, Height: 13.5, CrownHeight: 9.8, CrownRadius: 4.4},
	AmberTree:   {Radius: 0.5, Height: 12, CrownHeight: 8.6, CrownRadius: 3.9},
	ScarletTree: {Radius: 0.45, Height: 10.5, CrownHeight: 7.6, CrownRadius: 3.4},
	Redwood:     {Radius: 0.7, Height: 19, CrownHeight: 10, CrownRadius: 3.8},
	Toadstool:   {Radius: 0.5, Height: 4.2, CrownHeight: 3.5, CrownRadius: 1.9},
	Mushrooms:   {Height: 0.6},
	Stump:       {Radius: 0.65, Height: 0.8},
	Log:         {Height: 0.5},

	Saguaro:      {Radius: 0.45, Height: 5.4},
	Hoodoo:       {Radius: 1.05, Height: 7.5},
	RedRock:      {Radius: 1, Height: 1.4},
	Scrub:        {Height: 1},
	BarrelCactus: {Height: 0.7},
	Agave:        {Height: 0.9},

	CharredTree: {Radius: 0.33, Height: 6},
	Basalt:      {Radius: 1.05, Height: 3.6},
	Cinder:      {Radius: 1, Height: 1.4},
	Embers:      {Height: 0.3},

	SnowyFir:  {Radius: 0.35, Height: 9.5, CrownHeight: 4.6, CrownRadius: 2.4},
	Crystal:   {Radius: 0.95, Height: 4.4},
	SnowyRock: {Radius: 1, Height: 1.4},
	Shards:    {Height: 0.8},
}

// Form returns the kind's size.
func (k PropKind) Form() PropForm {
	return propForms[k]
}
