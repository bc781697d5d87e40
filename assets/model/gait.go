package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// Seconds for two steps. Between these limits a gait's pace is in proportion to the
// ground speed, so that its feet keep their grip; any quicker looks frantic.
const (
	slowestCycle = 2
	quickestWalk = 0.38
	quickestRun  = 0.3
)

// A gait whose feet tell nothing, such as a flutter, is given these strides, in metres.
const (
	usualWalk = 2.1
	usualRun  = 3.4
)

const (
	footShare      = 0.15 // of the height; what is below it when standing is a foot
	soleDepth      = 0.02 // metres above the floor within which a foot is down
	leastGrounded  = 0.15 // the share of even a sprint for which some foot is down
	leastPushing   = 0.4  // the share of the soles that go backward, in a gait that walks
	shortestStride = 0.2  // metres
	leastOffGround = 0.04 // metres by which a gait may miss the ground and be left alone
)

// How closely the feet are followed.
const (
	footRate      = 60 // frames a second
	fewestFootage = 48 // frames
	mostFootage   = 192
)

// Stride returns the metres that two steps of Walk or Run cover, and zero for any other action.
func (c *Character) Stride(action Action) float32 {
	return c.motions[action].stride / max(c.motions[action].cycles, 1)
}

// pace returns how many times a second a gait plays at a ground speed.
func (m *motion) pace(action Action, groundSpeed float32) float32 {
	quickest := float32(quickestRun)
	if action == Walk {
		quickest = quickestWalk
	}

	return mgl32.Clamp(groundSpeed/m.stride*m.cycles, 1.0/slowestCycle, 1/quickest) / m.cycles
}

func (c *Character) feetProbe(shape *render3d.Geometry, pause func()) *probe {
	standing := c.skinInPieces(shape, c.Fit, pause)

	return newProbe(c, shape, func(vertex int) bool { return standing[vertex].Y() < footShare*c.Height }, pause)
}

func (c *Character) prepareGaits(feet *probe) {
	walk, run := &c.motions[Walk], &c.motions[Run]

	if walk.clip == nil {
		*walk = motion{seconds: 1, stride: usualWalk, cycles: 1, sway: waddle}
		*run = motion{seconds: 1, stride: usualRun, cycles: 1, sway: waddle}

		return
	}

	walk.measureGait(feet, usualWalk)

	if c.Actions[Walk] != NoClip && c.Actions[Walk] == c.Actions[Run] {
		*run = *walk

		return
	}

	run.measureGait(feet, usualRun)
	run.phase = c.phaseInStep(walk.clip, run.clip)
}

// measureGait finds the stride: the ground that the clip crosses, or else that its planted feet push back.
// It also brings the gait to the ground, which was found from another pose.
func (m *motion) measureGait(feet *probe, usual float32) {
	steps := filmSteps(feet, m.clip, m.drift)
	pushes := steps.pushes(mgl32.Vec3{0, 0, 1})
	m.stride, m.cycles = m.drift.Len(), steps.cycles()

	if m.stride == 0 && float32(len(pushes)) > leastPushing*float32(len(steps.slips)) {
		m.stride = quantile(pushes, 0.5)
	}

	if m.stride < shortestStride {
		// Clips are made for slower travel than the game's, so it takes the usual stride in about a second of clip.
		m.stride, m.cycles = usual*max(m.seconds, 1), max(m.seconds, 1)

		return
	}

	if mgl32.Abs(steps.floor) > leastOffGround {
		m.shift[1] = steps.floor
	}
}

// faceAlongGait turns a creature whose walk clearly takes it some other way than +z.
func (c *Character) faceAlongGait(feet *probe) {
	const clearShare = 0.8

	walk := c.motions[Walk]
	if walk.clip == nil {
		return
	}

	walk.keepOnTheSpot(feet)
	steps := filmSteps(feet, walk.clip, walk.drift)

	for _, front := range [...]mgl32.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 0, -1}} {
		pushes := steps.pushes(front)

		if float32(len(pushes)) > clearShare*float32(len(steps.slips)) && quantile(pushes, 0.5) > shortestStride {
			up := mgl32.Vec3{0, 1, 0}
			turn := mgl32.Mat3FromRows(up.Cross(front), up, front)

			c.Fit = turn.Mat4().Mul4(c.Fit)
			c.body = boxBelow([]mgl32.Vec3{turn.Mul3x1(c.body.min), turn.Mul3x1(c.body.max)}, math.MaxFloat32)

			return
		}
	}
}

// footage is a gait's feet, as it plays on the spot.
type footage struct {
	frames []frame
	floor  float32      // the height at which they are down
	slips  []mgl32.Vec3 // how each point that is down moves, in metres for the whole clip
}

func filmSteps(feet *probe, clip *render3d.Clip, drift mgl32.Vec3) footage {
	count := int(mgl32.Clamp(clip.Duration*footRate, fewestFootage, mostFootage))
	steps := footage{frames: feet.across(clip, count)}
	lows := make([]float32, len(steps.frames))

	for index, frame := range steps.frames {
		lows[index] = frame.lowest

		for vertex, point := range frame.points {
			frame.points[vertex] = point.Sub(drift.Mul(float32(index) / float32(count)))
		}
	}

	steps.floor = quantile(lows, leastGrounded)

	for index, frame := range steps.frames[1:] {
		for vertex, point := range frame.points {
			if before := steps.frames[index].points[vertex]; max(before.Y(), point.Y()) < steps.floor+soleDepth {
				steps.slips = append(steps.slips, level(point.Sub(before)).Mul(float32(count)))
			}
		}
	}

	return steps
}

// pushes returns the lengths of the slips that would drive a body toward front.
func (f *footage) pushes(front mgl32.Vec3) (lengths []float32) {
	for _, slip := range f.slips {
		if length := -slip.Dot(front); length > slip.Len()/math.Sqrt2 {
			lengths = append(lengths, length)
		}
	}

	return lengths
}

// cycles counts how often the point that goes furthest swings from back to front.
func (f *footage) cycles() float32 {
	var (
		widest      int
		back, front float32
	)

	for vertex, start := range f.frames[0].points {
		low, high := start.Z(), start.Z()

		for _, frame := range f.frames {
			low, high = min(low, frame.points[vertex].Z()), max(high, frame.points[vertex].Z())
		}

		if high-low > front-back {
			widest, back, front = vertex, low, high
		}
	}

	// The first time round only learns which end the point was at last.
	var (
		swings float32
		behind bool
	)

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

// quantile sorts some values, and returns the one that a share of them are below.
func quantile(values []float32, share float32) float32 {
	slices.Sort(values)

	return values[int(share*float32(len(values)))]
}
