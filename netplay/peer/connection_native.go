//go:build !js

package peer

import (
	"io"
	"net"

	"github.com/pion/ice/v4"
	"github.com/pion/logging"
	"github.com/pion/webrtc/v4"

	"farshore/netplay/wire"
)

func newConnection(network Network, configuration webrtc.Configuration) (*webrtc.PeerConnection, error) {
	settings := webrtc.SettingEngine{LoggerFactory: silence()}
	settings.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	settings.SetIncludeLoopbackCandidate(true)
	settings.SetSCTPMaxMessageSize(wire.MaxPacketSize)
	settings.SetNet(network.Simulated)

	// A browser hides its addresses behind mDNS names. There is no need to
	// look them up: its checks reach our addresses, and their source becomes a
	// peer-reflexive candidate, which is taken at once.
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	settings.SetPrflxAcceptanceMinWait(0)

	if network.LoopbackOnly {
		settings.SetIPFilter(net.IP.IsLoopback)
		settings.SetRemoteIPFilter(net.IP.IsLoopback)
	}

	if network.Berth != nil {
		settings.SetLite(true)
		settings.SetICEUDPMux(network.Berth)
	}

	// An empty media engine leaves out the audio and video codecs.
	api := webrtc.NewAPI(webrtc.WithSettingEngine(settings), webrtc.WithMediaEngine(&webrtc.MediaEngine{}))

	return api.NewPeerConnection(configuration)
}

func silence() logging.LoggerFactory {
	return &logging.DefaultLoggerFactory{Writer: io.Discard}
}

// onCandidate calls found with each UDP candidate, as a line of SDP.
func onCandidate(connection *webrtc.PeerConnection, found func(candidate string)) {
	connection.OnICECandidate(func(candidate *webrtc.ICECandidate) {
		if candidate != nil && candidate.Protocol == webrtc.ICEProtocolUDP {
			found(candidate.ToJSON().Candidate)
		}
	})
}

// closeConnection also waits for pion's goroutines.
func closeConnection(connection *webrtc.PeerConnection) {
	_ = connection.GracefulClose()
}

func succeededPairs(connection *webrtc.PeerConnection) []Stats {
	var pairs []Stats

	report := connection.GetStats()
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
