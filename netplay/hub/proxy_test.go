package hub

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
)

func TestAProxyIsBelievedOnlyIfItIsDeclared(t *testing.T) {
	const exempt, shared = "invalid Prefix", "127.0.0.0/8"

	declared := Proxies{Trusted: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("10.0.0.0/24")}}

	for _, test := range []struct {
		proxies         Proxies
		remote, headers string
		source          string
		far             bool
	}{
		{remote: "127.0.0.1:1", source: exempt},
		{remote: "127.0.0.1:1", proxies: Proxies{Likely: true}, source: shared},
		{remote: "127.0.0.1:1", headers: "X-Forwarded-For: 192.0.2.1", source: shared, far: true},
		{remote: "[::1]:1", headers: "Forwarded: for=10.0.0.9", source: shared},
		{remote: "127.0.0.1:1", headers: "X-Real-IP: 10.0.0.9", source: shared},
		{remote: "192.0.2.7:1", headers: "X-Forwarded-For: 127.0.0.1", source: "192.0.2.7/32", far: true},
		{declared, "192.0.2.7:1", "X-Forwarded-For: 10.0.0.1", "192.0.2.7/32", true},
		{declared, "127.0.0.1:1", "", shared, false},
		{declared, "127.0.0.1:1", "X-Forwarded-For: 127.0.0.1", shared, false},
		{declared, "127.0.0.1:1", "X-Forwarded-For: 192.0.2.1, 192.168.1.5", "192.168.1.5/32", false},
		{declared, "127.0.0.1:1", "X-Forwarded-For: 127.0.0.1,192.0.2.1:4711", "192.0.2.1/32", true},
		{declared, "[::ffff:127.0.0.1]:1", "X-Forwarded-For: 192.0.2.9\nX-Forwarded-For: 192.0.2.1, 10.0.0.2", "192.0.2.1/32", true},
		{declared, "10.0.0.2:1", "X-Forwarded-For: [2001:db8::1]", "2001:db8::/64", true},
		{declared, "10.0.0.2:1", "X-Forwarded-For: 192.0.2.1, unknown", "10.0.0.2/32", true},
	} {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.RemoteAddr = test.remote

		for line := range strings.Lines(test.headers) {
			name, value, _ := strings.Cut(line, ": ")
			request.Header.Add(name, value)
		}

		h := &Hub{options: Options{Proxies: test.proxies}, log: slog.New(slog.DiscardHandler)}

		if got := h.visitorOf(request); got.source.String() != test.source || got.near == test.far {
			t.Errorf("from %s with %q: got %v, and near is %v", test.remote, test.headers, got.source, got.near)
		}
	}
}

func TestNoAddressBanCoversAllWhoShareAnUndeclaredProxy(t *testing.T) {
	if got := (&Hub{key: make([]byte, 64)}).disguise(loopbackProxy()); got != "" {
		t.Errorf("they would be banned as %q", got)
	}
}
