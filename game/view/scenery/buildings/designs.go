package buildings

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/world"
	"farshore/render3d"
)

// How far off things are drawn, in metres.
const (
	closeBy  = 75
	inSight  = 150
	farOff   = 420
	landmark = 3000
)

// design says how a kind of thing is made and drawn.
type design struct {
	build func(*kit)
	reach float32
	mossy bool
	// lies is set for what follows the ground's slope. The rest stands upright.
	lies bool
	// flat is set for a floor, which casts no shadow.
	flat bool
	// pole is the height of what is too thin for the camera to avoid, and gives way to it instead.
	pole float32
	// moving is optional.
	moving *movingPart
}

// movingPart turns about a line from front to back. It is modelled round the origin.
type movingPart struct {
	build func(*kit)
	pivot vec
	// angle returns its turn in radians at a time.
	angle func(seconds float64) float64
}

var designs = [world.BuiltKinds]design{
	world.StreetLamp:    {build: (*kit).streetLamp, reach: inSight, pole: 4.5},
	world.Bunting:       {build: (*kit).bunting, reach: closeBy},
	world.Signpost:      {build: (*kit).signpost, reach: closeBy, pole: 3.5},
	world.Bench:         {build: (*kit).bench, reach: closeBy},
	world.Planter:       {build: (*kit).planter, reach: closeBy},
	world.Barrels:       {build: (*kit).barrels, reach: closeBy},
	world.FruitStall:    {build: (*kit).fruitStall, reach: inSight},
	world.FlowerStall:   {build: (*kit).flowerStall, reach: inSight},
	world.Fountain:      {build: (*kit).fountain, reach: inSight},
	world.RoseCottage:   {build: (*kit).roseCottage, reach: landmark},
	world.BlueCottage:   {build: (*kit).blueCottage, reach: landmark},
	world.TallCottage:   {build: (*kit).tallCottage, reach: landmark},
	world.ClockTower:    {build: (*kit).clockTower, reach: landmark, moving: &bell},
	world.StarGate:      {build: (*kit).starGate, reach: landmark, moving: &runes},
	world.StandingStone: {build: (*kit).standingStone, reach: inSight},
	world.RuinedGate:    {build: (*kit).ruinedGate, reach: landmark, mossy: true},
	world.RuinedCourt:   {build: (*kit).ruinedCourt, reach: farOff, flat: true},
	world.Flagstones:    {build: (*kit).flagstones, reach: inSight, flat: true},
	world.RuinedTemple:  {build: (*kit).ruinedTemple, reach: landmark, mossy: true},
	world.RuinedTower:   {build: (*kit).ruinedTower, reach: landmark, mossy: true},
	world.RuinedWall:    {build: (*kit).ruinedWall, reach: farOff, mossy: true},
	world.LowWall:       {build: (*kit).lowWall, reach: inSight, mossy: true},
	world.Column:        {build: (*kit).wholeColumn, reach: farOff, mossy: true},
	world.BrokenColumn:  {build: (*kit).brokenColumn, reach: inSight, mossy: true},
	world.FallenColumn:  {build: (*kit).fallenColumn, reach: inSight, mossy: true},
	world.Railing:       {build: (*kit).railing, reach: inSight, lies: true},
	world.Flagpole:      {build: (*kit).flagpole, reach: farOff, pole: 9},
	world.Telescope:     {build: (*kit).telescope, reach: closeBy},
	world.Windmill:      {build: (*kit).windmill, reach: landmark, moving: &sails},
	world.Lighthouse:    {build: (*kit).lighthouse, reach: landmark},
	world.MeadowGate:    {build: (*kit).meadowGate, reach: inSight},
	world.Fence:         {build: (*kit).fence, reach: inSight, lies: true},
	world.Haystack:      {build: (*kit).haystack, reach: inSight},
	world.RedParasol:    {build: func(k *kit) { k.parasol(coral) }, reach: inSight},
	world.BlueParasol:   {build: func(k *kit) { k.parasol(blue) }, reach: inSight},
	world.Towel:         {build: (*kit).towel, reach: closeBy, lies: true},
	world.Boat:          {build: (*kit).boat, reach: inSight, lies: true},
	world.BeachHut:      {build: (*kit).beachHut, reach: farOff},
	world.Sandcastle:    {build: (*kit).sandcastle, reach: closeBy, lies: true},
}

// girth returns the share of its breadth that a thing keeps, with its foot so far from the camera.
func (d *design) girth(foot vec) float32 {
	const gone, whole = 1.2, 2.2 // metres

	if d.pole == 0 {
		return 1
	}

	foot[1] = mgl32.Clamp(0, foot.Y(), foot.Y()+d.pole)

	return ease.Ramp(gone, whole, foot.Len())
}

// pose returns the part's transform within its model.
func (p *movingPart) pose(seconds float64) mgl32.Mat4 {
	turn := mgl32.HomogRotate3DZ(float32(p.angle(seconds)))

	return render3d.Translate(p.pivot).Mul4(turn).Mul4(render3d.Translate(p.pivot.Mul(-1)))
}
