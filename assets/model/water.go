package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/avatar"
	"farshore/render3d"
)

// Waterline is how many metres above any character's origin the surface is, in Swim, TreadWater and Float.
const Waterline = avatar.Waterline

// waterSlack is how many metres a clip may miss the waterline and be left as it was drawn.
const waterSlack = 0.12

// launch raises or sinks the motions in water. afloat returns the height, in a pose, of what belongs at the surface.
func (c *Character) launch(afloat func(render3d.Pose) float32) {
	for _, action := range [...]Action{Swim, TreadWater, Float} {
		motion, pose := &c.motions[action], c.stance
		if motion.clip != nil {
			pose = c.meanPose(motion.clip)
		}

		if miss := afloat(pose) - Waterline; mgl32.Abs(miss) > waterSlack && isUsable(mgl32.Abs(miss)) {
			motion.shift[1] = miss
		}
	}
}
