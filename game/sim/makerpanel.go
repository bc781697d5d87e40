package sim

import (
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"farshore/assets/avatar"
	"farshore/game/sim/widget"
	"farshore/input"
)

// The maker's panel, in pixels.
const (
	makerWidth    = 460
	swatchPitch   = 48
	captionHeight = 20
	// mostShapes is how many choices of shape the fullest page has.
	mostShapes = 3
)

// makerPage is some shapes and a colour, by the names of their traits.
type makerPage struct {
	title  string
	icon   widget.Icon
	shapes []string
	color  string
	// yaw turns the figure to show what the page is about.
	yaw float64
}

func makerPages() []makerPage {
	const front, side, back = 0.3, 0.7, 2.6 // radians

	return []makerPage{
		{"Body", widget.IconBody, []string{"Kind", "Build"}, "Skin", front},
		{"Hair", widget.IconHair, []string{"Hair"}, "Hair colour", side},
		{"Face", widget.IconFace, []string{"Face", "Eyes", "Eyewear"}, "Eye colour", 0},
		{"Hat", widget.IconHat, []string{"Hat"}, "Hat colour", front},
		{"Top", widget.IconTop, []string{"Top"}, "Top colour", front},
		{"Legs", widget.IconLegs, []string{"Legs"}, "Leg colour", front},
		{"Shoes", widget.IconShoes, []string{"Shoes"}, "Shoe colour", side},
		{"Gear", widget.IconGear, []string{"Gear"}, "Gear colour", back},
		{"Trim", widget.IconTrim, []string{"Neckwear"}, "Trim colour", front},
	}
}

// makerPanel is the maker's widgets.
type makerPanel struct {
	pages []makerPage
	// colorCounts has the number of swatches on each page.
	colorCounts []int
	// colorless is true if the page's colour shows nowhere on the figure.
	colorless bool

	hint, backing, heading, tabs, caption, swatches, shuffle, cancel, done *widget.Widget
	shapes                                                                 [mostShapes]*widget.Widget
}

func (p *makerPanel) build(m *maker) {
	set := m.sim.widgets

	p.pages = makerPages()
	p.hint = set.Add(widget.Widget{Kind: widget.Pill, Name: "maker.hint", Size: widget.Small})
	p.backing = set.Add(widget.Widget{Kind: widget.Panel, Name: "maker.panel"})
	p.heading = set.Add(widget.Widget{Kind: widget.Label, Name: "maker.heading", Size: widget.Heading})
	p.tabs = set.Add(widget.Widget{Kind: widget.Tabs, Name: "maker.tabs", Default: true, OnUse: func() { m.turnTo(p.tabs.Chosen) }})

	for _, page := range p.pages {
		p.tabs.Icons = append(p.tabs.Icons, page.icon)
		p.colorCounts = append(p.colorCounts, len(traitOf(&m.look, page.color).Palette))
	}

	for index := range p.shapes {
		p.shapes[index] = set.Add(widget.Widget{Kind: widget.Choice, Name: "maker.shape." + strconv.Itoa(index), OnStep: func(by int) {
			m.stepShape(index, by)
		}})
	}

	p.caption = set.Add(widget.Widget{Kind: widget.Label, Name: "maker.caption", Size: widget.Small, Tone: widget.Muted})
	p.swatches = set.Add(widget.Widget{Kind: widget.Swatches, Name: "maker.swatches", OnUse: func() {
		if !m.dyeing {
			traitOf(&m.look, p.page().color).Choose(p.swatches.Chosen)
			m.changed()
		}
	}})

	p.shuffle = set.Add(widget.Widget{Kind: widget.Button, Name: "maker.shuffle", Text: "Shuffle", Icon: widget.IconDice, OnUse: m.shuffle})
	p.cancel = set.Add(widget.Widget{Kind: widget.Button, Name: "maker.cancel", Text: "Cancel", OnUse: m.cancel})
	p.done = set.Add(widget.Widget{Kind: widget.Primary, Name: "maker.done", Text: "Done", OnUse: m.done})
}

