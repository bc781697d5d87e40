package wire_test

import (
	"strings"
	"testing"

	"farshore/netplay/wire"
)

func TestAShortAddressIsReadAsPeopleTypeIt(t *testing.T) {
	const local = "http://192.168.1.20:8764/K7M2QX"

	for typed, want := range map[string]string{
		"192.168.1.20:8764/K7M2QX":              local,
		" 192.168.1.20 :8764/ k7m 2qx.\n":       local,
		"HTTP://192.168.1.20:8764 K7M-2QX":      local,
		"192.168.1.20:8764/k 7 m 2 q x":         local,
		"Play.Example/games k7m2qx":             "https://play.example/games/K7M2QX",
		"play.example/server/":                  "",
		"play.example/K7M2Q":                    "",
		"play.example/K7M2QXX":                  "",
		"play.example/?room=the k7m2qx":         "",
		"K7M2QX":                                "",
		"hello K7M2QX":                          "",
		strings.Repeat("a.", 3000) + "b/K7M2QX": "",
	} {
		if got, ok := wire.ParseShortAddress(typed); got != want || ok != (want != "") {
			t.Errorf("%.40q is read as %q, want %q", typed, got, want)
		}
	}
}

func FuzzParseShortAddress(f *testing.F) {
	for _, seed := range []string{"192.168.1.20:8764/K7M2QX", "a.example/b k7m-2qx.", "[::1]:1 222222"} {
		f.Add(seed)
	}

	f.Fuzz(func(t *testing.T, typed string) {
		address, ok := wire.ParseShortAddress(typed)
		if !ok {
			return
		}

		hub, code := address[:len(address)-wire.CodeLength], address[len(address)-wire.CodeLength:]
		if _, isCode := wire.ParseCode(code); !isCode || !strings.HasPrefix(hub, "http") || !strings.HasSuffix(hub, "/") {
			t.Errorf("%q is read as %q", typed, address)
		}
	})
}
