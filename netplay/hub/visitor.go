package hub

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"farshore/netplay/wire"
)

// visitor is what a stream's request shows of its client.
type visitor struct {
	source netip.Prefix // see sourceOf
	// foreign is a page from another site, which its reader may not know is connecting.
	foreign bool
	// local is on this machine and dialled loopback, so it came through no proxy.
	local bool
}

func visitorOf(request *http.Request) visitor {
	source := sourceOf(request.RemoteAddr)
	origin := request.Header.Get("Origin")
	_, pageHost, _ := strings.Cut(origin, "://")

	return visitor{
		source:  source,
		foreign: origin != "" && !strings.EqualFold(pageHost, request.Host),
		local:   !source.IsValid() && wire.IsLoopback(&url.URL{Host: request.Host}),
	}
}

// admit returns why a visitor may not enter a room, or nil.
func (h *Hub) admit(from visitor, room wire.Room) error {
	if only := h.options.OnlyRoom; only != nil && room != *only {
		return refuseForGood("This game is by invitation only. Ask its host for a new link.")
	}

	// Any site could otherwise use a reader's browser to watch a private network's hub.
	if from.foreign && room.Kind == wire.Public && h.publicURL == nil {
		return refuseForGood("This hub's public room is open only to its own page, unless the hub has a --public-url.")
	}

	return nil
}

// welcome tells a local visitor an address that friends can reach, as the one
// that it dialled is of no use in an invitation.
func (h *Hub) welcome(to visitor, room wire.Room) wire.Welcome {
	world := wire.World{Seed: room.Seed(), Generator: h.options.Generator}
	welcome := wire.Welcome{World: world, STUNPort: h.stunPort}

	if h.options.Seed != nil {
		welcome.World.Seed = *h.options.Seed
	}

	if to.local && h.friendsURL != nil {
		if address, reachable := h.friendsURL(); reachable {
			welcome.FriendsURL = address
		}
	}

	return welcome
}
