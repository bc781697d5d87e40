package hub

import "sync/atomic"

// Stats are a hub's figures at one moment. They leave out the other hubs of a cluster.
type Stats struct {
	Rooms, Players int
	Channels       int // data channels, open or being made

	// The rest count from the start.
	PosesRelayed    uint64 // once for each receiver
	Chats           uint64
	Refusals        uint64
	StorageFailures uint64
}

type counts struct {
	players, channels                       atomic.Int64
	poses, chats, refusals, storageFailures atomic.Uint64
}

// Stats returns the hub's figures.
func (h *Hub) Stats() Stats {
	h.mutex.Lock()
	defer h.mutex.Unlock()

	return Stats{
		Rooms: len(h.rooms), Players: int(h.counts.players.Load()), Channels: int(h.counts.channels.Load()),
		PosesRelayed: h.counts.poses.Load(), Chats: h.counts.chats.Load(),
		Refusals: h.counts.refusals.Load(), StorageFailures: h.counts.storageFailures.Load(),
	}
}
