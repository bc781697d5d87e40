package sim

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/mode"
	"farshore/game/sim/widget"
	"farshore/input"
)

// The height of a row in the list of controls. Rather than go under shortestRow, the list takes more sheets.
const shortestRow, tallestRow = 22, 32

// controlsPage lists the controls of one device, a sheet at a time.
type controlsPage struct {
	lessons []mode.Lesson
	device  input.Device
	// sheet counts from 0. Every device has as many sheets.
	sheet, sheets int

	panel, choice, back *widget.Widget
	titles, hows        []*widget.Widget
}

func newControlsPage(set *widget.Set, lessons []mode.Lesson, back func()) *controlsPage {
	lessons = slices.DeleteFunc(slices.Clone(lessons), func(lesson mode.Lesson) bool { return lesson.Title == "" })
	page := &controlsPage{lessons: lessons, sheets: 1}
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

	page.choice = set.Add(widget.Widget{Kind: widget.Choice, Name: "controls.device", OnStep: page.turn})
	page.back = set.Add(widget.Widget{Kind: widget.Primary, Name: "controls.back", Text: "Back", Default: true, OnUse: back})

	return page
}

// turn goes through the sheets, and on to the next device's.
func (p *controlsPage) turn(by int) {
	all := input.Devices * p.sheets
	next := (int(p.device)*p.sheets + p.sheet + by + all) % all

	p.showSheet(input.Device(next/p.sheets), next%p.sheets)
}

func (p *controlsPage) showDevice(device input.Device) {
	p.showSheet(device, 0)
}

func (p *controlsPage) showSheet(device input.Device, sheet int) {
	p.device, p.sheet, p.choice.Detail = device, sheet, device.String()

	if p.sheets > 1 {
		p.choice.Detail = fmt.Sprintf("%s %d/%d", device, sheet+1, p.sheets)
	}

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
	const width, titleShare = 380, 0.42

	room, most := screen.Y-2*widget.Margin-2*widget.Padding-widget.Target, p.mostRows()

	if sheets := (most-1)/max(1, int(room/shortestRow)) + 1; sheets != p.sheets {
		p.sheets = sheets
		p.showDevice(p.device)
	}

	// Every sheet gets the same panel, so that its buttons stay put.
	perSheet := (most-1)/p.sheets + 1
	count := float64(perSheet)
	pitch := min(tallestRow, room/count)
	p.panel.Show(widget.Dialog(screen, width, pitch*count+widget.Target))

	stack, listed := widget.Inside(p.panel.Box), 0

	for index, how := range p.hows {
		if how.Text == "" {
			continue
		}

		if listed++; (listed-1)/perSheet != p.sheet {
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
