package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	surveyVertices = 768
	// mostSurveyed is how many of a file's clips are watched.
	mostSurveyed = 32
)

// A survey's metres are those of a body whose longest side is StandardHeight.
const (
	loopSlack   = 0.08 // metres by which the mean vertex may end away from where it began
	steppingBar = 0.6  // the share of the soles' path that goes one way, in a clip that steps
	// highestLift is of a foot's swing. The tip of something that spins rises as far as it swings.
	highestLift = 0.8
	restingSlip = 0.1 // of the stride; a slower sole stays put
	mostRest    = 0.4 // of the time; a lunge rests for longer, and is no gait
)

// survey watches clips before it is known which is which, or which way is up.
type survey struct {
	character *Character
	shape     *render3d.Geometry
	sample    *probe
	// bounds are in the file's units, at rest.
	bounds box
}

// habit is how a clip moves the body. Lengths are in metres.
type habit struct {
	clip  int
	loops bool

	front mgl32.Vec3 // the way that its soles push hardest
	push  push
	speed float32 // over the ground, a second
	lift  float32 // of the busiest sole, as a share of its swing
	rests float32 // the share of the time for which the lowest sole stays put

	height    float32 // of the body's middle above its lowest point, on average
	clearance float32 // between the least and the greatest height of its lowest point
	stir      float32 // how far its busiest vertex goes in a second
	leaps     bool
}

func (c *Character) newSurvey(pause func()) *survey {
	c.stance, c.Fit = c.rest, mgl32.Ident4()

	shape := c.shape(pause)
	sample := newProbe(c, shape, surveyVertices, anyVertex, pause)

	return &survey{character: c, shape: shape, sample: sample, bounds: boxBelow(sample.standing.points, math.MaxFloat32)}
}

// watch plays a clip with the body turned. It overwrites the character's Fit.
func (s *survey) watch(index int, turn mgl32.Quat) habit {
	size := s.bounds.size()
	scale := StandardHeight / max(size.X(), size.Y(), size.Z())

	s.character.Fit = mgl32.Scale3D(scale, scale, scale).Mul4(turn.Mat4())
	s.sample.stand()

	played := whole(withCompanions(s.character.Clips, index))
	played.keepOnTheSpot(s.sample)

	steps := filmSteps(s.sample, played.clip, played.drift)
	seen := habit{clip: index, loops: steps.gap() < loopSlack, stir: steps.longestPath() / played.seconds, leaps: leaps(steps.frames)}

	for _, front := range compass() {
		if push := steps.push(front); push.share > seen.push.share {
			seen.front, seen.push = front, push
		}
	}

	seen.speed, seen.lift = seen.push.stride/played.seconds, steps.lift(seen.front)
	seen.rests = steps.shareBelow(restingSlip * seen.push.stride)
	seen.height, seen.clearance = steps.heights()

	return seen
}

// compass returns the four ways along the ground, with glTF's front first.
func compass() [4]mgl32.Vec3 {
	return [...]mgl32.Vec3{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}}
}

// strides reports whether the feet keep swinging along the ground. In a run's flight they show little of which way.
func (h habit) strides() bool {
	return h.loops && h.push.share > leastPushing && h.push.stride > shortestStride && h.lift < highestLift && h.rests < mostRest
}

// steps reports whether the feet drive the body one way.
func (h habit) steps() bool {
	return h.strides() && h.push.share > steppingBar
}

// treads reports whether the feet plainly push along a level floor.
func (h habit) treads() bool {
	const roughestFloor = 0.15 // of the stride

	return h.steps() && h.push.share > clearPush && h.clearance < roughestFloor*h.push.stride
}

// gap returns how far the mean vertex ends from where it began.
func (f *footage) gap() (mean float32) {
	first, last := f.frames[0].points, f.frames[len(f.frames)-1].points

	for vertex, point := range first {
		mean += last[vertex].Sub(point).Len() / float32(len(first))
	}

	return mean
}

// shareBelow returns the share of the slips that are shorter than some metres.
func (f *footage) shareBelow(length float32) (share float32) {
	for _, slip := range f.slips {
		if slip.way.Len() < length {
			share += 1 / float32(len(f.slips))
		}
	}

	return share
}

// longestPath returns how far the busiest vertex travels.
func (f *footage) longestPath() float32 {
	paths := make([]float32, len(f.frames[0].points))

	for index, frame := range f.frames[1:] {
		for vertex, point := range frame.points {
			paths[vertex] += point.Sub(f.frames[index].points[vertex]).Len()
		}
	}

	return slices.Max(paths)
}

// lift returns how far the sole that swings furthest toward front rises, as a share of that swing.
func (f *footage) lift(front mgl32.Vec3) (share float32) {
	var widest float32

	path := make([]mgl32.Vec3, len(f.frames))

	for _, planted := range f.frames {
		sole := planted.sole()

		for index, frame := range f.frames {
			path[index] = frame.points[sole]
		}

		size := boxBelow(path, math.MaxFloat32).size()
		if swing := mgl32.Abs(size.Dot(front)); swing > widest {
			widest, share = swing, size.Y()/swing
		}
	}

	return share
}

// heights returns the mean height of the body's middle above its lowest point, and how far that point rises and falls.
func (f *footage) heights() (middle, clearance float32) {
	low, high := f.frames[0].lowest, f.frames[0].lowest

	for _, frame := range f.frames {
		middle += (frame.center.Y() - frame.lowest) / float32(len(f.frames))
		low, high = min(low, frame.lowest), max(high, frame.lowest)
	}

	return middle, high - low
}

// sole returns the index of the lowest point.
func (f frame) sole() int {
	return max(slices.IndexFunc(f.points, func(point mgl32.Vec3) bool { return point.Y() == f.lowest }), 0)
}
