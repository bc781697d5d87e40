package wire

import (
	"fmt"
	"strings"
)

// RoomKind says how players come to be in a room.
type RoomKind uint8

// The kinds of room. Only an invited one allows direct links.
const (
	Public  RoomKind = iota // the one room of those who name none
	Named                   // open to whoever types its name
	Invited                 // open to whoever holds its secret
)

// Room names a room to a hub. The zero value is the public room.
type Room struct {
	Kind RoomKind

	// ID is a hash of the name or the secret, neither of which a hub learns.
	ID [16]byte
}

// NamedRoom returns the room with a typed name, whatever its letter case and
// spacing. The empty name is the public room's.
func NamedRoom(name string) (Room, error) {
	cleaned := cleanText(strings.ToLower(name), MaxRoomNameLength+1)

	switch {
	case len(name) > maxTextBytes, Length(cleaned) > MaxRoomNameLength:
		return Room{}, fmt.Errorf("a room's name may have at most %d characters", MaxRoomNameLength)
	case strings.TrimSpace(name) == "":
		return Room{}, nil
	default:
		return hashedRoom(Named, []byte(cleaned)), nil
	}
}

func hashedRoom(kind RoomKind, source []byte) Room {
	sum := hashOf("farshore room", []byte{byte(kind)}, source)
	room := Room{Kind: kind}
	copy(room.ID[:], sum[:])

	return room
}

func (r *Room) code(c *coder) {
	c.byte((*uint8)(&r.Kind))
	c.require(r.Kind <= Invited)

	if r.Kind != Public {
		c.bytes(r.ID[:])
	}
}
