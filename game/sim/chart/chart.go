// Package chart is the map's logic: what part of the world is in view, which places
// are marked and where their names go, and what fingers do to it. It draws nothing.
package chart

import (
	"cmp"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

const (
	// openingSpan is the metres across the screen's shorter side as the chart opens, and
	// openingScale the most metres in a pixel then, so that a phone shows the landmarks too.
	openingSpan, openingScale = 1750, 2.6
	// tourReach is how far from the player the places lie that are gone through in turn.
	tourReach = 2 * world.IslandSpacing // metres
)

// Chart is a map of one land. Those who draw it change nothing.
type Chart struct {
	Land *world.Land
	View Viewport
	// Marks are the places in view, and People the other players, as last arranged.
	Marks, People []Mark
	// Chosen is the place that is picked.
	Chosen Place

	goal  Viewport
	known map[world.Berth]Place
	taken []gmath.Rect

	// tour has the places round the player, the nearest first, and turn is the index of the last one visited.
	tour []Place
	turn int

	fingers fingers
}

// Open shows a land round a spot, and picks that.
func (c *Chart) Open(land *world.Land, screen, at gmath.Vec, yaw float64) {
	c.Land, c.known, c.fingers = land, map[world.Berth]Place{}, fingers{}
	c.goal = Viewport{Middle: at, Scale: min(openingScale, openingSpan/min(screen.X, screen.Y)), Screen: screen}
	c.goal.keepInRange()

	// It settles in from a little closer, as if the player rose into the air.
	c.View = c.goal
	c.View.Scale *= 0.8
	c.Chosen = PlaceAt(land, at, yaw)
	c.planTour(at)
}

func (c *Chart) planTour(from gmath.Vec) {
	c.tour, c.turn = c.tour[:0], -1

	c.Land.VisitIslands(from.X, from.Y, tourReach, func(island world.Island) {
		switch {
		case island.Biome == world.Home:
			for _, landmark := range world.Landmarks() {
				c.tour = append(c.tour, landmarkPlace(&landmark))
			}
		case !island.IsIslet():
			c.tour = append(c.tour, c.know(&island))
		}
	})

	slices.SortStableFunc(c.tour, func(a, b Place) int { return cmp.Compare(a.At.DistanceTo(from), b.At.DistanceTo(from)) })

	if len(c.tour) > 0 && c.tour[0].At.DistanceTo(from) < landmarkReach {
		c.turn = 0
	}
}

// Resize fits the chart to a screen.
func (c *Chart) Resize(screen gmath.Vec) {
	if screen != c.View.Screen {
		c.goal.Screen = screen
		c.goal.keepInRange()
		c.View = c.goal
	}
}

// Step glides the view on by one step.
func (c *Chart) Step() {
	c.View.approach(&c.goal)
}

// Turn picks the next place further from the player (1), or nearer (-1), and brings it to the middle.
func (c *Chart) Turn(by int) {
	c.turn = (max(c.turn+by, -1) + len(c.tour)) % len(c.tour)
	c.Show(c.tour[c.turn])
}

// Show picks a place, and brings it to the middle.
func (c *Chart) Show(place Place) {
	c.Chosen, c.goal.Middle = place, place.At

	if place.Rank == Landmark {
		c.goal.Scale = min(c.goal.Scale, openingScale)
	}
}

// Zoom magnifies the middle of the view by a factor.
func (c *Chart) Zoom(factor float64) {
	c.goal.zoom(factor, c.goal.Screen.Mulf(0.5))
}

// Steer moves the view by so many pixels, and picks what is then in its middle.
func (c *Chart) Steer(pixels gmath.Vec) {
	c.goal.pan(pixels.Neg())
	c.pick(c.View.Pixel(c.goal.Middle))
}

func (c *Chart) pick(pixel gmath.Vec) {
	if mark := c.markAt(pixel); mark != nil {
		c.Chosen = mark.Place
	} else {
		c.Chosen = PlaceAt(c.Land, c.View.Spot(pixel), 0)
		c.Chosen.rough = true
	}
}
