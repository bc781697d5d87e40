package sim

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/assets/avatar"
	"farshore/assets/model"
	"farshore/game/actor"
	"farshore/game/sim/camera"
	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
)

// The maker's shot, in metres. The frame holds the tallest hat and the widest wings.
const (
	frameWidth, frameHeight = 1.9, 2.6
	frameMiddle             = 1.05
	makerEyeHeight          = 1.45
	makerField              = 32 * math.Pi / 180 // radians, vertical
)

const (
	previewDragTurn  = 0.012 // radians a pixel
	previewStickTurn = 4     // radians a second
	previewTurnRate  = 12    // see actor.Ease
)

// maker is the screen on which the player makes a look of their own.
type maker struct {
	sim   *Sim
	panel makerPanel
	open  bool
	// entrance is the start screen's button.
	entrance *widget.Widget

	// look is being edited, from the original, and preview is its id.
	look, original avatar.Look
	preview        string
	// own has the ids of the looks that the player has made, the oldest first.
	own []string

	// dyeing is true if the preview is an imported character, which has only its colour and bearing to choose.
	dyeing  bool
	dyes    dyes
	bearing model.Bearing

	// yaw is the figure's turn away from facing the camera, and eases to facing.
	yaw    eased
	facing float64
	// presence rises to 1 as the row makes way.
	presence eased

	pointer  int
	dragging bool
	draggedX float64

	random gmath.Rand
}

func newMaker(s *Sim, options *Options) *maker {
	m := &maker{sim: s, dyes: dyesSection().Load(options.Store)}
	m.random.SetSeed(options.Seed)

	// Tab goes on from Play to the name, so the button comes before it.
	m.entrance = s.widgets.AddBefore(s.start.play, widget.Widget{
		Kind: widget.Button, Name: "start.maker", Text: "Dress up", Icon: widget.IconTop, OnUse: m.begin,
	})

	m.panel.build(m)
	m.restore(options)

	return m
}

// layoutEntrance puts the button after the character's name, or in a narrow window, beside Play or the menu button.
func (m *maker) layoutEntrance() {
	const width = 124

	start, screen := m.sim.start, m.sim.screen
	play, beside := start.play.Box, start.next.Box.Max.X+widget.Gap

	switch {
	case beside+width+widget.Margin <= screen.X:
		m.entrance.Show(widget.Box(beside, start.next.Box.Min.Y, width, widget.Target))
	case play.Width() >= 2*width:
		m.entrance.Show(widget.Column(play, 0, 2))
		start.play.Show(widget.Column(play, 1, 2))
	default:
		m.entrance.Show(m.sim.hud.corner(1))
	}
}

func (m *maker) begin() {
	m.sim.widgets.Focus(m.panel.tabs)
	m.sim.start.letGo()

	turned := actor.WrapAngle(m.sim.start.row.chosenYaw() - math.Pi)
	m.open, m.dragging, m.yaw = true, false, eased{previous: turned, current: turned}
	m.original, m.dyeing = m.startingLook(), false
	m.look = m.original

	m.turnTo(0)

	if IsFile(m.sim.start.row.chosen().ID) {
		m.beginDyeing()
	}

	m.sim.changeShot()
}

func (m *maker) cancel() {
	m.open = false
	m.sim.changeShot()
}

func (m *maker) done() {
	if m.dyeing {
		m.keepDye()
	} else {
		m.keep()
	}

	m.cancel()
	m.sim.cues.Signal(cue.Pick)
}

func (m *maker) shuffle() {
	if swatches := m.panel.swatches; m.dyeing {
		swatches.Chosen = (swatches.Chosen + m.random.IntRange(1, swatches.Cells()-1)) % swatches.Cells()

		return
	}

	m.look = avatar.Seeded(m.random.Uint64())
	m.changed()
}

// changed brings the preview and the panel up to date.
func (m *maker) changed() {
	m.preview = LookID(m.look)
	m.panel.refresh(&m.look)
}

// turnTo shows a page, and the side of the figure that it is about, by the shorter way round.
func (m *maker) turnTo(page int) {
	m.panel.tabs.Chosen = (page + len(m.panel.pages)) % len(m.panel.pages)
	m.facing = m.yaw.current + actor.WrapAngle(m.panel.page().yaw-m.yaw.current)
	m.changed()
}

func (m *maker) press(keys input.Keys) {
	pages := int(keys.Axis(input.ZoomOut, input.ZoomIn))

	switch {
	case keys.Has(input.Cancel):
		m.sim.cues.Signal(cue.Click)
		m.cancel()
	case keys.Has(input.Menu):
		m.done()
	case keys.Has(input.Selfie) && m.sim.mapper.Device == input.Gamepad:
		m.sim.cues.Signal(cue.Click)
		m.shuffle()
	case pages != 0 && !m.dyeing:
		m.sim.cues.Signal(cue.Tick)
		m.turnTo(m.panel.tabs.Chosen + pages)
	default:
		m.sim.navigate(keys)
	}
}

// point turns the figure by a drag that no widget wanted. It reports whether it kept the event.
func (m *maker) point(event *input.Event) bool {
	pointer, phase, ok := event.Pointer()

	switch {
	case !ok:
		return false
	case phase == input.TouchStart:
		m.pointer, m.dragging = pointer, true
	case !m.dragging || pointer != m.pointer:
		return false
	case phase == input.TouchMove:
		m.facing += (event.X - m.draggedX) * previewDragTurn
	default:
		m.dragging = false
	}

	m.draggedX = event.X

	return true
}

// step takes the sideways tilt of the gamepad's right stick.
func (m *maker) step(stick float64) {
	if !m.open {
		m.presence.approach(0, presenceRate)

		return
	}

	m.facing += stick * previewStickTurn * actor.StepSeconds
	m.yaw.approach(m.facing, previewTurnRate)
	m.presence.approach(1, presenceRate)
}

// dress puts the preview in the middle of the row, and shrinks the others away.
func (m *maker) dress(row []Figure, alpha float64) []Figure {
	const smallest = 0.02

	for index := range row {
		figure := &row[index]

		switch {
		case !figure.Middle:
			figure.Scale *= 1 - m.presence.at(alpha)
		case m.open:
			figure.Character, figure.Yaw = m.preview, math.Pi+m.yaw.at(alpha)
			figure.Room = frameWidth / 2
		}
	}

	return slices.DeleteFunc(row, func(figure Figure) bool { return figure.Scale < smallest })
}

// shot frames the figure in the part of the screen that the panel leaves.
func (m *maker) shot() camera.View {
	screen, middle := m.sim.screen, m.sim.start.row.middle
	_, stage, _ := m.panel.split(screen, m.dyeing)

	metresPerPixel := max(frameWidth/max(1, stage.Width()), frameHeight/max(1, stage.Height()))
	offset := screen.Mulf(0.5).Sub(stage.Center()).Mulf(metresPerPixel)

	view := camera.View{Eye: middle, Target: middle, FieldOfView: makerField}
	view.Target.X += offset.X
	view.Target.Y += frameMiddle - offset.Y
	view.Eye.Y += makerEyeHeight

	// What is off to one side of the picture is stretched, so the eye stands back from it.
	view.Eye.Z += math.Hypot(metresPerPixel*screen.Y/2/math.Tan(makerField/2), offset.X)

	return view
}
