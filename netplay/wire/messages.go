package wire

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"time"
)

const (
	// HeartbeatInterval is the time between a hub's heartbeats.
	HeartbeatInterval = 2 * time.Second

	// SilenceLimit is how long either end waits for a word from the other.
	SilenceLimit = 8 * time.Second

	// MaxPosesPerMessage keeps a Poses message within MaxPacketSize.
	MaxPosesPerMessage = 18

	maxRefusalLength = 200      // characters
	maxURLSize       = 2048     // bytes
	maxSignalSize    = 16 << 10 // bytes
)

// Token is a client's random secret for one visit. Showing it again after a
// lost connection, even to a restarted hub, makes it the same player.
type Token [16]byte

// Player returns the ID that others know the token's holder by.
func (t Token) Player() PlayerID {
	sum := sha256.Sum256(append([]byte("farshore player\x00"), t[:]...))

	return PlayerID(binary.LittleEndian.Uint64(sum[:]))
}

// Hello is a client's first message.
type Hello struct {
	Room    Room
	Token   Token
	Profile Profile
	Direct  bool // the player has agreed to direct links
}

func (*Hello) kind() kind { return kindHello }

func (m *Hello) code(c *coder) {
	version := uint8(Version)
	c.byte(&version)

	if version != Version {
		c.fail(ErrVersion)
	}

	m.Room.code(c)
	c.bytes(m.Token[:])
	m.Profile.code(c)
	c.flag(&m.Direct)
}

// Refusal is a hub's last message. Its layout is the same in every version.
type Refusal struct {
	Final  bool   // trying again will not help
	Reason string // a sentence for the player
}

func (*Refusal) kind() kind { return kindRefusal }

func (m *Refusal) code(c *coder) {
	c.flag(&m.Final)
	c.readable(&m.Reason, maxRefusalLength)
}

// Error returns the reason.
func (m *Refusal) Error() string { return m.Reason }

// Welcome admits a client. A Member for everyone already there follows it.
type Welcome struct {
	World    World
	Clock    time.Duration // the room's clock, which counts from the Unix epoch
	STUNPort int           // the hub's UDP port that answers STUN, or 0

	// FriendsURL is the hub's address from other machines. Only a client that
	// dialled loopback is told it, and only if there is one.
	FriendsURL string
}

func (*Welcome) kind() kind { return kindWelcome }

func (m *Welcome) code(c *coder) {
	c.uint64(&m.World.Seed)
	c.count(&m.World.Generator, math.MaxUint16)
	c.duration(&m.World.Dawn, -maxClock)
	c.clock(&m.Clock)
	c.count(&m.STUNPort, math.MaxUint16)
	c.text(&m.FriendsURL, maxURLSize)
}

// Heartbeat tells a client the room's clock. The client sends it back at once.
type Heartbeat struct {
	Clock time.Duration
}

func (*Heartbeat) kind() kind { return kindHeartbeat }

func (m *Heartbeat) code(c *coder) {
	c.clock(&m.Clock)
}

// Member says that a player is in the room, or has changed.
type Member struct {
	Player  PlayerID
	Profile Profile
	Direct  bool // the player has agreed to direct links
}

func (*Member) kind() kind { return kindMember }

func (m *Member) code(c *coder) {
	c.player(&m.Player)
	m.Profile.code(c)
	c.flag(&m.Direct)
}

// Left says that a player's stream to the hub has ended.
type Left struct {
	Player PlayerID
}

func (*Left) kind() kind { return kindLeft }

func (m *Left) code(c *coder) {
	c.player(&m.Player)
}

// StampedPose is a player's pose at a time on the room's clock.
type StampedPose struct {
	Player PlayerID
	Clock  time.Duration
	Pose   Pose
}

// Poses carries a client's own pose, or a hub's batch of other players' poses.
type Poses struct {
	List []StampedPose
}

func (*Poses) kind() kind { return kindPoses }

func (m *Poses) code(c *coder) {
	count := len(m.List)
	c.count(&count, MaxPosesPerMessage)

	if c.reading {
		m.List = make([]StampedPose, count)
	}

	for i := range m.List {
		c.player(&m.List[i].Player)
		c.clock(&m.List[i].Clock)
		m.List[i].Pose.code(c)
	}
}

// Relay tells the hub whether a client needs a player's poses from it. It does
// until it says otherwise, which it does while a direct link brings them.
type Relay struct {
	Player PlayerID
	Wanted bool
}

func (*Relay) kind() kind { return kindRelay }

func (m *Relay) code(c *coder) {
	c.player(&m.Player)
	c.flag(&m.Wanted)
}

// SignalStep says what a Signal's text is.
type SignalStep uint8

// The steps of making a direct link.
const (
	Offer     SignalStep = iota // an SDP offer
	Answer                      // an SDP answer
	Candidate                   // an ICE candidate
)

// Signal is one step in making a direct link, passed on by the hub.
type Signal struct {
	Peer    PlayerID // on the way to the hub, the receiver; from it, the sender
	Attempt uint8    // chosen by the offer, so that stale steps are told apart
	Step    SignalStep
	Text    string
}

func (*Signal) kind() kind { return kindSignal }

func (m *Signal) code(c *coder) {
	c.player(&m.Peer)
	c.byte(&m.Attempt)
	c.byte((*uint8)(&m.Step))
	c.require(m.Step <= Candidate)
	c.text(&m.Text, maxSignalSize)
}
