package wire

// MaxBansListed is how many of a room's latest bans its moderators are shown.
const MaxBansListed = 64

// Rules are what a room's moderators have switched on. The zero value allows everything.
type Rules uint8

// The rules.
const (
	Locked     Rules = 1 << iota // only those who were in the room, and moderators, may enter
	NoChat                       // only moderators may speak
	NoNotes                      // ghosts show no notes
	NoModels                     // imported models are not shared
	NoBuilding                   // only moderators may build

	allRules = NoBuilding<<1 - 1
)

// Has reports whether a rule is on.
func (r Rules) Has(rule Rules) bool {
	return r&rule != 0
}

func (r *Rules) code(c *coder) {
	c.byte((*uint8)(r))
	c.require(*r <= allRules)
}

// Banned is a player whom a room keeps out.
type Banned struct {
	Player PlayerID
	Name   string
}

// Standing tells a client the room's rules, on joining and at each change.
type Standing struct {
	Rules     Rules
	Moderator bool
	Bans      []Banned // for a moderator only; the latest last
}

func (*Standing) kind() kind { return kindStanding }

func (m *Standing) code(c *coder) {
	m.Rules.code(c)
	c.flag(&m.Moderator)
	sized(c, &m.Bans, MaxBansListed)

	for i := range m.Bans {
		c.player(&m.Bans[i].Player)
		c.readable(&m.Bans[i].Name, MaxNameLength)
	}
}

// Verb is what a moderator orders.
type Verb uint8

// The verbs.
const (
	Kick        Verb = iota // send a player or their ghost away; they may come back
	Ban                     // keep a player's key out
	BanAddress              // and everyone at their address
	Pardon                  // lift a player's ban
	Impose                  // switch rules on
	Lift                    // switch rules off
	Gather                  // bring everyone to the moderator
	ReplaceLink             // give an invited room a new secret, and close the old one
)

// Order is a moderator's. The hub answers with its effect, or with a Notice.
type Order struct {
	Verb   Verb
	Player PlayerID // for the verbs up to Pardon
	Rules  Rules    // for Impose and Lift
}

func (*Order) kind() kind { return kindOrder }

func (m *Order) code(c *coder) {
	c.byte((*uint8)(&m.Verb))
	c.require(m.Verb <= ReplaceLink)
	c.player(&m.Player)
	m.Rules.code(c)
}

// Gathering calls a player to a moderator.
type Gathering struct {
	Name string
	Pose Pose
}

func (*Gathering) kind() kind { return kindGathering }

func (m *Gathering) code(c *coder) {
	c.readable(&m.Name, MaxNameLength)
	m.Pose.code(c)
}

// Relink tells a player in an invited room the secret that has replaced the one they came by.
type Relink struct {
	Secret Secret
}

func (*Relink) kind() kind { return kindRelink }

func (m *Relink) code(c *coder) {
	c.bytes(m.Secret[:])
}
