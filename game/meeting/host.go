package meeting

import (
	"context"
	"sync"
	"time"

	"farshore/game/link"
	"farshore/game/world"
	"farshore/netplay/wire"
)

// Hosted is a hub that runs in this process.
type Hosted struct {
	// Invitation has its address for this machine, and the first secret of its one room.
	Invitation wire.Invitation
	// Owner makes the player its moderator.
	Owner wire.Secret
	// Moved is true if it could not have the port that it had last time.
	Moved bool
	Close func()
}

// hosting is the player's own hub, from when they ask for it until they leave its room.
type hosting struct {
	// open starts the hub, once. It is nil while none is wanted.
	open func() (*Hosted, error)
	// closed ends when the last hub has let go of its port and folder.
	closed chan struct{}
	moved  bool
}

// host starts to take the player to their own room. The place is as [Meeting.enter] takes it.
func (m *Meeting) host(place *link.Place) {
	if m.hosting.open == nil {
		m.hosting.open = m.hubOpener()
	}

	open := m.hosting.open

	m.runErrand(func(context.Context) func() {
		hosted, err := open()
		if err != nil {
			return func() { m.hosting.open, m.trouble = nil, "Could not host a game here: "+err.Error()+"." }
		}

		return func() {
			own := ownVenue(hosted.Invitation)
			own.hosted = true

			m.owners[own.hub], m.hosting.moved = hosted.Owner, hosted.Moved
			m.enter(own, place)
		}
	})
}

func (m *Meeting) hubOpener() func() (*Hosted, error) {
	// A hub's clock counts from the Unix epoch.
	dawn := time.Duration(time.Now().UnixNano()) - time.Duration(m.game.Clock()*float64(time.Second))
	present := wire.World{Seed: m.game.WorldSeed(), Generator: world.GeneratorVersion, Dawn: dawn}
	host, earlier := m.options.Host, m.hosting.closed

	return sync.OnceValues(func() (*Hosted, error) {
		if earlier != nil {
			<-earlier
		}

		return host(present)
	})
}

// stopHosting closes the hub in the background, once it has finished starting.
func (m *Meeting) stopHosting() {
	open := m.hosting.open
	if open == nil {
		return
	}

	closed := make(chan struct{})
	m.hosting = hosting{closed: closed}

	m.workers.Go(func() {
		defer close(closed)

		if hosted, err := open(); err == nil {
			hosted.Close()
		}
	})
}
