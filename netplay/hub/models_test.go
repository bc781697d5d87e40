//go:build !js

package hub_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

// pieceTime is a little longer than the hub's pace lets a piece take.
const pieceTime = time.Second / 30

func modelOf(fill byte, size int) *wire.Model {
	return wire.NewModel(bytes.Repeat([]byte{fill}, size), func() {})
}

// wear puts a model on, and answers so many of the hub's wishes from it. It returns how many there were.
func (c *client) wear(model *wire.Model, most int) (answered int) {
	before := len(kept[*wire.Wish](c))

	c.say(&wire.Member{Profile: wire.Profile{Character: model.Hash.Character()}})
	time.Sleep(2 * time.Second)

	for ; answered < most; answered++ {
		wishes := kept[*wire.Wish](c)[before:]
		if len(wishes) == answered {
			break
		}

		c.say(model.Answer(*wishes[answered]))
		time.Sleep(pieceTime)
	}

	return answered
}

func (c *client) share(model *wire.Model) (pieces int) {
	return c.wear(model, wire.PieceCount(len(model.Data)))
}

func (c *client) wantModel(model *wire.Model, want bool) {
	c.t.Helper()

	var got []byte

	for index := range wire.PieceCount(len(model.Data)) {
		before := len(kept[*wire.Piece](c))

		c.say(&wire.Wish{Hash: model.Hash, Index: index})
		time.Sleep(pieceTime)

		got = append(got, kept[*wire.Piece](c)[before].Data...)
	}

	if want && !bytes.Equal(got, model.Data) || !want && len(got) > 0 {
		c.t.Errorf("got %d bytes of %d, want the model: %v", len(got), len(model.Data), want)
	}
}

func wantPieces(t *testing.T, what string, got, want int) {
	t.Helper()

	if got != want {
		t.Errorf("%s: the hub asked for %d pieces, want %d", what, got, want)
	}
}

func TestAModelIsSentOnceAndReachesOnlyThoseWhoSeeIt(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		largest := modelOf(1, 2<<20)
		ada, ben := enter(t, here, wire.Room{}, 1), enter(t, there, wire.Room{}, 2)
		elsewhere := enter(t, there, wire.NewSecret().Room(), 3)

		wantPieces(t, "a new model", ada.share(largest), 128)
		ben.wantModel(largest, true)
		elsewhere.wantModel(largest, false)
		wantPieces(t, "a model that the hub has", elsewhere.share(largest), 0)

		ada.leave()
		time.Sleep(time.Second)
		ben.wantModel(largest, true)

		enter(t, here, wire.Room{}, 1)
		time.Sleep(time.Second)
		ben.wantModel(largest, false)
	})
}

func TestAWrongOrUnfinishedModelIsNotKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network, model := hubtest.Start(t, hub.Options{}), modelOf(1, 3*wire.PieceSize)
		ada, ben := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2)

		ada.share(&wire.Model{Hash: model.Hash, Data: modelOf(2, len(model.Data)).Data})
		ada.wantNotice("damaged")
		ben.wantModel(model, false)

		ada.wear(model, 2)
		ada.leave()
		ben.wantModel(model, false)

		silent := enter(t, network, wire.Room{}, 3)
		silent.wear(model, 1)

		wantPieces(t, "another try", enter(t, network, wire.Room{}, 1).share(model), 3)
		ben.wantModel(model, true)

		time.Sleep(3 * time.Minute)
		silent.wantRefusal("3 minutes")
	})
}

func TestPiecesGoOnlyAsTheyAreAskedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network, model := hubtest.Start(t, hub.Options{}), modelOf(1, 3*wire.PieceSize)
		unasked, hasty, greedy := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2), enter(t, network, wire.Room{}, 3)

		unasked.say(model.Answer(wire.Wish{Hash: model.Hash}))
		unasked.wantRefusal("did not ask")

		hasty.wear(model, 0)
		hasty.say(model.Answer(wire.Wish{Hash: model.Hash, Index: 1}))
		hasty.wantRefusal("did not ask")

		for range 8 {
			greedy.say(&wire.Wish{Hash: model.Hash})
		}

		greedy.wantRefusal("2 pieces")
	})
}

func TestTheModelUnusedForLongestMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory, limits := hubtest.NewMemory(), hub.Limits{ModelMebibytes: 1}
		here := hubtest.Start(t, hub.Options{Backbone: memory.Node(t), Limits: limits})
		there := hubtest.Start(t, hub.Options{Backbone: memory.Node(t), Limits: limits})
		first, second, third := modelOf(1, 512<<10), modelOf(2, 512<<10), modelOf(3, 1)
		viewer := enter(t, here, wire.Room{}, 9)

		leave := func(number int, model *wire.Model) {
			wearer := enter(t, []*hubtest.Network{here, there}[number%2], wire.Room{}, number)
			wearer.share(model)
			wearer.leave()
			time.Sleep(time.Minute)
		}

		leave(1, first)
		leave(2, second)
		viewer.wantModel(first, true)
		leave(3, third)

		viewer.wantModel(first, true)
		viewer.wantModel(second, false)
		viewer.wantModel(third, true)

		wantPieces(t, "a model past the whole cap", viewer.share(modelOf(4, 1<<20+1)), 1)
		viewer.wantNotice("1 MiB of models").wantModel(first, true)
	})
}

func TestOneAddressMayStoreOnlySoMuch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{Limits: hub.Limits{MebibytesPerDay: 1}})

		from := func(host, number int) *client {
			return dial(t, network, fmt.Sprintf("192.0.2.%d:%d", host, number)).hello(wire.Hello{}, number).standAt(0, 0)
		}

		wantPieces(t, "the whole allowance", from(1, 1).share(modelOf(1, 1<<20)), 64)

		late, more := from(1, 2), modelOf(2, 2*wire.PieceSize)
		wantPieces(t, "more", late.share(more), 1)
		late.wantNotice("1 MiB to keep a day")
		wantPieces(t, "from another address", from(2, 3).share(more), 2)
	})
}

func TestWithModelsSwitchedOffNoneGoesEitherWay(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		room, maker := makeRoom(t, here)
		ben, first, second := enter(t, there, room, 2), modelOf(1, 9), modelOf(2, 9)

		ben.share(first)
		maker.order(wire.Order{Verb: wire.Impose, Rules: wire.NoModels})
		maker.wantModel(first, false)
		wantPieces(t, "under the rule", ben.share(second), 0)

		maker.order(wire.Order{Verb: wire.Lift, Rules: wire.NoModels})

		if !slices.ContainsFunc(heard[*wire.Wish](ben), func(wish *wire.Wish) bool { return wish.Hash == second.Hash }) {
			t.Error("the hub does not ask once the rule is lifted")
		}
	})
}

func TestAWearerIsToldOfAFullDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := hubtest.NewMemory()
		ada := enter(t, hubtest.Start(t, hub.Options{Backbone: memory.Node(t)}), wire.Room{}, 1)

		memory.Fail(hub.ErrFull)
		ada.share(modelOf(1, 9))
		ada.wantNotice("Others can't see your model. The hub's disk")
	})
}
