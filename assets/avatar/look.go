// Package avatar builds toy figures from blocks. It owns the one humanoid
// skeleton that they share, the pieces that a [Look] chooses between, and the
// game's own clips.
//
// Inside the package lengths are centimetres and angles are degrees; what it
// returns is in metres. A figure faces +z, so its left is +x.
package avatar

import "farshore/render3d"

// Look describes a figure. Its choices combine freely.
type Look struct {
	Kind     Kind
	Hat      Hat
	Top      Top
	Legs     Legs
	Neckwear Neckwear
	Gear     Gear
	Colors   Colors
}

// Kind is what a figure is, which decides its head, hands and tail.
type Kind uint8

// The kinds of figure.
const (
	Human Kind = iota
	Robot
	Fox
)

// Hat is what stands on the head.
type Hat uint8

// The hats.
const (
	NoHat Hat = iota
	BrimmedHat
	Aerial
)

// Top is what covers the chest and arms.
type Top uint8

// The tops.
const (
	Jacket Top = iota
	Casing
	Dungarees
)

// Legs is what covers the legs and feet.
type Legs uint8

// The legs.
const (
	ShortsAndBoots Legs = iota
	Pistons
	Paws
)

// Neckwear is what is tied round the neck.
type Neckwear uint8

// The neckwear.
const (
	NoNeckwear Neckwear = iota
	Scarf
)

// Gear is what is carried on the back.
type Gear uint8

// The gear.
const (
	NoGear Gear = iota
	Backpack
	WindUpKey
)

// Color is an sRGB colour, written as 0xRRGGBB.
type Color uint32

// Colors are the colours that a look chooses.
type Colors struct {
	Skin   Color // or fur, or paint
	Hair   Color // or markings
	Eyes   Color
	Hat    Color
	Top    Color
	Legs   Color
	Shoes  Color
	Gear   Color
	Accent Color
}

// The colours that every figure shares.
const (
	ink     Color = 0x2B2238
	cream   Color = 0xFFF3DC
	glint   Color = 0xFFFFFF
	blush   Color = 0xF5907E
	berry   Color = 0x9C3440
	leather Color = 0x8A4E2C
	rubber  Color = 0xD9B078
	brass   Color = 0xFFC53D
	glass   Color = 0x8FE4EE
	steel   Color = 0x56608A
)

// Build returns the look's triangles, bound to [Skeleton]. They need no texture.
func Build(look Look) render3d.Geometry {
	f := &figure{Colors: look.Colors}

	[...]func(){Human: f.human, Robot: f.robot, Fox: f.fox}[look.Kind]()
	[...]func(){NoHat: nothing, BrimmedHat: f.brimmedHat, Aerial: f.aerial}[look.Hat]()
	[...]func(){Jacket: f.jacket, Casing: f.casing, Dungarees: f.dungarees}[look.Top]()
	[...]func(){ShortsAndBoots: f.shortsAndBoots, Pistons: f.pistons, Paws: f.paws}[look.Legs]()
	[...]func(){NoNeckwear: nothing, Scarf: f.scarf}[look.Neckwear]()
	[...]func(){NoGear: nothing, Backpack: f.backpack, WindUpKey: f.windUpKey}[look.Gear]()

	return f.geometry()
}

func nothing() {}
