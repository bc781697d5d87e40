package wire

import (
	"crypto/sha256"
	"encoding/binary"
)

// Seeds is how many seeds new worlds are drawn from. So few keep a link short, and stay exact in any reader of JSON.
const Seeds = 1 << 32

// World says what a room's land is made from.
type World struct {
	Seed uint64
	// Generator is the version of the rules that turn the seed into land.
	Generator int
}

// Seed returns a seed that is the room's own. It follows from the room alone, so it
// outlasts a hub that stores nothing, and it is too short to give the room away.
func (r Room) Seed() uint64 {
	sum := sha256.Sum256(append(append([]byte("farshore world\x00"), byte(r.Kind)), r.ID[:]...))

	return binary.LittleEndian.Uint64(sum[:]) % Seeds
}
