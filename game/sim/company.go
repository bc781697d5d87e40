package sim

import (
	"cmp"

	"farshore/netplay/wire"
)

// intimateRoom is the most others among whom each coming and going is worth a message.
const intimateRoom = 6

// company remembers who is in each of the network's slots, to tell who comes and goes.
type company [wire.MaxOthers]companion

type companion struct {
	present bool
	id      wire.PlayerID
	name    string
}

// notice tells the player of everyone who has come or gone since the last call.
// It returns the name of someone who has come, if anyone has.
func (c *company) notice(others []wire.Other, tell func(text string)) (newcomer string) {
	var now company

	for index := range others {
		other := &others[index]
		now[other.Slot] = companion{present: true, id: other.ID, name: other.Profile.Name}
	}

	for slot := range now {
		was, is := &c[slot], &now[slot]

		if was.present == is.present && was.id == is.id {
			continue
		}

		newcomer = cmp.Or(is.name, newcomer)

		if len(others) > intimateRoom {
			continue
		}

		if was.present {
			tell(was.name + " has left")
		}

		if is.present {
			tell(is.name + " is here")
		}
	}

	*c = now

	return newcomer
}
