package link_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"farshore/game/link"
	"farshore/game/world"
)

func sameSpot(a, b *link.Spot) bool {
	if a == nil || b == nil {
		return a == b
	}

	return math.Abs(a.X-b.X) < 0.051 && math.Abs(a.Z-b.Z) < 0.051 && math.Abs(math.Remainder(a.Yaw-b.Yaw, 2*math.Pi)) < 0.009
}

func TestALinkLeadsToItsPlaceHoweverItWasPasted(t *testing.T) {
	east := &link.Spot{X: 120.5, Z: -45, Yaw: -math.Pi / 2}

	for address, want := range map[string]*link.Spot{
		"https://a.example/":                                   nil,
		"https://a.example/?at=1,2#invite=abc":                 nil,
		"https://a.example/#at=120.5,-45,90":                   east,
		"Look: <https://a.example/#invite=a&at=120.5,-45,90>!": east,
		"farshore:#AT=120.5%2C%20-45%2C90\r\n":                 east,
		"#at = 120.5, −45, -270.":                              east,
		"#at=-1e8,1e8":                                         {X: -1e8, Z: 1e8},
		"#at=Plaza":                                            {},
	} {
		if got, err := link.Parse(address); err != nil || !sameSpot(got.At, want) {
			t.Errorf("%q leads to %v (%v), want %v", address, got.At, err, want)
		}
	}
}

func TestABadPlaceIsRefusedWithItsCause(t *testing.T) {
	for address, want := range map[string]error{
		"#at=": link.ErrPlace, "#at=12": link.ErrPlace, "#at=moon": link.ErrPlace, "#at=1,2,3,4": link.ErrPlace,
		"#at=NaN,0": link.ErrPlace, "#at=0,0,1e99": link.ErrPlace, "#at=1,,2": link.ErrPlace,
		"#at=100000001,0": link.ErrTooFar, "#at=0,-Inf": link.ErrTooFar, "#at=1e999,0": link.ErrTooFar,
		"#world=": link.ErrWorld, "#world=-1": link.ErrWorld, "#world=18446744073709551616": link.ErrWorld,
		"#" + strings.Repeat("&", 5000): link.ErrTooLong,
	} {
		if got, err := link.Parse(address); !errors.Is(err, want) || !got.IsEmpty() {
			t.Errorf("%.30q gives %v and %v, want %v", address, got, err, want)
		}
	}
}

func TestALinkIsShortAndKeepsItsInvitation(t *testing.T) {
	place := link.Place{At: &link.Spot{X: 1204.53, Z: -0.01, Yaw: math.Pi / 2}, World: new(uint64(7))}

	made := place.Add("https://a.example/#invite=abc")
	if made != "https://a.example/#invite=abc&at=1204.5,0,270&world=7" {
		t.Errorf("the link is %s", made)
	}

	if rest := link.WithoutSpot(made); rest != "https://a.example/#invite=abc&world=7" {
		t.Errorf("without its spot it ends in %s", rest)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"#at=beach", "x#invite=a&at=1.5,-2e3,359.9&world=18446744073709551615", "#at=%zz,0x1p4"} {
		f.Add(seed)
	}

	f.Fuzz(func(t *testing.T, address string) {
		place, err := link.Parse(address)
		if err != nil {
			return
		}

		if place.At != nil && (!world.WithinLimit(place.At.X, place.At.Z) || !(math.Abs(place.At.Yaw) <= math.Pi)) {
			t.Fatalf("%q leads to %v", address, *place.At)
		}

		again, err := link.Parse(place.Add("https://a.example/"))
		if err != nil || !sameSpot(again.At, place.At) || place.World != nil && *again.World != *place.World {
			t.Fatalf("%q does not survive being written again: %v", address, err)
		}
	})
}
