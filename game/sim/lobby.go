package sim

import (
	"cmp"
	"errors"
	"unicode"
	"unicode/utf8"

	"farshore/input"
)

// MaxRecentRooms is the most that a [Venue] lists.
const MaxRecentRooms = 6

var errNoNetwork = errors.New("this game has no network")

// Lobby is the player's say in where they play, and as whom. A change comes back
// through [Sim.Join], at once or later. No method may block.
type Lobby interface {
	// Tend is called in each frame, to get on with whatever is under way.
	Tend() Venue
	// Enter goes to one of [Venue.Recent].
	Enter(index int)
	// Follow goes where a typed or pasted link leads. An error is a mistake in the text.
	Follow(typed string) error
	// MakeRoom moves to a new invited room on the same hub.
	MakeRoom()
	// Rejoin enters the present room afresh, as after a refusal. Leave plays alone.
	Rejoin()
	Leave()

	// Account returns who the player is on the present hub.
	Account() Account
	// Recover comes back as the player whose recovery code it is.
	Recover(code string) error
	// SwitchAccount comes back as the next of the accounts that the player has had on this hub.
	SwitchAccount()
}

// Venue is where the player is, and where else they have been.
type Venue struct {
	// Present is zero if the player is in no room.
	Present RecentRoom
	// Recent has the other rooms, the latest first. It must not be changed.
	Recent []RecentRoom
	// Continues is true if the start screen should offer the first of those.
	Continues bool
	// Leads is true if that one is also where the player was last, and so is the likelier choice.
	Leads bool
	// NoNewRoom is true where [Lobby.MakeRoom] can never work.
	NoNewRoom bool

	// Busy is true on the way to a room, before there is a [Network] to it.
	Busy bool
	// Trouble is a sentence on why that way failed.
	Trouble string
}

// RecentRoom is a room that the player can go back to.
type RecentRoom struct {
	// Name is such as "Mira's room", and Where names its hub.
	Name, Where string
}

// Account is the player on one hub. It is zero until a hub has answered.
type Account struct {
	// Code is the recovery code.
	Code string
	// Others counts the rest of the accounts that this device has for the hub.
	Others int
}

// noLobby is that of a game with no network, such as a replay.
type noLobby struct{}

func (noLobby) Tend() Venue          { return Venue{} }
func (noLobby) Enter(int)            {}
func (noLobby) Follow(string) error  { return errNoNetwork }
func (noLobby) MakeRoom()            {}
func (noLobby) Rejoin()              {}
func (noLobby) Leave()               {}
func (noLobby) Account() Account     { return Account{} }
func (noLobby) Recover(string) error { return errNoNetwork }
func (noLobby) SwitchAccount()       {}

// lobby is what the simulation knows of its [Lobby].
type lobby struct {
	Lobby

	isReal bool
	venue  Venue

	// offer is set only by events, so that a replay has the same buttons.
	offer input.Rooms
}

func newLobby(options *Options) lobby {
	return lobby{Lobby: cmp.Or[Lobby](options.Lobby, noLobby{}), isReal: options.Lobby != nil}
}

func (s *Sim) tendLobby() {
	l := &s.lobby
	if !l.isReal {
		return
	}

	l.venue = l.Tend()

	offer := input.Rooms{
		Count:     len(l.venue.Recent),
		Continues: l.venue.Continues && !s.start.arrived && !s.toast.isUp() && l.venue.Trouble == "",
		NoNew:     l.venue.NoNewRoom,
	}
	offer.Leads = offer.Continues && l.venue.Leads

	if offer != l.offer {
		s.Handle(&input.Event{Kind: input.KindRooms, Rooms: offer})
	}
}

// recent returns a room that is on offer. A replay knows only that there was one.
func (l *lobby) recent(index int) RecentRoom {
	if index < len(l.venue.Recent) {
		return l.venue.Recent[index]
	}

	return RecentRoom{Name: "A recent room"}
}

// trouble returns why the player is not in the room that they asked for, if they are not.
func (s *Sim) trouble() string {
	return cmp.Or(s.lobby.venue.Trouble, s.friends.status.Reason)
}

// showsTrouble reports whether the screen has a lasting place for that.
func (s *Sim) showsTrouble() bool {
	switch s.Screen() {
	case ScreenPlay:
		return !s.anyModeOn() && !s.information.on && !s.friends.asking
	case ScreenStart:
		return !s.start.arrived
	case ScreenRooms, ScreenInvite:
		return true
	default:
		return false
	}
}

func sentenceOf(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())

	return string(unicode.ToUpper(first)) + err.Error()[size:] + "."
}
