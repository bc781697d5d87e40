package chart

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/game/world"
)

const (
	// Landmarks and islets show while a pixel has fewer metres than these.
	landmarkScale, isletScale = 3.2, 5.5
	// spotScale is the same for picking a spot on an island, not all of it. At home that begins with the landmarks.
	spotScale = 1.3
	// pinRadius is the room that a pin or an arrow keeps clear of names.
	pinRadius = 9 // pixels
	// maxNamed is how many of the people, from the first, are given room for their names.
	maxNamed = 60
	// maxKnown bounds the islands whose names are kept.
	maxKnown = 2048
)

// Mark is a place that is on the screen.
type Mark struct {
	Place

	// Pixel is where it is, and Label the room for its name, which is empty if there is none.
	Pixel gmath.Vec
	Label gmath.Rect
	// TextSize is the name's pixels to the em.
	TextSize float64
	// radius is an island's, or the plaza's, in pixels.
	radius float64
}

// Arrange finds the places in view and room for their names, clear of the boxes given and of the people.
func (c *Chart) Arrange(player gmath.Vec, covered ...gmath.Rect) {
	c.gather()

	c.taken = append(c.taken[:0], covered...)
	c.taken = append(c.taken, around(c.View.Pixel(player), pinRadius+3))

	for index := range c.Marks {
		if mark := &c.Marks[index]; mark.Rank == Landmark {
			c.taken = append(c.taken, around(mark.Pixel, pinRadius-2))
		}
	}

	for _, rank := range [...]Rank{Landmark, Island, Islet} {
		for index := range c.Marks {
			if mark := &c.Marks[index]; mark.Rank == rank {
				c.label(mark)
			}
		}
	}

	named := c.People[:min(len(c.People), maxNamed)]

	for index := range named {
		c.taken = append(c.taken, around(named[index].Pixel, pinRadius-3))
	}

	for index := range named {
		c.label(&named[index])
	}
}

func (c *Chart) gather() {
	view := &c.View
	screen := gmath.Rect{Max: view.Screen}
	c.Marks = c.Marks[:0]

	c.Land.VisitIslands(view.Middle.X, view.Middle.Y, view.Screen.Len()/2*view.Scale, func(island world.Island) {
		pixel, radius := view.Pixel(gmath.Vec{X: island.X, Y: island.Z}), island.Radius/view.Scale

		if around(pixel, radius).Intersects(screen) && (!island.IsIslet() || view.Scale < isletScale) {
			c.Marks = append(c.Marks, Mark{Place: c.know(&island), Pixel: pixel, radius: radius})
		}
	})

	for _, landmark := range world.Landmarks() {
		place := landmarkPlace(&landmark)

		if pixel := view.Pixel(place.At); view.Scale < landmarkScale && screen.Contains(pixel) {
			c.Marks = append(c.Marks, Mark{Place: place, Pixel: pixel, radius: pavedRadius(&landmark) / view.Scale})
		}
	}
}

func pavedRadius(landmark *world.Landmark) float64 {
	if landmark.X == 0 && landmark.Z == 0 {
		return world.PlazaRadius
	}

	return 0
}

// know returns an island's place, and makes its name only once.
func (c *Chart) know(island *world.Island) Place {
	place, ok := c.known[island.Berth]
	if !ok {
		if len(c.known) == maxKnown {
			clear(c.known)
		}

		place = islandPlace(island)
		c.known[island.Berth] = place
	}

	return place
}

// label finds room for a mark's name. A pin's goes on any side. An island's goes under its coast,
// or over it while the islands are so far apart that it cannot be taken for another's.
func (c *Chart) label(mark *Mark) {
	sides := []gmath.Vec{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}}
	mark.Label, mark.TextSize = gmath.Rect{}, [...]float64{Island: 17, Landmark: 14, Islet: 13, Spot: 13}[mark.Rank]

	switch {
	case mark.Rank == Landmark, mark.Rank == Spot:
	case c.View.Scale < isletScale:
		sides = sides[:2]
	default:
		sides, mark.TextSize = sides[:1], 13
	}

	size := labelSize(mark.Name).Mulf(mark.TextSize)
	screen := gmath.Rect{Max: c.View.Screen}

	for _, out := range [...]float64{max(mark.radius*1.14, pinRadius), mark.radius/2 + pinRadius + 4} {
		for _, side := range sides {
			corner := mark.Pixel.Add(side.Mul(size.Mulf(0.5).Add(gmath.Vec{X: out, Y: out}))).Sub(size.Mulf(0.5))
			box := widget.Box(corner.X, corner.Y, size.X, size.Y)

			if screen.ContainsRect(box) && !slices.ContainsFunc(c.taken, box.Intersects) {
				mark.Label, c.taken = box, append(c.taken, box)

				return
			}
		}
	}
}

// labelSize returns room enough for a name, in ems. The painter shrinks one of unusually wide letters.
func labelSize(name string) gmath.Vec {
	const letterWidth, lineHeight, spare, mostLetters = 0.55, 1.3, 0.7, 18

	return gmath.Vec{X: float64(min(utf8.RuneCountInString(name), mostLetters))*letterWidth + spare, Y: lineHeight}
}

// markAt returns the place whose pin or name is at a pixel, or the island there, unless the chart is close enough to pick a spot on it.
func (c *Chart) markAt(pixel gmath.Vec) *Mark {
	var found *Mark

	nearest := math.Inf(1)

	for index := range c.Marks {
		mark := &c.Marks[index]
		distance, reach := mark.Pixel.DistanceTo(pixel), widget.Target/2.0

		switch {
		case mark.Label.Contains(pixel):
			distance = min(distance, reach/2)
		case mark.Rank == Island && (c.View.Scale < spotScale || mark.At.IsZero() && c.View.Scale < landmarkScale):
			continue
		}

		if distance < nearest && distance < max(reach, mark.radius*1.15) {
			found, nearest = mark, distance
		}
	}

	return found
}

func around(middle gmath.Vec, radius float64) gmath.Rect {
	return widget.Box(middle.X-radius, middle.Y-radius, 2*radius, 2*radius)
}
