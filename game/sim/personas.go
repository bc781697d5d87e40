package sim

import (
	"cmp"
	"slices"

	"farshore/game/save"
	"farshore/input"
	"farshore/netplay/wire"
)

// AccountChange names the account that the player leaves, and the one that they take on.
type AccountChange struct {
	From, To wire.PlayerID
}

// personas has what the player was as each account that they have left, since its hub may not know.
type personas struct {
	Left []persona `json:"left"`
	// Awaited is an account that has been changed to, and that no hub has welcomed since.
	Awaited wire.PlayerID `json:"awaited,string"`
}

type persona struct {
	Player    wire.PlayerID `json:"player,string"`
	Name      string        `json:"name"`
	Character string        `json:"character"`
	Note      string        `json:"note"`
}

func personasSection() save.Section[personas] {
	return save.Section[personas]{Name: "personas", Version: 1, Merge: func(stored, saved personas) personas {
		for _, left := range saved.Left {
			stored.set(left)
		}

		return personas{Left: stored.Left, Awaited: saved.Awaited}
	}}
}

func (p *personas) set(left persona) {
	p.Left = append(slices.DeleteFunc(slices.Clone(p.Left), func(old persona) bool { return old.Player == left.Player }), left)
}

func (p *personas) find(player wire.PlayerID) persona {
	if index := slices.IndexFunc(p.Left, func(left persona) bool { return left.Player == player }); index >= 0 {
		return p.Left[index]
	}

	return persona{}
}

// changeAccount keeps what the player has been, and awaits the hub's word on who they are now.
func (s *Sim) changeAccount(change AccountChange) {
	if change == (AccountChange{}) {
		return
	}

	kept, own := &s.saved.personas, &s.saved.profile

	if kept.Awaited != change.From {
		kept.set(persona{Player: change.From, Name: own.Name, Character: own.Character, Note: s.menu.ghost.farewell.Note})
	}

	kept.Awaited = change.To
	personasSection().Save(s.saved.store, *kept)
}

// takeOnPersona gives the player the name, character and note of the account that they have changed to, once it is welcomed.
func (s *Sim) takeOnPersona(network Network) {
	kept := &s.saved.personas
	if kept.Awaited == 0 || network.Identity().Player != kept.Awaited {
		return
	}

	known, left := network.Identity().Known, kept.find(kept.Awaited)
	if known == (wire.Persona{}) {
		known = wire.Persona{Profile: wire.Profile{Name: left.Name, Character: left.Character}, Note: left.Note}
	}

	// A hub knows a file only as a shared model, or as the default character.
	character := known.Profile.Character
	if IsFile(left.Character) && (character == defaultCharacter || !s.canWear(character)) {
		character = left.Character
	}

	if known != (wire.Persona{}) {
		s.Handle(&input.Event{Kind: input.KindWear, Code: character})
		s.rename(known.Profile.Name)
		s.menu.ghost.note.Text = known.Note
		s.menu.ghost.keep()
	}

	kept.Awaited = 0
	personasSection().Save(s.saved.store, *kept)
}

func (s *Sim) canWear(id string) bool {
	_, isLook := ParseLook(id)

	return isLook || s.start.row.indexOf(id) >= 0
}

// wear makes a character the player's, if this device can show it. A look joins their own, and replaces none.
func (s *Sim) wear(id string) {
	if !s.canWear(id) {
		return
	}

	if IsLook(id) && !slices.Contains(s.maker.own, id) {
		s.maker.own = append(s.maker.own, id)
		s.maker.saveLooks()
	}

	s.start.row.jumpTo(s.start.row.indexOf(id))
	s.saved.profile.Character = id
	profileSection().Save(s.saved.store, s.saved.profile)
}

// rename keeps the present name in place of an empty one.
func (s *Sim) rename(name string) {
	name = cmp.Or(wire.CleanName(name), s.start.name.Text)
	s.saved.profile.Name, s.start.name.Text = name, name
	profileSection().Save(s.saved.store, s.saved.profile)
}
