//go:build !js

package peer

import (
	"errors"
	"io"
	"net"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/logging"
	"github.com/pion/transport/v5"
	"github.com/pion/webrtc/v4"

	"farshore/netplay/wire"
)

// Sockets stand in for the system's network.
type Sockets = transport.Net

// connection is pion's peer connection, with its one data channel.
type connection struct {
	peer    *webrtc.PeerConnection
	channel *webrtc.DataChannel
}

func newConnection(options Options, on events) (*connection, error) {
	var configuration webrtc.Configuration

	if url := options.stunURL(); url != "" {
		configuration.ICEServers = []webrtc.ICEServer{{URLs: []string{url}}}
	}

	peer, err := newAPI(options.Network).NewPeerConnection(configuration)
	if err != nil {
		return nil, err
	}

	channel, err := peer.CreateDataChannel(channelLabel, &webrtc.DataChannelInit{
		Negotiated:     new(true),
		ID:             new(uint16(0)),
		Ordered:        new(false),
		MaxRetransmits: new(uint16(0)),
	})
	if err != nil {
		return nil, errors.Join(err, peer.Close())
	}

	c := &connection{peer: peer, channel: channel}
	c.listen(on)

	return c, nil
}

func newAPI(network Network) *webrtc.API {
	settings := webrtc.SettingEngine{LoggerFactory: silence()}
	settings.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	settings.SetIncludeLoopbackCandidate(true)
	settings.SetSCTPMaxMessageSize(wire.MaxPacketSize)
	settings.SetNet(network.Sockets)

	// A browser hides its addresses behind mDNS names. There is no need to
	// look them up: its checks reach our addresses, and their source becomes a
	// peer-reflexive candidate, which is taken at once.
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	settings.SetPrflxAcceptanceMinWait(0)

	// Only the link closes its connection, once SCTP has finished. Closing
	// any sooner waits under a lock, which would stop testing/synctest's clock.
	settings.DisableCloseByDTLS(true)

	bearLoss(&settings)

	if network.LoopbackOnly {
		settings.SetIPFilter(net.IP.IsLoopback)
		settings.SetRemoteIPFilter(net.IP.IsLoopback)
	}

	if network.Berth != nil {
		settings.SetLite(true)
		settings.SetICEUDPMux(network.Berth)
	}

	// These being empty leaves out the audio and video codecs, and four goroutines that tick for them.
	return webrtc.NewAPI(webrtc.WithSettingEngine(settings),
		webrtc.WithMediaEngine(&webrtc.MediaEngine{}), webrtc.WithInterceptorRegistry(&interceptor.Registry{}))
}

// bearLoss keeps a lossy network from stalling a link. Its packets come at a small, fixed rate
// and are soon stale, so slowing down, as for a download, would only add delay to the loss.
func bearLoss(settings *webrtc.SettingEngine) {
	const (
		leastWindow    = 64 << 10 // bytes in flight: five seconds of the largest packets
		longestTimeout = time.Second
		firstTimeout   = 250 * time.Millisecond // of a handshake, where it doubles with each loss
		checks         = 50                     // of a pair of addresses, at five a second
	)

	settings.SetSCTPMinCwnd(leastWindow)
	settings.SetSCTPRTOMax(longestTimeout)
	settings.SetDTLSRetransmissionInterval(firstTimeout)
	settings.SetICEMaxBindingRequests(checks)

	// Each saves round trips. ICE has proved the other end's address already, which is all that DTLS's cookie does.
	settings.SetDTLSInsecureSkipHelloVerify(true)
	settings.EnableSctpSnap(true)
}

func silence() logging.LoggerFactory {
	return &logging.DefaultLoggerFactory{Writer: io.Discard}
}

func (c *connection) listen(on events) {
	c.channel.OnOpen(on.opened)
	c.peer.SCTP().OnClose(func(error) { on.broke() })

	c.channel.OnMessage(func(message webrtc.DataChannelMessage) {
		if len(message.Data) <= wire.MaxPacketSize {
			on.received(message.Data)
		}
	})

	c.peer.OnICECandidate(func(candidate *webrtc.ICECandidate) {
		if candidate != nil && candidate.Protocol == webrtc.ICEProtocolUDP {
			on.found(candidate.ToJSON().Candidate)
		}
	})

	c.peer.OnConnectionStateChange(func(state webrtc.PeerConnectionState) {
		if state == webrtc.PeerConnectionStateFailed || state == webrtc.PeerConnectionStateClosed {
			on.broke()
		}
	})
}

// describeLocal makes and adopts this end's offer or answer, and returns its SDP.
func (c *connection) describeLocal(step wire.SignalStep) (sdp string, err error) {
	var description webrtc.SessionDescription

	if step == wire.Offer {
		description, err = c.peer.CreateOffer(nil)
	} else {
		description, err = c.peer.CreateAnswer(nil)
	}

	if err != nil {
		return "", err
	}

	return description.SDP, c.peer.SetLocalDescription(description)
}

// describeRemote adopts the other end's offer or answer.
func (c *connection) describeRemote(step wire.SignalStep, sdp string) error {
	description := webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: sdp}
	if step == wire.Offer {
		description.Type = webrtc.SDPTypeOffer
	}

	return c.peer.SetRemoteDescription(description)
}

func (c *connection) addCandidate(candidate string) error {
	return c.peer.AddICECandidate(webrtc.ICECandidateInit{Candidate: candidate, SDPMLineIndex: new(uint16(0))})
}

func (c *connection) unsentBytes() uint64 {
	return c.channel.BufferedAmount()
}

func (c *connection) send(packet []byte) error {
	return c.channel.Send(packet)
}

// close also waits for pion's goroutines.
func (c *connection) close() {
	_ = c.channel.Close()
	_ = c.peer.GracefulClose()
}

func (c *connection) succeededPairs() []Stats {
	var pairs []Stats

	report := c.peer.GetStats()
	for _, entry := range report {
		pair, isPair := entry.(webrtc.ICECandidatePairStats)
		if !isPair || pair.State != webrtc.StatsICECandidatePairStateSucceeded {
			continue
		}

		local, _ := report[pair.LocalCandidateID].(webrtc.ICECandidateStats)
		remote, _ := report[pair.RemoteCandidateID].(webrtc.ICECandidateStats)

		pairs = append(pairs, Stats{
			Succeeded:     true,
			BytesSent:     pair.BytesSent,
			BytesReceived: pair.BytesReceived,
			LocalType:     local.CandidateType.String(),
			RemoteType:    remote.CandidateType.String(),
		})
	}

	return pairs
}
