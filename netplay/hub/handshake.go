package hub

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"farshore/netplay/wire"
)

// greet takes a connection through the handshake and into its room, which it must later leave.
func (c *connection) greet() (*member, error) {
	hello, err := c.identify()
	if err != nil {
		return nil, err
	}

	ctx, cancel := context.WithTimeout(c.ended, storageTimeout)
	defer cancel()

	joined, err := c.hub.admit(ctx, c, hello)
	if _, refused := errors.AsType[*wire.Refusal](err); err != nil && !refused {
		return nil, refuseForNow("%s", c.hub.excuse(err))
	}

	return joined, err
}

// identify returns a hello that its key's holder has signed, for this hub and this connection.
func (c *connection) identify() (*wire.Hello, error) {
	knock, err := expect[*wire.Knock](c)
	if err != nil {
		return nil, err
	}

	if c.from.dialled = (&url.URL{Host: strings.ToLower(knock.Address)}); !c.hub.owns(&c.from) {
		return nil, refuseForGood("The hub does not know this address as its own. Its host can give it with --public-url.")
	}

	challenge := knock.Answer(c.hub.key)
	c.outbox.send(challenge)

	hello, err := expect[*wire.Hello](c)
	if err == nil && !hello.Answers(knock, challenge) {
		return nil, refuseForGood("The hub refused a signature that is not its key's.")
	}

	return hello, err
}

func expect[M wire.Message](c *connection) (expected M, err error) {
	message, err := c.read()
	if err != nil {
		return expected, err
	}

	expected, isExpected := message.(M)
	if !isExpected {
		return expected, refuseMessage(errOutOfTurn)
	}

	return expected, nil
}

// entrant is someone who has proved who they are, and asks to enter a room.
type entrant struct {
	connection *connection
	hello      *wire.Hello
	door       roomName
	isOwner    bool
	welcome    wire.Welcome
}

func (h *Hub) admit(ctx context.Context, c *connection, hello *wire.Hello) (*member, error) {
	asking := &entrant{connection: c, hello: hello, door: nameOf(hello.Room), welcome: h.welcome(&c.from, hello.Room)}

	// Any site could otherwise use a reader's browser to watch a private network's hub.
	if c.from.foreign && hello.Room.Kind == wire.Public && h.publicURL == nil {
		return nil, refuseForGood("This hub's public room is open only to its own page, unless the hub has a --public-url.")
	}

	name, err := h.behind(ctx, hello.Room)
	if err != nil {
		return nil, err
	}

	if only := h.options.OnlyRoom; only != nil && name != nameOf(*only) {
		return nil, refuseForGood("This game is by invitation only. Ask its host for a new link.")
	}

	if asking.welcome.Known, asking.isOwner, err = h.signIn(ctx, &c.from, hello); err != nil {
		return nil, err
	}

	if asking.welcome.World.Dawn, err = h.wake(ctx); err != nil {
		return nil, err
	}

	opened, err := h.open(ctx, name, hello.Room.Kind)
	if err != nil {
		return nil, err
	}

	joined, err := opened.enter(ctx, asking)
	if err != nil {
		h.release(opened)
	}

	return joined, err
}

// welcome tells a local visitor an address that friends can reach, as the one
// that it dialled is of no use in an invitation.
func (h *Hub) welcome(to *visitor, room wire.Room) wire.Welcome {
	welcome := wire.Welcome{World: wire.World{Seed: room.Seed(), Generator: h.options.Generator}, OneRoom: h.options.OnlyRoom != nil}

	if h.options.Seed != nil {
		welcome.World.Seed = *h.options.Seed
	}

	if h.port != nil {
		welcome.UDPPort = h.port.Number()
	}

	if to.isLocal() && h.friendsURL != nil {
		if address, reachable := h.friendsURL(); reachable {
			welcome.FriendsURL = address
		}
	}

	return welcome
}
