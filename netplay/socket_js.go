package netplay

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"

	"farshore/netplay/wire"
)

const (
	// A browser's WebSocket cannot be made to wait, in either direction. Past
	// these bounds it is closed, and the session starts afresh.
	maxUnread        = 1024      // messages
	maxBufferedBytes = 256 << 10 // not yet sent
)

var errSocketClosed = errors.New("the WebSocket closed")

// webSocket is the browser's own, which keeps net/http out of the download.
type webSocket struct {
	value    js.Value
	listener js.Func

	settled chan struct{} // told when the socket opens or ends; reading finds out which
	unread  chan []byte   // closed when the socket ends
	ended   bool
}

func (*Options) dialWebSocket(ctx context.Context, address string) (socket, error) {
	value, err := newBrowserSocket(address)
	if err != nil {
		return nil, err
	}

	s := &webSocket{value: value, settled: make(chan struct{}, 2), unread: make(chan []byte, maxUnread)}
	s.listener = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		s.handle(arguments[0])

		return nil
	})

	value.Set("binaryType", "arraybuffer")
	s.listen(s.listener.Value)

	select {
	case <-s.settled:
		return s, nil
	case <-ctx.Done():
		s.close()

		return nil, ctx.Err()
	}
}

// newBrowserSocket catches what the constructor throws, as it does when an
// https page asks for an http hub.
func newBrowserSocket(address string) (value js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("opening a WebSocket: %v", thrown)
		}
	}()

	return js.Global().Get("WebSocket").New(address), nil
}

func (s *webSocket) listen(listener js.Value) {
	s.value.Set("onopen", listener)
	s.value.Set("onmessage", listener)
	s.value.Set("onclose", listener)
}

func (s *webSocket) handle(event js.Value) {
	switch event.Get("type").String() {
	case "open":
		s.settled <- struct{}{}
	case "message":
		s.receive(event.Get("data"))
	default:
		s.close()
	}
}

func (s *webSocket) receive(data js.Value) {
	if data.Type() != js.TypeObject || data.Get("byteLength").Int() > wire.MaxMessageSize || len(s.unread) == maxUnread {
		s.close()

		return
	}

	bytes := js.Global().Get("Uint8Array").New(data)
	message := make([]byte, bytes.Length())
	js.CopyBytesToGo(message, bytes)

	s.unread <- message
}

func (s *webSocket) read(ctx context.Context) ([]byte, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case message, open := <-s.unread:
		if !open {
			return nil, errSocketClosed
		}

		return message, nil
	}
}

func (s *webSocket) write(_ context.Context, message []byte) error {
	if s.value.Get("bufferedAmount").Int() > maxBufferedBytes {
		s.close()
	}

	if s.ended {
		return errSocketClosed
	}

	bytes := js.Global().Get("Uint8Array").New(len(message))
	js.CopyBytesToJS(bytes, message)
	s.value.Call("send", bytes)

	return nil
}

// close needs no lock, as wasm has one thread.
func (s *webSocket) close() {
	if s.ended {
		return
	}

	s.ended = true
	s.listen(js.Null())
	s.listener.Release()
	s.value.Call("close")
	close(s.unread)

	s.settled <- struct{}{}
}
