package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	leastRunRatio = 1.25 // of the walk's speed
	highestBound  = 0.25 // metres; what starts and ends on the ground, and leaves it by more, is a jump
	calmClearance = 0.05 // metres by which an idle may leave it
	leastStature  = 0.85 // of the walk's height; a body that is lower sits or lies
)

// unknownClips returns the clips whose names say nothing, but for those that play along with an earlier one.
// Where no name gives an idle or a gait, the names may be in another language, so every unused clip is unknown.
func (c *Character) unknownClips(named [ActionCount]int) (unknown []int) {
	foreign := max(named[Idle], named[Walk], named[Run]) == NoClip

	var joined []int

	for index, clip := range c.Clips {
		if len(unknown) == mostSurveyed {
			break
		}

		if !slices.Contains(joined, index) && (isNamelessMove(clip) || foreign && moves(clip) && !slices.Contains(named[:], index)) {
			unknown = append(unknown, index)
			joined = append(joined, companions(c.Clips, index)...)
		}
	}

	return unknown
}

// matchByMotion gives actions that no name has claimed to the unknown clips that move like them.
func (c *Character) matchByMotion(upright mgl32.Quat, pause func()) {
	unknown, actions := c.unknownClips(c.Actions), &c.Actions
	hasGait := actions[Walk] != NoClip || actions[Run] != NoClip

	if len(unknown) > 1 || len(unknown) == 1 && hasGait {
		survey := c.newSurvey(pause)
		habits := make([]habit, len(unknown))

		for order, index := range unknown {
			habits[order] = survey.watch(index, upright)
		}

		c.matchHabits(habits, survey.sample.standing)
	}

	// A character's only nameless clip is most often its walk.
	if actions[Walk] == NoClip && actions[Run] == NoClip {
		for _, index := range unknown {
			if isNamelessMove(c.Clips[index]) && !slices.Contains(actions[:], index) {
				actions[Walk] = index

				break
			}
		}
	}
}

func (c *Character) matchHabits(habits []habit, atRest frame) {
	gaits := forwardGaits(habits)
	stature := atRest.center.Y() - atRest.lowest

	if len(gaits) > 0 {
		slowest, fastest := gaits[0], gaits[len(gaits)-1]
		stature = slowest.height

		c.claim(Walk, slowest.clip)

		if fastest.speed > leastRunRatio*slowest.speed {
			c.claim(Run, fastest.clip)
		}
	}

	slices.SortStableFunc(habits, func(a, b habit) int { return cmp.Compare(a.stir, b.stir) })

	for _, seen := range habits {
		switch {
		case !seen.loops, seen.strides(), seen.stir == 0:
		case len(gaits) == 0 && !isNamelessMove(c.Clips[seen.clip]): // Nothing shows that its name means nothing.
		case seen.jumps() && (seen.lift > 1 || seen.push.stride < shortestStride):
			c.claim(Jump, seen.clip)
		case seen.clearance < calmClearance && seen.height > leastStature*stature:
			c.claim(Idle, seen.clip)
		}
	}
}

func (c *Character) claim(action Action, clip int) {
	if c.Actions[action] == NoClip {
		c.Actions[action] = clip
	}
}

// forwardGaits returns the habits that go the way that most step, from the slowest.
func forwardGaits(habits []habit) []habit {
	var (
		forward mgl32.Vec3
		gaits   []habit
	)

	for _, front := range compass() {
		thisWay := slices.DeleteFunc(slices.Clone(habits), func(seen habit) bool { return !seen.steps() || seen.front != front || seen.jumps() })
		if len(thisWay) > len(gaits) {
			forward, gaits = front, thisWay
		}
	}

	for _, seen := range habits {
		if !seen.steps() && seen.strides() && seen.front.Dot(forward) != 0 && seen.clearance > leastDrop && !seen.jumps() {
			gaits = append(gaits, seen)
		}
	}

	slices.SortStableFunc(gaits, func(a, b habit) int { return cmp.Compare(a.speed, b.speed) })

	return gaits
}

func (h habit) jumps() bool {
	return h.leaps && h.clearance > highestBound
}
