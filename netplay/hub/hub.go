// Package hub owns the server that players meet on. It serves the browser build, keeps
// the rooms with their ghosts and rules, introduces players, and relays their poses and words.
package hub

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

// Options describe a hub. With only a backbone, it is a hub for any room, with no site.
type Options struct {
	// Backbone is the caller's to close, after the hub.
	Backbone Backbone

	// Site serves every path but the hub's own.
	Site http.Handler

	// PublicURL is the address that players use, if a proxy stands between.
	// Its path may be in front of any other.
	PublicURL string
	// PublicAddresses, if set, returns those of the public URL's host, where players reach the UDP port.
	// Without it they are given the address that their stream came to.
	PublicAddresses func() []netip.Addr
	Proxies         Proxies
	// TLS, if set, makes a [Server] speak HTTPS.
	TLS *tls.Config
	// Port, if set, takes the data channels of a hub that is no [Server]. It is the caller's to close, after the hub.
	Port *peer.Port

	// Owner, if set, is the secret that makes whoever shows it a moderator of every room.
	Owner  wire.Secret
	Limits Limits
	// Log never gets a secret, a key, an address or a player's words.
	Log *slog.Logger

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

// Hub is an http.Handler for the site, /healthz, short codes and the players' streams.
type Hub struct {
	options   Options
	limits    Limits
	backbone  Backbone
	key       ed25519.PrivateKey
	publicURL *url.URL // nil if there is none
	routes    *http.ServeMux
	started   time.Time
	owner     atomic.Pointer[wire.Secret]
	health    health

	// A Server sets these before the first request.
	port       *peer.Port
	friendsURL func() (url string, reachable bool)

	closing context.Context
	close   context.CancelFunc
	workers sync.WaitGroup

	log *slog.Logger
	// What can happen in floods is logged at most once a second.
	refusalLog, failureLog rate.Sometimes
	proxyWarning           sync.Once
	counts                 counts

	gate       gate
	models     *modelShelf
	wrongCodes *rate.Limiter

	mutex sync.Mutex
	rooms map[roomName]*opening
}

// New returns a hub, which is to be closed after use.
func New(options Options) (*Hub, error) {
	h := &Hub{
		options:    options,
		limits:     options.Limits.orDefaults(),
		backbone:   options.Backbone,
		port:       options.Port,
		routes:     http.NewServeMux(),
		started:    time.Now(),
		log:        cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		refusalLog: rate.Sometimes{Interval: time.Second},
		failureLog: rate.Sometimes{Interval: time.Second},
		wrongCodes: rate.NewLimiter(wrongCodesPerSecond, wrongCodesPerSecond),
		rooms:      map[roomName]*opening{},
	}
	h.models = newModelShelf(h)
	h.gate = gate{limits: &h.limits, sources: map[netip.Prefix]*source{}}
	h.health.checks.Interval = healthInterval
	h.owner.Store(&options.Owner)

	var err error

	if options.PublicURL != "" {
		if h.publicURL, err = wire.ParseHub(options.PublicURL); err != nil {
			return nil, fmt.Errorf("the public URL: %w", err)
		}
	}

	ctx, cancel := context.WithTimeout(context.Background(), storageTimeout)
	defer cancel()

	if h.key, err = loadKey(ctx, h.backbone); err != nil {
		return nil, err
	}

	h.routes.HandleFunc("GET /healthz", h.serveHealth)
	h.routes.HandleFunc("GET /"+wire.StreamPath, h.serveStream)
	h.routes.HandleFunc("GET /", h.servePage)

	h.closing, h.close = context.WithCancel(context.Background())
	h.workers.Go(h.keepVigil)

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
// to end, which takes at most a second, and for their ghosts to be stored.
func (h *Hub) Close() {
	h.mutex.Lock()
	h.close()
	h.mutex.Unlock()

	h.workers.Wait()
}

// clock is every room's clock. It starts from the date, so that it carries on
// across a restart, and is steady from then on.
func (h *Hub) clock() time.Duration {
	return time.Duration(h.started.UnixNano()) + time.Since(h.started)
}

func (h *Hub) servePage(response http.ResponseWriter, request *http.Request) {
	switch {
	case h.serveCode(response, request):
	case h.options.Site != nil:
		h.options.Site.ServeHTTP(response, request)
	default:
		http.NotFound(response, request)
	}
}

func (h *Hub) serveStream(response http.ResponseWriter, request *http.Request) {
	if !h.countStream() {
		http.Error(response, reasonStopping, http.StatusServiceUnavailable)

		return
	}
	defer h.workers.Done()

	// A page's origin is judged once its room is known, and refused in words.
	socket, err := websocket.Accept(response, request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}

	newConnection(h, h.visitorOf(request), socket).live()
}

// countStream makes Close wait for one more stream, unless it is too late.
func (h *Hub) countStream() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()

	if h.closing.Err() != nil {
		return false
	}

	h.workers.Add(1)

	return true
}
