package avatar

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
)

// An encoded look is a version byte and then one big-endian number, with a digit for each trait in order.
// The digits have room to spare, so a choice may be added at the end of a list without a new version.
const (
	// EncodedSize is the length of an encoded look, in bytes.
	EncodedSize = 13

	encodingVersion = 1
	shapeBits       = 4
	colorBits       = 5
)

// Trait is one of a look's parameters, as an avatar maker lists it. It has either titles or a palette.
type Trait struct {
	Name    string
	Titles  []string
	Palette []Color

	shape *uint8
	color *Color
}

// Traits returns the look's parameters, through which it can be read and changed.
func (l *Look) Traits() []Trait {
	return []Trait{
		{Name: "Kind", shape: (*uint8)(&l.Kind), Titles: []string{"Human", "Robot", "Fox", "Skeleton", "Frog"}},
		{Name: "Build", shape: (*uint8)(&l.Physique), Titles: []string{"Average", "Slim", "Stout"}},
		{Name: "Hair", shape: (*uint8)(&l.Hair), Titles: []string{
			"Tousled", "Bob", "Bun", "Pigtails", "Spikes", "Curls", "Ponytail", "Bald",
		}},
		{Name: "Face", shape: (*uint8)(&l.Face), Titles: []string{"Smile", "Grin", "Freckles", "Smirk", "Moustache", "Beard"}},
		{Name: "Eyes", shape: (*uint8)(&l.Eyes), Titles: []string{"Bright", "Lashes", "Dots", "Happy", "Sleepy", "Bold"}},
		{Name: "Eyewear", shape: (*uint8)(&l.Eyewear), Titles: []string{"None", "Spectacles", "Sunglasses", "Eye patch"}},
		{Name: "Hat", shape: (*uint8)(&l.Hat), Titles: []string{
			"None", "Brimmed hat", "Aerial", "Cap", "Beanie", "Crown", "Top hat", "Wizard's hat", "Knight's helm", "Space helmet", "Shark hood",
		}},
		{Name: "Top", shape: (*uint8)(&l.Top), Titles: []string{
			"Jacket", "Casing", "Dungarees", "T-shirt", "Stripes", "Hoodie", "Tunic", "Armour", "Spacesuit", "Wetsuit", "Ribs", "Belly",
		}},
		{Name: "Legs", shape: (*uint8)(&l.Legs), Titles: []string{
			"Shorts", "Pistons", "Trousers", "Skirt", "Robe", "Padded", "Bones", "Haunches",
		}},
		{Name: "Shoes", shape: (*uint8)(&l.Shoes), Titles: []string{
			"Boots", "Treads", "Paws", "Trainers", "Slippers", "Moon boots", "Flippers",
		}},
		{Name: "Neckwear", shape: (*uint8)(&l.Neckwear), Titles: []string{"None", "Scarf", "Bow tie", "Neckerchief"}},
		{Name: "Gear", shape: (*uint8)(&l.Gear), Titles: []string{
			"None", "Backpack", "Wind-up key", "Wings", "Shield", "Rockets", "Staff", "Air tank", "Lily pad",
		}},
		{Name: "Skin", color: &l.Colors.Skin, Palette: skinPalette()},
		{Name: "Hair colour", color: &l.Colors.Hair, Palette: hairPalette()},
		{Name: "Eye colour", color: &l.Colors.Eyes, Palette: eyePalette()},
		{Name: "Hat colour", color: &l.Colors.Hat, Palette: clothPalette()},
		{Name: "Top colour", color: &l.Colors.Top, Palette: clothPalette()},
		{Name: "Leg colour", color: &l.Colors.Legs, Palette: clothPalette()},
		{Name: "Shoe colour", color: &l.Colors.Shoes, Palette: clothPalette()},
		{Name: "Gear colour", color: &l.Colors.Gear, Palette: clothPalette()},
		{Name: "Trim colour", color: &l.Colors.Accent, Palette: clothPalette()},
	}
}

// Count returns how many choices there are.
func (t Trait) Count() int {
	return len(t.Titles) + len(t.Palette)
}

// Choice returns the index of the look's choice, or -1 if it is not on the list.
func (t Trait) Choice() int {
	switch {
	case t.color != nil:
		return slices.Index(t.Palette, *t.color)
	case int(*t.shape) < t.Count():
		return int(*t.shape)
	default:
		return -1
	}
}

// Choose changes the look. The index wraps round at both ends.
func (t Trait) Choose(index int) {
	index = (index%t.Count() + t.Count()) % t.Count()

	if t.color != nil {
		*t.color = t.Palette[index]
	} else {
		*t.shape = uint8(index)
	}
}

func (t Trait) bits() uint {
	if t.color != nil {
		return colorBits
	}

	return shapeBits
}

// MarshalBinary returns the look in [EncodedSize] bytes. Its colours must be from their palettes.
func (l Look) MarshalBinary() ([]byte, error) {
	number := new(big.Int)

	for _, trait := range l.Traits() {
		if trait.Choice() < 0 {
			return nil, fmt.Errorf("the look's choice of %q is not on the list", trait.Name)
		}

		number.Lsh(number, trait.bits()).Or(number, big.NewInt(int64(trait.Choice())))
	}

	data := number.FillBytes(make([]byte, EncodedSize))
	data[0] = encodingVersion

	return data, nil
}

// UnmarshalBinary reads what [Look.MarshalBinary] wrote. After an error the look is as it was.
func (l *Look) UnmarshalBinary(data []byte) error {
	if len(data) > 0 && data[0] != encodingVersion {
		return fmt.Errorf("the look is of version %d, and this game reads version %d", data[0], encodingVersion)
	}

	if len(data) != EncodedSize {
		return fmt.Errorf("a look has %d bytes, not %d", EncodedSize, len(data))
	}

	var read Look

	number := new(big.Int).SetBytes(data[1:])

	for _, trait := range slices.Backward(read.Traits()) {
		_, digit := number.DivMod(number, big.NewInt(1<<trait.bits()), new(big.Int))

		choice := int(digit.Int64())
		if choice >= trait.Count() {
			return fmt.Errorf("the look has choice %d of %q, and this game has only %d", choice+1, trait.Name, trait.Count())
		}

		trait.Choose(choice)
	}

	if number.Sign() != 0 {
		return errors.New("the look has more traits than this game knows")
	}

	*l = read

	return nil
}
