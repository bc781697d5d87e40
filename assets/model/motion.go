package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/model/humanoid"
	"farshore/render3d"
)

// DownSeconds is how soon Death has any character on the ground.
const DownSeconds = 0.55

const (
	longestRise  = 0.4  // seconds that a jump's clip may take
	leastTravel  = 0.15 // metres; a clip that ends nearer its start is already on the spot
	leastDrop    = 0.1  // metres; a body that sinks less has neither fallen nor sat
	highestHeave = 0.25 // metres; whatever goes deeper on the way up is a prop
	settledShare = 0.9  // of a death's drop, by which the body is down
)

// motion is how one action is played: by a stretch of a clip, by a sway of the whole body, or by both.
type motion struct {
	clip       *render3d.Clip
	start, end float32 // seconds of the clip
	seconds    float32 // how long it takes to play; never zero
	loops      bool
	stride     float32    // for a gait, the metres of ground that one play covers
	cycles     float32    // for a gait, how many pairs of steps one play takes
	footless   bool       // for a gait, whether its clip takes no steps
	phase      float32    // for a gait, the progress at which it is in step with the walk's start
	drift      mgl32.Vec3 // metres that the clip carries the body, which are taken back
	shift      mgl32.Vec3 // metres by which it starts out of place, likewise
	lifts      []float32  // for a gait, the metres that keep its feet out of the ground, at even steps; may be nil
	sway       swayFunc   // may be nil where there is a clip
}

// whole returns the motion that is all of a clip.
func whole(clip *render3d.Clip) motion {
	return motion{clip: clip, end: clip.Duration, seconds: max(clip.Duration, shortestMove)}
}

// prepare works out how the loaded character stands and plays each action.
func (c *Character) prepare(pause func()) error {
	c.rest = c.Skeleton.AppendRest(nil)
	c.Actions = matchActions(c.Clips, pause)

	rig := c.findRig(pause)
	if rig == nil && c.standUp(pause) {
		rig = c.findRig(pause)
	}

	c.chooseClips(rig, pause)
	c.stance = c.standingPose()

	if rig == nil {
		return c.prepareCreature(pause)
	}

	return c.prepareHumanoid(rig, pause)
}

// findRig returns nil for a character that is no humanoid.
func (c *Character) findRig(pause func()) *humanoid.Rig {
	if rig := humanoid.Find(c.Skeleton); rig != nil {
		return rig
	}

	return humanoid.FindStiff(c.Skeleton, c.flesh(pause))
}

// chooseClips completes the Actions that names gave, and gives a motion to each that has a clip.
func (c *Character) chooseClips(rig *humanoid.Rig, pause func()) {
	upright := mgl32.QuatIdent()
	if rig != nil {
		upright = mgl32.Mat4ToQuat(rig.Axes(c.rest).Transpose().Mat4())
	}

	c.matchByMotion(upright, pause)

	if rig != nil {
		c.dropMisfits(rig)
	} else if c.Actions[Walk] == NoClip && c.Actions[Run] == NoClip {
		c.Actions[Walk] = otherGait(c.Clips)
	}

	if c.Actions[Walk] == NoClip {
		c.Actions[Walk] = c.Actions[Run]
	}

	if c.Actions[Run] == NoClip {
		c.Actions[Run] = c.Actions[Walk]
	}

	for action, index := range c.Actions {
		if index != NoClip {
			c.motions[action] = whole(withCompanions(c.Clips, index))
		}
	}
}

// standingPose returns the first frame of the idle. Without one it is the mean
// of the gait, since a rest pose often has its arms spread.
func (c *Character) standingPose() render3d.Pose {
	if idle := c.motions[Idle].clip; idle != nil {
		return c.poseAt(idle, 0)
	}

	if walk := c.motions[Walk].clip; walk != nil {
		return c.meanPose(walk)
	}

	return slices.Clone(c.rest)
}

func (c *Character) prepareCreature(pause func()) error {
	shape := c.shape(pause)
	if err := c.fit(shape, mgl32.Ident3(), pause); err != nil {
		return err
	}

	feet := c.feetProbe(shape, pause)
	body := newProbe(c, shape, bodyVertices, anyVertex, pause)

	if axes := axesFacing(c.front(body, feet)); axes != mgl32.Ident3() {
		if err := c.fit(shape, axes, pause); err != nil {
			return err
		}

		body.stand()
		feet.stand()
	}

	c.prepareMotions(body, feet)
	c.launch(func(pose render3d.Pose) float32 {
		copy(body.pose, pose)

		return body.measure().center.Y()
	})

	return nil
}

