package save

import (
	"bytes"
	"testing"
)

// FuzzAnyFile checks that whatever a file holds, the game opens it and saves, and that a
// file which it could not use is still there, byte for byte.
func FuzzAnyFile(f *testing.F) {
	f.Add([]byte(`{"format":1,"version":1,"data":{"Name":"Ada","Scores":[1,2]}}`))
	f.Add([]byte(`{"format":1,"version":1,"data":{"name":"Ada","name":"Bo"}}`))
	f.Add([]byte(`{"format":1,"version":1,"data":null}`))
	f.Add([]byte(`{"format":2}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))

	type player struct {
		Name   string
		Scores []int
	}

	section := Section[player]{Name: "player", Version: 1}

	f.Fuzz(func(t *testing.T, file []byte) {
		disk := newMemory()
		disk.files["player.json"] = file

		store := newStore(disk)
		value := section.Load(store)
		_, unusable := store.Notice()

		value.Name += "!"
		section.Save(store, value)

		if err := store.Close(); err != nil {
			t.Fatal(err)
		}

		if unusable {
			aside, setAside := disk.files["player.damaged-1.json"]
			if !bytes.Equal(disk.files["player.json"], file) && (!setAside || !bytes.Equal(aside, file)) {
				t.Fatal("the file was lost")
			}
		} else if got := section.Load(newStore(disk)); got.Name != value.Name {
			t.Fatalf("saved %q and loaded %q", value.Name, got.Name)
		}
	})
}
