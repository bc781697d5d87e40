package netplay

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

const (
	// tendInterval is how often time limits are looked at when nothing else
	// happens. Nothing relies on it to be kept: a hidden tab slows timers.
	tendInterval = 250 * time.Millisecond

	// profileInterval spaces out changes of profile, which typing makes.
	profileInterval = 200 * time.Millisecond

	maxEvents = 256
)

// session is the network's side of a Client. One goroutine owns it, and the
// goroutines of the stream and the links post functions for that one to call.
// It holds the client's lock while it works, and never waits under it.
type session struct {
	client  *Client
	hub     *url.URL
	guessed bool // see Options
	room    wire.Room
	network peer.Network
	token   wire.Token

	events       chan func()
	workers      sync.WaitGroup
	runningLinks atomic.Int32

	stream     *stream // nil between connections
	welcomed   bool    // by the present stream
	welcomedAt time.Duration
	trouble    string // why the last stream ended, for the player
	stun       string

	self       wire.Member  // as last told to the hub
	rawProfile wire.Profile // what self.Profile was cleaned from
	toldSelf   time.Duration

	others   map[wire.PlayerID]*other
	outgoing []linkPacket // to be sent once the lock is released
}

func newSession(client *Client, hub *url.URL, options Options) *session {
	s := &session{
		client:   client,
		hub:      hub,
		guessed:  options.Guessed,
		room:     options.Room,
		network:  options.Network,
		events:   make(chan func(), maxEvents),
		toldSelf: -profileInterval,
		others:   map[wire.PlayerID]*other{},
	}

	_, _ = rand.Read(s.token[:]) // It never fails.
	s.self.Player = s.token.Player()

	return s
}

func (s *session) run(ctx context.Context, dial dialFunc) {
	defer s.workers.Wait()

	s.workers.Go(func() { s.stayConnected(ctx, dial) })

	ticker := time.NewTicker(tendInterval)
	defer ticker.Stop()

	for {
		select {
		case event := <-s.events:
			s.work(event)
		case <-s.client.wake:
			s.work(s.tend)
		case <-ticker.C:
			s.work(s.tend)
		case <-ctx.Done():
			s.work(s.leave)

			return
		}
	}
}

func (s *session) work(task func()) {
	s.client.mutex.Lock()
	task()
	s.client.mutex.Unlock()

	for _, packet := range s.outgoing {
		packet.link.Send(packet.data)
	}

	clear(s.outgoing)
	s.outgoing = s.outgoing[:0]
}

// post has the session's goroutine call event, unless the context ends first.
func (s *session) post(ctx context.Context, event func()) {
	select {
	case s.events <- event:
	case <-ctx.Done():
	}
}

// tend sends what is due and applies the time limits.
func (s *session) tend() {
	now := s.client.now()

	s.tellSelf(now)
	s.sendPose(now)

	for _, other := range s.others {
		s.tendLink(other, now)

		if s.gone(other, now) {
			s.forget(other)
		}
	}
}

func (s *session) leave() {
	for _, other := range s.others {
		s.forget(other)
	}

	s.client.state = wire.Alone
	s.client.reason = ""
}

func (s *session) tellHub(message wire.Message) {
	if data, err := wire.Encode(message); err == nil && s.stream != nil {
		s.stream.send(data)
	}
}

// wantsDirect is whether direct links are allowed at this moment.
func (s *session) wantsDirect() bool {
	return s.client.invited && s.client.consent == agreed
}

// tellSelf passes on a change of profile or consent.
func (s *session) tellSelf(now time.Duration) {
	newProfile := s.client.profile != s.rawProfile && now-s.toldSelf >= profileInterval

	if newProfile || s.self.Direct != s.wantsDirect() {
		s.refreshSelf()
		s.toldSelf = now
		s.tellHub(&s.self)
	}
}

func (s *session) refreshSelf() {
	s.rawProfile = s.client.profile
	s.self.Profile = s.rawProfile.Clean()
	s.self.Direct = s.wantsDirect()
}

// sendPose sends the same bytes to the hub and over every link.
func (s *session) sendPose(now time.Duration) {
	own := &s.client.own
	if !s.client.welcomed || !own.take(now) {
		return
	}

	stamped := wire.StampedPose{Player: s.self.Player, Clock: s.client.clock.at(own.stamp), Pose: own.pose}

	data, err := wire.Encode(&wire.Poses{List: []wire.StampedPose{stamped}})
	if err != nil {
		return
	}

	if s.welcomed && !s.stream.backedUp() {
		s.stream.send(data)
	}

	for _, other := range s.others {
		s.sendDirect(other, data)
	}
}

func (s *session) streamOpened(opened *stream) {
	s.stream = opened
	s.refreshSelf()
	s.tellHub(&wire.Hello{Room: s.room, Token: s.token, Profile: s.self.Profile, Direct: s.self.Direct})
}

// streamEnded tells the player of an outage once, and not at all if the first
// attempt to come back succeeds.
func (s *session) streamEnded(cause error) {
	refusal, refused := errors.AsType[*wire.Refusal](cause)

	switch {
	case refused:
		s.trouble = refusal.Reason
	case s.welcomed:
		s.trouble = "Lost touch with " + s.hub.Host + ". Trying again."
	case s.trouble == "" && !s.guessed:
		s.trouble = "Can't reach " + s.hub.Host + ". Trying again."
	}

	if s.welcomed && (!refused || !refusal.Final) {
		s.client.state = wire.Connecting
	} else {
		s.client.state = wire.Alone
		s.client.reason = s.trouble
	}

	s.stream = nil
	s.welcomed = false

	for _, other := range s.others {
		other.onHub = false
	}
}

func (s *session) hearHub(message wire.Message) {
	now := s.client.now()

	switch message := message.(type) {
	case *wire.Welcome:
		s.hearWelcome(message, now)
	case *wire.Heartbeat:
		s.client.clock.observe(message.Clock, now)
		s.tellHub(message)
		s.tend()
	case *wire.Member:
		s.hearMember(message, now)
	case *wire.Left:
		s.hearLeft(message, now)
	case *wire.Poses:
		s.hearPoses(message, now)
	case *wire.Signal:
		s.hearSignal(message, now)
	}
}

func (s *session) hearWelcome(welcome *wire.Welcome, now time.Duration) {
	s.welcomed = true
	s.welcomedAt = now
	s.client.clock.welcome(welcome.Clock, now)

	s.stun = ""
	if welcome.STUNPort != 0 {
		s.stun = net.JoinHostPort(s.hub.Hostname(), strconv.Itoa(welcome.STUNPort))
	}

	s.client.state = wire.InRoom
	s.client.reason = ""
	s.client.world = welcome.World
	s.client.welcomed = true
	s.client.shared = s.friendsURL(welcome)
}

func (s *session) friendsURL(welcome *wire.Welcome) string {
	if !wire.IsLoopback(s.hub) {
		return s.hub.String()
	}

	told, err := wire.ParseHub(welcome.FriendsURL)
	if err != nil {
		return ""
	}

	return told.String()
}
