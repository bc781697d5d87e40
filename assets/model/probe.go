package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	bodyVertices = 384
	footVertices = 160
	probeFrames  = 32
	gaitSamples  = 12
)

// probe follows a few of a character's vertices through its clips, to learn where they take the body.
type probe struct {
	character *Character
	vertices  render3d.Geometry
	pose      render3d.Pose
	standing  frame
	pause     func()
}

// frame is where the body is at one moment of a clip, in metres.
type frame struct {
	index   int
	seconds float32
	center  mgl32.Vec3
	lowest  float32
	points  []mgl32.Vec3
}

// newProbe follows an even sample of about count of the vertices that pass a test, or of all if none does.
func newProbe(character *Character, shape *render3d.Geometry, count int, passes func(vertex int) bool, pause func()) *probe {
	var passed []int

	for vertex := range shape.Positions {
		if passes(vertex) {
			passed = append(passed, vertex)
		}
	}

	if len(passed) == 0 {
		return newProbe(character, shape, count, anyVertex, pause)
	}

	p := &probe{character: character, pose: slices.Clone(character.stance), pause: pause}

	for run := range slices.Chunk(passed, len(passed)/count+1) {
		p.vertices.Positions = append(p.vertices.Positions, shape.Positions[run[0]])
		p.vertices.Influences = append(p.vertices.Influences, shape.Influences[run[0]])
	}

	p.stand()

	return p
}

// stand measures the character in its stance.
func (p *probe) stand() {
	copy(p.pose, p.character.stance)
	p.standing = p.measure()
}

func anyVertex(int) bool {
	return true
}

// measure returns the frame of the probe's pose.
func (p *probe) measure() frame {
	result := frame{lowest: math.MaxFloat32, points: p.character.Skeleton.Skin(&p.vertices, p.pose)}

	for index, point := range result.points {
		point = p.character.Fit.Mul4x1(point.Vec4(1)).Vec3()

		result.points[index] = point
		result.center = result.center.Add(point.Mul(1 / float32(len(result.points))))
		result.lowest = min(result.lowest, point.Y())
	}

	p.pause()

	// A clip may throw the body beyond the reach of float32, which must not reach the animator.
	if !isUsable(result.center.Len()) {
		return frame{points: make([]mgl32.Vec3, len(result.points))}
	}

	return result
}

func (p *probe) at(clip *render3d.Clip, seconds float32) frame {
	copy(p.pose, p.character.rest)
	clip.Apply(p.pose, seconds)

	result := p.measure()
	result.seconds = seconds

	return result
}

// across returns evenly spaced frames, from the clip's start to its end.
func (p *probe) across(clip *render3d.Clip, steps int) []frame {
	frames := make([]frame, steps+1)

	for index := range frames {
		frames[index] = p.at(clip, clip.Duration*(float32(index)/float32(steps)))
		frames[index].index = index
	}

	return frames
}

// lift returns how far a frame has the whole body off the ground.
func (p *probe) lift(at frame) float32 {
	return max(min(at.lowest, at.center.Y()-p.standing.center.Y()), 0)
}

func byHeight(a, b frame) int {
	return cmp.Compare(a.center.Y(), b.center.Y())
}

// phaseInStep returns the progress through the run at which its limbs swing as at
// the start of the walk, so that a change of gait never swaps the leading foot.
func (c *Character) phaseInStep(walk, run *render3d.Clip) float32 {
	walking, running := c.cycle(walk, gaitSamples), c.cycle(run, gaitSamples)

	var (
		best    int
		closest float32
	)

	for offset := range gaitSamples {
		var likeness float32

		for sample, pose := range walking {
			for bone, other := range running[(sample+offset)%gaitSamples] {
				likeness += mgl32.Abs(pose[bone].Rotation.Dot(other.Rotation))
			}
		}

		if likeness > closest {
			best, closest = offset, likeness
		}
	}

	return float32(best) / gaitSamples
}

// cycle returns evenly spaced poses of a clip that loops.
func (c *Character) cycle(clip *render3d.Clip, samples int) []render3d.Pose {
	poses := make([]render3d.Pose, samples)

	for sample := range poses {
		poses[sample] = c.poseAt(clip, clip.Duration*(float32(sample)/float32(samples)))
	}

	return poses
}

func (c *Character) meanPose(clip *render3d.Clip) render3d.Pose {
	mean := slices.Clone(c.rest)

	for sample, pose := range c.cycle(clip, gaitSamples) {
		mean.Blend(pose, 1/float32(sample+1))
	}

	return mean
}

func (c *Character) poseAt(clip *render3d.Clip, seconds float32) render3d.Pose {
	pose := slices.Clone(c.rest)
	clip.Apply(pose, seconds)

	return pose
}
