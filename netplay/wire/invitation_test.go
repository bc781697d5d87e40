package wire_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"farshore/netplay/wire"
)

// The base 32 form of "0123456789abcdef".
const fragment = "#invite=gaytemzugu3doobzmfrggzdfmy"

func secret() wire.Secret {
	return wire.Secret([]byte("0123456789abcdef"))
}

func pastedLinks() map[string]string {
	return map[string]string{
		"http://192.168.1.20:8080/" + fragment:                              "http://192.168.1.20:8080/",
		" \tHTTPS://Example.COM/Play" + strings.ToUpper(fragment):           "https://example.com/Play/",
		"Game #2: <https://example.com/" + fragment + ">, ok?":              "https://example.com/",
		"join me at (example.com/" + fragment + ").":                        "https://example.com/",
		"https://exam\r\n ple.com/ " + fragment[:20] + "\n" + fragment[20:]: "https://example.com/",
		"\ufeff192.168.1.20" + fragment:                                     "http://192.168.1.20/",
		"[fd00::2]:8080/" + fragment:                                        "http://[fd00::2]:8080/",
		"https://example.com/?from=http://b.example/" + fragment:            "https://example.com/",
		"den.local/" + fragment:                                             "http://den.local/",
		"https://example.com/index.html?name=Ada" + fragment:                "https://example.com/",
	}
}

func TestPastedLinksAreForgiven(t *testing.T) {
	for pasted, hub := range pastedLinks() {
		got, err := wire.ParseInvitation(pasted)
		if err != nil || got != (wire.Invitation{Hub: hub, Secret: secret()}) {
			t.Errorf("%q gave %q and %v, want the hub %q", pasted, got.Link(), err, hub)
		}
	}
}

func TestOtherTextIsNotAnInvitation(t *testing.T) {
	for pasted, want := range map[string]error{
		"":                                     wire.ErrNoInvitation,
		"robot#2.glb":                          wire.ErrNoInvitation,
		"https://example.com/":                 wire.ErrNoInvitation,
		"https://example.com/" + fragment[:33]: wire.ErrBrokenInvitation,
		"https://example.com/" + fragment[:32] + "01": wire.ErrBrokenInvitation,
		"file://example.com/" + fragment:              wire.ErrBrokenInvitation,
		"https://good.com@bad.com/" + fragment:        wire.ErrBrokenInvitation,
		fragment:                                      wire.ErrBrokenInvitation,
	} {
		if _, err := wire.ParseInvitation(pasted); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", pasted, err, want)
		}
	}
}

func TestTheSecretShowsOnlyInTheLinksFragment(t *testing.T) {
	invitation := wire.Invitation{Hub: "https://example.com", Secret: secret()}

	if got := invitation.Link(); got != "https://example.com/"+fragment {
		t.Errorf("the link is %q", got)
	}

	if got := fmt.Sprint(invitation); got != "{https://example.com (secret)}" {
		t.Errorf("it prints as %q", got)
	}

	if room := secret().Room(); room.Kind != wire.Invited || room.ID == secret() || room == wire.NewSecret().Room() {
		t.Errorf("its room is %v", room)
	}
}

func TestRoomNames(t *testing.T) {
	room := func(name string) wire.Room {
		named, err := wire.NamedRoom(name)
		if err != nil {
			t.Fatal(err)
		}

		return named
	}

	if room(" Cafe\u0301  Club") != room("café club") || room("a.b") == room("*") || room("*").Kind != wire.Named {
		t.Error("a room must depend on its name, but not on case, spacing or Unicode form")
	}

	if room("") != (wire.Room{}) || room(strings.Repeat("é", 64)).Kind != wire.Named {
		t.Error("no name is the public room, and 64 characters are a name")
	}

	if _, err := wire.NamedRoom(strings.Repeat("é", 65)); err == nil || !strings.Contains(err.Error(), "64") {
		t.Errorf("65 characters gave %v", err)
	}
}

func FuzzParseInvitation(f *testing.F) {
	for pasted := range pastedLinks() {
		f.Add(pasted)
	}

	f.Fuzz(func(t *testing.T, pasted string) {
		invitation, err := wire.ParseInvitation(pasted)
		if err != nil || len(invitation.Link()) > 4096 {
			return
		}

		if again, err := wire.ParseInvitation(invitation.Link()); err != nil || again != invitation {
			t.Errorf("%q became %q and %v", invitation.Link(), again.Link(), err)
		}
	})
}
