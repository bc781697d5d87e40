// Package meeting owns where the player meets others. It turns what they gave
// into a hub and a room, keeps the game connected there, and makes invitations.
//
//	meet, err := meeting.New(meeting.Options{...})
//	game, err := sim.New(sim.Options{Invite: meet.Invite, ...})
//	meet.Connect(game)
//	defer meet.Close()
//
// A desktop hosts with this [Options.Host], which keeps the hub out of other builds:
//
//	func(secret wire.Secret, world wire.World) (meeting.Hosted, error) {
//		return hub.Host(hub.HostAddress, secret, hub.Options{Seed: &world.Seed, Generator: world.Generator, Dawn: world.Dawn})
//	}
//
// A page should reload on "hashchange", since a browser does not when an
// invitation is pasted into a tab that is already playing.
package meeting

import (
	"cmp"
	"strings"
	"sync"

	"farshore/game/link"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/netplay"
	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

// Options say where to meet. With none, the player is alone.
type Options struct {
	// Hub, Room and Link are a desktop's --hub, --room and link: an invitation, a place, or both.
	Hub, Room, Link string
	// Host, if set, starts a hub in this process for the secret's room, in the player's
	// present world and time. It is called off the frame, and only when a player with no hub asks to invite.
	Host func(secret wire.Secret, world wire.World) (Hosted, error)

	// Page is the whole address of a browser's page, in place of the above. Its
	// origin, ?hub=, ?room= and fragment are read.
	Page string
	// Confirm puts a question to the player during [New], before a ?hub= that
	// leads elsewhere is followed. Without it, the answer is no.
	Confirm func(question string) bool
	// SetFragment, if set, is given the page's new fragment, with its "#", when
	// inviting moves the player to a room that a reload should come back to, and
	// when a link's place has been reached.
	// Use history.replaceState, which fires no "hashchange".
	SetFragment func(fragment string)

	// Store keeps the player's keys and rooms; nil keeps them in memory.
	Store *save.Store
	// Network says where native direct links may go.
	Network peer.Network
}

// Hosted is a hub that runs in this process, such as the one from hub.Host.
type Hosted interface {
	// LocalURL is its address for this machine.
	LocalURL() string
	Close()
}

// Game is what a meeting connects: a [sim.Sim].
type Game interface {
	Join(network sim.Network, room sim.Room)
	WorldSeed() uint64
	Clock() float64
}

// Meeting is the player's company for one run of the game. Its methods belong
// to the game's goroutine, and only Close waits for anything.
type Meeting struct {
	options Options
	game    Game
	keys    keys

	// place is what the player's link says of where to go.
	place link.Place

	venue  venue
	client *netplay.Client // nil with no hub
	// clients counts those that have yet to finish leaving.
	clients sync.WaitGroup

	// spareHub is where a player whose options led nowhere can still invite friends to.
	spareHub string

	// link was last given out. It is kept so that a frame makes no new string.
	link string

	hosting chan hosting // not nil while a hub is starting
	hosted  Hosted
	// failure is why hosting failed, for as long as that holds off another try.
	failure failure
}

// New checks the options, and touches no network. An error is one line for the
// player, on a mistake in what they gave.
func New(options Options) (*Meeting, error) {
	place, err := link.Parse(options.Link)
	if err != nil {
		return nil, err
	}

	chosen, err := chooseVenue(&options)
	if err != nil {
		return nil, err
	}

	return &Meeting{options: options, venue: chosen, place: place}, nil
}

// NewOrAlone is [New] for a page, whose player has no command line to go back to.
// After a mistake they play alone, and the notice tells them why.
func NewOrAlone(options Options) (meeting *Meeting, notice string) {
	meeting, venueErr := New(options)
	if venueErr != nil {
		meeting = &Meeting{options: options}
		notice = "You are playing alone, because " + strings.TrimPrefix(venueErr.Error(), hubParameter) + "."
	}

	var err error

	if meeting.place, err = link.Parse(options.Page); err != nil {
		notice = cmp.Or(notice, "You begin as usual, because "+err.Error()+".")
	}

	if origin, err := pageOrigin(options.Page); err == nil && (venueErr != nil || meeting.place.World != nil) {
		meeting.spareHub = origin.String()
	}

	return meeting, notice
}

// Connect starts to take the game to its room, and returns at once. Call it
// once, before the first frame.
func (m *Meeting) Connect(game Game) {
	m.game = game
	m.options.Store = cmp.Or(m.options.Store, save.InMemory())
	m.keys = loadKeys(m.options.Store)

	if m.venue.hub != "" {
		m.enter(m.venue)
	}
}

// Client returns the present connection, or nil. Inviting may replace it.
func (m *Meeting) Client() *netplay.Client {
	return m.client
}

// enter leaves any room for another.
func (m *Meeting) enter(next venue) {
	if m.client != nil {
		m.client.Close()
	}

	m.venue = next
	m.client = netplay.Join(netplay.Options{
		Hub: next.hub, Room: next.room, Guessed: next.guessed, Maker: next.own, Network: m.options.Network,
		Keyring: m.keys.keyring(),
	})
	m.clients.Go(m.client.Wait)

	m.game.Join(m.client, sim.Room{
		ID: next.savedID(), Own: next.own, Invited: next.room.Kind == wire.Invited && !next.own,
		World: m.client.World, Clock: m.client.WorldClock,
	})
}

// Close leaves the room and stops any hosted hub. It waits for both, two
// seconds at worst, so call it after the last frame.
func (m *Meeting) Close() {
	if m.client != nil {
		m.client.Close()
	}

	if m.hosting != nil {
		m.hosted = (<-m.hosting).hub
		m.hosting = nil
	}

	if m.hosted != nil {
		m.hosted.Close()
		m.hosted = nil
	}

	m.clients.Wait()
}
