package hub

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"sync"

	"farshore/netplay/wire"
)

// roomName stands for a room in subjects, keys and logs. Unlike the room's ID, it lets nobody in.
type roomName string

func nameOf(room wire.Room) roomName {
	const kept = 16 // bytes

	sum := sha256.Sum256(append([]byte{byte(room.Kind)}, room.ID[:]...))

	return roomName(hex.EncodeToString(sum[:kept]))
}

// door is the record of a secret that has replaced a room's first one.
type door struct {
	Room roomName `json:"room"`
}

func (h *Hub) doorTo(room wire.Room) shelved[door] {
	return shelved[door]{h.backbone, shelfRooms, "door." + string(nameOf(room))}
}

// behind returns the room that a hello's leads to.
func (h *Hub) behind(ctx context.Context, asked wire.Room) (roomName, error) {
	if asked.Kind != wire.Invited {
		return nameOf(asked), nil
	}

	found, revision, err := h.doorTo(asked).load(ctx)
	if revision == 0 {
		return nameOf(asked), err
	}

	return found.Room, nil
}

// opening is a room that connections hold, or wait for.
type opening struct {
	room    *room
	holders int
	// load runs once for all who ask meanwhile.
	load func() error
}

// open returns a room, with all that is stored of it, for the caller to release.
func (h *Hub) open(ctx context.Context, name roomName, kind wire.RoomKind) (*room, error) {
	h.mutex.Lock()

	held := h.rooms[name]
	if held == nil {
		held = &opening{room: newRoom(h, name, kind)}
		held.load = sync.OnceValue(func() error { return held.room.load(ctx) })
		h.rooms[name] = held
	}

	held.holders++
	h.mutex.Unlock()

	if err := held.load(); err != nil {
		h.release(held.room)

		return nil, err
	}

	return held.room, nil
}

func (h *Hub) release(opened *room) {
	h.mutex.Lock()
	defer h.mutex.Unlock()

	held := h.rooms[opened.name]

	// It closes under the lock, so that its subjects are free before it can open again.
	if held.holders--; held.holders == 0 {
		delete(h.rooms, opened.name)
		opened.close()
	}
}
