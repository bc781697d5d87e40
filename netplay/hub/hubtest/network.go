//go:build !js

// Package hubtest runs a real hub on connections in memory, so that tests can
// stall a client and run on testing/synctest's clock.
package hubtest

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"farshore/netplay/hub"
	"farshore/netplay/wire"
)

// Network is a hub and the ways to it.
type Network struct {
	Hub *hub.Hub

	listener listener

	mutex   sync.Mutex
	dials   int
	stalled map[string]chan struct{} // by client; closed when it resumes
}

// Address is what the clients of a [Network] dial.
const Address = "hub.test:80"

// Listen runs a hub on a real port, such as "127.0.0.1:0", until the test ends.
// Unless it is given a backbone, it has a [Memory] of its own, as with [Start].
func Listen(t testing.TB, address string, options hub.Options) *hub.Server {
	t.Helper()

	server, err := hub.Listen(address, withBackbone(t, options))
	if err != nil {
		t.Fatal(err)
	}

	t.Cleanup(server.Close)

	return server
}

func withBackbone(t testing.TB, options hub.Options) hub.Options {
	if options.Backbone == nil {
		options.Backbone = NewMemory().Node(t)
	}

	return options
}

// Start runs a hub at [Address] until the test ends.
func Start(t *testing.T, options hub.Options) *Network {
	t.Helper()

	options.PublicURL = Address

	started, err := hub.New(withBackbone(t, options))
	if err != nil {
		t.Fatal(err)
	}

	n := &Network{Hub: started, listener: make(listener), stalled: map[string]chan struct{}{}}
	server := &http.Server{Handler: started}

	go func() { _ = server.Serve(n.listener) }() // It ends with the listener.

	t.Cleanup(func() {
		started.Close()

		_ = server.Close()
	})

	return n
}

// Dial opens a stream for a client, which is any name. If the name is an IP
// address and port, the hub sees that; otherwise it sees loopback.
func (n *Network) Dial(ctx context.Context, client string) (*websocket.Conn, error) {
	n.mutex.Lock()
	n.dials++
	n.mutex.Unlock()

	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		n.listener <- hubEnd{far, client}

		return &clientEnd{Conn: near, network: n, client: client, closed: make(chan struct{})}, nil
	}}

	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}}
	socket, _, err := websocket.Dial(ctx, "ws://hub.test/"+wire.StreamPath, options)

	return socket, err
}

// Dials returns how often Dial has been called.
func (n *Network) Dials() int {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	return n.dials
}

// Stall stops a client's bytes, both ways, until resume is called.
func (n *Network) Stall(client string) (resume func()) {
	resumed := make(chan struct{})

	n.mutex.Lock()
	defer n.mutex.Unlock()

	n.stalled[client] = resumed

	return func() { close(resumed) }
}

type listener chan net.Conn

func (l listener) Accept() (net.Conn, error) {
	if connection, open := <-l; open {
		return connection, nil
	}

	return nil, net.ErrClosed
}

func (l listener) Close() error {
	close(l)

	return nil
}

func (listener) Addr() net.Addr {
	return &net.TCPAddr{}
}

type hubEnd struct {
	net.Conn

	client string
}

func (e hubEnd) RemoteAddr() net.Addr {
	address, err := netip.ParseAddrPort(e.client)
	if err != nil {
		return &net.TCPAddr{IP: net.IPv6loopback}
	}

	return net.TCPAddrFromAddrPort(address)
}

type clientEnd struct {
	net.Conn

	network *Network
	client  string
	closed  chan struct{}
	closing sync.Once
}

func (e *clientEnd) Read(data []byte) (int, error) {
	e.waitOutStall()

	return e.Conn.Read(data)
}

func (e *clientEnd) Write(data []byte) (int, error) {
	e.waitOutStall()

	return e.Conn.Write(data)
}

// Close does not reach the hub during a stall, as on a network that is down.
func (e *clientEnd) Close() error {
	e.closing.Do(func() { close(e.closed) })

	if resumed := e.stall(); resumed != nil {
		select {
		case <-resumed:
		default:
			return e.SetDeadline(time.Unix(1, 0))
		}
	}

	return e.Conn.Close()
}

func (e *clientEnd) stall() <-chan struct{} {
	e.network.mutex.Lock()
	defer e.network.mutex.Unlock()

	return e.network.stalled[e.client]
}

func (e *clientEnd) waitOutStall() {
	if resumed := e.stall(); resumed != nil {
		select {
		case <-resumed:
		case <-e.closed:
		}
	}
}
