package hub

import (
	"context"
	_ "embed" // for the page
	"errors"
	"fmt"
	"html/template"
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

//go:embed code.html
var codeHTML string

// codePage says why a code led nowhere, and takes another try.
var codePage = template.Must(template.New("code").Parse(codeHTML))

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

// serveCode redirects from a short code to its link, and reports false for a path that is no try at one.
func (h *Hub) serveCode(response http.ResponseWriter, request *http.Request) bool {
	typed := strings.TrimPrefix(request.URL.Path, "/")
	if typed == "code" {
		typed = request.URL.Query().Get("code")
	} else if typed == "" || strings.ContainsAny(typed, "./") {
		return false
	}

	response.Header().Set("Cache-Control", "no-store")

	ending, status, trouble := h.lookUp(request, typed)
	if status == http.StatusFound {
		// It is relative, so it holds under any proxy's path.
		response.Header().Set("Location", "."+ending)
		response.WriteHeader(status)

		return true
	}

	response.Header().Set("Content-Type", "text/html; charset=utf-8")
	response.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'")
	response.WriteHeader(status)

	_ = codePage.Execute(response, struct{ Typed, Trouble string }{typed, trouble}) // It fails only if the reader has gone.

	return true
}

func (h *Hub) lookUp(request *http.Request, typed string) (ending string, status int, trouble string) {
	const mistyped = "That code is mistyped, or more than ten minutes old."

	code, isCode := wire.ParseCode(typed)
	if !isCode {
		return "", http.StatusNotFound, mistyped
	}

	// Past the limit a right code is refused too, or guessing could go on.
	from := h.visitorOf(request).source
	if !h.gate.canSpend(from, guesses) || h.wrongCodes.Tokens() < 1 {
		return "", http.StatusTooManyRequests, guesses.refusal(&h.limits) + " Wait a little, and try again."
	}

	ctx, cancel := context.WithTimeout(request.Context(), storageTimeout)
	defer cancel()

	switch found, err := h.backbone.Get(ctx, shelfCodes, code); {
	case err != nil:
		return "", http.StatusServiceUnavailable, h.excuse(err)
	case found.Revision == 0:
		h.gate.spend(from, guesses, 1)
		h.wrongCodes.Allow()

		return "", http.StatusNotFound, mistyped
	default:
		return string(found.Value), http.StatusFound, ""
	}
}
