package peer

import (
	"syscall/js"

	"github.com/pion/webrtc/v4"

	"farshore/netplay/promise"
)

func newConnection(_ Network, configuration webrtc.Configuration) (*webrtc.PeerConnection, error) {
	return webrtc.NewPeerConnection(configuration)
}

func closeConnection(connection *webrtc.PeerConnection) {
	_ = connection.Close()
}

// succeededPairs asks the browser, since pion has no GetStats in wasm.
func succeededPairs(connection *webrtc.PeerConnection) []Stats {
	report, err := promise.Await(connection.JSValue().Call("getStats"))
	if err != nil {
		return nil
	}

	var pairs []Stats

	entries := js.Global().Get("Array").Call("from", report.Call("values"))
	for i := range entries.Length() {
		pair := entries.Index(i)
		if pair.Get("type").String() != "candidate-pair" || pair.Get("state").String() != "succeeded" {
			continue
		}

		pairs = append(pairs, Stats{
			Succeeded:     true,
			BytesSent:     counter(pair.Get("bytesSent")),
			BytesReceived: counter(pair.Get("bytesReceived")),
			LocalType:     candidateType(report.Call("get", pair.Get("localCandidateId"))),
			RemoteType:    candidateType(report.Call("get", pair.Get("remoteCandidateId"))),
		})
	}

	return pairs
}

// counter reads a figure that the browser is free to leave out.
func counter(value js.Value) uint64 {
	if value.Type() != js.TypeNumber {
		return 0
	}

	return uint64(value.Float())
}

func candidateType(candidate js.Value) string {
	if !candidate.Truthy() {
		return ""
	}

	return candidate.Get("candidateType").String()
}
