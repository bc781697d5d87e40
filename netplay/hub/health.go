package hub

import (
	"context"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	// healthInterval is how long a verdict stands, so that anyone may ask as often as they like.
	healthInterval = time.Second
	healthTimeout  = 3 * time.Second
)

type health struct {
	checks  rate.Sometimes
	failing atomic.Bool
}

// serveHealth says whether the backbone gives out a record.
func (h *Hub) serveHealth(response http.ResponseWriter, _ *http.Request) {
	h.health.checks.Do(func() {
		ctx, cancel := context.WithTimeout(h.closing, healthTimeout)
		defer cancel()

		_, err := h.backbone.Get(ctx, shelfHub, "identity")
		h.health.failing.Store(err != nil)
	})

	response.Header().Set("Cache-Control", "no-store")

	if h.health.failing.Load() {
		http.Error(response, "The hub's storage is not answering.", http.StatusServiceUnavailable)

		return
	}

	_, _ = io.WriteString(response, "ok\n")
}
