package hub

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

// channelQuiet is how long after a client's last pose on its data channel the hub goes back to
// its stream. A hidden tab sends one a second.
const channelQuiet = 1500 * time.Millisecond

// channel is a client's data channel to the hub. Batches go back the way that the client's poses come,
// and the client sends those here only while it hears from here, so one broken direction is enough to fall back.
type channel struct {
	offers  *rate.Limiter
	stop    context.CancelFunc // ends the present link, if there has been one
	running sync.WaitGroup

	link     atomic.Pointer[peer.Link]
	lastPose atomic.Int64 // on the hub's clock
}

// answer begins a link in place of any other. An offer that the hub has no room for gets an empty answer.
func (c *connection) answer(from *member, offer *wire.Signal) {
	// The hub only answers checks, so it has no use for a client's candidates.
	if offer.Step != wire.Offer || c.hub.port == nil || !c.channel.offers.Allow() {
		return
	}

	c.channel.close()

	if c.hub.counts.channels.Add(1) > int64(c.hub.limits.Channels) {
		c.hub.counts.channels.Add(-1)
		c.outbox.send(&wire.Signal{Peer: wire.HubPeer, Attempt: offer.Attempt, Step: wire.Answer})

		return
	}

	link := peer.New(peer.Options{
		Network: peer.Network{Berth: c.hub.port.Berth(c.hub.addressesFor(&c.from))},
		Signal: func(step wire.SignalStep, text string) {
			c.outbox.send(&wire.Signal{Peer: wire.HubPeer, Attempt: offer.Attempt, Step: step, Text: text})
		},
		Receive: func(packet []byte) { c.hearPacket(from, packet) },
	})
	link.Signal(offer.Step, offer.Text)

	ctx, stop := context.WithCancel(c.ended)
	c.channel.stop = stop
	c.channel.link.Store(link)

	c.channel.running.Go(func() {
		defer c.hub.counts.channels.Add(-1)

		_ = link.Run(ctx) // Whatever ended it, the stream carries on.
	})
}

func (c *channel) close() {
	if c.stop != nil {
		c.stop()
	}

	c.running.Wait()
}

// addressesFor returns where a visitor can reach the hub's UDP port.
func (h *Hub) addressesFor(to *visitor) []netip.Addr {
	if dialled, err := netip.ParseAddr(to.dialled.Hostname()); err == nil && !dialled.IsUnspecified() {
		return []netip.Addr{dialled}
	}

	if h.options.PublicAddresses != nil && h.publicURL != nil && isSameHost(to.dialled, h.publicURL) {
		if known := h.options.PublicAddresses(); len(known) > 0 {
			return known
		}
	}

	return []netip.Addr{to.reached}
}

func (c *connection) hearPacket(from *member, packet []byte) {
	message, err := c.decode(packet)
	if err != nil {
		c.end(err)

		return
	}

	switch message.(type) {
	case *wire.Poses:
		c.channel.lastPose.Store(int64(c.hub.clock()))
		_ = from.hear(message) // A pose is never out of turn.
	case *wire.Heartbeat:
		c.channel.link.Load().Send(packet)
	default:
		c.end(refuseMessage(errOutOfTurn))
	}
}

// sendBatch never blocks.
func (c *connection) sendBatch(batch *wire.Batch) {
	packets, err := batch.Packets()

	switch {
	case err != nil:
		c.end(err)
	case batch.Clock-time.Duration(c.channel.lastPose.Load()) < channelQuiet:
		for _, packet := range packets {
			c.channel.link.Load().Send(packet)
		}
	default:
		c.outbox.sendPoses(packets)
	}
}
