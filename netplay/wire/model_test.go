package wire_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"strings"
	"testing"

	"farshore/netplay/wire"
)

func TestAModelsIdHasOneSpellingAndFitsAProfile(t *testing.T) {
	hash := wire.NewModel([]byte("abc"), func() {}).Hash
	id := hash.Character()

	if parsed, ok := wire.ParseModel(id); !ok || parsed != sha256.Sum256([]byte("abc")) {
		t.Errorf("%s is parsed as %x", id, parsed)
	}

	if profile := (wire.Profile{Character: id}); profile.Clean() != profile {
		t.Errorf("%s does not fit a profile", id)
	}

	for _, other := range []string{"01", "model:", id[6:], id + "A", id + "\n", id[:len(id)-1] + "1"} {
		if _, ok := wire.ParseModel(other); ok {
			t.Errorf("%q names a model", other)
		}
	}
}

func TestAModelComesWholeUpToItsLimit(t *testing.T) {
	for _, size := range []int{1, 16 << 10, 16<<10 + 1, 2 << 20} {
		sent := wire.NewModel([]byte(strings.Repeat("model", size)[:size]), func() {})
		assembly := wire.NewAssembly(sent.Hash)

		var got *wire.Model

		for got == nil {
			data, err := wire.Encode(sent.Answer(assembly.Next()))
			if err != nil {
				t.Fatal(size, err)
			}

			message, _ := wire.Decode(data)
			if got, err = assembly.Add(message.(*wire.Piece)); err != nil {
				t.Fatal(size, err)
			}
		}

		if !bytes.Equal(got.Data, sent.Data) {
			t.Errorf("%d bytes came changed", size)
		}
	}

	for _, text := range []string{
		"18" + zeros(32) + "8002",        // piece 128
		"19" + zeros(32) + "00 82808002", // 2 MiB and a byte
		"19" + zeros(32) + "02 808002",   // a piece past the end
	} {
		if _, err := wire.Decode(fromHex(t, text)); !errors.Is(err, wire.ErrImpossible) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestPiecesThatDoNotMakeTheModelAreRefused(t *testing.T) {
	sent := wire.NewModel(make([]byte, wire.PieceSize+1), func() {})
	second := wire.Wish{Hash: sent.Hash, Index: 1}

	for name, piece := range map[string]*wire.Piece{
		"other bytes":     {Wish: second, Size: len(sent.Data), Data: []byte{1}},
		"another size":    {Wish: second, Size: len(sent.Data) + 1, Data: []byte{0, 0}},
		"the first again": sent.Answer(wire.Wish{Hash: sent.Hash}),
	} {
		assembly := wire.NewAssembly(sent.Hash)
		_, _ = assembly.Add(sent.Answer(assembly.Next()))

		if _, err := assembly.Add(piece); !errors.Is(err, wire.ErrWrongModel) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
