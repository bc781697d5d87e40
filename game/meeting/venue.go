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

var errNoLink = errors.New("that is not an invitation, a hub's address, or a short address with its code")

// venue is a room on a hub. The zero value is no hub at all.
type venue struct {
	hub  string // the URL to dial
	room wire.Room

	guessed bool // the hub is only the page's origin, where there may be none
	own     bool // this player made the room
	hosted  bool // the hub runs in this game

	// ending turns the hub's address into a link to the room. The public room has none.
	ending string
}

// destination is all that a link says.
type destination struct {
	venue

	place link.Place
	owner wire.Secret
	// short, if set, is the URL of a short address, which has yet to give the rest.
	short string
}

// address returns a link that leads there.
func (d *destination) address() string {
	switch {
	case d.short != "":
		return d.short
	case d.owner != wire.Secret{}:
		return d.hub + "#owner=" + d.owner.Letters()
	default:
		return d.place.Add(d.link())
	}
}

// chooseDestination leaves a page's place out, since a mistake in that keeps nobody from their room.
func chooseDestination(options *Options) (chosen destination, err error) {
	switch {
	case options.Page != "":
		if chosen.owner, err = link.Owner(options.Page); err == nil {
			chosen.venue, err = pageVenue(options.Page, options.Confirm)
		}

		return chosen, err
	case options.Link != "":
		if chosen, err = linkDestination(options.Link); err != nil {
			return chosen, err
		}
	}

	switch {
	case options.Hub == "" && options.Room == "":
	case options.Link == "" || leadsToNoHub(options.Link):
		chosen.venue, err = flagsVenue(options)
	default:
		err = errors.New("an invitation names its own hub and room: leave out --hub and --room")
	}

	return chosen, err
}

func linkDestination(typed string) (destination, error) {
	if short, isShort := wire.ParseShortAddress(typed); isShort {
		return destination{short: short}, nil
	}

	return longDestination(typed)
}

// longDestination reads any link but a short address.
func longDestination(address string) (to destination, err error) {
	if to.place, err = link.Parse(address); err != nil || leadsToNoHub(address) {
		return to, err
	}

	if to.owner, err = link.Owner(address); err != nil {
		return to, err
	}

	to.venue, err = linkVenue(address, to.place)

	return to, err
}

// leadsToNoHub reports whether a link gives a place and no address.
func leadsToNoHub(address string) bool {
	before, _, _ := strings.Cut(strings.TrimSpace(address), "#")
	place, _ := link.Parse(address) // A mistake in it has been reported.

	return !place.IsEmpty() && (before == "" || strings.HasSuffix(strings.ToLower(before), scheme))
}

func flagsVenue(options *Options) (venue, error) {
	if options.Hub == "" {
		return venue{}, errors.New("--room needs a hub to meet on: add --hub")
	}

	hub, err := wire.ParseHub(options.Hub)
	if err != nil {
		return venue{}, fmt.Errorf("--hub: %w", err)
	}

	return namedVenue(hub, options.Room)
}

// linkVenue reads any link to a hub.
func linkVenue(address string, place link.Place) (venue, error) {
	if invitation, err := wire.ParseInvitation(address); !errors.Is(err, wire.ErrNoInvitation) {
		return invitedVenue(invitation), err
	}

	hub, err := wire.ParseTypedHub(bareAddress(address))
	name := queryOf(address).Get("room")

	switch {
	case name == "" && place.World != nil:
		return venue{}, nil
	case err != nil:
		return venue{}, errNoLink
	case isCutInvitation(address):
		return venue{}, wire.ErrBrokenInvitation
	default:
		return namedVenue(hub, name)
	}
}

// isCutInvitation keeps a link that was cut inside its "#invite=" from leading to the public room.
func isCutInvitation(address string) bool {
	_, fragment, _ := strings.Cut(strings.ToLower(strings.TrimSpace(address)), "#")

	return slices.Contains([]string{"i", "in", "inv", "invi", "invit", "invite"}, fragment)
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

	if isCutInvitation(page) {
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

func ownVenue(invitation wire.Invitation) venue {
	made := invitedVenue(invitation)
	made.own = true

	return made
}

func (v *venue) link() string {
	return v.hub + v.ending
}

// savedID names an invited room in the save. It is hashed once more, because
// the room's own ID is enough to get in.
func (v *venue) savedID() string {
	const kept = 16 // bytes

	switch {
	case v.room.Kind != wire.Invited:
		return ""
	case v.hosted:
		return hostedID
	}

	sum := sha256.Sum256(v.room.ID[:])

	return hex.EncodeToString(sum[:kept])
}
