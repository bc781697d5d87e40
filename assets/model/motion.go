package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// DownSeconds is how soon Death has any character on the ground.
const DownSeconds = 0.55

// The ground speeds, in metres a second, at which the gaits have their own pace.
const (
	walkSpeed = 3.5
	runSpeed  = 7
)

// Clips are made for slower travel than the game's, so they are quickened toward these paces.
const (
	walkCycle   = 0.6  // seconds for two steps
	runCycle    = 0.48 // seconds for two steps
	mostQuickly = 2    // times a clip's own pace
)

const (
	longestRise  = 0.4  // seconds that a jump's clip may take
	leastTravel  = 0.15 // metres; a gait that ends nearer its start is already on the spot
	leastDrop    = 0.1  // metres; a death that sinks less is not a fall
	highestHeave = 0.25 // metres; whatever goes deeper on the way up is a prop
	settledShare = 0.9  // of a death's drop, by which the body is down
)

// motion is how one action is played: by a stretch of a clip, or else by a sway of the whole body.
type motion struct {
	clip       *render3d.Clip
	start, end float32 // seconds of the clip
	seconds    float32 // how long it takes to play; never zero
	loops      bool
	speed      float32    // for a gait, the ground speed at which it takes that long
	phase      float32    // for a gait, the progress at which it is in step with the walk's start
	drift      mgl32.Vec3 // metres that the clip carries the body, which are taken back
	shift      mgl32.Vec3 // metres by which it starts out of place, likewise
	sway       swayFunc   // where there is no clip
}

// prepare works out how the loaded character stands and plays each action.
func (c *Character) prepare(pause func()) error {
	c.Actions = matchActions(c.Clips, pause)

	for action, index := range c.Actions {
		if index != NoClip {
			clip := withCompanions(c.Clips, index)
			c.motions[action] = motion{clip: clip, end: clip.Duration, seconds: max(clip.Duration, shortestMove)}
		}
	}

	c.rest = c.Skeleton.AppendRest(nil)
	c.stance = c.standingPose()

	shape := c.shape(pause)
	if err := c.fit(shape, pause); err != nil {
		return err
	}

	probe := newProbe(c, shape, pause)

	c.prepareGaits(probe)
	c.prepareJump(probe)
	c.prepareDeath(probe)
	c.findCrouch(probe)
	c.supplyMissing()

	for action := range ActionCount {
		c.motions[action].loops = action.loops()
	}

	return nil
}

// standingPose returns the first frame of the idle. Without one it is the mean
// of the gait, since a rest pose often has its arms spread.
func (c *Character) standingPose() render3d.Pose {
	standing := slices.Clone(c.rest)

	if idle := c.motions[Idle].clip; idle != nil {
		idle.Apply(standing, 0)

		return standing
	}

	gait := cmp.Or(c.motions[Walk].clip, c.motions[Run].clip)
	if gait == nil {
		return standing
	}

	for sample, pose := range c.cycle(gait) {
		standing.Blend(pose, 1/float32(sample+1))
	}

	return standing
}

func (c *Character) prepareGaits(probe *probe) {
	walk, run := &c.motions[Walk], &c.motions[Run]

	walk.makeGait(probe, walkSpeed, walkCycle)
	run.makeGait(probe, runSpeed, runCycle)

	switch {
	case walk.clip == nil && run.clip == nil:
		walk.sway, run.sway = waddle, waddle
	case walk.clip == nil:
		*walk = *run
		c.Actions[Walk] = c.Actions[Run]
	case run.clip == nil:
		*run = *walk
		c.Actions[Run] = c.Actions[Walk]
	default:
		run.phase = c.phaseInStep(walk.clip, run.clip)
	}
}

func (m *motion) makeGait(probe *probe, speed, cycle float32) {
	m.loops = true
	m.speed = speed
	m.seconds = cycle

	if m.clip == nil {
		return
	}

	m.seconds = mgl32.Clamp(cycle, m.clip.Duration/mostQuickly, m.clip.Duration)

	first := probe.at(m.clip, 0).center
	travel := probe.at(m.clip, m.end).center.Sub(first)
	travel[1] = 0

	if travel.Len() > leastTravel {
		m.drift = travel
		m.shift = first.Sub(probe.standing.center)
		m.shift[1] = 0
	}
}

// prepareJump keeps only the rise of the jump clip: the game leaves the ground
// at once, and does the lifting itself. Without a fall clip, the top is held.
func (c *Character) prepareJump(probe *probe) {
	jump, fall := &c.motions[Jump], &c.motions[Fall]
	if jump.clip == nil {
		return
	}

	frames := probe.across(jump.clip)
	top := slices.MaxFunc(frames, byHeight)
	crouch := slices.MinFunc(frames[:top.index+1], byHeight)

	if fall.clip != nil {
		top = frames[len(frames)-1]
	}

	jump.start, jump.end = crouch.seconds, top.seconds
	jump.seconds = mgl32.Clamp(jump.end-jump.start, shortestMove, longestRise)
	jump.drift[1] = max(min(top.lowest, top.center.Y()-probe.standing.center.Y()), 0)

	if fall.clip == nil {
		*fall = motion{clip: jump.clip, start: jump.end, end: jump.end, seconds: 1, shift: jump.drift}
	}
}

// prepareDeath quickens the clip until the body is down in time.
func (c *Character) prepareDeath(probe *probe) {
	death := &c.motions[Death]
	if death.clip == nil {
		return
	}

	frames := probe.across(death.clip)
	down := frames[len(frames)-1]

	if drop := frames[0].center.Y() - down.center.Y(); drop > leastDrop {
		low := frames[0].center.Y() - settledShare*drop
		down = frames[slices.IndexFunc(frames, func(f frame) bool { return f.center.Y() <= low || f.index == down.index })]
	}

	death.seconds *= min(DownSeconds/down.seconds, 1)
}

// findCrouch takes the lowest moment of the landing, or else of the jump.
func (c *Character) findCrouch(probe *probe) {
	clip := cmp.Or(c.motions[Land].clip, c.motions[Jump].clip)
	if clip == nil {
		return
	}

	c.crouch = slices.Clone(c.rest)
	clip.Apply(c.crouch, slices.MinFunc(probe.across(clip), byHeight).seconds)

	if death := c.motions[Death].clip; death != nil {
		probe.at(death, death.Duration)
		probe.pose.Blend(c.crouch, 0.5)
		c.heave = mgl32.Clamp(-probe.measure().lowest, 0, highestHeave)
	}
}

// supplyMissing gives each action that has no clip a motion of the whole body.
func (c *Character) supplyMissing() {
	for action, supplied := range [ActionCount]motion{
		Idle:  {seconds: 2.6, sway: breathe},
		Jump:  {seconds: 0.35, sway: spring},
		Fall:  {seconds: 0.7, sway: teeter},
		Land:  {seconds: 0.3, sway: thud},
		Wave:  {seconds: 1.1, sway: hop},
		Death: {seconds: DownSeconds / toppleImpact, sway: topple},

		Swim:       {seconds: 0.9, sway: paddle},
		TreadWater: {seconds: 1.4, sway: bob},
		Float:      {seconds: 3.2, sway: bob},
		ThumbsUp:   {seconds: 0.9, sway: nod},
		Dance:      {seconds: 1, sway: jig},
		Sit:        {seconds: 0.5, sway: settle},
		Shoot:      {seconds: 0.3, sway: recoil},
		Hit:        {seconds: 0.45, sway: reel},
	} {
		if c.motions[action].seconds == 0 {
			c.motions[action] = supplied
		}
	}
}
