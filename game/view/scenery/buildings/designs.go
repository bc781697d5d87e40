package buildings

import (
	"github.com/go-gl/mathgl/mgl32"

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
	world.StreetLamp:    {build: (*kit).streetLamp, reach: inSight},
	world.Bunting:       {build: (*kit).bunting, reach: closeBy},
	world.Signpost:      {build: (*kit).signpost, reach: closeBy},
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
	world.Railing:       {build: (*kit).railing, reach: closeBy, lies: true},
	world.Flagpole:      {build: (*kit).flagpole, reach: farOff},
	world.Telescope:     {build: (*kit).telescope, reach: closeBy},
	world.Windmill:      {build: (*kit).windmill, reach: landmark, moving: &sails},
	world.Lighthouse:    {build: (*kit).lighthouse, reach: landmark},
	world.MeadowGate:    {build: (*kit).meadowGate, reach: farOff},
	world.Fence:         {build: (*kit).fence, reach: inSight, lies: true},
	world.Haystack:      {build: (*kit).haystack, reach: inSight},
	world.RedParasol:    {build: func(k *kit) { k.parasol(coral) }, reach: inSight},
	world.BlueParasol:   {build: func(k *kit) { k.parasol(blue) }, reach: inSight},
	world.Towel:         {build: (*kit).towel, reach: closeBy, lies: true},
	world.Boat:          {build: (*kit).boat, reach: inSight, lies: true},
	world.BeachHut:      {build: (*kit).beachHut, reach: farOff},
	world.Sandcastle:    {build: (*kit).sandcastle, reach: closeBy, lies: true},
}

// model is a design that has been made.
type model struct {
	trimmings

	body, moving *render3d.Model
	// radius holds all of the body, from its foot.
	radius float32
}

// make is long work.
func (d *design) make(material *render3d.Material, pause func()) *model {
	body := newKit()
	d.build(body)

	made := &model{trimmings: body.trimmings, body: body.reduced(material, pause)}

	for _, position := range body.geometry.Positions {
		made.radius = max(made.radius, position.Len())
	}

	if d.moving != nil {
		part := newKit()
		part.at(d.moving.pivot, 0, func() { d.moving.build(part) })
		made.moving = part.reduced(material, pause)

		for _, position := range part.geometry.Positions {
			made.radius = max(made.radius, d.moving.pivot.Len()+position.Sub(d.moving.pivot).Len())
		}
	}

	return made
}

func (k *kit) reduced(material *render3d.Material, pause func()) *render3d.Model {
	return render3d.NewModel(nil, []render3d.Part{{Geometry: k.geometry}}, pause).In(material)
}

// pose returns the part's transform within its model.
func (p *movingPart) pose(seconds float64) mgl32.Mat4 {
	turn := mgl32.HomogRotate3DZ(float32(p.angle(seconds)))

	return render3d.Translate(p.pivot).Mul4(turn).Mul4(render3d.Translate(p.pivot.Mul(-1)))
}