// prepareMotions adapts the clips of a fitted character to the game, and fills the gaps between them.
func (c *Character) prepareMotions(body, feet *probe) {
	for action := range ActionCount {
		if motion := &c.motions[action]; motion.clip != nil && action.loops() {
			motion.keepOnTheSpot(body)
		}
	}

	c.prepareGaits(feet)
	c.prepareJump(body)
	c.prepareLanding(body)
	c.prepareDeath(body)
	c.findCrouch(body)
	c.supplyMissing()

	for action := range ActionCount {
		c.motions[action].loops = action.loops()
	}

	if sit := &c.motions[Sit]; sit.clip != nil {
		sit.loops = body.at(sit.clip, 0).center.Y() < body.standing.center.Y()-leastDrop
	}
}

// keepOnTheSpot takes back any travel over the ground, since the game moves the body itself.
func (m *motion) keepOnTheSpot(body *probe) {
	first := body.at(m.clip, m.start).center
	travel := render3d.Level(body.at(m.clip, m.end).center.Sub(first))

	if travel.Len() > leastTravel {
		m.drift = travel
		m.shift = render3d.Level(first.Sub(body.standing.center))
	}
}

// prepareJump keeps only the rise of the jump clip: the game leaves the ground
// at once, and does the lifting itself. Without a fall clip, the top is held.
func (c *Character) prepareJump(probe *probe) {
	jump, fall := &c.motions[Jump], &c.motions[Fall]
	if fall.clip != nil {
		fall.shift[1] = probe.lift(probe.at(fall.clip, 0))
	}

	if jump.clip == nil {
		return
	}

	frames := probe.across(jump.clip, probeFrames)
	top := slices.MaxFunc(frames, byHeight)
	crouch := slices.MinFunc(frames[:top.index+1], byHeight)

	// A jump that is made to lead into a fall plays to its end.
	if fall.clip != nil && (c.Actions[Jump] == NoClip || c.Actions[Fall] != NoClip && !leaps(frames)) {
		top = frames[len(frames)-1]
	}

	jump.start, jump.end = crouch.seconds, top.seconds
	jump.seconds = mgl32.Clamp(jump.end-jump.start, shortestMove, longestRise)
	jump.keepOnTheSpot(probe)
	jump.drift[1] = probe.lift(top)

	if fall.clip == nil {
		*fall = motion{clip: jump.clip, start: jump.end, end: jump.end, seconds: 1, shift: jump.drift.Add(jump.shift)}
	}
}

// prepareLanding starts the clip where it meets the ground, since the game has already done the falling.
func (c *Character) prepareLanding(body *probe) {
	land := &c.motions[Land]
	if land.clip == nil || body.lift(body.at(land.clip, 0)) < leastOffGround {
		return
	}

	frames := body.across(land.clip, probeFrames)
	touching := max(slices.IndexFunc(frames, func(f frame) bool { return body.lift(f) < leastOffGround }), 0)

	land.start = frames[touching].seconds
	land.seconds = max(land.end-land.start, shortestMove)
}

// prepareDeath quickens the clip until the body is down in time.
func (c *Character) prepareDeath(probe *probe) {
	death := &c.motions[Death]
	if death.clip == nil {
		return
	}

	frames := probe.across(death.clip, probeFrames)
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

	c.crouch = c.poseAt(clip, slices.MinFunc(probe.across(clip, probeFrames), byHeight).seconds)

	if death := c.motions[Death].clip; death != nil {
		probe.at(death, death.Duration)
		probe.pose.Blend(c.crouch, 0.5)
		c.heave = mgl32.Clamp(-probe.measure().lowest, 0, highestHeave)
	}
}

// supplyMissing gives each action that has no clip a motion of the whole body.
func (c *Character) supplyMissing() {
	walk := c.motions[Walk]
	walk.stride = 0

	// A beast paddles with its walk.
	if walk.clip != nil && c.motions[Swim].clip == nil {
		c.motions[Swim] = walk
		c.motions[Swim].sway = paddle
	}

	// Wings keep beating.
	if walk.footless && !isNamedGait(walk.clip) && c.motions[Idle].clip == nil {
		c.motions[Idle] = walk
	}

	for action, supplied := range suppliedMotions() {
		if c.motions[action].seconds == 0 {
			c.motions[action] = supplied
		}
	}
}

// suppliedMotions returns what plays each action that has no clip. An action has no other sway than the one here.
func suppliedMotions() [ActionCount]motion {
	return [ActionCount]motion{
		Idle:  {seconds: 2.6, sway: breathe},
		Walk:  {seconds: 1, sway: waddle},
		Run:   {seconds: 1, sway: waddle},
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
	}
}
