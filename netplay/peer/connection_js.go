package peer

import (
	"errors"
	"strings"
	"syscall/js"

	"farshore/netplay/promise"
	"farshore/netplay/wire"
)

type (
	// Berth is a hub's, and no browser is one.
	Berth struct{}

	// Sockets are the browser's own business.
	Sockets struct{}
)

var errNoWebRTC = errors.New("this browser has no WebRTC")

// connection is the browser's RTCPeerConnection, with its one data channel.
type connection struct {
	peer, channel js.Value

	unlisten []func() // each removes a listener
}

func newConnection(options Options, on events) (c *connection, err error) {
	defer catch(&err)

	class := js.Global().Get("RTCPeerConnection")
	if !class.Truthy() {
		return nil, errNoWebRTC
	}

	var servers []any

	if url := options.stunURL(); url != "" {
		servers = append(servers, map[string]any{"urls": url})
	}

	peer := class.New(map[string]any{"iceServers": servers})

	channel := peer.Call("createDataChannel", channelLabel,
		map[string]any{"negotiated": true, "id": 0, "ordered": false, "maxRetransmits": 0})
	channel.Set("binaryType", "arraybuffer")

	c = &connection{peer: peer, channel: channel}
	c.listen(on)

	return c, nil
}

// catch, when deferred, turns what the browser throws into an error.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = thrown
	default:
		panic(thrown)
	}
}

func (c *connection) listen(on events) {
	c.addListener(c.channel, "open", func(js.Value) { on.opened() })
	c.addListener(c.channel, "close", func(js.Value) { on.broke() })

	c.addListener(c.channel, "message", func(event js.Value) {
		if packet, ok := packetOf(event.Get("data")); ok {
			on.received(packet)
		}
	})

	c.addListener(c.peer, "icecandidate", func(event js.Value) {
		candidate := event.Get("candidate")
		if !candidate.Truthy() {
			return
		}

		if line := candidate.Get("candidate").String(); strings.Contains(strings.ToLower(line), " udp ") {
			on.found(line)
		}
	})

	c.addListener(c.peer, "connectionstatechange", func(js.Value) {
		if state := c.peer.Get("connectionState").String(); state == "failed" || state == "closed" {
			on.broke()
		}
	})
}

func (c *connection) addListener(target js.Value, name string, handle func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(arguments[0])

		return nil
	})
	target.Call("addEventListener", name, listener)

	c.unlisten = append(c.unlisten, func() {
		target.Call("removeEventListener", name, listener)
		listener.Release()
	})
}

// packetOf copies a message's bytes, unless it is text or too long.
func packetOf(data js.Value) ([]byte, bool) {
	if !data.InstanceOf(js.Global().Get("ArrayBuffer")) || data.Get("byteLength").Int() > wire.MaxPacketSize {
		return nil, false
	}

	bytes := js.Global().Get("Uint8Array").New(data)
	packet := make([]byte, bytes.Length())
	js.CopyBytesToGo(packet, bytes)

	return packet, true
}

// describeLocal makes and adopts this end's offer or answer, and returns its SDP.
func (c *connection) describeLocal(step wire.SignalStep) (sdp string, err error) {
	create := "createAnswer"
	if step == wire.Offer {
		create = "createOffer"
	}

	description, err := promise.Await(c.peer.Call(create))
	if err != nil {
		return "", err
	}

	_, err = promise.Await(c.peer.Call("setLocalDescription", description))

	return description.Get("sdp").String(), err
}

// describeRemote adopts the other end's offer or answer.
func (c *connection) describeRemote(step wire.SignalStep, sdp string) error {
	kind := "answer"
	if step == wire.Offer {
		kind = "offer"
	}

	_, err := promise.Await(c.peer.Call("setRemoteDescription", map[string]any{"type": kind, "sdp": sdp}))

	return err
}

func (c *connection) addCandidate(candidate string) error {
	_, err := promise.Await(c.peer.Call("addIceCandidate", map[string]any{"candidate": candidate, "sdpMLineIndex": 0}))

	return err
}

func (c *connection) unsentBytes() uint64 {
	return counter(c.channel.Get("bufferedAmount"))
}

func (c *connection) send(packet []byte) (err error) {
	defer catch(&err)

	bytes := js.Global().Get("Uint8Array").New(len(packet))
	js.CopyBytesToJS(bytes, packet)
	c.channel.Call("send", bytes)

	return nil
}

func (c *connection) close() {
	for _, unlisten := range c.unlisten {
		unlisten()
	}

	c.channel.Call("close")
	c.peer.Call("close")
}

func (c *connection) succeededPairs() []Stats {
	report, err := promise.Await(c.peer.Call("getStats"))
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
