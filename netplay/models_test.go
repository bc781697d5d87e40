//go:build !js

package netplay

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func modelOf(fill byte, size int) *wire.Model {
	return wire.NewModel(bytes.Repeat([]byte{fill}, size), func() {})
}

func TestModelsArriveThroughAnOutageAndAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		viewer := joinInMemory(t, network, "viewer")
		worn := []*wire.Model{modelOf(1, wire.MaxModelSize), modelOf(2, 100<<10), modelOf(3, 1)}

		var hashes []wire.ModelHash

		for _, model := range worn {
			wearer := joinInMemory(t, network, "wearer")
			wearer.Share(model)
			wearer.SetProfile(wire.Profile{Character: model.Hash.Character()})

			hashes = append(hashes, model.Hash)
		}

		viewer.WantModels(hashes)
		time.Sleep(9 * time.Second)

		if dials := network.Dials(); dials != 4 || viewer.Model(hashes[0]) != nil || viewer.Model(hashes[2]) == nil {
			t.Fatalf("part of the way, after %d dials: the largest has come, or the smallest has not", dials)
		}

		resume := network.Stall("viewer")
		time.Sleep(10 * time.Second)
		resume()
		time.Sleep(10 * time.Second)
		viewer.WantModels(nil)

		for _, model := range worn {
			if got := viewer.Model(model.Hash); got == nil || !bytes.Equal(got.Data, model.Data) {
				t.Errorf("the model of %d bytes is missing", len(model.Data))
			}
		}
	})
}

// deliver answers every wish for a model that is wanted, as a hub would.
func deliver(to *models, model *wire.Model) {
	to.wanted = []wire.ModelHash{model.Hash}

	for fetch := to.want(model.Hash); fetch.assembly != nil; {
		to.asked = append(to.asked, fetch.assembly.Next())
		to.hearPiece(model.Answer(fetch.assembly.Next()), 0)
	}
}

func TestAHubsWrongOrUnaskedModelIsNotTaken(t *testing.T) {
	var client Client

	honest := modelOf(1, 9)
	client.models.want(honest.Hash)
	client.models.hearPiece(honest.Answer(wire.Wish{Hash: honest.Hash}), 0)

	if client.Model(honest.Hash) != nil {
		t.Error("a piece that was not asked for was taken")
	}

	if deliver(&client.models, &wire.Model{Hash: honest.Hash, Data: []byte("other")}); client.Model(honest.Hash) != nil {
		t.Error("other bytes were taken")
	}
}

func TestFetchedModelsAreKeptUpToTheirBound(t *testing.T) {
	var client Client

	first := modelOf(0, 2<<20)
	deliver(&client.models, first)

	for fill := range byte(16) {
		if client.Model(first.Hash) == nil {
			t.Fatalf("the first is gone after %d more", fill)
		}

		deliver(&client.models, modelOf(fill+1, 2<<20))
	}

	if client.Model(first.Hash) != nil {
		t.Error("more than 32 MiB are kept")
	}
}
