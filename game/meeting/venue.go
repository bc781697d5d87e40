package meeting

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"farshore/game/link"
	"farshore/netplay/wire"
)

// hubParameter begins an error about a page's ?hub=.
const hubParameter = "?hub=: "

// venue is a room on a hub. The zero value is no hub at all.
type venue struct {
	hub  string // the URL to dial
	room wire.Room

	guessed bool // the hub is only the page's origin, where there may be none
	own     bool // this player made the room

	// ending turns the hub's address into a link to the room. The public room has none.
	ending string
}

func chooseVenue(options *Options) (venue, error) {
	switch {
	case options.Page != "":
		return pageVenue(options.Page, options.Confirm)
	case leadsToNoHub(options.Link):
		return flagsVenue(options)
	case options.Link != "" && (options.Hub != "" || options.Room != ""):
		return venue{}, errors.New("an invitation names its own hub and room: leave out --hub and --room")
	case options.Link != "":
		return linkVenue(options.Link)
	default:
		return flagsVenue(options)
	}
}

// leadsToNoHub reports whether a link gives a place and no address.
func leadsToNoHub(address string) bool {
	before, _, _ := strings.Cut(strings.TrimSpace(address), "#")
	place, _ := link.Parse(address) // A mistake in it has been reported.

	return !place.IsEmpty() && (before == "" || strings.HasSuffix(strings.ToLower(before), scheme))
}

func flagsVenue(options *Options) (venue, error) {
	switch {
	case options.Hub == "" && options.Room != "":
		return venue{}, errors.New("--room needs a hub to meet on: add --hub")
	case options.Hub == "":
		return venue{}, nil
	}

	hub, err := wire.ParseHub(options.Hub)
	if err != nil {
		return venue{}, fmt.Errorf("--hub: %w", err)
	}

	return namedVenue(hub, options.Room)
}

// linkVenue reads any link to a hub that [Meeting.Invite] or [Meeting.LinkTo] makes.
func linkVenue(address string) (venue, error) {
	invitation, err := wire.ParseInvitation(address)
	if err == nil {
		return invitedVenue(invitation), nil
	}

	hub, hubErr := pageOrigin(address)
	name := queryOf(address).Get("room")
	place, _ := link.Parse(address) // A mistake in it has been reported.

	switch {
	case !errors.Is(err, wire.ErrNoInvitation):
		return venue{}, err
	case name == "" && place.World != nil:
		return venue{}, nil
	case hubErr == nil && (name != "" || place.At != nil):
		return namedVenue(hub, name)
	default:
		return venue{}, err
	}
}

func pageVenue(page string, confirm func(question string) bool) (venue, error) {
	origin, err := pageOrigin(page)
	if err != nil {
		return venue{}, nil //nolint:nilerr // A page that no server gave has no hub.
	}

	query := queryOf(page)

	hub, err := pageHub(origin, query.Get("hub"), confirm)
	if hub == nil {
		return venue{}, err
	}

	if invitation, err := wire.ParseInvitation(page); !errors.Is(err, wire.ErrNoInvitation) {
		invitation.Hub = hub.String() // Only the secret is taken, whatever other addresses the page's has in it.

		return invitedVenue(invitation), err
	}

	// A link cut inside its "#invite=" must not lead to the public room.
	if _, fragment, _ := strings.Cut(page, "#"); slices.Contains([]string{"i", "in", "inv", "invi", "invit", "invite"}, fragment) {
		return venue{}, wire.ErrBrokenInvitation
	}

	// The public room has a world of its own, so another is visited alone.
	if place, _ := link.Parse(page); place.World != nil && query.Get("room") == "" {
		return venue{}, nil
	}

	chosen, err := namedVenue(hub, query.Get("room"))
	chosen.guessed = hub == origin && chosen.room.Kind == wire.Public

	return chosen, err
}

// pageOrigin returns the hub that may have served a page, however mangled the page's fragment is.
func pageOrigin(page string) (*url.URL, error) {
	address, _, _ := strings.Cut(page, "#")

	return wire.ParseHub(address)
}

// pageHub returns nil if the player turns down the hub that the page names.
func pageHub(origin *url.URL, named string, confirm func(question string) bool) (*url.URL, error) {
	if named == "" {
		return origin, nil
	}

	hub, err := wire.ParseHub(named)
	if err != nil {
		return nil, fmt.Errorf("%s%w", hubParameter, err)
	}

	question := "This link asks to play on " + hub.Host + ", which will see your name and address. Connect to it?"
	if hub.Host != origin.Host && (confirm == nil || !confirm(question)) {
		return nil, nil
	}

	return hub, nil
}

func queryOf(address string) url.Values {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	_, query, _ := strings.Cut(address, "?")
	values, _ := url.ParseQuery(query) // It keeps what it can read.

	return values
}

// namedVenue is the public room if the name is empty.
func namedVenue(hub *url.URL, name string) (venue, error) {
	room, err := wire.NamedRoom(name)
	named := venue{hub: hub.String(), room: room}

	if room.Kind == wire.Named {
		named.ending = "?room=" + url.QueryEscape(strings.TrimSpace(name))
	}

	return named, err
}

func invitedVenue(invitation wire.Invitation) venue {
	return venue{hub: invitation.Hub, room: invitation.Secret.Room(), ending: invitation.Fragment()}
}

func ownVenue(hub string, secret wire.Secret) venue {
	made := invitedVenue(wire.Invitation{Hub: hub, Secret: secret})
	made.own = true

	return made
}

// savedID names an invited room in the save. It is hashed once more, because
// the room's own ID is enough to get in.
func (v *venue) savedID() string {
	const kept = 16 // bytes

	if v.room.Kind != wire.Invited {
		return ""
	}

	sum := sha256.Sum256(v.room.ID[:])

	return hex.EncodeToString(sum[:kept])
}
