package wire

import "time"

const (
	// HeartbeatInterval is the time between a hub's heartbeats.
	HeartbeatInterval = 2 * time.Second

	// SilenceLimit is how long either end waits for a word from the other.
	SilenceLimit = 8 * time.Second

	// MaxPosesPerMessage keeps a Poses message within MaxMessageSize.
	MaxPosesPerMessage = 512

	maxSignalSize = 16 << 10 // bytes
)

// Heartbeat tells a client the room's clock. The client sends it back at once.
type Heartbeat struct {
	Clock time.Duration
}

func (*Heartbeat) kind() kind { return kindHeartbeat }

func (m *Heartbeat) code(c *coder) {
	c.clock(&m.Clock)
}

// Member says that a player has come into view, or has changed. A client sends its own.
type Member struct {
	Player  PlayerID
	Seat    Seat // stands for the player in each Batch, until Left
	Profile Profile
	Direct  bool // the player has agreed to direct links
}

func (*Member) kind() kind { return kindMember }

func (m *Member) code(c *coder) {
	c.player(&m.Player)
	c.byte((*uint8)(&m.Seat))
	m.Profile.code(c)
	c.flag(&m.Direct)
}

// Left says that a player has gone out of view, or out of the room.
type Left struct {
	Player   PlayerID
	Expelled bool // by a moderator, so that a direct link must end as well
}

func (*Left) kind() kind { return kindLeft }

func (m *Left) code(c *coder) {
	c.player(&m.Player)
	c.flag(&m.Expelled)
}

// StampedPose is a player's pose at a time on the room's clock.
type StampedPose struct {
	Player PlayerID
	Clock  time.Duration
	Pose   Pose
}

// Poses carries a client's own pose, or those of one hub's players to another hub.
type Poses struct {
	List []StampedPose
}

func (*Poses) kind() kind { return kindPoses }

func (m *Poses) code(c *coder) {
	sized(c, &m.List, MaxPosesPerMessage)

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

// The steps of making a link.
const (
	Offer     SignalStep = iota // an SDP offer
	Answer                      // an SDP answer
	Candidate                   // an ICE candidate
)

// HubPeer is the [Signal.Peer] that stands for the hub itself.
const HubPeer PlayerID = 0

// Signal is one step in making a link, with the hub or, passed on by it, with another player.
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
