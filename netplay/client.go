// Package netplay owns a player's connection to a room: the stream to the hub,
// the data channels, the smoothed poses of the other players, and the room's news.
//
// The game calls a Client from its frame. Those calls only copy values under a
// briefly held lock; the network's work is done on other goroutines.
package netplay

import (
	"context"
	"maps"
	"net"
	"sync"
	"time"

	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

// Options say where to play, and as whom.
type Options struct {
	Hub      string    // as wire.ParseHub takes it; empty to play alone
	Room     wire.Room // the public room, unless set
	Profile  wire.Profile
	Farewell wire.Farewell

	// Keyring says who the player is. Without one they are someone new.
	Keyring wire.Keyring
	// Maker is true if the player made the room's invitation. Owner is the secret of an owner link, if they came by one.
	Maker bool
	Owner wire.Secret

	Network peer.Network // where data channels may go
	// StreamOnly keeps poses to and from the hub on the stream.
	StreamOnly bool
	// Dial, if set, opens the stream's TCP connections. A browser opens its own.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)

	// OnPose, if set, is given each pose of another player as it arrives, before any
	// smoothing. It must be quick, and must not call the Client.
	OnPose func(player wire.PlayerID, pose wire.Pose)

	// Guessed says that there may well be no hub at the address, so that never
	// reaching one is no news for the player.
	Guessed bool
}

// consent is the player's answer about direct links.
type consent uint8

const (
	unasked consent = iota
	agreed
	declined
)

// Client is one visit to one room. Its methods are safe to call concurrently.
// None but Wait and Links waits for anything, and none but Links and Send allocates.
type Client struct {
	started time.Time
	invited bool

	stop context.CancelFunc
	done chan struct{}
	wake chan struct{} // tells the session that there is something to send
	back chan struct{} // says that the game has begun to step again, as when its tab is shown

	mutex sync.Mutex

	// What the game tells the session.
	profile  wire.Profile
	farewell wire.Farewell
	consent  consent
	unsent   [][]byte
	own      ownPose
	// vanishing is true once the client is to close as soon as the hub has erased its ghost.
	vanishing bool

	// What the session tells the game.
	state      wire.State // Alone, Connecting or InRoom: how things stand with the hub
	reason     string
	redialling bool
	shared     string // see FriendsURL
	world      wire.World
	clock      roomClock
	welcomed   bool
	channel    bool // see wire.Status
	pool       pool
	society    society
	models     models
	links      map[wire.PlayerID]*peer.Link
}

// Join returns at once, and connects in the background. It keeps trying for as
// long as the hub is out of reach; Status tells how it is going.
func Join(options Options) *Client {
	return join(options, options.dialWebSocket)
}

func join(options Options, dial dialFunc) *Client {
	ctx, stop := context.WithCancel(context.Background())
	c := &Client{
		started:  time.Now(),
		invited:  options.Room.Kind == wire.Invited,
		stop:     stop,
		done:     make(chan struct{}),
		back:     make(chan struct{}, 1),
		wake:     make(chan struct{}, 1),
		profile:  options.Profile,
		farewell: options.Farewell,
		links:    map[wire.PlayerID]*peer.Link{},
	}

	hub, err := wire.ParseHub(options.Hub)
	if err != nil {
		if options.Hub != "" {
			c.reason = "That is not a hub's address."
		}

		close(c.done)

		return c
	}

	c.state = wire.Connecting

	go func() {
		defer close(c.done)

		newSession(c, hub, options).run(ctx, dial)
	}()

	return c
}

// SetProfile changes how the player appears to others. Calling it with the
// same profile in every frame costs nothing.
func (c *Client) SetProfile(profile wire.Profile) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	if profile != c.profile {
		c.profile = profile
		c.wakeSession()
	}
}

// Publish takes the player's pose after each 60 Hz step, and sends 12 a second.
// Others see the player from the first call on. If the calls stop, as in a
// hidden tab, they see the player stand. An impossible pose is ignored.
func (c *Client) Publish(pose wire.Pose) {
	if !pose.Possible() {
		return
	}

	c.mutex.Lock()
	defer c.mutex.Unlock()

	if c.own.resting {
		nudge(c.back)
	}

	c.own.step(pose, c.now())

	if c.own.due() {
		c.wakeSession()
	}
}

// AllowDirect gives the player's answer on direct links, which show this
// device's address to the others. Until it is yes, no address is gathered or
// sent; a later no ends the links. It matters only in an invited room.
func (c *Client) AllowDirect(allow bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	c.consent = declined
	if allow {
		c.consent = agreed
	}

	c.wakeSession()
}

// AppendOthers appends the other players as they should be drawn now, in the
// order of their slots. There are at most wire.MaxOthers.
func (c *Client) AppendOthers(others []wire.Other) []wire.Other {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.pool.appendOthers(others, c.now())
}

// Status says how the player is connected.
func (c *Client) Status() wire.Status {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	present, visible, direct := c.pool.count()
	status := wire.Status{
		State:      c.state,
		Others:     visible,
		Redialling: c.redialling,
		Channel:    c.channel,
		AskDirect:  c.invited && c.consent == unasked && present+len(c.society.roster) > 0,
		Reason:     c.reason,
	}

	switch {
	case direct > 0 && (direct == visible || c.state != wire.InRoom):
		status.State = wire.Direct
	case visible > 0 && c.state == wire.InRoom:
		status.State = wire.Relayed
	}

	return status
}

// World returns the room's world, once a hub has told it.
func (c *Client) World() (world wire.World, known bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.world, c.welcomed
}

// WorldClock returns the seconds that the clock of the room's world reads now, once
// a hub has told it. It runs on while the hub is out of reach.
func (c *Client) WorldClock() (seconds float64, known bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return (c.clock.at(c.now()) - c.world.Dawn).Seconds(), c.welcomed
}

// FriendsURL returns the hub's address for an invitation, once the hub has
// welcomed the player. It is empty if only this machine can reach the hub.
func (c *Client) FriendsURL() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.shared
}

// Links returns WebRTC's statistics for each direct link, open or not yet.
// It waits for them: call it from a goroutine, never in a frame or a browser's
// callback.
func (c *Client) Links() map[wire.PlayerID]peer.Stats {
	c.mutex.Lock()
	links := maps.Clone(c.links)
	c.mutex.Unlock()

	stats := make(map[wire.PlayerID]peer.Stats, len(links))
	for player, link := range links {
		stats[player] = link.Stats()
	}

	return stats
}

// Close starts to leave the room, and returns at once.
func (c *Client) Close() {
	c.stop()
}

// Vanish is Close for a player who is to leave no ghost. The client stays until the
// hub says that it has stored that, or for two seconds.
func (c *Client) Vanish() {
	const patience = 2 * time.Second

	c.mutex.Lock()
	defer c.mutex.Unlock()

	if !c.welcomed || c.state == wire.Alone {
		c.stop()

		return
	}

	c.vanishing, c.farewell.NoGhost = true, true
	c.wakeSession()
	time.AfterFunc(patience, c.stop)
}

// Wait returns when a closed client has released all that it held.
func (c *Client) Wait() {
	<-c.done
}

// now is the local clock, on which every time in this package is measured
// unless it is said to be the room's.
func (c *Client) now() time.Duration {
	return time.Since(c.started)
}

func (c *Client) wakeSession() {
	nudge(c.wake)
}

func nudge(listener chan<- struct{}) {
	select {
	case listener <- struct{}{}:
	default:
	}
}
