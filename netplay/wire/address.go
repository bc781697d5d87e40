package wire

import (
	"errors"
	"net/netip"
	"net/url"
	"strings"
)

// ErrHubAddress is returned for text that is not a hub's address.
var ErrHubAddress = errors.New("a hub's address looks like https://example.com or 192.168.1.20:8080")

// ParseHub reads a hub's address as people type it, or the address of a page
// that the hub served. The result is an http or https URL whose path ends in a
// slash, with no query or fragment.
func ParseHub(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)

	schemeless := !strings.Contains(text, "://")
	if schemeless {
		text = "http://" + text
	}

	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || parsed.User != nil {
		return nil, ErrHubAddress
	}

	hub := &url.URL{Host: strings.ToLower(parsed.Host)}
	hub.Path = strings.TrimRight(strings.TrimSuffix(parsed.Path, "/index.html"), "/") + "/"

	switch {
	case parsed.Scheme == "https", parsed.Scheme == "wss", schemeless && expectsTLS(hub):
		hub.Scheme = "https"
	case parsed.Scheme == "http", parsed.Scheme == "ws":
		hub.Scheme = "http"
	default:
		return nil, ErrHubAddress
	}

	return hub, nil
}

// ParseTypedHub is [ParseHub] for text that may be anything. It forgives spaces
// anywhere, and takes no bare word for a host.
func ParseTypedHub(text string) (*url.URL, error) {
	text = withoutSpaces(strings.Map(readableRune, text[:min(len(text), maxPastedBytes)]))

	hub, err := ParseHub(text)
	if err != nil {
		return nil, err
	}

	if !strings.Contains(text, "://") && !strings.ContainsAny(strings.Trim(hub.Host, ".:"), ".:") && !IsLoopback(hub) {
		return nil, ErrHubAddress
	}

	return hub, nil
}

// ParseShortAddress reads a hub's address and a short code, with a slash or a
// space between them, and returns the URL that redirects to the code's link.
func ParseShortAddress(text string) (address string, ok bool) {
	if len(text) > maxPastedBytes || strings.ContainsAny(text, "?#") {
		return "", false
	}

	text = strings.TrimRight(strings.Map(readableRune, text), " .")

	// The code may have a space or a dash after each of its characters.
	for end := len(text) - CodeLength - 1; end > 0 && end >= len(text)-3*CodeLength; end-- {
		if code, isCode := ParseCode(text[end+1:]); isCode && (text[end] == '/' || text[end] == ' ') {
			hub, err := ParseTypedHub(text[:end])
			if err != nil {
				return "", false
			}

			return hub.String() + code, true
		}
	}

	return "", false
}

// IsLoopback reports whether an address leads to the machine that uses it.
func IsLoopback(hub *url.URL) bool {
	address, _ := netip.ParseAddr(hub.Hostname()) // A name gives the zero Addr.

	return address.IsLoopback() || address.IsUnspecified() || hub.Hostname() == "localhost"
}

// expectsTLS tells a public site from a hub on the local network, which has a
// bare address, a local name or a port of its own, and no certificate.
func expectsTLS(hub *url.URL) bool {
	if hub.Port() != "" {
		return hub.Port() == "443"
	}

	host := hub.Hostname()
	_, err := netip.ParseAddr(host)

	return err != nil && strings.Contains(host, ".") && !strings.HasSuffix(host, ".local")
}
