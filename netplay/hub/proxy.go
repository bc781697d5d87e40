package hub

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies say what stands between a hub and its players.
type Proxies struct {
	// Trusted are the proxies whose X-Forwarded-For is believed.
	Trusted []netip.Prefix
	// Likely says that loopback may be a proxy or tunnel even if no header shows it.
	Likely bool
}

func (p Proxies) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(p.Trusted, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// clientOf returns the nearest address that is no trusted proxy's. Each proxy adds its
// own client on the right, so whatever is further left is only that client's word.
func (p Proxies) clientOf(remote netip.Addr, hops []netip.Addr) netip.Addr {
	for _, hop := range slices.Backward(hops) {
		if !p.trusts(remote) || !hop.IsValid() {
			break
		}

		remote = hop
	}

	return remote
}

// hopsOf returns the addresses in X-Forwarded-For, with the zero Addr for any that is unreadable.
func hopsOf(header http.Header) (hops []netip.Addr) {
	for _, line := range header.Values("X-Forwarded-For") {
		for text := range strings.SplitSeq(line, ",") {
			text = strings.TrimSpace(text)

			hop, _ := netip.ParseAddr(strings.Trim(text, "[]"))
			if withPort, err := netip.ParseAddrPort(text); err == nil {
				hop = withPort.Addr()
			}

			hops = append(hops, hop.Unmap().WithZone(""))
		}
	}

	return hops
}

// isForwarded reports whether a request has any of the headers that proxies and tunnels add.
func isForwarded(header http.Header) bool {
	return slices.ContainsFunc([]string{
		"X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "Forwarded", "Via", "X-Real-Ip", "Cf-Connecting-Ip",
	}, func(name string) bool { return len(header[name]) > 0 })
}

// loopbackProxy is the one source of all who come through a proxy on this machine, if it is not known who they are.
func loopbackProxy() netip.Prefix {
	return netip.PrefixFrom(netip.AddrFrom4([4]byte{127}), 8)
}
