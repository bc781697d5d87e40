package peer

import (
	"syscall/js"

	"github.com/pion/webrtc/v4"
)

func newConnection(_ Network, configuration webrtc.Configuration) (*webrtc.PeerConnection, error) {
	return webrtc.NewPeerConnection(configuration)
}

func closeConnection(connection *webrtc.PeerConnection) {
	_ = connection.Close()
}

// succeededPairs asks the browser, since pion has no GetStats in wasm.
func succeededPairs(connection *webrtc.PeerConnection) []Stats {
	report, fulfilled := await(connection.JSValue().Call("getStats"))
	if !fulfilled {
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

func await(promise js.Value) (value js.Value, fulfilled bool) {
	outcomes := make(chan js.Value, 1)

	settled := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		outcomes <- arguments[0].Index(0)

		return nil
	})
	defer settled.Release()

	js.Global().Get("Promise").Call("allSettled", js.Global().Get("Array").Call("of", promise)).Call("then", settled)

	outcome := <-outcomes

	return outcome.Get("value"), outcome.Get("status").String() == "fulfilled"
}
