package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// Seconds for two steps. Between these limits a gait's pace is in proportion to the
// ground speed, so that its feet keep their grip; any quicker is a blur.
const (
	slowestCycle = 2
	quickestWalk = 0.38
	quickestRun  = 0.19
)

// A gait whose feet tell nothing, such as a flutter, is given these strides, in metres.
const (
	usualWalk = 2.1
	usualRun  = 3.4
)

const (
	footShare      = 0.15 // of the height; what is below it when standing is a foot
	leastPushing   = 0.4  // the share of the soles' path that goes backward, in a gait that walks
	shortestStride = 0.2  // metres
	longestStride  = 5    // metres; a longer bound would be slow motion at the game's speeds
	deepestTread   = 0.02 // metres by which a foot may sink
	leastOffGround = 0.04 // metres by which a gait may miss the ground and be left alone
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

	return newProbe(c, shape, footVertices, func(vertex int) bool { return standing[vertex].Y() < footShare*c.Height }, pause)
}

func (c *Character) prepareGaits(feet *probe) {
	walk, run := &c.motions[Walk], &c.motions[Run]

	if walk.clip == nil {
		*walk = c.hopping(feet)
		*run = *walk
		run.stride = usualRun

		return
	}

	walk.measureGait(feet, usualWalk)

	if run.clip == nil || c.Actions[Walk] != NoClip && c.Actions[Walk] == c.Actions[Run] {
		*run = *walk

		return
	}

	run.measureGait(feet, usualRun)
	run.phase = c.phaseInStep(walk.clip, run.clip)
}

// hopping returns the gait of something that has none: its jump over and over, or else a waddle.
func (c *Character) hopping(feet *probe) motion {
	gait := suppliedMotions()[Walk]

	if jump := c.motions[Jump].clip; jump != nil && leaps(feet.across(jump, probeFrames)) {
		gait = whole(jump)
		gait.keepOnTheSpot(feet)
		gait.keepAboveGround(feet.across(jump, probeFrames))
	}

	gait.stride, gait.cycles = usualWalk, 1

	return gait
}

// leaps reports whether a clip leaves the ground, and both starts and ends on it.
func leaps(frames []frame) bool {
	top := slices.MaxFunc(frames, byHeight)

	return top.center.Y()-max(frames[0].center.Y(), frames[len(frames)-1].center.Y()) > leastDrop
}

// measureGait finds the stride: the ground that the clip crosses, or else that its planted feet push back.
// It also brings the gait to the ground, which was found from another pose.
func (m *motion) measureGait(feet *probe, usual float32) {
	steps := filmSteps(feet, m.clip, m.drift)
	push := steps.push(mgl32.Vec3{0, 0, 1})
	m.stride, m.cycles = m.drift.Len(), steps.cycles()

	if m.stride == 0 && push.share > leastPushing {
		m.stride = push.stride
	}

	if m.stride < shortestStride {
		// Clips are made for slower travel than the game's, so each second of this one is given the usual stride.
		m.cycles = max(m.seconds, 1)
		m.stride, m.footless = usual*m.cycles, true

		return
	}

	m.stride = min(m.stride, longestStride*m.cycles)

	if mgl32.Abs(push.floor) > leastOffGround {
		m.shift[1] = push.floor
	}

	m.keepAboveGround(steps.frames)
}

// keepAboveGround lifts the body over the moments in which a foot would sink.
func (m *motion) keepAboveGround(frames []frame) {
	lifts := make([]float32, len(frames))
	for index, frame := range frames {
		lifts[index] = mgl32.Clamp(m.shift.Y()-frame.lowest-deepestTread, 0, highestHeave)
	}

	if slices.Max(lifts) > 0 {
		m.lifts = lifts
	}
}

// liftAt returns the metres by which the body is lifted, at a progress from 0 to 1.
func (m *motion) liftAt(progress float32) float32 {
	if m.lifts == nil {
		return 0
	}

	place := progress * float32(len(m.lifts)-1)
	before := min(max(int(place), 0), len(m.lifts)-2)

	return m.lifts[before] + (m.lifts[before+1]-m.lifts[before])*(place-float32(before))
}

// gaitFor returns the action that shows a walk. Legs too short to keep up break
// into their run, and stay in it until the speed is well down again.
func (c *Character) gaitFor(groundSpeed float32, running bool) Action {
	const breakAbove, resumeBelow = 1.1, 0.9 // of the speed at which the walk starts to slide

	limit := c.Stride(Walk) / quickestWalk * breakAbove
	if running {
		limit *= resumeBelow / breakAbove
	}

	if groundSpeed > limit && c.Stride(Run) >= c.Stride(Walk) && c.motions[Walk].clip != nil {
		return Run
	}

	return Walk
}
