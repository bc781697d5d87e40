package hub

import (
	"context"
	"sync"
	"time"

	"farshore/netplay/wire"
)

// A room does its slower work in some of its ticks. Members take turns, so that no tick has it all.
const (
	tickInterval = wire.PoseInterval

	ticksPerLook     = 4  // to find who is nearest, and to send those who are not
	ticksPerSecond   = 12 // to send the roster, and to look for ghosts that have expired
	ticksPerRollCall = 2 * ticksPerSecond
)

// room is what this hub knows of the players who share a world, on any hub.
type room struct {
	hub  *Hub
	name roomName
	kind wire.RoomKind

	// mutex guards all below, and the room's players and members. Nothing waits under it.
	mutex  sync.Mutex
	closed bool
	stops  []func()
	ticks  int

	players map[wire.PlayerID]*player
	members map[wire.PlayerID]*member
	squares map[cell]*square
	roster  roster
	ghosts  graveyard

	charter  charter
	revision uint64 // the charter's

	scratch scratch
}

func newRoom(hub *Hub, name roomName, kind wire.RoomKind) *room {
	return &room{
		hub: hub, name: name, kind: kind,
		players: map[wire.PlayerID]*player{},
		members: map[wire.PlayerID]*member{},
		squares: map[cell]*square{},
		roster:  newRoster(),
		ghosts:  newGraveyard(),
	}
}

// load reads what is stored of the room, asks the other hubs who is in it, and starts its ticks.
func (r *room) load(ctx context.Context) error {
	// It serves all who wait, so it outlasts the one who asked first.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storageTimeout)
	defer cancel()

	for shelf, hear := range map[Shelf]func(Record){shelfRooms: r.hearCharter, shelfGhosts: r.hearTrace} {
		stop, err := r.hub.backbone.Watch(ctx, shelf, string(r.name), func(record Record) {
			r.locked(func() { hear(record) })
		})
		if err != nil {
			return err
		}

		r.stops = append(r.stops, stop)
	}

	ticking, stopTicking := context.WithCancel(context.Background())
	r.stops = append(r.stops, stopTicking, r.subscribe(r.subject(), r.hearNews))

	r.hub.workers.Go(func() { r.tickUntil(ticking.Done()) })
	r.locked(func() { r.tell(&news{Opened: true}) })

	return nil
}

// locked does some work under the room's lock, unless the room has closed.
func (r *room) locked(work func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()

	if !r.closed {
		work()
	}
}

func (r *room) close() {
	r.locked(func() { r.closed = true })

	for _, stop := range r.stops {
		stop()
	}
}

func (r *room) tickUntil(done <-chan struct{}) {
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()

	for {
		select {
		case <-ticker.C:
			r.locked(r.tick)
		case <-done:
			return
		}
	}
}

func (r *room) tick() {
	now := r.hub.clock()

	r.ticks++
	r.publishPoses()

	if r.ticks%ticksPerSecond == 0 {
		r.dropTheUnheard(now)
		r.reviewGhosts(now)
		r.forgetDepartures()
	}

	if r.ticks%ticksPerRollCall == 0 {
		r.callTheRoll()
	}

	for _, listener := range r.members {
		turn := r.ticks + listener.turn

		if turn%ticksPerLook == 0 {
			r.look(listener)
		}

		if turn%ticksPerSecond == 0 {
			r.sendRoster(listener)
		}

		r.sendBatch(listener, now, turn)
	}
}
