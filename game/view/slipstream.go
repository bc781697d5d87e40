package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/view/stage"
)

const (
	streaks = 22
	// The streaks lie in a tube round the player's way, which is so long and so wide, in metres.
	tubeLength, tubeInside, tubeOutside = 36, 2.2, 6.5
	// They pass at this share of the player's speed, so that the eye can follow them.
	streakPace = 0.7
	// They begin to show above streakSpeed.
	streakSpeed = 14 // metres a second
)

// slipstream is the streaks of air that show a flier's speed, where the ground is too far to.
type slipstream struct {
	// travelled counts tubes.
	travelled float64
}

func (s *slipstream) add(on *stage.Stage, sprites *stage.Sprites, pose *actor.Pose) {
	// Steps of these two turns never repeat, and so scatter evenly.
	const golden, silver = math.Phi, math.Sqrt2

	speed := speedOf(pose)
	if speed <= streakSpeed {
		return
	}

	s.travelled += streakPace * speed * on.Elapsed / tubeLength

	forward := actor.Forward(pose.Yaw)
	way := mgl32.Vec3{float32(forward.X * pose.Speed), float32(pose.VerticalSpeed), float32(forward.Y * pose.Speed)}.Normalize()
	right := mgl32.Vec3{float32(-forward.Y), 0, float32(forward.X)}
	up, middle := right.Cross(way), on.Relative(pose.Place)
	strength := float32(ease.Ramp(streakSpeed, actor.TopFlySpeed, speed))

	for streak := range streaks {
		lap, passed := math.Modf(s.travelled + float64(streak)/streaks)
		number := lap*streaks - float64(streak)

		sin, cos := math.Sincos(2 * math.Pi * golden * number)
		out := tubeInside + (tubeOutside-tubeInside)*(number*silver-math.Floor(number*silver))
		place := middle.Add(right.Mul(float32(cos * out))).Add(up.Mul(float32(sin * out))).Add(way.Mul(float32((0.8 - passed) * tubeLength)))

		sprites.Streak(place, way.Mul(0.6+1.6*strength), 0.035, mgl32.Vec4{1, 1, 1, 0.7 * strength * float32(math.Sin(math.Pi*passed))})
	}
}
