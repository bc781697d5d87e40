package main

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"farshore/netplay/wire"
)

const (
	// A name's addresses can change, as a home's do. A lookup that fails is repeated sooner.
	lookupInterval      = 5 * time.Minute
	lookupRetryInterval = time.Minute
)

// publicAddresses are where players reach the UDP port. Behind a router or in a container, no interface has them.
type publicAddresses struct {
	name   string // to look up; empty if there is no need
	lookup func(ctx context.Context, network, name string) ([]netip.Addr, error)
	log    *slog.Logger

	known atomic.Pointer[[]netip.Addr]
}

func (s *service) newPublicAddresses() *publicAddresses {
	p := &publicAddresses{lookup: net.DefaultResolver.LookupNetIP, log: s.log}
	p.known.Store(&s.publicAddresses)

	if public, err := wire.ParseHub(s.publicURL); err == nil && len(s.publicAddresses) == 0 && !wire.IsLoopback(public) {
		p.name = public.Hostname()
	}

	return p
}

func (p *publicAddresses) get() []netip.Addr {
	return *p.known.Load()
}

func (p *publicAddresses) keepFresh(ctx context.Context) {
	for p.name != "" {
		interval := p.refresh(ctx)

		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
	}
}

// refresh keeps what is known if the name gives nothing of use, and returns when to ask again.
func (p *publicAddresses) refresh(ctx context.Context) time.Duration {
	found, err := p.lookup(ctx, "ip", p.name)

	var usable []netip.Addr

	// A machine's own name often leads to loopback, by its hosts file.
	for _, address := range found {
		if address.IsGlobalUnicast() {
			usable = append(usable, address.Unmap())
		}
	}

	if len(usable) > 0 {
		p.known.Store(&usable)

		return lookupInterval
	}

	if ctx.Err() == nil {
		p.log.Warn("the hub's name gives no address for UDP: --public-ip can", "name", p.name, "error", err)
	}

	if err == nil {
		return lookupInterval
	}

	return lookupRetryInterval
}
