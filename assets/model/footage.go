package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// How closely the feet are followed.
const (
	footRate      = 60 // frames a second
	fewestFootage = 48 // frames
	mostFootage   = 192
)

// soleDepth is how many metres above the floor a foot still counts as down.
const soleDepth = 0.005

// footage is a gait's feet, as it plays on the spot.
type footage struct {
	frames []frame
	slips  []slip
}

// slip is how the lowest point of one frame moves.
type slip struct {
	way    mgl32.Vec3 // metres over the ground, were it kept up for the whole clip
	height float32
}

// push is how a gait's soles drive the body one way.
type push struct {
	share  float32 // of their whole path
	stride float32 // metres for the whole clip
	floor  float32 // the height at which they do it
}

func filmSteps(feet *probe, clip *render3d.Clip, drift mgl32.Vec3) footage {
	count := int(mgl32.Clamp(clip.Duration*footRate, fewestFootage, mostFootage))
	steps := footage{frames: feet.across(clip, count)}

	for index, frame := range steps.frames {
		for vertex, point := range frame.points {
			frame.points[vertex] = point.Sub(drift.Mul(float32(index) / float32(count)))
		}
	}

	for index, frame := range steps.frames[:count] {
		sole := frame.sole()
		way := steps.frames[index+1].points[sole].Sub(frame.points[sole])

		steps.slips = append(steps.slips, slip{render3d.Level(way).Mul(float32(count)), frame.lowest})
	}

	return steps
}

// push measures the slips that go away from front. Each counts by its length, so a foot that lingers counts for little.
func (f *footage) push(front mgl32.Vec3) push {
	backward := slices.DeleteFunc(slices.Clone(f.slips), func(s slip) bool { return -s.way.Dot(front) <= s.way.Len()/math.Sqrt2 })
	if len(backward) == 0 {
		return push{}
	}

	result := push{share: pathOf(backward) / pathOf(f.slips), floor: median(backward, func(s slip) float32 { return s.height })}

	// In a run's flight the lowest foot also goes backward, but more slowly than the ground.
	planted := slices.DeleteFunc(backward, func(s slip) bool { return s.height > result.floor+soleDepth })
	result.stride = median(planted, func(s slip) float32 { return -s.way.Dot(front) })

	return result
}

func pathOf(slips []slip) (path float32) {
	for _, slip := range slips {
		path += slip.way.Len()
	}

	return path
}

// median returns the measure that half of some slips' path is below.
func median(slips []slip, measure func(slip) float32) float32 {
	slices.SortFunc(slips, func(a, b slip) int { return cmp.Compare(measure(a), measure(b)) })

	for remaining := pathOf(slips) / 2; len(slips) > 1 && remaining > slips[0].way.Len(); slips = slips[1:] {
		remaining -= slips[0].way.Len()
	}

	return measure(slips[0])
}

// cycles counts how often the point that goes furthest swings from back to front.
func (f *footage) cycles() float32 {
	widest, back, front := f.widestSwing()

	var (
		swings float32
		behind bool
	)

	// The first lap only learns which end the point was at last.
	for lap := range 2 {
		for _, frame := range f.frames {
			share := (frame.points[widest].Z() - back) / (front - back)
			if behind && share > 0.75 {
				swings += float32(lap)
			}

			behind = share < 0.25 || behind && share <= 0.75
		}
	}

	return max(swings, 1)
}

func (f *footage) widestSwing() (widest int, back, front float32) {
	for vertex, start := range f.frames[0].points {
		low, high := start.Z(), start.Z()

		for _, frame := range f.frames {
			low, high = min(low, frame.points[vertex].Z()), max(high, frame.points[vertex].Z())
		}

		if high-low > front-back {
			widest, back, front = vertex, low, high
		}
	}

	return widest, back, front
}
