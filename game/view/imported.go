package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// pulseRate is how fast the stand-in for a model that is loading pulses.
const pulseRate = 0.8 // a second

// tailoring is what the player's changes have made of an imported figure.
type tailoring struct {
	// bleached is the model without its hues, for a dye to colour. It is nil until it has been made.
	bleached  *render3d.Model
	bleaching bool

	// made is the figure with the bearing; it may be nil.
	made    *Figure
	bearing model.Bearing
}

// tailored returns a figure as the player has turned it, and pale if they have dyed it.
func (c *cast) tailored(figure *Figure, s *sim.Sim, id string) *Figure {
	bearing, dyed := s.Bearing(id), s.Dye(id) != sim.NoDye
	if figure == nil || bearing == (model.Bearing{}) && !dyed {
		return figure
	}

	own := &figure.tailoring
	if own.made == nil || own.bearing != bearing {
		own.made, own.bearing = &Figure{character: figure.character.Turned(bearing)}, bearing
	}

	own.made.model = figure.model

	switch {
	case dyed && own.bleached != nil:
		own.made.model = own.bleached
	case dyed && !own.bleaching:
		c.unbleached = figure
	}

	return own.made
}

// Bleaching returns a job that a dyed figure waits for, and what to do when it ends. Both are nil if there is none.
func (v *View) Bleaching() (work func(pause func()), done func()) {
	figure := v.cast.unbleached
	if figure == nil {
		return nil, nil
	}

	var bleached *render3d.Model

	v.cast.unbleached, figure.tailoring.bleaching = nil, true

	return func(pause func()) { bleached = figure.model.Bleached(pause) }, func() { figure.tailoring.bleached = bleached }
}

// fitRoom returns the scale at which an imported figure keeps to its room in the row. The game's own are made to.
func fitRoom(standing *sim.Figure, figure *Figure) float64 {
	if !sim.IsFile(standing.Character) {
		return 1
	}

	// From the side of the picture, much of its length shows too.
	const lengthShown = 0.8

	sideways, anyWay := figure.character.Reach()

	return min(1, standing.Room/gmath.Lerp(float64(anyWay), float64(max(sideways, anyWay*lengthShown)), standing.Aside))
}

// addSilhouette holds the place of an import that is loading, with a dark figure that pulses.
func (c *cast) addSilhouette(on *stage.Stage, standing *sim.Figure) {
	figure := c.figures[assets.DefaultCharacter]
	if figure == nil || !sim.IsFile(standing.Character) {
		return
	}

	silhouette := &c.row[standing.Index]
	silhouette.wear(figure)
	silhouette.act(model.Idle, on.Elapsed, 0)

	light := float32(0.05 + 0.05*math.Sin(2*math.Pi*pulseRate*on.Seconds))
	silhouette.show(on, &actor.Pose{Place: standing.Place, Yaw: standing.Yaw}, standing.Scale).Tint = mgl32.Vec4{light / 2, light, 2 * light, 1}
}
