// Package avatar builds toy figures from blocks. It owns the one humanoid
// skeleton that they share, the pieces that a [Look] chooses between, and the
// game's own clips.
//
// Inside the package lengths are centimetres and angles are degrees; what it
// returns is in metres. A figure faces +z, so its left is +x.
package avatar

import "farshore/render3d"

// Look describes a figure. Its choices combine freely: where two want the same room, one
// gives way, as hair does under a helmet.
type Look struct {
	Kind     Kind
	Physique Physique
	Hair     Hair
	Face     Face
	Eyes     Eyes
	Eyewear  Eyewear
	Hat      Hat
	Top      Top
	Legs     Legs
	Shoes    Shoes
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
	Skull
	Frog
)

// Physique is how thick the body and limbs are.
type Physique uint8

// The builds.
const (
	Average Physique = iota
	Slim
	Stout
)

// Hair is how a human wears it.
type Hair uint8

// The hairstyles.
const (
	Tousled Hair = iota
	Bob
	Bun
	Pigtails
	Spikes
	Curls
	Ponytail
	Bald
)

// Face is a human's mouth, and what grows round it.
type Face uint8

// The faces.
const (
	Smile Face = iota
	Grin
	Freckles
	Smirk
	Moustache
	Beard
)

// Eyes is the shape of a human's or a fox's eyes.
type Eyes uint8

// The eyes.
const (
	BrightEyes Eyes = iota
	Lashes
	Dots
	Happy
	Sleepy
	Bold
)

// Eyewear is what a human looks through.
type Eyewear uint8

// The eyewear.
const (
	NoEyewear Eyewear = iota
	Spectacles
	Sunglasses
	EyePatch
)

// Hat is what is worn on the head.
type Hat uint8

// The hats.
const (
	NoHat Hat = iota
	BrimmedHat
	Aerial
	Cap
	Beanie
	Crown
	TopHat
	WizardHat
	KnightHelm
	SpaceHelmet
	SharkHood
)

// Top is what covers the chest and arms.
type Top uint8

// The tops.
const (
	Jacket Top = iota
	Casing
	Dungarees
	TShirt
	Stripes
	Hoodie
	Tunic
	Armour
	Spacesuit
	Wetsuit
	Ribs
	Belly
)

// Legs is what covers the hips and legs.
type Legs uint8

// The legs.
const (
	Shorts Legs = iota
	Pistons
	Trousers
	Skirt
	Robe
	Padded
	Bones
	Haunches
)

// Shoes is what covers the feet.
type Shoes uint8

// The shoes.
const (
	Boots Shoes = iota
	Treads
	Paws
	Trainers
	Slippers
	MoonBoots
	Flippers
)

// Neckwear is what is tied round the neck.
type Neckwear uint8

// The neckwear.
const (
	NoNeckwear Neckwear = iota
	Scarf
	BowTie
	Neckerchief
)

// Gear is what is carried on the back.
type Gear uint8

// The gear.
const (
	NoGear Gear = iota
	Backpack
	WindUpKey
	Wings
	Shield
	Rockets
	Staff
	AirTank
	LilyPad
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
	silver  Color = 0xC3CEE2
	flame   Color = 0xFF8A2B
)

// Build returns the look's triangles, bound to [Skeleton]. They need no texture.
// It panics if a choice is none of this package's constants; a decoded look has no such choice.
func Build(look Look) render3d.Geometry {
	return BuildInPieces(look, nothing)
}

// BuildInPieces is [Build] as long work: it calls pause between one piece and the next.
func BuildInPieces(look Look, pause func()) render3d.Geometry {
	f := &figure{Colors: look.Colors, look: look, pause: pause}

	[...]func(){Human: f.human, Robot: f.robot, Fox: f.fox, Skull: f.skull, Frog: f.frog}[look.Kind]()

	f.hat()
	f.top()
	f.legs()
	f.shoes()
	f.neckwear()
	f.gear()

	return f.geometry()
}

func nothing() {}
