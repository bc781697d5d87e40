package wire

import (
	"encoding/binary"
	"time"
)

// Seeds is how many seeds new worlds are drawn from. So few keep a link short, and stay exact in any reader of JSON.
const Seeds = 1 << 32

// World says what a room's land is made from, and what time it is there.
type World struct {
	Seed uint64
	// Generator is the version of the rules that turn the seed into land.
	Generator int
	// Dawn is the time on the room's clock at which the world's own clock read 0.
	Dawn time.Duration
}

// Seed returns the seed of the room's world. It follows from the room alone, and
// is too short to give the room away.
func (r Room) Seed() uint64 {
	// Invitations are made in the public room, and their maker should stay where they stand.
	if r.Kind == Invited {
		r = Room{}
	}

	sum := hashOf("farshore world", []byte{byte(r.Kind)}, r.ID[:])

	return binary.LittleEndian.Uint64(sum[:]) % Seeds
}
