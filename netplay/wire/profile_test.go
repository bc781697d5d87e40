package wire_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"farshore/netplay/wire"
)

func names() map[string]string {
	const family = "👩\u200d👩\u200d👧\u200d👦"

	const padded = "  Sunny \t\n Otter "

	return map[string]string{
		padded:                              "Sunny Otter",
		"Zoe\u0308":                         "Zoë",
		"\u202egnp.exe\u2066":               "gnp.exe",
		"\ufeffA\x00d\x1ba\xff\u200b":       "Ada",
		"<b>民</b>":                          "<b>民</b>",
		"می\u200cخواهم":                     "می\u200cخواهم",
		strings.Repeat("x", 25):             strings.Repeat("x", 24),
		strings.Repeat("x", 23) + " y":      strings.Repeat("x", 23),
		strings.Repeat(family, 30):          strings.Repeat(family, 24),
		"Az" + strings.Repeat("\u0353", 99): "A",
	}
}

func TestNamesAreCleaned(t *testing.T) {
	for typed, want := range names() {
		if got := wire.CleanName(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func FuzzCleanName(f *testing.F) {
	for typed := range names() {
		f.Add(typed)
	}

	f.Fuzz(func(t *testing.T, typed string) {
		name := wire.CleanName(typed)

		if !utf8.ValidString(name) || !norm.NFC.IsNormalString(name) || strings.ContainsFunc(name, unicode.IsControl) {
			t.Errorf("%q is not clean", name)
		}

		if uniseg.GraphemeClusterCount(name) > 24 || wire.CleanName(name) != name {
			t.Errorf("%q is too long, or changes when cleaned again", name)
		}

		if _, err := wire.Encode(&wire.Member{Profile: wire.Profile{Name: name}}); err != nil {
			t.Errorf("%q cannot be sent: %v", name, err)
		}
	})
}
