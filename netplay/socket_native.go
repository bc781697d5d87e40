//go:build !js

package netplay

import (
	"context"

	"github.com/coder/websocket"

	"farshore/netplay/wire"
)

type webSocket struct {
	connection *websocket.Conn
}

func dialWebSocket(ctx context.Context, address string) (socket, error) {
	connection, _, err := websocket.Dial(ctx, address, nil)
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
