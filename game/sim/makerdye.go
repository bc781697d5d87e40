package sim

import (
	"slices"

	"farshore/assets/model"
	"farshore/game/save"
	"farshore/input"
)

// NoDye leaves a character's colours as they are.
const NoDye = 0xFFFFFF

// maxDyed is how many characters' dyes are kept.
const maxDyed = 200

// dyeColors returns the dyes, in sRGB. What is saved is a place in this list.
func dyeColors() []uint32 {
	return []uint32{
		NoDye, 0xFF7A70, 0xFF9E5E, 0xFFC857, 0xFFF070, 0xC4F066, 0x7BE87B, 0x70F0C0,
		0x6EE8F5, 0x70BCFF, 0x8090FF, 0xB088FF, 0xE680FF, 0xFF85C2, 0xC49A78, 0x70748C,
	}
}

// dyes is the colours and bearings that the player has given to imported characters, the latest last.
type dyes struct {
	Characters []dyedCharacter `json:"characters"`
}

type dyedCharacter struct {
	ID  string `json:"id"`
	Dye int    `json:"dye"`

	model.Bearing
}

func dyesSection() save.Section[dyes] {
	return save.Section[dyes]{Name: "dyes", Version: 1}
}

func (d *dyes) find(id string) dyedCharacter {
	for _, dyed := range d.Characters {
		if dyed.ID == id && dyed.Dye >= 0 && dyed.Dye < len(dyeColors()) && dyed.Tip < model.TipCount && dyed.Turn < model.TurnCount {
			return dyed
		}
	}

	return dyedCharacter{}
}

// set makes a new list, since the store may still be writing the old one.
func (d *dyes) set(latest dyedCharacter) {
	others := slices.DeleteFunc(slices.Clone(d.Characters), func(dyed dyedCharacter) bool { return dyed.ID == latest.ID })
	others = append(others, latest)
	d.Characters = others[max(0, len(others)-maxDyed):]
}

// Dye returns the sRGB colour of one of the player's characters, or [NoDye].
func (s *Sim) Dye(id string) uint32 {
	if m := s.maker; m.open && m.dyeing && m.preview == id {
		return dyeColors()[m.panel.swatches.Chosen]
	}

	return dyeColors()[s.maker.dyes.find(id).Dye]
}

// Bearing returns how the player has tipped and turned one of their characters.
func (s *Sim) Bearing(id string) model.Bearing {
	if m := s.maker; m.open && m.dyeing && m.preview == id {
		return m.bearing
	}

	return s.maker.dyes.find(id).Bearing
}

const bearingChoiceCount = 2

// bearingChoices names the choices that an imported character has, beside its colour.
func bearingChoices() [bearingChoiceCount]string {
	return [...]string{"Tip", "Turn"}
}

// stepBearing steps one of bearingChoices.
func (m *maker) stepBearing(choice, by int) {
	if choice == 0 {
		m.bearing.Tip = model.Tip((int(m.bearing.Tip+model.TipCount) + by) % int(model.TipCount)) //nolint:gosec // It is below TipCount.
	} else {
		m.bearing.Turn = uint8((int(m.bearing.Turn) + model.TurnCount + by) % model.TurnCount) //nolint:gosec // It is below TurnCount.
	}

	m.showBearing()
}

func (m *maker) showBearing() {
	tip, turn := m.panel.shapes[0], m.panel.shapes[1]

	tip.Detail = [model.TipCount]string{"No tip", "Forward", "Backward", "To its left", "To its right", "Upside down"}[m.bearing.Tip]
	turn.Detail = [model.TurnCount]string{"No turn", "Turn left", "Turn round", "Turn right"}[m.bearing.Turn]
	tip.Disabled, turn.Disabled = false, false
}

// beginDyeing is recorded, since a replay lacks the player's files and would open on a look.
func (m *maker) beginDyeing() {
	if recorder := m.sim.recorder; recorder != nil {
		recorder.Record(m.sim.clock.recordedTime(), input.Event{Kind: input.KindDye, Down: true}, false)
	}

	m.showDyes(true)
}

// showDyes turns the open maker into a choice of dyes and bearings for the character in the middle of the row.
func (m *maker) showDyes(asked bool) {
	if !asked || !m.open {
		return
	}

	chosen, panel := m.sim.start.row.chosen(), &m.panel

	m.dyeing, m.preview = true, chosen.ID
	panel.heading.Text, panel.caption.Text = chosen.Title, "Colour"
	panel.swatches.Colors, panel.swatches.Chosen = dyeColors(), m.dyes.find(chosen.ID).Dye
	m.bearing, panel.colorless = m.dyes.find(chosen.ID).Bearing, false

	m.showBearing()
	m.sim.widgets.Focus(panel.swatches)
}

func (m *maker) keepDye() {
	m.dyes.set(dyedCharacter{ID: m.preview, Dye: m.panel.swatches.Chosen, Bearing: m.bearing})
	dyesSection().Save(m.sim.saved.store, m.dyes)
}
