package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/render3d"
)

// Seconds that a cross-fade takes.
const (
	usualFade    = 0.18
	suddenFade   = 0.08 // into a jump, a landing or a knock-down
	standingFade = 0.45 // up from the ground
)

// Getting up goes by way of a crouch. These are shares of its fade.
const (
	crouchReached = 0.6
	crouchLeft    = 0.5
)

// Animator moves one character in the world. It allocates only when it meets
// a character with more bones than any before. The zero value is ready for [Animator.Reset].
type Animator struct {
	character *Character
	current   playing
	previous  playing
	frozen    bool    // the fade starts from a still of an interrupted fade, and not from previous
	fade      float32 // from 0 to 1
	fadeTime  float32 // seconds

	pose, from     render3d.Pose
	sway, fromSway sway
}

// playing is an action in progress.
type playing struct {
	action   Action
	progress float32 // from 0 to 1
}

// NewAnimator returns an animator in which the character stands idle.
func NewAnimator(character *Character) *Animator {
	animator := &Animator{}
	animator.Reset(character)

	return animator
}

// Reset makes the animator that of another character, standing idle. It keeps its memory.
func (a *Animator) Reset(character *Character) {
	*a = Animator{
		character: character,
		fade:      1,
		pose:      append(a.pose[:0], character.stance...),
		from:      append(a.from[:0], character.stance...),
	}
}

// Character returns the character that the animator moves.
func (a *Animator) Character() *Character {
	return a.character
}

// Update advances time. A change of action starts a cross-fade.
// groundSpeed, in metres a second, sets the pace of a walk or run.
func (a *Animator) Update(seconds float32, action Action, groundSpeed float32) {
	if action == Walk {
		action = a.character.gaitFor(groundSpeed, a.current.action == Run)
	}

	if action != a.current.action {
		a.start(action)
	}

	a.advance(&a.current, seconds, groundSpeed)
	a.sway = a.sample(a.pose, a.current)

	if a.fade < 1 {
		a.crossFade(seconds, groundSpeed)
	}
}

// Hold is Update for a still: the action stands at a progress from 0 to 1.
func (a *Animator) Hold(seconds float32, action Action, progress float32) {
	if action != a.current.action {
		a.start(action)
	}

	a.current.progress = progress
	a.sway = a.sample(a.pose, a.current)

	if a.fade < 1 {
		a.crossFade(seconds, 0)
	}
}

// Pose returns the pose of the character's skeleton. The next Update overwrites it.
func (a *Animator) Pose() render3d.Pose {
	return a.pose
}

// Root returns the character's Fit, with any motion of the whole body.
func (a *Animator) Root() mgl32.Mat4 {
	if a.sway == (sway{}) {
		return a.character.Fit
	}

	return a.sway.matrix().Mul4(a.character.Fit)
}

// Finished reports whether an action that plays once has reached its last frame.
func (a *Animator) Finished() bool {
	return a.current.progress >= 1
}

func (a *Animator) start(action Action) {
	a.frozen = a.fade < 1
	if a.frozen {
		copy(a.from, a.pose)
		a.fromSway = a.sway
	}

	a.previous = a.current
	a.current = playing{action: action}
	a.fade = 0
	a.fadeTime = fadeSeconds(a.previous.action, action)

	if a.changesGait() {
		a.current.progress = a.previous.progress
	}
}

func fadeSeconds(from, to Action) float32 {
	switch {
	case from == Death:
		return standingFade
	case to == Jump, to == Land, to == Death:
		return suddenFade
	default:
		return usualFade
	}
}

func (a *Animator) changesGait() bool {
	return a.character.motions[a.previous.action].stride > 0 && a.character.motions[a.current.action].stride > 0
}

func (a *Animator) crossFade(seconds, groundSpeed float32) {
	if !a.frozen {
		a.advance(&a.previous, seconds, groundSpeed)

		if a.changesGait() {
			a.previous.progress = a.current.progress
		}

		a.fromSway = a.sample(a.from, a.previous)
	}

	a.fade = min(a.fade+seconds/a.fadeTime, 1)
	remaining := easeAway(a.fade)

	gettingUp := a.previous.action == Death && a.character.crouch != nil

	if gettingUp {
		a.pose.Blend(a.character.crouch, easeAway((a.fade-crouchLeft)/(1-crouchLeft)))
		remaining = easeAway(a.fade / crouchReached)
	}

	a.pose.Blend(a.from, remaining)
	a.sway = a.sway.blend(a.fromSway, remaining)

	if gettingUp {
		a.sway.offset[1] += a.character.heave * 4 * remaining * (1 - remaining)
	}
}

// easeAway falls smoothly from 1 to 0 as progress goes from 0 to 1.
func easeAway(progress float32) float32 {
	s := mgl32.Clamp(progress, 0, 1)

	return 1 - ease.Smooth(s)
}

func (a *Animator) advance(state *playing, seconds, groundSpeed float32) {
	motion := &a.character.motions[state.action]
	rate := 1 / motion.seconds

	if motion.stride > 0 {
		rate = motion.pace(state.action, groundSpeed)
	}

	state.progress += seconds * rate

	if motion.loops {
		state.progress = fraction(state.progress)
	} else {
		state.progress = min(state.progress, 1)
	}
}

// sample writes an action's pose, and returns its sway.
func (a *Animator) sample(pose render3d.Pose, state playing) sway {
	motion := &a.character.motions[state.action]

	progress := state.progress
	if motion.loops {
		progress = fraction(progress + motion.phase)
	}

	if motion.clip == nil {
		copy(pose, a.character.stance)
	} else {
		copy(pose, a.character.rest)
		motion.clip.Apply(pose, motion.start+(motion.end-motion.start)*progress)
	}

	var swayed sway
	if motion.sway != nil {
		swayed = motion.sway(progress, a.character.body)
	}

	swayed.offset = swayed.offset.Sub(motion.drift.Mul(progress)).Sub(motion.shift)
	swayed.offset[1] += motion.liftAt(progress)

	return swayed
}

func fraction(value float32) float32 {
	return value - float32(math.Floor(float64(value)))
}
