package meeting

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"farshore/game/link"
	"farshore/netplay"
	"farshore/netplay/wire"
)

var (
	errCodeAlone = errors.New("a code needs the address that is shown with it, as in 192.168.1.20:8764/K7M2QX")
	errWrongCode = errors.New("that code is mistyped, or more than ten minutes old")
)

// Follow is [sim.Lobby.Follow]. It takes an invitation, a link to a room or a
// place, an owner link, a hub's address, or a short address with its code.
func (m *Meeting) Follow(typed string) error {
	if code, isCode := wire.ParseCode(strings.TrimSpace(typed)); isCode {
		if m.venue.hub == "" && m.pageHub == "" {
			return errCodeAlone
		}

		typed = cmp.Or(m.venue.hub, m.pageHub) + code
	}

	to, err := linkDestination(typed)
	if err != nil {
		return err
	}

	m.goTo(&to)

	return nil
}

func (m *Meeting) goTo(to *destination) {
	switch {
	case m.options.Navigate != nil && to.short != "" && m.isInRoom():
		m.scout(func(ctx context.Context) string { return codeTrouble(ctx, to.short) }, func() { m.options.Navigate(to.short) })
	case m.options.Navigate != nil && (to.short != "" || to.hub != "" && to.hub != m.pageHub):
		m.options.Navigate(to.address())
	case to.short != "":
		m.lookUp(to.short)
	case m.venue.hosted && to.room == m.venue.room:
		// Leaving for its other address would stop the hub that the link leads to.
		to.venue = m.venue
		m.arrive(to)
	case to.hub != "" && m.isInRoom() && (to.hub != m.venue.hub || to.room != m.venue.room):
		options := m.joining(&to.venue)
		options.Owner, options.StreamOnly = cmp.Or(to.owner, options.Owner), true

		m.scout(func(ctx context.Context) string { return joinTrouble(ctx, &options) }, func() { m.moveTo(to) })
	default:
		m.moveTo(to)
	}
}

func (m *Meeting) moveTo(to *destination) {
	m.arrive(to)

	if to.hub != "" {
		m.setAddress(m.pageAddress())
	}
}

func (m *Meeting) isInRoom() bool {
	return m.client != nil && m.client.Status().State >= wire.InRoom
}

// scout keeps the player in their room until look has found no trouble with the way to the next.
func (m *Meeting) scout(look func(ctx context.Context) (trouble string), leave func()) {
	m.runErrand(func(ctx context.Context) func() {
		if trouble := look(ctx); trouble != "" {
			return func() { m.trouble = trouble }
		}

		return leave
	})
}

// joinTrouble enters a room unseen, and returns why it could not, if it could not.
func joinTrouble(ctx context.Context, options *netplay.Options) string {
	const glance = 20 * time.Millisecond

	client := netplay.Join(*options)
	defer client.Wait()
	defer client.Close()

	for ctx.Err() == nil && client.Status().State == wire.Connecting {
		time.Sleep(glance)
	}

	return strings.TrimSuffix(client.Status().Reason, " Trying again.")
}

// lookUp follows a short address's redirect.
func (m *Meeting) lookUp(short string) {
	m.runErrand(func(ctx context.Context) func() {
		var to destination

		address, err := redirectOf(ctx, short)
		if err == nil {
			to, err = longDestination(address)
		}

		if err != nil {
			return func() { m.trouble = couldNotJoin(err) }
		}

		return func() { m.goTo(&to) }
	})
}

func couldNotJoin(err error) string {
	return "Could not join: " + err.Error() + "."
}

// codeTrouble is empty unless a short address is known to lead nowhere.
func codeTrouble(ctx context.Context, short string) string {
	if _, err := redirectOf(ctx, short); errors.Is(err, errWrongCode) {
		return couldNotJoin(err)
	}

	return ""
}

// Leave is [sim.Lobby.Leave].
func (m *Meeting) Leave() {
	m.arrive(&destination{})
}

// Rejoin is [sim.Lobby.Rejoin].
func (m *Meeting) Rejoin() {
	if m.client != nil {
		m.enter(m.venue, &link.Place{By: m.inviter})
	}
}

// pageAddress returns the address at which the page would come back to the present room.
func (m *Meeting) pageAddress() string {
	address, query := bareAddress(m.options.Page), queryOf(m.options.Page)
	query["room"] = queryOf(m.venue.ending)["room"]

	if encoded := query.Encode(); encoded != "" {
		address += "?" + encoded
	}

	if m.venue.room.Kind == wire.Invited {
		address += m.venue.ending
	}

	return address
}

func (m *Meeting) setAddress(address string) {
	if m.options.Page == "" || address == m.options.Page {
		return
	}

	m.options.Page = address

	if m.options.SetAddress != nil {
		m.options.SetAddress(address)
	}
}

// bareAddress returns an address less its query and fragment.
func bareAddress(address string) string {
	address, _, _ = strings.Cut(address, "#")
	address, _, _ = strings.Cut(address, "?")

	return address
}

func queryOf(address string) url.Values {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	_, query, _ := strings.Cut(address, "?")
	values, _ := url.ParseQuery(query) // It keeps what it can read.

	return values
}
