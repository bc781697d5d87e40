package hub

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	maxConnections = 2048

	// A school shares one address, and its pupils join all at once.
	maxConnectionsPerSource = 128
	joinsPerSecond          = 10
	joinBurst               = 2 * maxConnectionsPerSource

	sweepInterval = time.Minute
)

// gate counts connections, in all and from each source.
type gate struct {
	mutex       sync.Mutex
	connections int
	sources     map[netip.Prefix]*source
	swept       time.Time
}

type source struct {
	connections int
	joins       *rate.Limiter
}

// sourceOf returns what counts as one address: an IPv4 address, or an IPv6 /64.
// Loopback, which is exempt, is the zero Prefix.
func sourceOf(remoteAddress string) netip.Prefix {
	const subscriberBits = 64

	remote, err := netip.ParseAddrPort(remoteAddress)
	address := remote.Addr().Unmap()

	if err != nil || address.IsLoopback() {
		return netip.Prefix{}
	}

	return netip.PrefixFrom(address, min(address.BitLen(), subscriberBits)).Masked()
}

// enter counts a connection, which must later leave, or refuses it.
func (g *gate) enter(from netip.Prefix) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()

	if g.connections >= maxConnections {
		return refuseForNow("The hub is full: it holds %d players.", maxConnections)
	}

	known := g.source(from)

	switch {
	case from.IsValid() && known.connections >= maxConnectionsPerSource:
		return refuseForNow("The hub takes at most %d connections from one address.", maxConnectionsPerSource)
	case from.IsValid() && !known.joins.Allow():
		return refuseForNow("The hub takes at most %d new connections a second from one address.", joinsPerSecond)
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

func (g *gate) source(from netip.Prefix) *source {
	if time.Since(g.swept) >= sweepInterval {
		g.swept = time.Now()

		maps.DeleteFunc(g.sources, func(_ netip.Prefix, known *source) bool {
			return known.connections == 0 && known.joins.Tokens() >= joinBurst
		})
	}

	if g.sources[from] == nil {
		g.sources[from] = &source{joins: rate.NewLimiter(joinsPerSecond, joinBurst)}
	}

	return g.sources[from]
}
