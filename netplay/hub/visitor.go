package hub

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"farshore/netplay/wire"
)

// visitor is what a request shows of its client.
type visitor struct {
	source netip.Prefix // see sourceOf
	// local is on this machine, and shows no sign of a proxy.
	local bool
	// near is on this machine or a private network.
	near bool
	// foreign is a page from another site, which its reader may not know is connecting.
	foreign bool
	// reached is the hub's own address on the request's connection.
	reached netip.Addr

	// dialled is the hub's address as the client has it. The knock tells it.
	dialled *url.URL
}

func (h *Hub) visitorOf(request *http.Request) visitor {
	remote, _ := netip.ParseAddrPort(request.RemoteAddr) // A connection that has none counts as loopback.
	proxies, hops := h.options.Proxies, hopsOf(request.Header)
	nearest := remote.Addr().Unmap().WithZone("")
	address := proxies.clientOf(nearest, hops)

	origin := request.Header.Get("Origin")
	_, pageHost, _ := strings.Cut(origin, "://")

	from := visitor{
		source: sourceOf(address),
		// Even an address that is not believed may tell against a visitor.
		near:    !isPublic(address) && (address != nearest || !slices.ContainsFunc(hops, isPublic)),
		foreign: origin != "" && !strings.EqualFold(pageHost, request.Host),
	}

	forwarded := isForwarded(request.Header)
	from.local = !from.source.IsValid() && !forwarded

	// Loopback is exempt from limits unless it is a proxy.
	if !from.source.IsValid() && (forwarded || proxies.Likely || proxies.trusts(nearest)) {
		from.source = loopbackProxy()
	}

	if forwarded && !isPublic(nearest) && !proxies.trusts(nearest) {
		h.proxyWarning.Do(func() { h.log.Warn("players behind a proxy share one address's limits until --trusted-proxy names it") })
	}

	if own, isTCP := request.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); isTCP {
		from.reached = own.AddrPort().Addr().Unmap()
	}

	return from
}

// isPublic reports whether an address is one machine's in all the world.
func isPublic(address netip.Addr) bool {
	carrierGrade := netip.MustParsePrefix("100.64.0.0/10") // Overlay networks use it too.

	return address.IsGlobalUnicast() && !address.IsPrivate() && !carrierGrade.Contains(address)
}

// isLocal reports whether the visitor is on this machine and dialled loopback, and so came through no proxy.
func (v *visitor) isLocal() bool {
	return v.local && wire.IsLoopback(v.dialled)
}

// owns reports whether the address that a visitor dialled is this hub's. Were it not checked,
// any hub could pass its own players' handshakes on to this one, and be taken for them.
func (h *Hub) owns(from *visitor) bool {
	name := from.dialled.Hostname()
	address, err := netip.ParseAddr(name)

	switch {
	case h.publicURL != nil && isSameHost(from.dialled, h.publicURL):
		return true
	case !from.near && !isPublic(address):
		// Many machines have such an address, so it proves nothing about a visitor from afar.
		return false
	case wire.IsLoopback(from.dialled):
		return true
	case err == nil:
		return address == from.reached || slices.Contains(interfaceAddresses(), address.WithZone(""))
	default:
		own, _ := os.Hostname() // A machine without one is not dialled by it.

		return own != "" && strings.EqualFold(strings.TrimSuffix(name, ".local"), strings.TrimSuffix(own, ".local"))
	}
}

func isSameHost(dialled, own *url.URL) bool {
	usualPort := ":80"
	if own.Scheme == "https" {
		usualPort = ":443"
	}

	return strings.TrimSuffix(dialled.Host, usualPort) == strings.TrimSuffix(own.Host, usualPort)
}
