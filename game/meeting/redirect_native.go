//go:build !js

package meeting

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"farshore/netplay/wire"
)

const (
	lookUpTimeout = 10 * time.Second
	// maxHops allows for a proxy that first sends a short address on to https.
	maxHops = 3
)

// redirectOf returns the link that a short address stands for. Its errors never quote the code.
func redirectOf(ctx context.Context, short string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, short, http.NoBody)
	if err != nil {
		return "", wire.ErrHubAddress
	}

	request.Close = true

	response, err := (&http.Client{Timeout: lookUpTimeout, CheckRedirect: stopAtLink}).Do(request)
	if err != nil {
		return "", fmt.Errorf("%s cannot be reached", request.Host)
	}

	_ = response.Body.Close() // Only the header matters.

	switch location, err := response.Location(); {
	case err == nil:
		return location.String(), nil
	case response.StatusCode == http.StatusNotFound:
		return "", errWrongCode
	case response.StatusCode == http.StatusTooManyRequests:
		return "", errors.New("too many wrong codes have been tried, so wait a little")
	default:
		return "", fmt.Errorf("%s gave no link for that code (HTTP %d)", request.Host, response.StatusCode)
	}
}

func stopAtLink(next *http.Request, earlier []*http.Request) error {
	if _, isShort := wire.ParseShortAddress(next.URL.String()); !isShort || len(earlier) >= maxHops {
		return http.ErrUseLastResponse
	}

	return nil
}
