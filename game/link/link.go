// Package link owns the part of a link that carries a place. It is in the fragment,
// which no server sees, alone or after an invitation:
//
//	#at=beach
//	#at=1204.5,-388,90&world=482113907
//	#invite=…&by=9f3c01d2b47a65e8&at=1204.5,-388,90
//
// It also reads the secret of a hub's owner link, #owner=….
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
	"farshore/netplay/wire"
)

const (
	atKey, worldKey, byKey, ownerKey = "at", "world", "by", "owner"

	maxBytes = 4096
	// wrapping is what chat and prose put after a link.
	wrapping = `.,;:!?)]>"'”’»`
)

// Why a link's place cannot be used. None quotes the link, which may hold a secret.
var (
	ErrTooLong = fmt.Errorf("a link may have at most %d bytes", maxBytes)
	ErrWorld   = errors.New("the link's world is cut short or mistyped: world= takes a whole number")
	ErrOwner   = errors.New("the owner link is cut short or mistyped: copy the whole link again")
	ErrTooFar  = fmt.Errorf("the link's place is beyond the world, which reaches %.0f km from the plaza", world.Limit/1000)
	ErrPlace   = errors.New("the link's place is cut short or mistyped: at= takes metres east and south, as in at=120,-45, or " +
		"one of " + strings.Join(LandmarkIDs(), ", "))
)

// Spot is where to stand, in metres east and south of the plaza, and the yaw to face.
type Spot struct {
	X, Z, Yaw float64
}

// Place is what a link says of where it leads. Any part may be missing.
type Place struct {
	At *Spot
	// World is the seed of a world to visit alone.
	World *uint64
	// By is the player who gave the link, to arrive beside.
	By wire.PlayerID
}

// IsEmpty reports whether the link says nothing of a place.
func (p Place) IsEmpty() bool {
	return p == Place{}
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

	if p.By != 0 {
		fields = append(fields, fmt.Sprintf("%s=%016x", byKey, uint64(p.By)))
	}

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
		case byKey:
			place.By = parsePlayer(value)
		}

		if err != nil {
			return Place{}, err
		}
	}

	return place, nil
}

// Owner returns the secret of an owner link, or zeros for any other link.
func Owner(address string) (wire.Secret, error) {
	for _, field := range fieldsOf(address) {
		if key, value := split(field); key == ownerKey {
			if secret, ok := wire.ParseSecret(value); ok {
				return secret, nil
			}

			return wire.Secret{}, ErrOwner
		}
	}

	return wire.Secret{}, nil
}

// WithoutSpot returns a link less what says where to arrive.
func WithoutSpot(address string) string {
	return without(address, atKey, byKey)
}

// WithoutOwner returns a link less any owner's secret.
func WithoutOwner(address string) string {
	return without(address, ownerKey)
}

func without(address string, keys ...string) string {
	before, _, _ := strings.Cut(address, "#")

	kept := slices.DeleteFunc(fieldsOf(address), func(field string) bool {
		key, _ := split(field)

		return slices.Contains(keys, key)
	})

	return strings.TrimSuffix(before+"#"+strings.Join(kept, "&"), "#")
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

// parsePlayer returns nobody for a mangled ID, since the link still leads to the room.
func parsePlayer(value string) wire.PlayerID {
	id, err := strconv.ParseUint(value, 16, 64)
	if err != nil {
		return 0
	}

	return wire.PlayerID(id)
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
