package peer

import (
	"strings"
	"syscall/js"

	"github.com/pion/webrtc/v4"

	"farshore/netplay/promise"
)

// Berth is a hub's, and no browser is one.
type Berth struct{}

func newConnection(_ Network, configuration webrtc.Configuration) (*webrtc.PeerConnection, error) {
	return webrtc.NewPeerConnection(configuration)
}

// onCandidate calls found with each UDP candidate, as a line of SDP. It asks the browser,
// since pion's ICECandidate would link all of ICE, DTLS and TLS into the download.
func onCandidate(connection *webrtc.PeerConnection, found func(candidate string)) {
	var listener js.Func

	listener = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		candidate := arguments[0].Get("candidate")

		if !candidate.Truthy() {
			connection.JSValue().Set("onicecandidate", nil)
			listener.Release()
		} else if line := candidate.Get("candidate").String(); strings.Contains(strings.ToLower(line), " udp ") {
			found(line)
		}

		return nil
	})

	connection.JSValue().Set("onicecandidate", listener)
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
