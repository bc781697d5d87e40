package soundscape

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/ease"
	"farshore/game/sound"
	"farshore/game/world"
)

const (
	bearings        = 16
	bearingsInFrame = 2

	// How far the shore and lava are looked for, in metres.
	shoreSight, lavaSight = 170, 45
)

// A survey finds something long or wide, such as the shore. Like a radar, it looks a few ways in each
// frame, and keeps the nearest point that lay each way.
type survey struct {
	points [bearings]mgl64.Vec3
	found  [bearings]bool
	next   int
}

func (s *survey) look(from mgl64.Vec3, find func(from, way gmath.Vec) (mgl64.Vec3, bool)) {
	for range bearingsInFrame {
		way := gmath.RadToVec(gmath.Rad(2 * math.Pi * float64(s.next) / bearings))
		s.points[s.next], s.found[s.next] = find(gmath.Vec{X: from.X(), Y: from.Z()}, way)
		s.next = (s.next + 1) % bearings
	}
}

// source is as loud as the nearest point, and fades to nothing at sight. It comes from all
// of them, the nearer the more, so it passes smoothly from one shore to another.
func (s *survey) source(listener *sound.Listener, reach, sight float64) (heard sound.Source) {
	weights := 0.0

	for index, point := range &s.points {
		if !s.found[index] {
			continue
		}

		part := listener.Locate(point, reach)
		part.Gain *= ease.Ramp(sight, sight/2, point.Sub(listener.Position).Len())

		heard.Gain = max(heard.Gain, part.Gain)
		heard.Toward = heard.Toward.Add(part.Toward.Mul(part.Gain * part.Gain))
		weights += part.Gain * part.Gain
	}

	if weights > 0 {
		heard.Toward = heard.Toward.Mul(1 / weights)
	}

	return heard
}

// findShore returns where the ground first crosses the sea's level, in steps that lengthen.
func findShore(land *world.Land, from, way gmath.Vec) (mgl64.Vec3, bool) {
	const firstStep, growth = 4.0, 1.6

	near, nearHeight := 0.0, land.Height(from.X, from.Y)-world.SeaLevel

	for far := firstStep; near < shoreSight; far *= growth {
		at := from.Add(way.Mulf(far))
		farHeight := land.Height(at.X, at.Y) - world.SeaLevel

		if (nearHeight > 0) != (farHeight > 0) {
			at = from.Add(way.Mulf(gmath.Lerp(near, far, nearHeight/(nearHeight-farHeight))))

			return mgl64.Vec3{at.X, world.SeaLevel, at.Y}, true
		}

		near, nearHeight = far, farHeight
	}

	return mgl64.Vec3{}, false
}

// findLava strides as far as the soil says is free of it, so it can't step over a narrow stream.
func (s *Soundscape) findLava(from, way gmath.Vec) (mgl64.Vec3, bool) {
	const near = 1.5 // metres

	if !s.ashore || s.island.Biome != world.Volcano {
		return mgl64.Vec3{}, false
	}

	for gone := 0.0; gone < lavaSight; {
		at := from.Add(way.Mulf(gone))
		free := s.island.Soil(at.X, at.Y).ToPath - plan.PathHalfWidth

		if free < 0 {
			return mgl64.Vec3{at.X, s.island.Height(at.X, at.Y), at.Y}, true
		}

		gone += free + near
	}

	return mgl64.Vec3{}, false
}
