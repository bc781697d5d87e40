package avatar_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/avatar"
	"farshore/render3d"
)

func encode(t testing.TB, look avatar.Look) []byte {
	t.Helper()

	data, err := look.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}

	return data
}

func TestEveryChoiceShows(t *testing.T) {
	plain := avatar.Seeded(0)
	plain = avatar.Look{Hat: avatar.Cap, Gear: avatar.Backpack, Colors: plain.Colors}

	for index := range plain.Traits() {
		look := plain
		trait := look.Traits()[index]

		var seen []render3d.Geometry

		for choice := range max(len(trait.Titles), 2) {
			trait.Choose(choice)

			built := avatar.Build(look)
			if slices.ContainsFunc(seen, func(other render3d.Geometry) bool { return reflect.DeepEqual(other, built) }) {
				t.Errorf("choice %d of %q looks like an earlier one", choice, trait.Name)
			}

			seen = append(seen, built)
		}
	}
}

func TestAnyLookIsSoundAndSurvivesEncoding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))

	for range 150 {
		var look, read avatar.Look

		for _, trait := range look.Traits() {
			trait.Choose(random.IntN(1000) - 500)
		}

		if err := read.UnmarshalBinary(encode(t, look)); err != nil || read != look {
			t.Fatalf("%+v came back as %+v, %v", look, read, err)
		}

		built := avatar.Build(look)
		if triangles := len(built.Indices) / 3; triangles > 3500 {
			t.Errorf("%+v has %d triangles", look, triangles)
		}

		for vertex, position := range built.Positions {
			sound := position.Y() > -0.005 && position.Len() < 2.1 && mgl32.Abs(built.Normals[vertex].Len()-1) < 0.001
			if !sound {
				t.Fatalf("%+v has a vertex at %v, facing %v", look, position, built.Normals[vertex])
			}
		}
	}
}

func TestEveryChoiceSurvivesEncoding(t *testing.T) {
	look := avatar.Seeded(0)

	for _, trait := range look.Traits() {
		for choice := range trait.Count() {
			trait.Choose(choice)

			var read avatar.Look
			if err := read.UnmarshalBinary(encode(t, look)); err != nil || read != look || trait.Choice() != choice {
				t.Errorf("choice %d of %q is lost: %v", choice, trait.Name, err)
			}
		}
	}
}

func TestSavedLookKeepsItsMeaning(t *testing.T) {
	// Worked out from the format: the kind is bits 89 to 92, the gear 45 to 48, and the trim 0 to 4.
	data, _ := hex.DecodeString("01" + "040000000000200000000003")
	want := avatar.Look{Kind: avatar.Fox, Gear: avatar.Backpack, Colors: avatar.Colors{
		Skin: 0xFFD0AA, Hair: 0x8C4423, Eyes: 0x9A5E38, Hat: 0xEE4638, Top: 0xEE4638,
		Legs: 0xEE4638, Shoes: 0xEE4638, Gear: 0xEE4638, Accent: 0xFF8A2B,
	}}

	var got avatar.Look
	if err := got.UnmarshalBinary(data); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadLookIsRefusedWithItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                           "13 bytes, not 0",
		"0100":                       "13 bytes, not 2",
		"02000000000000000000000000": "version 2",
		"010a0000000000000000000000": `"Kind"`,
		"0100000000000000000000001f": `"Trim colour"`,
		"01800000000000000000000000": "more traits",
	} {
		data, _ := hex.DecodeString(text)
		look := avatar.Seeded(1)

		if err := look.UnmarshalBinary(data); !strings.Contains(fmt.Sprint(err), cause) || look != avatar.Seeded(1) {
			t.Errorf("%q gives %v, want %s and no change", text, err, cause)
		}
	}

	look := avatar.Seeded(1)
	look.Colors.Top = 0x123456

	if _, err := look.MarshalBinary(); !strings.Contains(fmt.Sprint(err), "Top colour") {
		t.Errorf("a colour from no palette gives %v", err)
	}
}

func TestSeedsGiveDifferentLooksThatCanBeSent(t *testing.T) {
	const seeds = 1000

	seen := map[string]bool{}
	for seed := range uint64(seeds) {
		seen[string(encode(t, avatar.Seeded(seed)))] = true
	}

	if len(seen) != seeds {
		t.Errorf("%d seeds give %d looks", seeds, len(seen))
	}
}

func FuzzLook(f *testing.F) {
	for seed := range uint64(4) {
		f.Add(encode(f, avatar.Seeded(seed)))
	}

	f.Fuzz(func(t *testing.T, data []byte) {
		var look avatar.Look
		if look.UnmarshalBinary(data) != nil {
			return
		}

		if again := encode(t, look); !bytes.Equal(again, data) || len(avatar.Build(look).Indices) == 0 {
			t.Errorf("%x is written as %x, or builds nothing", data, again)
		}
	})
}

func BenchmarkBuild(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		avatar.Build(avatar.Seeded(seed))
	}
}
