package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/input"
)

// mapWidgets lie over the chart. Keys move the chart, so none of these takes the focus.
type mapWidgets struct {
	sheet, help                                *widget.Widget
	closeButton, zoomIn, zoomOut, locateButton *widget.Widget
	card, name, detail                         *widget.Widget
	previous, next, shareButton, travelButton  *widget.Widget
}

func (m *mapScreen) addWidgets(set *widget.Set) {
	button := func(kind widget.Kind, name, text string, icon widget.Icon, use func()) *widget.Widget {
		return set.Add(widget.Widget{Kind: kind, Name: "map." + name, Text: text, Icon: icon, PointerOnly: true, OnUse: use})
	}

	m.sheet = set.Add(widget.Widget{Kind: widget.Chart, Name: "map.chart"})
	m.help = set.Add(widget.Widget{Kind: widget.Pill, Name: "map.help", Size: widget.Small})
	m.closeButton = button(widget.IconButton, "close", "Close the map", widget.IconClose, m.close)
	m.zoomIn = button(widget.IconButton, "in", "Zoom in", widget.IconPlus, func() { m.Zoom(mapButtonZoom) })
	m.zoomOut = button(widget.IconButton, "out", "Zoom out", widget.IconMinus, func() { m.Zoom(1 / mapButtonZoom) })
	m.locateButton = button(widget.IconButton, "locate", "Where am I?", widget.IconLocate, m.locate)

	m.card = set.Add(widget.Widget{Kind: widget.Panel, Name: "map.card"})
	m.name = set.Add(widget.Widget{Kind: widget.Label, Name: "map.name", Size: widget.Heading})
	m.detail = set.Add(widget.Widget{Kind: widget.Label, Name: "map.detail", Size: widget.Small, Tone: widget.Muted})
	m.previous = button(widget.IconButton, "previous", "A nearer place", widget.IconPrevious, func() { m.turn(-1) })
	m.next = button(widget.IconButton, "next", "A further place", widget.IconNext, func() { m.turn(1) })
	m.shareButton = button(widget.Button, "link", "Copy link", widget.IconLink, m.copyLink)
	m.travelButton = button(widget.Primary, "travel", "Travel", "", m.travel)
}

func (m *mapScreen) layout() {
	const legendWidth, legendHeight = 176, 56

	screen := m.sim.screen
	m.sheet.Show(gmath.Rect{Max: screen})
	m.Legend = widget.Box(widget.Margin, widget.Margin, legendWidth, legendHeight)

	m.layoutCard()
	tools := m.layoutTools()
	help := m.layoutHelp(tools)

	m.Resize(screen)
	m.markPeople()
	m.describe()
	m.Arrange(m.Player, m.Legend, m.card.Box, tools, help, m.pinBox(), m.toastBox())
}

// layoutCard takes one row, or on an upright screen two.
func (m *mapScreen) layoutCard() {
	const wide, narrow, buttonsShare, nameHeight = 680, 420, 0.42, 27

	screen := m.sim.screen
	width, height := float64(wide), float64(widget.Target+2*widget.Padding)

	twoRows := screen.X < min(wide, screen.Y)
	if twoRows {
		width, height = narrow, height+widget.Target+widget.Gap
	}

	m.card.Show(widget.Across(screen, screen.Y-widget.Margin-height, width, height))
	stack := widget.Inside(m.card.Box)
	row := stack.Row(widget.Target)
	buttons := stack.Row(widget.Target)

	if !twoRows {
		buttons = row
		buttons.Min.X = row.Max.X - row.Width()*buttonsShare
		row.Max.X = buttons.Min.X - widget.Padding
	}

	m.shareButton.Show(widget.Column(buttons, 0, 2))
	m.travelButton.Show(widget.Column(buttons, 1, 2))
	m.previous.Show(widget.Box(row.Min.X, row.Min.Y, widget.Target, widget.Target))
	m.next.Show(widget.Box(row.Max.X-widget.Target, row.Min.Y, widget.Target, widget.Target))

	left, between := m.previous.Box.Max.X+widget.Gap, row.Width()-2*(widget.Target+widget.Gap)
	m.name.Show(widget.Box(left, row.Min.Y, between, nameHeight))
	m.detail.Show(widget.Box(left, row.Min.Y+nameHeight, between, widget.Target-nameHeight))
}

// layoutTools puts the buttons down the right side, or along the top of a short window. It returns their room.
func (m *mapScreen) layoutTools() gmath.Rect {
	const pitch = widget.Target + widget.Gap

	tools := [...]*widget.Widget{m.closeButton, m.zoomIn, m.zoomOut, m.locateButton}
	first := m.sim.hud.corner(0)

	stride := gmath.Vec{Y: pitch}
	if first.Min.Y+pitch*float64(len(tools)) > m.card.Box.Min.Y {
		stride = gmath.Vec{X: -pitch}
	}

	for index, tool := range tools {
		tool.Show(first.Add(stride.Mulf(float64(index))))
	}

	last := m.locateButton.Box

	return gmath.Rect{Min: gmath.Vec{X: last.Min.X, Y: first.Min.Y}, Max: gmath.Vec{X: first.Max.X, Y: last.Max.Y}}
}

// layoutHelp names the keys, where there is room between the legend and the tools. It returns what that takes.
func (m *mapScreen) layoutHelp(tools gmath.Rect) gmath.Rect {
	const narrowest, widest = 400, 440

	m.help.Text = [input.Devices]string{
		input.Keyboard: "Click, or Q and E, to pick · Enter travels · Tab closes",
		input.Gamepad:  "Stick or D-pad to pick · A travels · Bumpers zoom",
	}[m.sim.mapper.Device]

	room := m.sim.screen.X - 2*(max(m.Legend.Max.X, m.sim.screen.X-tools.Min.X)+widget.Gap)
	if m.help.Text == "" || room < narrowest {
		return gmath.Rect{}
	}

	m.help.Show(widget.Across(m.sim.screen, widget.Margin, min(room, widest), widget.Target))

	return m.help.Box
}

// pinBox returns the room that the pin over the chosen place takes.
func (m *mapScreen) pinBox() gmath.Rect {
	const width, height = 22, 34

	if !m.Away {
		return gmath.Rect{}
	}

	foot := m.View.Pixel(m.Chosen.At)

	return widget.Box(foot.X-width/2, foot.Y-height, width, height)
}

// toastBox returns the room that a message takes, if there is one.
func (m *mapScreen) toastBox() gmath.Rect {
	if !m.sim.toast.isUp() {
		return gmath.Rect{}
	}

	return m.messageBox()
}
