//go:build !js

package hub_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

// storedIn returns a backbone with a file's records. The samples were written at synctest's first moment.
func storedIn(t *testing.T, file string) hub.Backbone {
	t.Helper()

	var shelves map[hub.Shelf]map[string]string

	if data, err := os.ReadFile(file); err != nil || json.Unmarshal(data, &shelves) != nil {
		t.Fatalf("%s is unreadable (%v)", file, err)
	}

	backbone := hubtest.NewMemory().Node(t)

	for shelf, records := range shelves {
		for key, value := range records {
			if err := backbone.Put(t.Context(), shelf, key, []byte(value)); err != nil {
				t.Fatal(err)
			}
		}
	}

	return backbone
}

func TestWhatTheFirstReleaseStoredStillHolds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{Backbone: storedIn(t, "testdata/records-1.json"), Owner: wire.Secret{9}, Morning: time.Hour})
		link, _ := wire.ParseSecret("pg5dwdnfmcyuvmyvhvn52xvkpm")
		room := link.Room()

		maker := enter(t, network, room, 1)

		if got := fmt.Sprintf("%x", latest[*wire.Challenge](maker).Hub[:8]); got != "3c0573bc85d5f085" {
			t.Errorf("the hub's key begins %s", got)
		}

		if got := latest[*wire.Welcome](maker).World.Dawn; got != 946684740*time.Second {
			t.Errorf("the day dawned at %v", got)
		}

		if got := latest[*wire.Standing](maker); !got.Moderator || got.Rules != wire.Locked|wire.NoChat || len(got.Bans) != 1 || got.Bans[0].Name != "3" {
			t.Errorf("the maker is told %+v", got)
		}

		want := wire.Ghost{
			Player: 0x0b611995602c9fff, Profile: wire.Profile{Name: "2", Character: "03"}, Note: "Back at six",
			Pose: wire.Pose{X: 3, Y: 20, Z: -4, Yaw: 1.5}, Left: 946684800002 * time.Millisecond,
		}

		if got := heard[*wire.Ghost](maker); len(got) != 1 || *got[0] != want {
			t.Errorf("the ghosts are %+v", got)
		}

		enter(t, network, room, 2).wantWelcome()
		enter(t, network, room, 3).wantRefusal("banned")
		dial(t, network, "192.0.2.3:1").hello(wire.Hello{Room: room}, 5).wantRefusal("banned")
		enter(t, network, room, 5).wantRefusal("locked")
		enter(t, network, wire.Secret{1}.Room(), 5).wantRefusal("replaced")

		if !enter(t, network, wire.Room{}, 4).isModerator() {
			t.Error("the owner's account has lost its rank")
		}

		if got := typeCode(network, "192.0.2.1:1", "ZQZ9TV").Header().Get("Location"); got != "./?room=garden" {
			t.Errorf("the code leads to %q", got)
		}
	})
}
