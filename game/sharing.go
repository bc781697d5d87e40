package game

import (
	"fmt"

	"farshore/assets/model"
	"farshore/game/sim"
	"farshore/game/view"
	"farshore/netplay/wire"
)

const (
	sharedNotice   = "Your model is shared with this room, so others see you as you are."
	noModelsNotice = "A moderator has switched imported models off here: others see a stand-in for yours."
)

// ModelCarrier takes imported models to and from a room, as a netplay.Client does. No method may block.
type ModelCarrier interface {
	Status() wire.Status
	Standing() wire.Standing
	Share(model *wire.Model)
	WantModels(hashes []wire.ModelHash)
	Model(hash wire.ModelHash) *wire.Model
}

// ExchangeModels offers the player's own model to a room, and dresses others in theirs. Call it in every frame.
func (s *Stage) ExchangeModels(carrier ModelCarrier) {
	allowed := !carrier.Standing().Rules.Has(wire.NoModels)

	s.guests.update(s, carrier, allowed)

	if carrier.Status().State >= wire.InRoom {
		s.sharing.update(s, carrier, allowed)
	}
}

// outfit is all that decides how one of the player's files looks.
type outfit struct {
	file    string
	figure  *view.Figure
	bearing model.Bearing
	dye     uint32
}

// sharing keeps the reduced form of the model that the player wears.
type sharing struct {
	// reduced is what was made of worn, and id its character. They are empty if it can't be shared.
	worn    outfit
	reduced *wire.Model
	id      string
	busy    bool

	// The player hears each notice once in a room.
	carrier                    ModelCarrier
	toldShared, toldOfNoModels bool
}

func (h *sharing) update(on *Stage, carrier ModelCarrier, allowed bool) {
	game := on.game
	file := game.Profile().Character

	// What is only being tried on stays on the device.
	if !sim.IsFile(file) || game.Choosing() {
		return
	}

	if carrier != h.carrier {
		h.carrier, h.toldShared, h.toldOfNoModels = carrier, false, false
	}

	if !allowed {
		tellOnce(game, &h.toldOfNoModels, noModelsNotice)

		return
	}

	worn := outfit{file: file, figure: on.view.Figure(file), bearing: game.Bearing(file), dye: game.Dye(file)}

	switch {
	case worn == h.worn:
		carrier.Share(h.reduced)
		game.ShowAs(file, h.id)

		if h.reduced != nil {
			tellOnce(game, &h.toldShared, sharedNotice)
		}
	case !h.busy && worn.figure != nil && !worn.figure.IsDraft():
		h.reduce(on, worn)
	}
}

func (h *sharing) reduce(on *Stage, worn outfit) {
	var (
		reduced *wire.Model
		failure error
	)

	h.busy = true

	on.scheduler.StartUrgent(func(pause func()) { reduced, failure = worn.figure.Reduced(worn.bearing, worn.dye, pause) }, func() {
		h.worn, h.reduced, h.id, h.busy = worn, reduced, "", false

		if failure != nil {
			on.game.Toast(fmt.Sprintf("Others see a stand-in for your model: %v.", failure))
		} else {
			h.id = reduced.Hash.Character()
		}
	})
}

func tellOnce(game *sim.Sim, told *bool, notice string) {
	if !*told {
		*told = true

		game.Toast(notice)
	}
}
