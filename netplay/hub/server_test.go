//go:build !js

package hub_test

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/pion/stun/v4"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func listen(t *testing.T, options hub.Options) *hub.Server {
	t.Helper()

	return hubtest.Listen(t, "127.0.0.1:0", options)
}

// firstAnswer goes through the handshake as if it had dialled an address, and returns the hub's verdict.
func firstAnswer(t *testing.T, server *hub.Server, dialled string, room wire.Room, options *websocket.DialOptions) wire.Message {
	t.Helper()

	socket, _, err := websocket.Dial(t.Context(), server.LocalURL()+"connect", options)
	if err != nil {
		t.Fatal(err)
	}
	defer socket.CloseNow() //nolint:errcheck // The test is over with it.

	exchange := func(message wire.Message) wire.Message {
		(&client{t: t, socket: socket}).say(message)

		_, data, _ := socket.Read(t.Context())
		answer, _ := wire.Decode(data)

		return answer
	}

	knock := wire.NewKnock(dialled)
	answer := exchange(knock)

	if challenge, challenged := answer.(*wire.Challenge); challenged {
		hello := &wire.Hello{Room: room}
		hello.Sign(wire.Account(wire.NewSecret()), knock, challenge)

		return exchange(hello)
	}

	return answer
}

func TestAHubAnswersOnlyForItsOwnAddresses(t *testing.T) {
	server := listen(t, hub.Options{PublicURL: "https://play.example/farshore"})

	for dialled, want := range map[string]bool{
		"play.example": true, "PLAY.example:443": true, "localhost:1": true, "127.0.0.1": true,
		"play.example:8443": false, "other.example": false, "192.0.2.1:8080": false, "": false,
	} {
		// The Host header is the client's own word too, and counts for nothing.
		answer := firstAnswer(t, server, dialled, wire.Room{}, &websocket.DialOptions{Host: cmp.Or(dialled, "play.example")})

		if _, welcome := answer.(*wire.Welcome); welcome != want {
			t.Errorf("having dialled %q: got %+v", dialled, answer)
		}
	}
}

func TestAnotherSitesPageCannotWatchAPrivateHub(t *testing.T) {
	private, public := listen(t, hub.Options{}), listen(t, hub.Options{PublicURL: "play.example"})

	for _, test := range []struct {
		server  *hub.Server
		origin  string
		room    wire.Room
		welcome bool
	}{
		{server: private, origin: "", welcome: true},
		{server: private, origin: fmt.Sprint("http://127.0.0.1:", private.Port()), welcome: true},
		{server: private, origin: "https://other.example"},
		{server: private, origin: "http://127.0.0.1:1"},
		{server: private, origin: "null"},
		{server: private, origin: "https://other.example", room: wire.NewSecret().Room(), welcome: true},
		{server: public, origin: "https://play.example", welcome: true},
		{server: public, origin: "https://other.example", welcome: true},
	} {
		options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {test.origin}}}
		answer := firstAnswer(t, test.server, "localhost", test.room, options)

		if _, welcome := answer.(*wire.Welcome); welcome != test.welcome {
			t.Errorf("origin %q, room of kind %d: got %+v", test.origin, test.room.Kind, answer)
		}
	}
}

func TestOnlyAClientThatDialledLoopbackLearnsTheHubsOtherAddress(t *testing.T) {
	server := listen(t, hub.Options{PublicURL: "play.example"})

	for host, want := range map[string]string{"localhost:80": "https://play.example/", "play.example": ""} {
		answer := firstAnswer(t, server, host, wire.Room{}, nil)

		if welcome, isWelcome := answer.(*wire.Welcome); !isWelcome || welcome.FriendsURL != want {
			t.Errorf("having dialled %s: got %+v", host, answer)
		}
	}
}

func TestTheHubAnswersAtTheRootAndUnderItsPublicPath(t *testing.T) {
	site := http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		_, _ = io.WriteString(response, "site "+request.URL.Path)
	})

	handler, err := hub.New(hub.Options{Backbone: hubtest.NewMemory().Node(t), Site: site, PublicURL: "https://example.com/play"})
	if err != nil {
		t.Fatal(err)
	}
	defer handler.Close()

	for path, want := range map[string]string{
		"/healthz": "ok\n", "/play/healthz": "ok\n",
		"/": "site /", "/play/": "site /", "/play/a.js": "site /a.js", "/player.js": "site /player.js",
		"/play": "<a href=\"/play/\">Found</a>.\n\n",
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))

		if got := response.Body.String(); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestAGameHostsOnAnotherPortWhenItsOwnIsTaken(t *testing.T) {
	taken := listen(t, hub.Options{})

	server, err := hub.Host(fmt.Sprint("127.0.0.1:", taken.Port()), wire.NewSecret(), hub.Options{Backbone: hubtest.NewMemory().Node(t)})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()

	url, reachable := server.URL()
	if server.Port() == taken.Port() || url != fmt.Sprintf("http://127.0.0.1:%d/", server.Port()) || reachable {
		t.Errorf("it hosts at %s, and reachable is %v", url, reachable)
	}
}

func TestTheHubTellsAPlayerTheirAddress(t *testing.T) {
	server := listen(t, hub.Options{})
	for !server.HasUDP() {
		server = listen(t, hub.Options{})
	}

	socket, err := net.Dial("udp", fmt.Sprint("127.0.0.1:", server.Port()))
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close() //nolint:errcheck // The test is over with it.

	request := stun.MustBuild(stun.TransactionID, stun.BindingRequest)
	answer := &stun.Message{Raw: make([]byte, 1500)}

	_ = socket.SetDeadline(time.Now().Add(time.Minute))
	_, _ = socket.Write([]byte("not STUN"))
	_, _ = socket.Write(request.Raw)

	if _, err := answer.ReadFrom(socket); err != nil {
		t.Fatal(err)
	}

	var address stun.XORMappedAddress

	err = address.GetFrom(answer)
	if err != nil || answer.TransactionID != request.TransactionID || address.String() != socket.LocalAddr().String() {
		t.Errorf("the hub sees %v as %v (%v)", socket.LocalAddr(), address, err)
	}
}
