//go:build !js

package netplay

import (
	"context"
	"net/http"

	"github.com/coder/websocket"

	"farshore/netplay/wire"
)

type webSocket struct {
	connection *websocket.Conn
}

func (o *Options) dialWebSocket(ctx context.Context, address string) (socket, error) {
	client := http.DefaultClient
	if o.Dial != nil {
		client = &http.Client{Transport: &http.Transport{DialContext: o.Dial, DisableKeepAlives: true}}
	}

	connection, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: client})
	if err != nil {
		return nil, err
	}

	connection.SetReadLimit(wire.MaxMessageSize)

	return webSocket{connection}, nil
}

func (s webSocket) read(ctx context.Context) ([]byte, error) {
	_, message, err := s.connection.Read(ctx)

	return message, err
}

func (s webSocket) write(ctx context.Context, message []byte) error {
	return s.connection.Write(ctx, websocket.MessageBinary, message)
}

func (s webSocket) close() {
	_ = s.connection.CloseNow()
}
