//go:build !js

package meeting

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"testing"

	"farshore/game/save"
	"farshore/game/sim"
	"farshore/netplay/wire"
)

func closeAll(t *testing.T, stores ...*save.Store) {
	t.Helper()

	for _, store := range stores {
		if err := store.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestKeysAndRoomsOfTheFirstFormatOpen(t *testing.T) {
	directory := t.TempDir()
	if err := os.CopyFS(directory, os.DirFS("testdata/saved-1")); err != nil {
		t.Fatal(err)
	}

	host := func(wire.World) (*Hosted, error) { return nil, os.ErrInvalid }
	m := newMeeting(&Options{Store: save.Open(directory), Host: host}, &destination{})
	m.Connect(nil)

	keyring := m.keys.keyring()
	if recovered := keyring.Account(wire.Key{1}); string(keyring.Device[:]) != "0123456789abcdef" ||
		!bytes.Equal(recovered[:], bytes.Repeat([]byte{7}, 16)) {
		t.Errorf("the device's secret is %x, and the recovered account %x", keyring.Device[:], recovered[:])
	}

	want := []sim.RecentRoom{
		{Name: "Zoë's room", Where: "a.example"}, {Name: "Your own room", Where: "hosted on this device"},
		{Name: "“the beach”", Where: "b.example/play"}, {Name: "Public room", Where: "b.example/play"},
	}

	if venue := m.Tend(); !slices.Equal(venue.Recent, want) || !venue.Continues {
		t.Errorf("the start screen is offered %+v", venue)
	}
}

func TestTwoCopiesOfTheGameLoseNoKey(t *testing.T) {
	directory, hub := t.TempDir(), wire.Key{1}
	stores := []*save.Store{save.Open(directory), save.Open(directory)}

	// Both find the folder empty before either has written.
	for _, store := range stores {
		keysSection().Load(store)
	}

	var used []wire.Account

	for index, store := range stores {
		own := loadKeys(store)
		used = append(used, own.keyring().Account(hub), wire.Account{byte(index)})

		own.choose(hub, wire.Account{byte(index)})
		keysSection().Save(store, own)
		closeAll(t, store)
	}

	later := loadKeys(save.Open(directory))
	kept := later.accountsOn(hub)

	if len(kept) != 4 || slices.ContainsFunc(used, func(account wire.Account) bool { return !slices.Contains(kept, account) }) {
		t.Errorf("%d accounts are left of the 4 that were used", len(kept))
	}

	if first := (wire.Keyring{Device: later.keyring().Device}); first.Account(hub) != used[0] {
		t.Error("the first copy's secret is no longer the one in use")
	}
}

func TestTheHostedRoomOutlastsAnyNumberOfVisits(t *testing.T) {
	all := []visit{{ID: hostedID}, {ID: "20", Link: "replaced", Time: 5}}

	for when := range int64(21) {
		all = append(all, visit{ID: strconv.FormatInt(when, 10), Time: 1 + when})
	}

	kept := latestOf(all).Rooms

	if len(kept) != sim.MaxRecentRooms || kept[0] != (visit{ID: "20", Time: 21}) || kept[len(kept)-1].ID != hostedID {
		t.Errorf("these are kept: %+v", kept)
	}
}
