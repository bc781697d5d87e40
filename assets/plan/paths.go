package plan

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/relief"
)

const (
	// PathHalfWidth is how far a path reaches to each side of its middle.
	PathHalfWidth = 1.5
	// PathSight is the furthest that [ToPath] looks.
	PathSight = 12
)

// Path is a way from one site to another.
type Path struct {
	// Points run along its middle, a few metres apart.
	Points []gmath.Vec
	// sight holds all that is within PathSight of it.
	sight gmath.Rect
}

// The paths. All but the last start at the plaza's rim.
var (
	ToBeach    = newPath([]gmath.Vec{{X: 14}, {X: 24}, {X: 34, Y: 2.5}, {X: 46, Y: -1}, {X: 58}})
	ToMeadow   = newPath([]gmath.Vec{{Y: 14}, {Y: 26}, {X: 4, Y: 44}, {X: -4, Y: 66}, {Y: 84}, {Y: 94}})
	ToStarGate = newPath([]gmath.Vec{{X: -14}, {X: -50}})
	ToRuins    = newPath([]gmath.Vec{
		{Y: -14}, {Y: -30}, {X: 5, Y: -56}, {X: -12, Y: -88}, {X: -48, Y: -102},
		{X: -66, Y: -134}, {X: -100, Y: -134}, {X: -116, Y: -150}, {X: -124, Y: -161},
	})
	ToLookout = newPath([]gmath.Vec{
		{X: -164, Y: -176}, {X: -184, Y: -172}, {X: -222, Y: -156}, {X: -258, Y: -150}, {X: -268, Y: -176},
		{X: -244, Y: -194}, {X: -228, Y: -218}, {X: -212, Y: -236}, {X: -198, Y: -238},
	})
)

// Paths lists every path.
func Paths() [5]*Path {
	return [...]*Path{ToBeach, ToMeadow, ToStarGate, ToRuins, ToLookout}
}

// newPath rounds a line's corners off by cutting them, as Chaikin does.
func newPath(points []gmath.Vec) *Path {
	const cuts = 2

	for range cuts {
		rounded := []gmath.Vec{points[0]}

		for index, to := range points[1:] {
			rounded = append(rounded, points[index].LinearInterpolate(to, 0.25), points[index].LinearInterpolate(to, 0.75))
		}

		rounded = append(rounded, points[len(points)-1])
		points = rounded
	}

	sight := gmath.Rect{Min: points[0], Max: points[0]}

	for _, point := range points {
		sight.Min = gmath.Vec{X: min(sight.Min.X, point.X-PathSight), Y: min(sight.Min.Y, point.Y-PathSight)}
		sight.Max = gmath.Vec{X: max(sight.Max.X, point.X+PathSight), Y: max(sight.Max.Y, point.Y+PathSight)}
	}

	return &Path{Points: points, sight: sight}
}

// ToPath returns the distance to the middle of the nearest path, or [PathSight] if that is less.
func ToPath(at gmath.Vec) float64 {
	const longestStretch = 10

	nearest := float64(PathSight)

	for _, path := range Paths() {
		if !path.sight.Contains(at) {
			continue
		}

		for index, to := range path.Points[1:] {
			if math.Abs(to.X-at.X)+math.Abs(to.Y-at.Y) < 2*(PathSight+longestStretch) {
				nearest = min(nearest, relief.DistanceToSegment(at, path.Points[index], to))
			}
		}
	}

	return nearest
}
