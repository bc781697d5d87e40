package hub

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"farshore/netplay/wire"
)

const (
	// wrongCodesPerSecond bounds guessing from all addresses together. At that
	// pace, the chance of finding a given code in its life is 1 in 30,000.
	wrongCodesPerSecond = 50

	codesPerMinute = 6 // for one connection
)

// issueCode stores a short code for a link, and tells the client.
func (c *connection) issueCode(ctx context.Context, ending string) error {
	if !c.codeRate.Allow() {
		return notice(fmt.Sprintf("The hub gives at most %d short codes a minute.", codesPerMinute))
	}

	for {
		code := wire.NewCode()

		// The slash keeps the value from being empty, which is how the public room's ending is.
		_, err := c.hub.backbone.Swap(ctx, shelfCodes, code, []byte("/"+ending), 0)
		if err == nil {
			c.outbox.send(&wire.Code{Ending: ending, Code: code})
		}

		if !errors.Is(err, ErrChanged) {
			return err
		}
	}
}

// serveCode redirects from a short code to its link, and reports false for a path that is no code.
func (h *Hub) serveCode(response http.ResponseWriter, request *http.Request) bool {
	code, isCode := wire.ParseCode(strings.TrimPrefix(request.URL.Path, "/"))
	if !isCode {
		return false
	}

	response.Header().Set("Cache-Control", "no-store")

	// Past the limit a right code is refused too, or guessing could go on.
	from := h.visitorOf(request).source
	if !h.gate.canSpend(from, guesses) || h.wrongCodes.Tokens() < 1 {
		http.Error(response, guesses.refusal(&h.limits)+" Wait a little, and try again.", http.StatusTooManyRequests)

		return true
	}

	ctx, cancel := context.WithTimeout(request.Context(), storageTimeout)
	defer cancel()

	switch found, err := h.backbone.Get(ctx, shelfCodes, code); {
	case err != nil:
		http.Error(response, h.excuse(err), http.StatusServiceUnavailable)
	case found.Revision == 0:
		h.gate.spend(from, guesses, 1)
		h.wrongCodes.Allow()
		http.Error(response, "That code is mistyped, or more than ten minutes old. Ask for a new one.", http.StatusNotFound)
	default:
		// It is relative, so it holds under any proxy's path.
		response.Header().Set("Location", "."+string(found.Value))
		response.WriteHeader(http.StatusFound)
	}

	return true
}
