package wire

import (
	"crypto/ed25519"
	"crypto/rand"
	"math"
	"time"
)

const (
	maxSentenceLength = 200  // characters
	maxURLSize        = 2048 // bytes
)

// Nonce makes each handshake's signatures good for that one alone.
type Nonce [16]byte

// Signature is an Ed25519 signature.
type Signature [ed25519.SignatureSize]byte

func newNonce() (nonce Nonce) {
	_, _ = rand.Read(nonce[:]) // It never fails.

	return nonce
}

// PublicKey returns the half of a key that may be shown.
func PublicKey(private ed25519.PrivateKey) Key {
	return Key(private[ed25519.SeedSize:])
}

// Knock is a client's first message. Both ends sign its address, so that a hub
// cannot pass the handshake on to another and be taken there for the player.
type Knock struct {
	Address string // the host, and any port, that the client dialled
	Nonce   Nonce
}

// NewKnock begins a handshake.
func NewKnock(address string) *Knock {
	return &Knock{Address: address, Nonce: newNonce()}
}

func (*Knock) kind() kind { return kindKnock }

func (m *Knock) code(c *coder) {
	version := uint8(Version)
	c.byte(&version)

	if version != Version {
		c.fail(ErrVersion)
	}

	c.text(&m.Address, maxURLSize)
	c.bytes(m.Nonce[:])
}

// Answer returns the challenge of a hub that owns the knock's address.
func (m *Knock) Answer(hub ed25519.PrivateKey) *Challenge {
	challenge := &Challenge{Hub: PublicKey(hub), Nonce: newNonce()}
	challenge.Signature = Signature(ed25519.Sign(hub, challenge.transcript("farshore hub", m)))

	return challenge
}

// Challenge is a hub's proof of who it is. A client shows no key before it has checked that.
type Challenge struct {
	Hub       Key
	Nonce     Nonce
	Signature Signature
}

func (*Challenge) kind() kind { return kindChallenge }

func (m *Challenge) code(c *coder) {
	c.bytes(m.Hub[:])
	c.bytes(m.Nonce[:])
	c.bytes(m.Signature[:])
}

// Answers reports whether the holder of the hub's key made the challenge, for this knock.
func (m *Challenge) Answers(knock *Knock) bool {
	return ed25519.Verify(m.Hub[:], m.transcript("farshore hub", knock), m.Signature[:])
}

func (m *Challenge) transcript(signer string, knock *Knock) []byte {
	sum := hashOf(signer, m.Hub[:], m.Nonce[:], knock.Nonce[:], []byte(knock.Address))

	return sum[:]
}

// Hello is a client's answer to the challenge.
type Hello struct {
	Key       Key
	Signature Signature

	Room     Room
	Profile  Profile
	Farewell Farewell
	Direct   bool   // the player has agreed to direct links
	Maker    bool   // the player made the invitation, and moderates its room if that is new
	Owner    Secret // that of the hub's owner link, or zeros
}

func (*Hello) kind() kind { return kindHello }

func (m *Hello) code(c *coder) {
	c.bytes(m.Key[:])
	c.bytes(m.Signature[:])
	m.Room.code(c)
	m.Profile.code(c)
	m.Farewell.code(c)
	c.flag(&m.Direct)
	c.flag(&m.Maker)
	c.bytes(m.Owner[:])
}

// Sign makes the hello an account's.
func (m *Hello) Sign(account Account, knock *Knock, challenge *Challenge) {
	private := account.PrivateKey(challenge.Hub)

	m.Key = PublicKey(private)
	m.Signature = Signature(ed25519.Sign(private, challenge.transcript("farshore client", knock)))
}

// Answers reports whether the holder of the hello's key signed it, in this handshake.
func (m *Hello) Answers(knock *Knock, challenge *Challenge) bool {
	return ed25519.Verify(m.Key[:], challenge.transcript("farshore client", knock), m.Signature[:])
}

// Refusal is a hub's last message. Its layout is the same in every version.
type Refusal struct {
	Final  bool   // trying again will not help
	Reason string // a sentence for the player
}

func (*Refusal) kind() kind { return kindRefusal }

func (m *Refusal) code(c *coder) {
	c.flag(&m.Final)
	c.readable(&m.Reason, maxSentenceLength)
}

// Error returns the reason.
func (m *Refusal) Error() string { return m.Reason }

// Welcome admits a client.
type Welcome struct {
	World   World
	Clock   time.Duration // the room's clock, which counts from the Unix epoch
	UDPPort int           // where the hub takes data channels and answers STUN, or 0

	// FriendsURL is the hub's address from other machines. Only a client that
	// dialled loopback is told it, and only if there is one.
	FriendsURL string

	// OneRoom is true of a hub inside a game, which admits no other room.
	OneRoom bool

	// Known is the account as it last played on this hub, or zero.
	Known Persona

	// Returning is true if the player has a ghost in the room. Resume is then where that stands.
	Returning bool
	Resume    Pose
}

func (*Welcome) kind() kind { return kindWelcome }

func (m *Welcome) code(c *coder) {
	c.uint64(&m.World.Seed)
	c.count(&m.World.Generator, math.MaxUint16)
	c.duration(&m.World.Dawn, -maxClock)
	c.clock(&m.Clock)
	c.count(&m.UDPPort, math.MaxUint16)
	c.text(&m.FriendsURL, maxURLSize)
	c.flag(&m.OneRoom)
	m.Known.code(c)
	c.flag(&m.Returning)

	if m.Returning {
		m.Resume.code(c)
	}
}
