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
	makerWidth = 460
	// makerHeight holds the tabs, the fullest page and the buttons.
	makerHeight = 362
	// dyeHeight holds a heading, two rows of swatches and the buttons.
	dyeHeight     = 250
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
	}

	for index := range p.shapes {
		p.shapes[index] = set.Add(widget.Widget{Kind: widget.Choice, Name: "maker.shape." + strconv.Itoa(index), OnStep: func(by int) {
			shape := traitOf(&m.look, p.page().shapes[index])
			shape.Choose(shape.Choice() + by)
			m.changed()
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

// refresh makes the widgets say what the look has on the present page.
func (p *makerPanel) refresh(look *avatar.Look) {
	page := p.page()
	p.heading.Text, p.caption.Text = page.title, page.color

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

// splitScreen returns the panel's box, and the room for the figure: beside it, or above it in an upright window.
func splitScreen(screen gmath.Vec, dyeing bool) (panel, stage gmath.Rect) {
	const widthShare, heightShare, widestSpread, roomyHeight = 0.64, 0.64, 1100, 700

	height := float64(makerHeight)
	if dyeing {
		height = dyeHeight
	} else if screen.Y >= roomyHeight {
		height += headingHeight + widget.Gap
	}

	if screen.X < screen.Y {
		height = min(height, screen.Y*heightShare)
		panel = widget.Across(screen, screen.Y-widget.Margin-height, makerWidth, height)

		return panel, widget.Box(0, 0, screen.X, panel.Min.Y)
	}

	height = min(height, screen.Y-2*widget.Margin)
	width, both := min(makerWidth, screen.X*widthShare), widget.Across(screen, 0, widestSpread, screen.Y)
	panel = widget.Box(both.Max.X-width, (screen.Y-height)/2, width, height)
	both.Max.X = panel.Min.X

	return panel, both
}

func (p *makerPanel) layout(screen gmath.Vec, device input.Device, dyeing bool) {
	panel, stage := splitScreen(screen, dyeing)
	p.backing.Show(panel)
	p.layoutHint(stage, device)

	stack := widget.Inside(panel)

	if dyeing || panel.Height() > makerHeight {
		p.heading.Show(stack.Row(headingHeight))
	}

	switch {
	case dyeing:
		p.caption.Show(stack.Row(captionHeight))
	case panel.Height() < makerHeight:
		p.tabs.Show(stack.Row(widget.Target))
		p.layoutShapesInOneRow(&stack)
	default:
		p.tabs.Show(stack.Row(widget.Target))
		p.layoutShapes(&stack)
	}

	const swatchPitch, swatchesInRow = 48, 9

	// The buttons stay at the foot of the panel, however full the page is.
	rest := stack.Row(0)
	room := panel.Max.Y - widget.Padding - widget.Target - widget.Gap - rest.Min.Y
	rows := (p.swatches.Cells() + swatchesInRow - 1) / swatchesInRow

	p.swatches.Show(widget.Box(rest.Min.X, rest.Min.Y, rest.Width(), min(room, float64(rows*swatchPitch))))
	stack.Row(room - widget.Gap)
	stack.Grid(3, p.shuffle, p.cancel, p.done)
}

func (p *makerPanel) layoutShapes(stack *widget.Stack) {
	for index, name := range p.page().shapes {
		if p.heading.Shown() && name == p.heading.Text {
			name = "Style"
		}

		p.shapes[index].Text = name
		p.shapes[index].Show(stack.Row(widget.Target))
	}

	p.caption.Show(stack.Row(captionHeight))
}

// layoutShapesInOneRow suits a short window. The choices give up their names.
func (p *makerPanel) layoutShapesInOneRow(stack *widget.Stack) {
	shapes := p.shapes[:len(p.page().shapes)]
	for _, shape := range shapes {
		shape.Text = ""
	}

	stack.Grid(mostShapes, shapes...)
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
