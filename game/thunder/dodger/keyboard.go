package dodger

import (
	"math"

	"farshore/game/actor"
	"farshore/input"
)

// The efforts of playing by keys. Standing has none.
const (
	carryOnEffort = 3
	changeEffort  = 5
	// blindEffort is added in full for running at the camera, where little can be seen.
	blindEffort = 6
)

// keyboard stands where it is safe, and runs in one of eight directions where it isn't.
type keyboard struct {
	sender

	course course
	// down is indexed as the keys in move.
	down [5]bool
}

func (k *keyboard) appendCourses(courses []course) []course {
	const directions = 8

	courses = append(courses, course{})

	for direction := range directions {
		turn := actor.WrapAngle(2 * math.Pi * float64(direction) / directions)
		run := course{running: true, from: k.game.Camera().Yaw, turn: turn, effort: changeEffort}

		if k.course.running && k.course.turn == turn {
			run.effort = carryOnEffort
		}

		run.effort += blindEffort * math.Abs(turn) / math.Pi
		courses = append(courses, run)
	}

	return courses
}

func (k *keyboard) begin(chosen course) {
	k.course = chosen
}

func (k *keyboard) move() {
	const leaning = 0.5 // of a direction's length, so that a diagonal presses two keys

	var left, forward float64
	if k.course.running {
		left, forward = math.Sincos(k.course.turn)
	}

	for index, key := range [len(k.down)]struct {
		code string
		down bool
	}{
		{"ShiftLeft", k.course.running},
		{"KeyW", forward > leaning}, {"KeyS", forward < -leaning},
		{"KeyA", left > leaning}, {"KeyD", left < -leaning},
	} {
		if key.down != k.down[index] {
			k.down[index] = key.down
			k.send(input.Event{Kind: input.KindKey, Code: key.code, Down: key.down})
		}
	}
}
