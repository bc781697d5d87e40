// Package link owns the part of a link that carries a place. It is in the fragment,
// which no server sees, alone or after an invitation:
//
//	#at=beach
//	#at=1204.5,-388,90&world=482113907
//	#invite=…&at=1204.5,-388,90
package link

import (
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"farshore/game/world"
)

const (
	atKey, worldKey = "at", "world"

	maxBytes = 4096
	// wrapping is what chat and prose put after a link.
	wrapping = `.,;:!?)]>"'”’»`
)

// Why a link's place cannot be used. None quotes the link, which may hold a secret.
var (
	ErrTooLong = fmt.Errorf("a link may have at most %d bytes", maxBytes)
	ErrWorld   = errors.New("the link's world is cut short or mistyped: world= takes a whole number")
	ErrTooFar  = fmt.Errorf("the link's place is beyond the world, which reaches %.0f km from the plaza", world.Limit/1000)
	ErrPlace   = errors.New("the link's place is cut short or mistyped: at= takes metres east and south, as in at=120,-45, or " +
		"one of " + strings.Join(LandmarkIDs(), ", "))
)

// Spot is where to stand, in metres east and south of the plaza, and the yaw to face.
type Spot struct {
	X, Z, Yaw float64
}

// Place is what a link says of where it leads. Either part may be missing.
type Place struct {
	At *Spot
	// World is the seed of a world to visit alone.
	World *uint64
}

// IsEmpty reports whether the link says nothing of a place.
func (p Place) IsEmpty() bool {
	return p.At == nil && p.World == nil
}

// LandmarkIDs returns the names that a link or a replay may give in place of numbers.
func LandmarkIDs() (ids []string) {
	for _, landmark := range world.Landmarks() {
		ids = append(ids, landmark.ID)
	}

	return ids
}

// Add returns an address with the place at the end of its fragment. It is
// exact to a decimetre, and to a degree of the compass.
func (p Place) Add(address string) string {
	if p.IsEmpty() {
		return address
	}

	var fields []string

	if p.At != nil {
		bearing := math.Mod(math.Round(-math.Remainder(p.At.Yaw, 2*math.Pi)*180/math.Pi)+360, 360)
		fields = append(fields, fmt.Sprintf("%s=%s,%s,%.0f", atKey, decimetres(p.At.X), decimetres(p.At.Z), bearing))
	}

	if p.World != nil {
		fields = append(fields, fmt.Sprintf("%s=%d", worldKey, *p.World))
	}

	if strings.Contains(address, "#") {
		return strings.Join(slices.Insert(fields, 0, address), "&")
	}

	return address + "#" + strings.Join(fields, "&")
}

func decimetres(metres float64) string {
	return strconv.FormatFloat(math.Round(metres*10)/10+0, 'f', -1, 64)
}

// Parse finds the place in a link, which may have none. It forgives letter case,
// spaces, percent signs' escapes and punctuation after the link.
func Parse(address string) (place Place, err error) {
	if len(address) > maxBytes {
		return place, ErrTooLong
	}

	for _, field := range fieldsOf(address) {
		switch key, value := split(field); key {
		case atKey:
			place.At, err = parseSpot(value)
		case worldKey:
			place.World, err = parseWorld(value)
		}

		if err != nil {
			return Place{}, err
		}
	}

	return place, nil
}

// WithoutSpot returns a link's fragment, from its "#" on, less the spot.
func WithoutSpot(address string) string {
	return "#" + strings.Join(slices.DeleteFunc(fieldsOf(address), func(field string) bool {
		key, _ := split(field)

		return key == atKey
	}), "&")
}

func fieldsOf(address string) []string {
	_, fragment, _ := strings.Cut(address, "#")

	return strings.Split(fragment, "&")
}

func split(field string) (key, value string) {
	if plain, err := url.PathUnescape(field); err == nil {
		field = plain
	}

	field = strings.ToLower(strings.Join(strings.Fields(field), ""))
	key, value, _ = strings.Cut(strings.TrimRight(field, wrapping), "=")

	return key, strings.ReplaceAll(value, "−", "-")
}

func parseWorld(value string) (*uint64, error) {
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return nil, ErrWorld
	}

	return &seed, nil
}

func parseSpot(value string) (*Spot, error) {
	if x, z, yaw, ok := world.Start(value); ok {
		return &Spot{X: x, Z: z, Yaw: yaw}, nil
	}

	var numbers [3]float64

	parts := strings.Split(value, ",")
	if len(parts) < 2 || len(parts) > len(numbers) {
		return nil, ErrPlace
	}

	for index, part := range parts {
		number, err := strconv.ParseFloat(part, 64)
		if err != nil && !errors.Is(err, strconv.ErrRange) || math.IsNaN(number) {
			return nil, ErrPlace
		}

		numbers[index] = number
	}

	switch x, z, bearing := numbers[0], numbers[1], numbers[2]; {
	case !world.WithinLimit(x, z):
		return nil, ErrTooFar
	case math.Abs(bearing) > 360:
		return nil, ErrPlace
	default:
		return &Spot{X: x, Z: z, Yaw: math.Remainder(-bearing*math.Pi/180, 2*math.Pi)}, nil
	}
}
