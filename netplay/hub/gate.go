package hub

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const sweepInterval = time.Minute

// gate counts connections, in all and from each source, and keeps each source's allowances.
type gate struct {
	limits *Limits

	mutex       sync.Mutex
	connections int
	sources     map[netip.Prefix]*source
	swept       time.Time
}

type source struct {
	connections int
	left        [allowances]*rate.Limiter
}

// sourceOf returns what counts as one address: an IPv4 address, or an IPv6 /64.
// Loopback, which is exempt, is the zero Prefix.
func sourceOf(address netip.Addr) netip.Prefix {
	const subscriberBits = 64

	if address = address.Unmap(); !address.IsValid() || address.IsLoopback() {
		return netip.Prefix{}
	}

	return netip.PrefixFrom(address, min(address.BitLen(), subscriberBits)).Masked()
}

// enter counts a connection, which must later leave, or refuses it.
func (g *gate) enter(from netip.Prefix) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()

	if g.connections >= g.limits.Connections {
		return refuseForNow("The hub is full: it holds %d players.", g.limits.Connections)
	}

	known := g.source(from)

	switch {
	case from.IsValid() && known.connections >= g.limits.ConnectionsPerAddress:
		return refuseForNow("The hub takes at most %d connections from one address.", g.limits.ConnectionsPerAddress)
	case from.IsValid() && !known.left[joins].Allow():
		return refuseForNow("%s", joins.refusal(g.limits))
	}

	known.connections++
	g.connections++

	return nil
}

func (g *gate) leave(from netip.Prefix) {
	g.mutex.Lock()
	defer g.mutex.Unlock()

	g.sources[from].connections--
	g.connections--
}

// spend takes from a source's allowance, if that much is left.
func (g *gate) spend(from netip.Prefix, what allowance, amount int) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()

	return !from.IsValid() || g.source(from).left[what].AllowN(time.Now(), amount)
}

// canSpend reports whether any of a source's allowance is left.
func (g *gate) canSpend(from netip.Prefix, what allowance) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()

	return !from.IsValid() || g.source(from).left[what].Tokens() >= 1
}

func (g *gate) source(from netip.Prefix) *source {
	if time.Since(g.swept) >= sweepInterval {
		g.swept = time.Now()

		maps.DeleteFunc(g.sources, func(_ netip.Prefix, known *source) bool { return known.isAsNew() })
	}

	if g.sources[from] == nil {
		g.sources[from] = &source{}

		for what := range allowances {
			g.sources[from].left[what] = what.newLimiter(g.limits)
		}
	}

	return g.sources[from]
}

func (s *source) isAsNew() bool {
	for _, left := range s.left {
		if left.Tokens() < float64(left.Burst()) {
			return false
		}
	}

	return s.connections == 0
}
