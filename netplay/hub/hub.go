// Package hub owns the server that players meet on. It serves the browser
// build, keeps the rooms, introduces players to each other, and relays poses
// between those who have no direct link.
package hub

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"farshore/netplay/wire"
)

// Options describe a hub. The zero value is a hub for any room, with no site.
type Options struct {
	// Site serves every path but the hub's own.
	Site http.Handler

	// PublicURL is the address that players use, if a proxy stands between.
	// Its path may be in front of any other.
	PublicURL string

	// OnlyRoom, if set, is the one room that the hub admits.
	OnlyRoom *wire.Room

	// Seed, if set, is that of every room's world. Without it, each has its [wire.Room.Seed].
	Seed *uint64
	// Generator is told to players as the version of the rules that turn a seed into land.
	Generator int
	// Dawn is every room's [wire.World.Dawn]. At 0, their days follow the wall clock.
	Dawn time.Duration
	// Morning, if set, takes its place: it is the world's clock for whoever comes to a hub that has stood empty.
	Morning time.Duration
}

// Hub is an http.Handler for the site, /healthz and the players' streams.
type Hub struct {
	options   Options
	publicURL *url.URL // nil if there is none
	routes    *http.ServeMux
	started   time.Time

	// A Server sets these before the first request.
	stunPort   int
	friendsURL func() (url string, reachable bool)

	closing context.Context
	close   context.CancelFunc
	streams sync.WaitGroup

	posesRelayed atomic.Uint64
	gate         gate

	mutex sync.Mutex
	rooms map[wire.Room]room
	// dawn is that of every room, and lastLeft is when a player last left one.
	dawn     time.Duration
	lastLeft time.Time
}

// New returns a hub, which is to be closed after use.
func New(options Options) (*Hub, error) {
	h := &Hub{
		options: options,
		routes:  http.NewServeMux(),
		started: time.Now(),
		rooms:   map[wire.Room]room{},
		gate:    gate{sources: map[netip.Prefix]*source{}},
	}

	if options.PublicURL != "" {
		publicURL, err := wire.ParseHub(options.PublicURL)
		if err != nil {
			return nil, fmt.Errorf("the public URL: %w", err)
		}

		h.publicURL = publicURL
	}

	h.closing, h.close = context.WithCancel(context.Background())
	h.routes.HandleFunc("GET /healthz", serveHealth)
	h.routes.HandleFunc("GET /"+wire.StreamPath, h.serveStream)

	if options.Site != nil {
		h.routes.Handle("GET /", options.Site)
	}

	return h, nil
}

// ServeHTTP answers at the root and under the public URL's path alike, since
// some proxies strip that path and some do not.
func (h *Hub) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	prefix := ""
	if h.publicURL != nil {
		prefix = strings.TrimSuffix(h.publicURL.Path, "/")
	}

	switch path := request.URL.Path; {
	case prefix != "" && path == prefix:
		http.Redirect(response, request, h.publicURL.EscapedPath(), http.StatusFound)
	case strings.HasPrefix(path, prefix+"/"):
		http.StripPrefix(prefix, h.routes).ServeHTTP(response, request)
	default:
		h.routes.ServeHTTP(response, request)
	}
}

// Close tells the players that the hub is stopping, and waits for their streams
// to end, which takes at most a second.
func (h *Hub) Close() {
	h.mutex.Lock()
	h.close()
	h.mutex.Unlock()

	h.streams.Wait()
}

// Stats are a hub's figures at one moment.
type Stats struct {
	Rooms, Players int
	PosesRelayed   uint64 // since the start, once for each receiver
}

// Stats returns the hub's figures.
func (h *Hub) Stats() Stats {
	h.mutex.Lock()
	defer h.mutex.Unlock()

	stats := Stats{Rooms: len(h.rooms), PosesRelayed: h.posesRelayed.Load()}
	for _, room := range h.rooms {
		stats.Players += len(room)
	}

	return stats
}

// clock is every room's clock. It starts from the date, so that it carries on
// across a restart, and is steady from then on.
func (h *Hub) clock() time.Duration {
	return time.Duration(h.started.UnixNano()) + time.Since(h.started)
}

func serveHealth(response http.ResponseWriter, _ *http.Request) {
	response.Header().Set("Cache-Control", "no-store")
	_, _ = io.WriteString(response, "ok\n")
}

func (h *Hub) serveStream(response http.ResponseWriter, request *http.Request) {
	if !h.countStream() {
		http.Error(response, reasonStopping, http.StatusServiceUnavailable)

		return
	}
	defer h.streams.Done()

	// A page's origin is judged once its room is known, and refused in words.
	socket, err := websocket.Accept(response, request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}

	newConnection(h, socket).run(visitorOf(request))
}

// countStream makes Close wait for one more stream, unless it is too late.
func (h *Hub) countStream() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()

	if h.closing.Err() != nil {
		return false
	}

	h.streams.Add(1)

	return true
}
