//go:build !js

package bots

import (
	"context"
	"net"
	"sync/atomic"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/stdnet"

	"farshore/netplay/peer"
)

// meter opens a crowd's sockets, and counts all that is read from them: with the
// framing of WebSockets, TLS, DTLS, SCTP and STUN, but not the headers of IP, TCP and UDP.
type meter struct {
	transport.Net

	loopback bool
	received atomic.Int64 // bytes
}

func newMeter(loopback bool) (*meter, error) {
	system, err := stdnet.NewNet()

	return &meter{Net: system, loopback: loopback}, err
}

func (m *meter) network() peer.Network {
	return peer.Network{LoopbackOnly: m.loopback, Sockets: m}
}

// ListenUDP is [transport.Net]'s.
func (m *meter) ListenUDP(network string, address *net.UDPAddr) (transport.UDPConn, error) {
	socket, err := m.Net.ListenUDP(network, address)
	if err != nil {
		return nil, err
	}

	return &meteredPackets{UDPConn: socket, meter: m}, nil
}

func (m *meter) dial(ctx context.Context, network, address string, closed func()) (net.Conn, error) {
	socket, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}

	return &meteredStream{Conn: socket, meter: m, closed: closed}, nil
}

type meteredPackets struct {
	transport.UDPConn

	meter *meter
}

// ReadFrom is [net.PacketConn]'s, which is how ICE reads.
func (s *meteredPackets) ReadFrom(packet []byte) (int, net.Addr, error) {
	size, from, err := s.UDPConn.ReadFrom(packet)
	s.meter.received.Add(int64(size))

	return size, from, err
}

type meteredStream struct {
	net.Conn

	meter  *meter
	closed func()
}

// Read is [net.Conn]'s.
func (s *meteredStream) Read(data []byte) (int, error) {
	size, err := s.Conn.Read(data)
	s.meter.received.Add(int64(size))

	return size, err
}

// Close is [net.Conn]'s.
func (s *meteredStream) Close() error {
	s.closed()

	return s.Conn.Close()
}
