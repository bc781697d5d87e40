package sim

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"farshore/game/save"
	"farshore/netplay/wire"
)

// maxWorlds is how many worlds' places are kept.
const maxWorlds = 100

// ownWorld is the world that this device plays in alone.
type ownWorld struct {
	Seed uint64 `json:"seed"`
}

func ownWorldSection() save.Section[ownWorld] {
	return save.Section[ownWorld]{Name: "world", Version: 1, Merge: func(stored, saved ownWorld) ownWorld {
		return cmp.Or(stored, saved)
	}}
}

// OwnSeed returns the seed of this device's own world, which it makes and saves the first time.
func OwnSeed(store *save.Store) uint64 {
	own := ownWorldSection().Load(store)

	if own.Seed == 0 {
		own.Seed = 1 + rand.Uint64N(wire.Seeds-1)
		ownWorldSection().Save(store, own)
	}

	return own.Seed
}

// lastPlaces has where the player left each world, the latest last.
type lastPlaces struct {
	Worlds []lastPlace `json:"worlds"`
}

type lastPlace struct {
	Seed      uint64 `json:"seed"`
	Generator int    `json:"generator"`
	// Room is the [Room.ID] that the player was in.
	Room string  `json:"room,omitempty"`
	X    float64 `json:"x"`
	Z    float64 `json:"z"`
	Yaw  float64 `json:"yaw"`
	// Time is in milliseconds from 1970. It decides between two copies of the game.
	Time int64 `json:"time"`
}

func lastPlacesSection() save.Section[lastPlaces] {
	return save.Section[lastPlaces]{Name: "places", Version: 1, Merge: func(stored, saved lastPlaces) lastPlaces {
		for _, place := range saved.Worlds {
			if other, ok := stored.find(place.Seed); !ok || other.Time <= place.Time {
				stored.set(place)
			}
		}

		return stored
	}}
}

func (l *lastPlaces) find(seed uint64) (lastPlace, bool) {
	if index := slices.IndexFunc(l.Worlds, func(place lastPlace) bool { return place.Seed == seed }); index >= 0 {
		return l.Worlds[index], true
	}

	return lastPlace{}, false
}

func (l *lastPlaces) set(place lastPlace) {
	l.Worlds = append(slices.DeleteFunc(l.Worlds, func(old lastPlace) bool { return old.Seed == place.Seed }), place)
	slices.SortStableFunc(l.Worlds, func(a, b lastPlace) int { return cmp.Compare(a.Time, b.Time) })
	l.Worlds = l.Worlds[max(0, len(l.Worlds)-maxWorlds):]
}
