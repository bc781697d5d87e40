// Package meeting owns where the player meets others, and as whom. It turns what they
// gave into a hub and a room, keeps the game connected there, makes invitations, and
// saves their keys and their recent rooms.
//
//	meet, err := meeting.New(meeting.Options{...})
//	game, err := sim.New(sim.Options{Lobby: meet, Invite: meet.Invite, ...})
//	meet.Connect(game)
//	defer meet.Close()
//
// A page should reload on "hashchange", since a browser does not when an
// invitation is pasted into a tab that is already playing.
package meeting

import (
	"cmp"
	"context"
	"strings"
	"sync"

	"farshore/game/link"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/world"
	"farshore/netplay"
	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

// Options say where to meet. With none, the player is alone.
type Options struct {
	// Hub, Room and Link are a desktop's --hub, --room and link: any that [Meeting.Follow] takes.
	Hub, Room, Link string
	// Host, if set, starts a hub in this process, in the player's present world and time unless
	// it has a world already. It is called off the frame, and only when the player asks for their own room.
	Host func(present wire.World) (*Hosted, error)

	// Page is the whole address of a browser's page, in place of the above. Its
	// origin, ?hub=, ?room= and fragment are read.
	Page string
	// Confirm puts a question to the player during [New], before a ?hub= that
	// leads elsewhere is followed. Without it, the answer is no.
	Confirm func(question string) bool
	// SetAddress, if set, is given the page's address whenever a reload should lead somewhere
	// new. Use history.replaceState, which fires no "hashchange".
	SetAddress func(address string)
	// Navigate, if set, leaves the page for another hub's, or for a short address.
	Navigate func(address string)

	// Store keeps the player's keys and rooms; nil keeps them in memory.
	Store *save.Store
	// Network says where native direct links may go.
	Network peer.Network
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
	recent  recent

	// first is where the options lead.
	first destination
	// owners has the secret of each owner link that has been opened, by its hub. It is never saved.
	owners map[string]wire.Secret

	venue  venue
	client *netplay.Client // nil with no hub
	// inviter gave the link that the player came by.
	inviter wire.PlayerID
	// change is set while a room is entered as another account.
	change sim.AccountChange

	// pageHub is the hub that a page plays on without leaving for another.
	pageHub string
	// oneRoom is true once that hub is known to be inside a game, with no public room and no new ones.
	oneRoom bool
	// spareHub is where a page's player who is in no room can still invite friends to.
	spareHub string

	shared  shared
	hosting hosting
	// errand is the slow work that is under way, if any. trouble is why the last of it failed.
	errand  *errand
	trouble string

	// workers counts errands, and the clients and hubs that have yet to finish closing.
	workers sync.WaitGroup
}

// New checks the options, and touches no network. An error is one line for the
// player, on a mistake in what they gave.
func New(options Options) (*Meeting, error) {
	first, err := chooseDestination(&options)
	if err != nil {
		return nil, err
	}

	return newMeeting(&options, &first), nil
}

func newMeeting(options *Options, first *destination) *Meeting {
	m := &Meeting{options: *options, first: *first, owners: map[string]wire.Secret{}}
	m.options.Store = cmp.Or(options.Store, save.InMemory())

	if origin, err := pageOrigin(options.Page); err == nil {
		m.pageHub = cmp.Or(first.hub, origin.String())
	}

	m.setAddress(link.WithoutOwner(options.Page))

	return m
}

// NewOrAlone is [New] for a page, whose player has no command line to go back to.
// After a mistake they play alone, and the notice tells them why.
func NewOrAlone(options Options) (meeting *Meeting, notice string) {
	first, venueErr := chooseDestination(&options)
	if venueErr != nil {
		first = destination{}
		notice = "You are playing alone, because " + strings.TrimPrefix(venueErr.Error(), hubParameter) + "."
	}

	var err error

	if first.place, err = link.Parse(options.Page); err != nil {
		notice = cmp.Or(notice, "You begin as usual, because "+err.Error()+".")
	}

	meeting = newMeeting(&options, &first)

	if venueErr != nil || first.place.World != nil {
		meeting.spareHub = meeting.pageHub
	}

	return meeting, notice
}

// Connect starts to take the game to its room, and returns at once. Call it
// once, before the first frame.
func (m *Meeting) Connect(game Game) {
	m.game = game
	m.keys = loadKeys(m.options.Store)
	m.loadRecent()

	switch {
	case m.first.short != "":
		m.lookUp(m.first.short)
	case m.first.hub != "":
		m.arrive(&m.first)
	}
}

// Client returns the present connection, or nil. A change of room or account replaces it.
func (m *Meeting) Client() *netplay.Client {
	return m.client
}

// Tend is [sim.Lobby.Tend].
func (m *Meeting) Tend() sim.Venue {
	m.finishErrand()
	m.noteVisit()

	return sim.Venue{
		Present: m.recent.title, Recent: m.recent.titles, Continues: m.continues(),
		Leads: m.hasLaterVisit(), NoNewRoom: m.hasNoNewRoom(),
		Busy: m.errand != nil, Trouble: m.trouble,
	}
}

// arrive goes where the player has chosen to, and to their place there.
func (m *Meeting) arrive(to *destination) {
	if to.owner != (wire.Secret{}) {
		m.owners[to.hub] = to.owner
	}

	m.inviter = to.place.By
	m.enter(to.venue, &to.place)
}

// enter leaves any room for another, or for none. Without a place, the player stays where they stand.
func (m *Meeting) enter(next venue, place *link.Place) {
	m.disconnect()

	if !next.hosted {
		m.stopHosting()
	}

	next.own = next.own || m.recent.isOwn(&next)
	m.venue, m.recent.noted = next, false
	m.listRecent()

	if next.hub == "" {
		m.game.Join(nil, m.solitude(place))

		return
	}

	m.client = netplay.Join(m.joining(&next))
	m.workers.Go(m.client.Wait)

	m.game.Join(m.client, sim.Room{
		ID: next.savedID(), Own: next.own, Invited: next.room.Kind == wire.Invited && !next.own, Arrival: place,
		World: m.client.World, Clock: m.client.WorldClock, Hear: m.hear, Change: m.change,
	})
}

func (m *Meeting) joining(place *venue) netplay.Options {
	return netplay.Options{
		Hub: place.hub, Room: place.room, Guessed: place.guessed, Maker: place.own || m.recent.isOwn(place), Owner: m.owners[place.hub],
		Keyring: m.keys.keyring(), Network: m.options.Network,
	}
}

// solitude is the room of a player alone: in a link's world, or else in their own.
func (m *Meeting) solitude(place *link.Place) sim.Room {
	alone := wire.World{Seed: sim.OwnSeed(m.options.Store), Generator: world.GeneratorVersion}
	if place.World != nil {
		alone.Seed = *place.World
	}

	if !m.oneRoom {
		m.spareHub = m.pageHub
	}

	// A page that names a world joins no room when it is reloaded.
	m.setAddress(link.Place{World: &alone.Seed}.Add(m.pageAddress()))

	return sim.Room{Arrival: place, World: func() (wire.World, bool) { return alone, true }}
}

func (m *Meeting) disconnect() {
	if m.errand != nil {
		m.errand.cancel()
	}

	if m.client != nil {
		m.client.Close()
	}

	m.client, m.errand, m.trouble, m.shared = nil, nil, "", shared{}
}

// hear is [sim.Room.Hear].
func (m *Meeting) hear(news wire.Message) (roomID string) {
	switch news := news.(type) {
	case *wire.Code:
		m.shared.hearCode(news)
	case *wire.Relink:
		m.relink(news.Secret)
	}

	return m.venue.savedID()
}

func (m *Meeting) relink(secret wire.Secret) {
	m.venue.room, m.venue.ending = secret.Room(), wire.Invitation{Secret: secret}.Fragment()
	m.relinkRecent()
	m.setAddress(m.pageAddress())
}

// Close leaves the room and stops any hosted hub. It waits for both, two
// seconds at worst, so call it after the last frame.
func (m *Meeting) Close() {
	m.disconnect()
	m.stopHosting()
	m.workers.Wait()
}

// errand is slow work on the way to a room.
type errand struct {
	cancel context.CancelFunc
	// outcome delivers what is left to do on the game's goroutine.
	outcome chan func()
}

// runErrand takes the place of any other errand, whose outcome is dropped.
func (m *Meeting) runErrand(work func(ctx context.Context) (finish func())) {
	if m.errand != nil {
		m.errand.cancel()
	}

	ctx, cancel := context.WithCancel(context.Background())
	started := &errand{cancel: cancel, outcome: make(chan func(), 1)}

	m.errand, m.trouble = started, ""
	m.workers.Go(func() { started.outcome <- work(ctx) })
}

func (m *Meeting) finishErrand() {
	if m.errand == nil {
		return
	}

	select {
	case finish := <-m.errand.outcome:
		m.errand.cancel()
		m.errand = nil

		finish()
	default:
	}
}
