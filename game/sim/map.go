package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/link"
	"farshore/game/sim/chart"
	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
)

const (
	mapPanSpeed   = 520 // pixels a second
	mapZoomSpeed  = 5   // times a second
	mapButtonZoom = 1.8 // times a press
	mapFadeTime   = 0.2 // seconds
	// markingSteps is the steps between two lookings at where everyone is.
	markingSteps = 15
	// hereRadius is how near the player a place is to need no journey.
	hereRadius = 5 // metres
)

// Map is the map as it should be drawn.
type Map struct {
	chart.Chart

	// Opacity is how far it hides the world, from 0 to 1.
	Opacity float64
	// Player is the player's spot, and Yaw the way that they face.
	Player gmath.Vec
	Yaw    float64
	// Away is true if the chosen place is not where the player is.
	Away bool
	// Sighted is true while keys or a stick pick what is in the middle of the screen.
	Sighted bool
	// Legend is the room for the compass and the scale.
	Legend gmath.Rect
}

// mapScreen shows the land, and travels to the place that is picked.
type mapScreen struct {
	Map

	sim  *Sim
	open bool
	// lingering keeps the chart up while a journey that began on it fades out.
	lingering bool
	// described is the place that the card tells of.
	described chart.Place
	// here is the player's own place, as it was last picked.
	here chart.Place
	// people are those to mark.
	people people

	mapWidgets
}

func newMapScreen(s *Sim) *mapScreen {
	m := &mapScreen{sim: s, people: newPeople()}
	m.addWidgets(s.widgets)

	return m
}

// Map returns the map. Draw it while its Opacity is above 0.
func (s *Sim) Map() *Map {
	return &s.chart.Map
}

// show opens the map. A player in a mode is frozen, as behind the menu; any other stops.
func (m *mapScreen) show() {
	s := m.sim
	if s.journey.departing {
		return
	}

	if !s.anyModeOn() {
		s.mapper.StopWalking()
	}

	m.open, m.Sighted, m.described = true, false, chart.Place{}
	m.Open(s.land, s.screen, s.player.Spot(), s.player.Yaw)
	m.here = m.Chosen
	m.people.gather(s)
}

func (m *mapScreen) close() {
	m.open = false
}

func (m *mapScreen) press(keys input.Keys) {
	switch {
	case keys&input.KeysOf(input.Map, input.Cancel, input.Menu) != 0:
		m.close()
	case keys.Has(input.Confirm):
		m.travel()
	case keys.Has(input.NextPlace):
		m.turn(1)
	case keys.Has(input.PreviousPlace):
		m.turn(-1)
	case keys.Has(input.Locate):
		m.locate()
	case keys.Has(input.Share):
		m.copyLink()
	}
}

func (m *mapScreen) point(event *input.Event) bool {
	kept := m.Point(event)
	m.Sighted = m.Sighted && (!kept || event.Kind == input.KindWheel)

	return kept
}

func (m *mapScreen) turn(by int) {
	m.Turn(by)
	m.Sighted = false
	m.sim.cues.Signal(cue.Tick)
}

func (m *mapScreen) locate() {
	m.here = chart.PlaceAt(m.Land, m.sim.player.Spot(), m.sim.player.Yaw)
	m.Show(m.here)
	m.Sighted = false
}

func (m *mapScreen) travel() {
	if m.Away {
		m.sim.depart(m.landing())
		m.lingering = true
	}
}

func (m *mapScreen) landing() link.Spot {
	at, yaw := m.Chosen.Landing(m.Land)

	return link.Spot{X: at.X, Z: at.Y, Yaw: yaw}
}

func (m *mapScreen) copyLink() {
	m.sim.copyLink(m.landing())
}

func (m *mapScreen) step(frame *input.Frame) {
	m.lingering = m.lingering && m.sim.journey.departing

	if !m.open && !m.lingering {
		m.Opacity = max(0, m.Opacity-actor.StepSeconds/mapFadeTime)

		return
	}

	m.Opacity = min(1, m.Opacity+actor.StepSeconds/mapFadeTime)

	if m.open {
		m.steer(frame)
	}

	if m.sim.clock.steps%markingSteps == 0 {
		m.people.gather(m.sim)
	}

	m.Step()
}

func (m *mapScreen) steer(frame *input.Frame) {
	if zoom := frame.Held.Axis(input.ZoomOut, input.ZoomIn) - frame.Stick.Y; zoom != 0 {
		m.Zoom(math.Pow(mapZoomSpeed, zoom*actor.StepSeconds))
	}

	// A key that is still down from walking moves nothing until the map is there to be seen.
	if !frame.Move.IsZero() && m.Opacity == 1 && m.sim.mapper.Device != input.Touchscreen {
		m.Sighted = true
		m.Steer(gmath.Vec{X: frame.Move.X, Y: -frame.Move.Y}.Mulf(mapPanSpeed * actor.StepSeconds))
	}
}

// describe writes the card for the place that is picked.
func (m *mapScreen) describe() {
	// A flier glides on under the map, and their own place goes with them.
	if m.Chosen == m.here && m.here.At != m.Player {
		m.here = chart.PlaceAt(m.Land, m.Player, m.Yaw)
		m.Chosen = m.here
	}

	offset, wasAway := m.Chosen.At.Sub(m.Player), m.Away
	m.Away = offset.Len() > hereRadius
	m.travelButton.Disabled = !m.Away

	if m.Chosen == m.described && m.Away == wasAway {
		return
	}

	m.described, m.name.Text, m.detail.Text = m.Chosen, m.Chosen.Name, "You are here"

	if m.Away {
		m.detail.Text = m.Chosen.Kind + " · " + chart.Distance(offset.Len()) + " " + chart.Direction(offset)
	}
}

func (m *mapScreen) markPeople() {
	m.Player, m.Yaw = m.sim.player.Spot(), m.sim.player.Yaw
	m.People = m.People[:0]

	for index := range m.people.list {
		one := &m.people.list[index]
		at := groundOf(one.spot)

		if pixel := m.View.Pixel(at); one.attendance == inPerson && one.isReachable() && !one.blocked && m.sheet.Box.Contains(pixel) {
			m.People = append(m.People, chart.Mark{Place: chart.Place{Rank: chart.Spot, Name: one.name, At: at}, Pixel: pixel})
		}
	}
}

// messageBox returns a box just above the card.
func (m *mapScreen) messageBox() gmath.Rect {
	height := toastHeight(m.sim.screen)

	return widget.Across(m.sim.screen, max(0, m.card.Box.Min.Y-widget.Gap-height), toastWidth, height)
}
