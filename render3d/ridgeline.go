package render3d

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// ridgeColumns divide the view from ridgeSpread metres left for each metre ahead to as many right.
	ridgeColumns, ridgeSpread = 128, 1.6
	// ridgeBands sort the land by how far ahead it is. The first ends at firstBand, and each is twice as far as the last.
	ridgeBands, firstBand = 6, 50 // metres
	// nearestRidge is the least distance ahead at which anything is judged.
	nearestRidge = 10 // metres
)

// Ridgeline is how high solid land stands in each direction ahead of the camera.
// It tells a scene's maker what is hidden behind hills, and errs toward "seen".
// The land must have no caves or overhangs, and the camera must be above it.
type Ridgeline struct {
	// east and south are the camera's heading, of length 1.
	east, south float32
	// slopes has the steepest rise to any land within each band or a nearer one.
	slopes [ridgeBands][ridgeColumns]float32
}

// Reset forgets all land, for a camera.
func (r *Ridgeline) Reset(camera *Camera) {
	r.south, r.east = 1, 0

	if heading := (mgl32.Vec2{camera.Forward.X(), camera.Forward.Z()}); heading.Len() > 0 {
		r.east, r.south = heading.Normalize().Elem()
	}

	for column := range r.slopes[0] {
		r.slopes[0][column] = -math.MaxFloat32
	}

	for band := range r.slopes {
		r.slopes[band] = r.slopes[0]
	}
}

// Raise records a line that lies on the land's surface.
func (r *Ridgeline) Raise(line []mgl32.Vec3) {
	var (
		last sighting
		// lowest is the least slope and the furthest band since the line came into its
		// column, by a step of +1 or -1. That is 0 while it is in the one where it began.
		lowest sighting
		step   int
	)

	for index, point := range line {
		ahead, across := r.locate(point)
		if ahead < nearestRidge {
			return
		}

		next := sighting{column: columnAt(across / ahead), band: bandsWithin(ahead), slope: point.Y() / ahead}
		piece := next.lower(last)
		lowest = lowest.lower(piece)

		if index > 0 && next.column != last.column {
			onward := cmp.Compare(next.column, last.column)

			// A column counts only if the line crosses all of it.
			if onward == step {
				r.raiseColumn(last.column, lowest)
			}

			for column := max(min(last.column, next.column)+1, 0); column < min(max(last.column, next.column), ridgeColumns); column++ {
				r.raiseColumn(column, piece)
			}

			lowest, step = piece, onward
		}

		last = next
	}
}

// sighting is where the camera sees a point.
type sighting struct {
	column, band int
	slope        float32
}

// lower returns what holds for all between two sightings, but for the column.
func (s sighting) lower(other sighting) sighting {
	if other.slope < s.slope {
		s.slope = other.slope
	}

	s.band = max(s.band, other.band)

	return s
}

func (r *Ridgeline) raiseColumn(column int, to sighting) {
	if column < 0 || column >= ridgeColumns {
		return
	}

	for band := to.band; band < ridgeBands && r.slopes[band][column] < to.slope; band++ {
		r.slopes[band][column] = to.slope
	}
}

// Hides reports whether land covers all that is no higher than a point, within a radius round it.
func (r *Ridgeline) Hides(top mgl32.Vec3, radius float32) bool {
	ahead, across := r.locate(top)
	near, far := ahead-radius, ahead+radius

	band := bandsWithin(near) - 1
	if band < 0 {
		return false
	}

	first, last := columnAt(-steepest(radius-across, near, far)), columnAt(steepest(across+radius, near, far))
	if first < 0 || last >= ridgeColumns {
		return false
	}

	slope := steepest(top.Y(), near, far)

	for _, ridge := range r.slopes[band][first : last+1] {
		if ridge <= slope {
			return false
		}
	}

	return true
}

// locate returns how far a point is ahead of the camera, and to its right.
func (r *Ridgeline) locate(point mgl32.Vec3) (ahead, across float32) {
	return point.X()*r.east + point.Z()*r.south, point.Z()*r.east - point.X()*r.south
}

// steepest returns the greatest slope to an offset that is anywhere between two distances ahead.
func steepest(offset, near, far float32) float32 {
	if offset > 0 {
		return offset / near
	}

	return offset / far
}

// columnAt returns the column of a direction, in metres to the right for each ahead. It may be out of range.
func columnAt(direction float32) int {
	return int(math.Floor(float64((direction/ridgeSpread + 1) * ridgeColumns / 2)))
}

// bandsWithin counts the bands that end short of a distance.
func bandsWithin(ahead float32) int {
	count := 0
	for count < ridgeBands && ahead > float32(int(firstBand)<<count) {
		count++
	}

	return count
}
