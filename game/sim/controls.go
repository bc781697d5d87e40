package sim

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/mode"
	"farshore/game/sim/widget"
	"farshore/input"
)

// controlsPage lists the controls of one device.
type controlsPage struct {
	lessons []mode.Lesson
	device  input.Device

	panel, choice, back *widget.Widget
	titles, hows        []*widget.Widget
}

func newControlsPage(set *widget.Set, lessons []mode.Lesson, back func()) *controlsPage {
	lessons = slices.DeleteFunc(slices.Clone(lessons), func(lesson mode.Lesson) bool { return lesson.Title == "" })
	page := &controlsPage{lessons: lessons}
	page.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "controls.panel"})

	for _, lesson := range lessons {
		page.titles = append(page.titles, set.Add(widget.Widget{
			Kind: widget.Label, Name: "controls.title." + lesson.ID, Text: lesson.Title,
			Align: widget.Left, Tone: widget.Muted,
		}))
		page.hows = append(page.hows, set.Add(widget.Widget{
			Kind: widget.Label, Name: "controls.how." + lesson.ID, Align: widget.Right,
		}))
	}

	page.choice = set.Add(widget.Widget{Kind: widget.Choice, Name: "controls.device", OnStep: func(by int) {
		page.showDevice(input.Device((int(page.device) + by + input.Devices) % input.Devices))
	}})
	page.back = set.Add(widget.Widget{Kind: widget.Primary, Name: "controls.back", Text: "Back", Default: true, OnUse: back})

	return page
}

func (p *controlsPage) showDevice(device input.Device) {
	p.device, p.choice.Detail = device, device.String()

	for index, lesson := range p.lessons {
		p.hows[index].Text = lesson.How[device]
	}
}

// mostRows returns the number of controls on the device that has the most.
func (p *controlsPage) mostRows() (most int) {
	for device := range input.Devices {
		rows := 0

		for index := range p.lessons {
			if p.lessons[index].How[device] != "" {
				rows++
			}
		}

		most = max(most, rows)
	}

	return most
}

func (p *controlsPage) layout(screen gmath.Vec) {
	const width, tallestRow, titleShare = 380, 32, 0.42

	// Every device gets the same panel, so that its buttons stay put.
	count := float64(p.mostRows())
	pitch := min(tallestRow, (screen.Y-2*widget.Margin-2*widget.Padding-widget.Target)/count)
	p.panel.Show(widget.Dialog(screen, width, pitch*count+widget.Target))

	stack := widget.Inside(p.panel.Box)

	for index, how := range p.hows {
		if how.Text == "" {
			continue
		}

		row := stack.Row(pitch - widget.Gap)
		row.Min.X, row.Max.X = row.Min.X+widget.Margin, row.Max.X-widget.Margin
		split := row.Width() * titleShare
		p.titles[index].Show(widget.Box(row.Min.X, row.Min.Y, split, row.Height()))
		how.Show(widget.Box(row.Min.X+split, row.Min.Y, row.Width()-split, row.Height()))
	}

	stack = widget.Inside(p.panel.Box)
	stack.Row(pitch*count - widget.Gap)
	stack.Grid(2, p.choice, p.back)
}