func (m *maker) stepShape(index, by int) {
	if m.dyeing {
		m.stepBearing(index, by)

		return
	}

	shape := traitOf(&m.look, m.panel.page().shapes[index])
	shape.Choose(shape.Choice() + by)
	m.changed()
}

func (p *makerPanel) page() *makerPage {
	return &p.pages[p.tabs.Chosen]
}

func traitOf(look *avatar.Look, name string) avatar.Trait {
	traits := look.Traits()

	return traits[slices.IndexFunc(traits, func(trait avatar.Trait) bool { return trait.Name == name })]
}

// hasShape reports whether a kind of figure shows a trait: a robot has no hair to style.
func hasShape(kind avatar.Kind, name string) bool {
	switch name {
	case "Hair", "Face", "Eyewear":
		return kind == avatar.Human
	case "Eyes":
		return kind == avatar.Human || kind == avatar.Fox
	default:
		return true
	}
}

// colorCaption returns what a page's colour paints on a kind of figure, and whether it paints anything.
func colorCaption(kind avatar.Kind, name string) (caption string, shows bool) {
	switch {
	case name != "Hair colour", kind == avatar.Human:
		return name, true
	case kind == avatar.Robot:
		return "Screen colour", true
	case kind == avatar.Fox, kind == avatar.Frog:
		return "Colour of markings", true
	default:
		return "No hair to colour", false
	}
}

// refresh makes the widgets say what the look has on the present page.
func (p *makerPanel) refresh(look *avatar.Look) {
	page := p.page()
	caption, shows := colorCaption(look.Kind, page.color)
	p.heading.Text, p.caption.Text, p.colorless = page.title, caption, !shows

	for index, name := range page.shapes {
		shape, choice := traitOf(look, name), p.shapes[index]
		choice.Detail, choice.Disabled = shape.Titles[shape.Choice()], !hasShape(look.Kind, name)
	}

	color := traitOf(look, page.color)
	p.swatches.Chosen, p.swatches.Colors = color.Choice(), p.swatches.Colors[:0]

	for _, rgb := range color.Palette {
		p.swatches.Colors = append(p.swatches.Colors, uint32(rgb))
	}
}

// makerShape is one arrangement of the panel.
type makerShape struct {
	// titled has a heading, and named gives each choice of shape a row and a name.
	titled, named bool
	// roomy gives the tabs the rows that they need.
	roomy bool
}

func (p *makerPanel) tabsHeight(shape makerShape, inside float64) float64 {
	if !shape.roomy {
		return widget.Target
	}

	return widget.CellRows(len(p.pages), inside) * widget.Target
}

// height returns what the fullest page needs, given the width inside the panel.
func (p *makerPanel) height(shape makerShape, inside float64, dyeing bool) float64 {
	const caption = captionHeight + widget.Gap

	frame := float64(2*widget.Padding + widget.Gap + widget.Target)
	if shape.titled {
		frame += headingHeight + widget.Gap
	}

	switch rows := widget.CellRows(p.swatches.Cells(), inside); {
	case dyeing && shape.named:
		return frame + widget.GridHeight(1, bearingChoiceCount) + widget.Gap + caption + rows*swatchPitch
	case dyeing:
		return frame + widget.Target + widget.Gap + rows*widget.Target
	}

	fullest := 0.0

	for index := range p.pages {
		rows := widget.CellRows(p.colorCounts[index], inside)

		if shape.named {
			fullest = max(fullest, widget.GridHeight(1, len(p.pages[index].shapes))+caption+rows*swatchPitch)
		} else {
			fullest = max(fullest, widget.GridHeight(1, 1)+rows*widget.Target)
		}
	}

	return frame + p.tabsHeight(shape, inside) + widget.Gap + fullest
}

// arrange returns the fullest arrangement that fits a room, and its height.
func (p *makerPanel) arrange(room gmath.Vec, dyeing bool) (shape makerShape, height float64) {
	shapes := [...]makerShape{{titled: true, named: true, roomy: true}, {named: true, roomy: true}, {roomy: true}, {roomy: room.X < room.Y}}

	for _, shape = range shapes {
		if height = p.height(shape, room.X-2*widget.Padding, dyeing); height <= room.Y {
			break
		}
	}

	return shape, min(height, room.Y)
}

