package hub

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"time"

	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

// HostAddress is where a player's game asks to host: on every interface, and
// on the same port each time, so that one rule in a firewall is enough.
const HostAddress = ":8764"

const (
	requestTimeout  = 10 * time.Second
	downloadTimeout = 10 * time.Minute // the whole game, on a poor connection
	idleTimeout     = time.Minute
	maxHeaderBytes  = 32 << 10
)

// Server is a hub on ports of its own: TCP for HTTP, and UDP for data channels and STUN.
type Server struct {
	hub     *Hub
	http    *http.Server
	address netip.AddrPort

	workers sync.WaitGroup
	failed  chan error
}

// Listen starts a hub at an address such as ":8080". Port 0 picks a free one.
func Listen(address string, options Options) (*Server, error) {
	hub, err := New(options)
	if err != nil {
		return nil, err
	}

	listener, err := net.Listen("tcp", address)
	if err != nil {
		hub.Close()

		return nil, err
	}

	s := &Server{
		hub:     hub,
		address: listener.Addr().(*net.TCPAddr).AddrPort(),
		failed:  make(chan error, 1),
		http: &http.Server{
			Handler:        hub,
			ReadTimeout:    requestTimeout,
			WriteTimeout:   downloadTimeout,
			IdleTimeout:    idleTimeout,
			MaxHeaderBytes: maxHeaderBytes,
			TLSConfig:      options.TLS,
			ErrorLog:       log.New(httpLog{hub.log}, "", 0),
		},
	}

	hub.friendsURL = s.URL

	// Without UDP, poses use the stream and fewer players link directly.
	if socket, err := net.ListenPacket("udp", listener.Addr().String()); err == nil {
		hub.port = peer.NewPort(socket)
	}

	s.workers.Go(func() {
		if err := s.serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.failed <- fmt.Errorf("serving: %w", err)
		}
	})

	return s, nil
}

func (s *Server) serve(listener net.Listener) error {
	if s.hub.options.TLS != nil {
		return s.http.ServeTLS(listener, "", "")
	}

	return s.http.Serve(listener)
}

// httpLog passes on the HTTP server's own troubles. The rest of its lines are about clients, and have their addresses.
type httpLog struct {
	log *slog.Logger
}

func (l httpLog) Write(line []byte) (int, error) {
	if rest, panicked := strings.CutPrefix(string(line), "http: panic serving "); panicked {
		_, cause, _ := strings.Cut(rest, ": ")
		l.log.Error("a request panicked", "cause", cause)
	} else if cause, failed := strings.CutPrefix(string(line), "http: Accept error: "); failed {
		l.log.Error("can't take a connection", "cause", strings.TrimSpace(cause))
	}

	return len(line), nil
}

// Host starts a hub inside a player's game, which admits only the secret's
// room. If the address's port cannot be had, it takes a free one.
func Host(address string, secret wire.Secret, options Options) (*Server, error) {
	options.OnlyRoom = new(secret.Room())

	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}

	if server, err := Listen(address, options); err == nil {
		return server, nil
	}

	return Listen(net.JoinHostPort(host, "0"), options)
}

// Port returns the port that the hub listens on.
func (s *Server) Port() int {
	return int(s.address.Port())
}

// HasUDP reports whether the hub has the UDP port as well.
func (s *Server) HasUDP() bool {
	return s.hub.port != nil
}

// LocalURL returns the hub's address for a client on this machine.
func (s *Server) LocalURL() string {
	if s.address.Addr().IsUnspecified() {
		return s.urlAt(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}

	return s.urlAt(s.address.Addr())
}

// URL returns the hub's address for everyone else: the public URL, or this
// machine's address on the local network. If others have no way to reach the
// hub, it returns LocalURL and false.
func (s *Server) URL() (url string, reachable bool) {
	if s.hub.publicURL != nil {
		return s.hub.publicURL.String(), true
	}

	if !s.address.Addr().IsUnspecified() {
		return s.LocalURL(), !s.address.Addr().IsLoopback()
	}

	if address := networkAddress(); address.IsValid() {
		return s.urlAt(address), true
	}

	return s.LocalURL(), false
}

func (s *Server) urlAt(address netip.Addr) string {
	return "http://" + net.JoinHostPort(address.Unmap().String(), strconv.Itoa(s.Port())) + "/"
}

// Stats returns the hub's figures.
func (s *Server) Stats() Stats {
	return s.hub.Stats()
}

// ServeHealth answers as /healthz does.
func (s *Server) ServeHealth(response http.ResponseWriter, request *http.Request) {
	s.hub.serveHealth(response, request)
}

// ReplaceOwner is [Hub.ReplaceOwner].
func (s *Server) ReplaceOwner(secret wire.Secret) {
	s.hub.ReplaceOwner(secret)
}

// Failed delivers the error if the server stops by itself.
func (s *Server) Failed() <-chan error {
	return s.failed
}

// Close tells the players, and frees the ports. It can take two seconds, so a
// game calls it outside its frame.
func (s *Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), farewell)
	defer cancel()

	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close() // Downloads that are still under way are cut.
	}

	s.hub.Close()

	if s.hub.port != nil {
		s.hub.port.Close()
	}

	s.workers.Wait()
}
