package hub

import (
	"cmp"
	"fmt"
	"time"

	"golang.org/x/time/rate"
)

// Limits are those that a host can change. One that is 0 has its default.
type Limits struct {
	Connections int
	// Channels is how many players may have a data channel. The rest get their poses on the stream, which costs less.
	Channels int
	// Chat is the messages that a player may send in ten seconds.
	Chat int
	// ModelMebibytes bounds all the players' models that are kept. Those unused for longest make way.
	ModelMebibytes int

	// The rest hold for one address, or one IPv6 /64. Loopback is exempt.
	ConnectionsPerAddress int
	KeysPerDay            int
	RoomsPerDay           int
	GhostsPerDay          int
	MebibytesPerDay       int // of what players store
}

// DefaultLimits let a school share one address.
func DefaultLimits() Limits {
	return Limits{
		Connections: 2048, Channels: 200, Chat: 8, ModelMebibytes: 512,
		ConnectionsPerAddress: 128, KeysPerDay: 512, RoomsPerDay: 256, GhostsPerDay: 1024, MebibytesPerDay: 256,
	}
}

func (l Limits) orDefaults() Limits {
	usual := DefaultLimits()

	return Limits{
		Connections:           cmp.Or(l.Connections, usual.Connections),
		Channels:              cmp.Or(l.Channels, usual.Channels),
		Chat:                  cmp.Or(l.Chat, usual.Chat),
		ModelMebibytes:        cmp.Or(l.ModelMebibytes, usual.ModelMebibytes),
		ConnectionsPerAddress: cmp.Or(l.ConnectionsPerAddress, usual.ConnectionsPerAddress),
		KeysPerDay:            cmp.Or(l.KeysPerDay, usual.KeysPerDay),
		RoomsPerDay:           cmp.Or(l.RoomsPerDay, usual.RoomsPerDay),
		GhostsPerDay:          cmp.Or(l.GhostsPerDay, usual.GhostsPerDay),
		MebibytesPerDay:       cmp.Or(l.MebibytesPerDay, usual.MebibytesPerDay),
	}
}

// allowance is something that one address may use up, and that comes back with time.
type allowance int

const (
	joins allowance = iota
	guesses
	newKeys
	newRooms
	newGhosts
	storedBytes
	allowances
)

const (
	joinsPerSecond   = 10
	guessesPerMinute = 10
)

// terms returns how much of the allowance there is, and how long all of that takes to come back.
func (a allowance) terms(limits *Limits) (amount int, period time.Duration) {
	const wholeDay = 24 * time.Hour

	switch a {
	case joins:
		// A school's pupils join all at once.
		amount = 2 * limits.ConnectionsPerAddress

		return amount, time.Duration(amount) * time.Second / joinsPerSecond
	case guesses:
		return guessesPerMinute, time.Minute
	case newKeys:
		return limits.KeysPerDay, wholeDay
	case newRooms:
		return limits.RoomsPerDay, wholeDay
	case newGhosts:
		return limits.GhostsPerDay, wholeDay
	default:
		return limits.MebibytesPerDay << 20, wholeDay
	}
}

func (a allowance) newLimiter(limits *Limits) *rate.Limiter {
	amount, period := a.terms(limits)

	return rate.NewLimiter(rate.Limit(float64(amount)/period.Seconds()), amount)
}

// refusal returns the sentence for someone who has used the allowance up.
func (a allowance) refusal(limits *Limits) string {
	limit := [allowances]string{
		joins:       fmt.Sprint(joinsPerSecond, " new connections a second"),
		guesses:     fmt.Sprint(guessesPerMinute, " wrong codes a minute"),
		newKeys:     fmt.Sprint(limits.KeysPerDay, " new players a day"),
		newRooms:    fmt.Sprint(limits.RoomsPerDay, " new invitations a day"),
		newGhosts:   fmt.Sprint(limits.GhostsPerDay, " new ghosts a day"),
		storedBytes: fmt.Sprint(limits.MebibytesPerDay, " MiB to keep a day"),
	}[a]

	return "The hub takes at most " + limit + " from one address."
}
