package wire

import "time"

const (
	// GhostLife is how long a player who has left stays where they stood.
	GhostLife = 12 * time.Hour

	// MaxGhosts is how many of the nearest a client is sent.
	MaxGhosts = 50

	// MaxNoteLength is in characters, as [Length] counts them.
	MaxNoteLength = 80
)

// Ghost says that a ghost has come into view, or has changed.
type Ghost struct {
	Player  PlayerID
	Profile Profile
	Pose    Pose          // the player's last
	Left    time.Duration // when, on the room's clock
	Note    string
}

func (*Ghost) kind() kind { return kindGhost }

func (m *Ghost) code(c *coder) {
	c.player(&m.Player)
	m.Profile.code(c)
	m.Pose.code(c)
	c.clock(&m.Left)
	c.readable(&m.Note, MaxNoteLength)
}

// GhostGone says that a ghost is out of view, has expired, or is a player again.
type GhostGone struct {
	Player PlayerID
}

func (*GhostGone) kind() kind { return kindGhostGone }

func (m *GhostGone) code(c *coder) {
	c.player(&m.Player)
}

// Farewell is what a player wants to leave behind. The hub sends it back once it is on disk.
type Farewell struct {
	Note    string
	NoGhost bool
}

// Clean returns the farewell as the hub will receive it.
func (m *Farewell) Clean() Farewell {
	return Farewell{Note: cleanText(m.Note, MaxNoteLength), NoGhost: m.NoGhost}
}

func (*Farewell) kind() kind { return kindFarewell }

func (m *Farewell) code(c *coder) {
	c.readable(&m.Note, MaxNoteLength)
	c.flag(&m.NoGhost)
}
