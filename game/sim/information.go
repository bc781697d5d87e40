package sim

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/chart"
	"farshore/game/sim/widget"
)

// informationInterval is how often the panel is rewritten: slowly enough to be read. No other step allocates for it.
const informationInterval = actor.StepsPerSecond / 2 // steps

// The panel's rows.
const (
	rowPosition = iota
	rowPlayers
	rowConnection
	rowFrame
	rowTriangles
	rowWorld
	rowArea
	informationRows
)

// FrameCost is what it took to show a frame.
type FrameCost struct {
	// Seconds is the time from the frame before.
	Seconds   float64
	Triangles int
}

// information is the panel of figures on where the player is and how the game runs.
type information struct {
	sim *Sim
	on  bool

	// frames have been measured since the panel was written. They took seconds in all, and the slowest took longest.
	frames           int
	seconds, longest float64
	triangles        int

	panel          *widget.Widget
	titles, values [informationRows]*widget.Widget
	areas          [9]*widget.Widget
}

func newInformation(s *Sim) *information {
	i := &information{sim: s, panel: s.widgets.Add(widget.Widget{Kind: widget.Panel, Name: "information.panel"})}

	for row, title := range [informationRows]string{"Position", "Players", "Connection", "Frame", "Triangles", "World", "Area"} {
		i.titles[row] = s.widgets.Add(widget.Widget{
			Kind: widget.Label, Name: "information.title." + title, Text: title, Size: widget.Small, Align: widget.Left, Tone: widget.Muted,
		})
		i.values[row] = s.widgets.Add(widget.Widget{
			Kind: widget.Label, Name: "information." + title, Text: "–", Size: widget.Small, Align: widget.Right,
		})
	}

	for index := range i.areas {
		i.areas[index] = s.widgets.Add(widget.Widget{Kind: widget.Cell, Name: fmt.Sprint("information.held.", index)})
	}

	return i
}

// Measure tells the information panel of a frame that has been drawn.
func (s *Sim) Measure(cost FrameCost) {
	if i := s.information; i.on {
		i.frames++
		i.seconds, i.longest, i.triangles = i.seconds+cost.Seconds, max(i.longest, cost.Seconds), cost.Triangles
	}
}

func (i *information) toggle() {
	if i.on = !i.on; i.on {
		i.write()
	}
}

func (i *information) step() {
	if i.on && i.sim.clock.steps%informationInterval == 0 {
		i.write()
	}
}

func (i *information) write() {
	s := i.sim
	place, status := s.player.Place, s.friends.status
	own := place.Area()

	i.values[rowPosition].Text = fmt.Sprintf("%.1f, %.1f, %.1f", place.X, place.Y, place.Z)
	i.values[rowPlayers].Text = fmt.Sprint(status.Others + 1)
	i.values[rowConnection].Text = status.State.String()
	i.values[rowWorld].Text = fmt.Sprintf("%d · %s", s.land.Seed(), chart.PlaceAt(s.land, s.player.Spot(), 0).Name)
	i.values[rowArea].Text = fmt.Sprintf("%d, %d", own.X, own.Z)

	for index, area := range s.held.Areas() {
		i.areas[index].Text, i.areas[index].On = fmt.Sprintf("%d, %d", area.X, area.Z), area == own
	}

	if i.seconds > 0 {
		mean := i.seconds / float64(i.frames)
		i.values[rowFrame].Text = fmt.Sprintf("%.1f ms · worst %.0f · %.0f fps", mean*1000, i.longest*1000, 1/mean)
		i.values[rowTriangles].Text = fmt.Sprint(i.triangles)
		i.frames, i.seconds, i.longest = 0, 0, 0
	}
}

// layout puts the panel under the status, and squeezes its rows on a short screen.
func (i *information) layout(screen gmath.Vec) {
	const width, tallestRow, titleWidth, areaRows, cellGap = 300, 21, 76, 3, 3

	if !i.on {
		return
	}

	top := float64(hudHeight + widget.Gap)
	pitch := min(tallestRow, (screen.Y-top-widget.Margin-2*widget.Padding)/(informationRows+areaRows+1))
	across := min(width, screen.X-2*widget.Margin-widget.Target-widget.Gap)

	i.panel.Show(widget.Box(widget.Margin, top, across, pitch*(informationRows+areaRows+1)+2*widget.Padding))
	stack := widget.Inside(i.panel.Box)

	for index := range informationRows {
		row := stack.Row(pitch - widget.Gap)
		i.titles[index].Show(widget.Box(row.Min.X, row.Min.Y, titleWidth, pitch))
		i.values[index].Show(widget.Box(row.Min.X+titleWidth, row.Min.Y, row.Width()-titleWidth, pitch))
	}

	grid := stack.Row(pitch * (areaRows + 1))
	size := grid.Size().Divf(areaRows)

	for index, area := range i.areas {
		corner := grid.Min.Add(size.Mul(gmath.Vec{X: float64(index % areaRows), Y: float64(index / areaRows)}))
		area.Show(widget.Box(corner.X+cellGap/2.0, corner.Y+cellGap, size.X-cellGap, size.Y-cellGap))
	}
}
