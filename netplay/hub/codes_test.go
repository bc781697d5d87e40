//go:build !js

package hub_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func typeCode(network *hubtest.Network, from, code string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, "/"+code, nil), httptest.NewRecorder()
	request.RemoteAddr = from
	network.Hub.ServeHTTP(response, request)

	return response
}

func TestAShortCodeLeadsToItsLinkForTenMinutes(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		ada := enter(t, here, wire.Room{}, 1)
		ada.say(&wire.Code{Ending: "#invite=abc"})
		code := latest[*wire.Code](ada).Code

		time.Sleep(599 * time.Second)

		// A whole class reads it off the projector.
		for range 30 {
			if got := typeCode(there, "192.0.2.1:1", strings.ToLower(code)); got.Code != 302 || got.Header().Get("Location") != "./#invite=abc" {
				t.Fatalf("got %d and %v", got.Code, got.Header())
			}
		}

		time.Sleep(time.Second)

		if got := typeCode(there, "192.0.2.1:1", code); got.Code != 404 || !strings.Contains(got.Body.String(), "ten minutes") {
			t.Errorf("after ten minutes: %d %s", got.Code, got.Body)
		}
	})
}

func TestCodesCannotBeGuessedQuickly(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		ada := enter(t, here, wire.Room{}, 1)
		ada.say(&wire.Code{})
		code := latest[*wire.Code](ada).Code

		for range 10 {
			if got := typeCode(there, "192.0.2.1:1", wire.NewCode()); got.Code != 404 {
				t.Fatalf("a guess gave %d", got.Code)
			}
		}

		if guesser, other := typeCode(there, "192.0.2.1:1", code), typeCode(there, "192.0.2.2:1", code); guesser.Code != 429 || other.Code != 302 {
			t.Errorf("the right code gives the guesser %d, and another %d", guesser.Code, other.Code)
		}
	})
}

func TestAMistypedCodeGetsAPageToTryAgainOn(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		ada := enter(t, here, wire.Room{}, 1)
		ada.say(&wire.Code{Ending: "#invite=abc"})
		code := latest[*wire.Code](ada).Code

		for typed, shown := range map[string]string{code[:5]: code[:5], "O0O0O0": "O0O0O0", "%22%3E%3Cb%3E": "&#34;&gt;&lt;b&gt;"} {
			if got := typeCode(there, "192.0.2.1:1", typed); got.Code != 404 || !strings.Contains(got.Body.String(), `value="`+shown+`"`) {
				t.Errorf("%s: %d %s", typed, got.Code, got.Body)
			}
		}

		if got := typeCode(there, "192.0.2.1:1", "code?code="+code); got.Header().Get("Location") != "./#invite=abc" {
			t.Errorf("the page's form gives %d and %v", got.Code, got.Header())
		}
	})
}
