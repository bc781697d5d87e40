package netplay

import (
	"context"
	"math"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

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
	options Options

	events       chan func()
	workers      sync.WaitGroup
	runningLinks atomic.Int32

	stream     *stream     // nil between connections
	knock      *wire.Knock // until the hub answers it
	welcomed   bool        // by the present stream
	welcomedAt time.Duration
	hasRoster  bool   // from the present stream
	trouble    string // why the last stream ended, for the player
	udpAddress string // the hub's, or empty
	hubLink    tie

	self         wire.Member  // as last told to the hub
	rawProfile   wire.Profile // what self.Profile was cleaned from
	toldSelf     time.Duration
	toldFarewell wire.Farewell
	toldVanish   bool

	others       map[wire.PlayerID]*other
	seats        [math.MaxUint8 + 1]*other
	listedAt     map[wire.PlayerID]int // in the roster
	tendedOthers time.Duration
	nextRanking  time.Duration
	ghosts       haunting
	outgoing     []linkPacket // to be sent once the lock is released
}

func newSession(client *Client, hub *url.URL, options Options) *session {
	if options.Keyring.Device == (wire.Secret{}) {
		options.Keyring.Device = wire.NewSecret()
	}

	return &session{
		client:   client,
		hub:      hub,
		options:  options,
		events:   make(chan func(), maxEvents),
		toldSelf: -profileInterval,
		others:   map[wire.PlayerID]*other{},
		listedAt: map[wire.PlayerID]int{},
	}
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
	s.showGhosts(s.client.now())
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
	s.sendUnsent()
	s.askForModels(now)
	s.tendHubLink(now)
	s.sendPose(now)
	s.rankOthers(now)

	// Without direct links there is no haste, and a crowd is not gone through for every pose.
	if s.wantsDirect() || len(s.client.links) > 0 || now-s.tendedOthers >= tendInterval/2 {
		s.tendOthers(now)
	}
}

func (s *session) tendOthers(now time.Duration) {
	s.tendedOthers = now

	for _, other := range s.others {
		s.tendDirect(other, now)

		if s.gone(other, now) {
			s.forget(other)
		}
	}
}

func (s *session) leave() {
	s.forgetRoom()
	s.dropHubLink()

	s.client.state = wire.Alone
	s.client.reason = ""
}

func (s *session) tellHub(message wire.Message) {
	if data, err := wire.Encode(message); err == nil && s.stream != nil {
		s.stream.send(data)
	}
}

// tellRoom is tellHub for all that would be out of turn during the handshake.
func (s *session) tellRoom(message wire.Message) {
	if s.welcomed {
		s.tellHub(message)
	}
}

func (s *session) sendUnsent() {
	for _, data := range s.client.unsent {
		if s.welcomed {
			s.stream.send(data)
		}
	}

	s.client.unsent = nil
}

// wantsDirect is whether direct links are allowed at this moment.
func (s *session) wantsDirect() bool {
	return s.client.invited && s.client.consent == agreed
}

// tellSelf passes on a change of profile, consent or farewell. One that is made during the handshake waits for its end.
func (s *session) tellSelf(now time.Duration) {
	if s.stream != nil && !s.welcomed {
		return
	}

	if s.client.farewell != s.toldFarewell || s.client.vanishing != s.toldVanish {
		s.toldFarewell, s.toldVanish = s.client.farewell, s.client.vanishing
		s.tellRoom(new(s.toldFarewell.Clean()))
	}

	newProfile := s.client.profile != s.rawProfile && now-s.toldSelf >= profileInterval

	if newProfile || s.self.Direct != s.wantsDirect() {
		s.refreshSelf()
		s.toldSelf = now
		s.tellRoom(&s.self)
	}
}

func (s *session) refreshSelf() {
	s.rawProfile = s.client.profile
	s.self.Profile = s.rawProfile.Clean()
	s.self.Direct = s.wantsDirect()
}

// sendPose sends the same bytes to the hub and over every direct link.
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

	if s.hubLink.link.live(now) {
		s.sendOver(s.hubLink.link, data)
	} else if s.welcomed && !s.stream.backedUp() {
		s.stream.send(data)
	}

	for player := range s.client.links {
		s.sendOver(s.others[player].link, data)
	}
}

func (s *session) hearHub(message wire.Message) {
	now := s.client.now()

	switch message := message.(type) {
	case *wire.Challenge:
		s.hearChallenge(message)
	case *wire.Welcome:
		s.hearWelcome(message, now)
	case *wire.Heartbeat:
		s.client.clock.observe(message.Clock, now)
		s.tellRoom(message)
	case *wire.Member:
		s.hearMember(message, now)
	case *wire.Left:
		s.hearLeft(message, now)
	case *wire.Batch:
		s.hearBatch(message, now)

		return
	case *wire.Signal:
		s.hearSignal(message, now)
	default:
		s.hearOfRoom(message)
	}

	s.tend()
}

func (s *session) hearOfRoom(message wire.Message) {
	switch message := message.(type) {
	case *wire.Roster:
		s.hearRoster(message)
	case *wire.Ghost:
		s.ghosts.add(message)
	case *wire.GhostGone:
		s.ghosts.remove(message.Player)
	case *wire.Wish:
		s.hearWish(message)
	case *wire.Piece:
		s.client.models.hearPiece(message, s.client.now())
	case *wire.Standing:
		s.client.society.standing = *message
	case *wire.Relink:
		s.options.Room = message.Secret.Room()
		s.client.society.announce(message)
	case *wire.Farewell:
		if s.toldVanish && message.NoGhost {
			s.client.stop()
		}

		s.client.society.announce(message)
	case *wire.Chat, *wire.Notice, *wire.Gathering, *wire.Code:
		s.client.society.announce(message)
	}
}