// split returns the panel's box, and the room for the figure: beside it, or above it in an upright window.
func (p *makerPanel) split(screen gmath.Vec, dyeing bool) (panel, stage gmath.Rect, shape makerShape) {
	const (
		narrowestStage, lowestStage = 144, 168
		heightShare, widestSpread   = 0.64, 1100
		// The panel takes more than its share, up to snugHeight, to keep its cells large enough to touch.
		snugHeight = 400
	)

	if screen.X < screen.Y {
		room := gmath.Vec{X: min(makerWidth, screen.X-2*widget.Margin), Y: max(screen.Y*heightShare, min(snugHeight, screen.Y-lowestStage))}
		shape, height := p.arrange(room, dyeing)
		panel = widget.Across(screen, screen.Y-widget.Margin-height, room.X, height)

		return panel, widget.Box(0, 0, screen.X, panel.Min.Y), shape
	}

	room := gmath.Vec{X: min(makerWidth, screen.X-narrowestStage), Y: screen.Y - widget.Margin}
	shape, height := p.arrange(room, dyeing)

	stage = widget.Across(screen, 0, widestSpread, screen.Y)
	panel = widget.Box(stage.Max.X-room.X, (screen.Y-height)/2, room.X, height)
	stage.Max.X = panel.Min.X

	return panel, stage, shape
}

func (p *makerPanel) layout(screen gmath.Vec, device input.Device, dyeing bool) {
	panel, stage, shape := p.split(screen, dyeing)
	p.backing.Show(panel)
	p.layoutHint(stage, device)

	stack, inside := widget.Inside(panel), panel.Width()-2*widget.Padding

	if shape.titled {
		p.heading.Show(stack.Row(headingHeight))
	}

	bearings := bearingChoices()
	names, columns := bearings[:], len(bearings)

	if !dyeing {
		names, columns = p.page().shapes, mostShapes
		p.tabs.Show(stack.Row(p.tabsHeight(shape, inside)))
	}

	if shape.named {
		p.layoutShapes(&stack, names)
	} else {
		p.layoutShapesInOneRow(&stack, len(names), columns)
	}

	// The buttons stay at the foot of the panel, however full the page is.
	rest := stack.Row(0)
	room := panel.Max.Y - widget.Padding - widget.Target - widget.Gap - rest.Min.Y

	if !p.colorless {
		p.swatches.Show(widget.Box(rest.Min.X, rest.Min.Y, inside, min(room, widget.CellRows(p.swatches.Cells(), inside)*swatchPitch)))
	}

	stack.Row(room - widget.Gap)
	stack.Grid(3, p.shuffle, p.cancel, p.done)
}

func (p *makerPanel) layoutShapes(stack *widget.Stack, names []string) {
	for index, name := range names {
		if p.heading.Shown() && name == p.heading.Text {
			name = "Style"
		}

		p.shapes[index].Text = name
		p.shapes[index].Show(stack.Row(widget.Target))
	}

	p.caption.Show(stack.Row(captionHeight))
}

// layoutShapesInOneRow suits a short window. The choices give up their names.
func (p *makerPanel) layoutShapesInOneRow(stack *widget.Stack, count, columns int) {
	shapes := p.shapes[:count]
	for _, shape := range shapes {
		shape.Text = ""
	}

	stack.Grid(columns, shapes...)
}

func (p *makerPanel) layoutHint(stage gmath.Rect, device input.Device) {
	const height, leastStage = 30, 300

	p.hint.Text = "Drag to turn"
	if device == input.Gamepad {
		p.hint.Text = "Right stick to turn"
	}

	if min(stage.Width(), stage.Height()) >= leastStage {
		p.hint.Show(widget.Box(stage.Min.X+widget.Margin, widget.Margin, stage.Width()-2*widget.Margin, height))
	}
}
