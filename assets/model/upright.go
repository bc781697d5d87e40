package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/model/humanoid"
	"farshore/render3d"
)

// mostTrodden is how many clips are asked which way is up.
const mostTrodden = 12

// tips returns the turns that stand up a body whose top is at +z, -z, +x or -x.
func tips() [4]mgl32.Quat {
	across, along := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 0, 1}

	return [...]mgl32.Quat{
		mgl32.QuatRotate(-math.Pi/2, across), mgl32.QuatRotate(math.Pi/2, across),
		mgl32.QuatRotate(math.Pi/2, along), mgl32.QuatRotate(-math.Pi/2, along),
	}
}

// standUp turns a character that plainly lies down, by a new first bone, and reports whether it did.
func (c *Character) standUp(pause func()) bool {
	turn, lies := c.newSurvey(pause).findTip(pause)
	if !lies {
		return false
	}

	c.Skeleton = underRoot(c.Skeleton, turn)
	c.rest = c.Skeleton.AppendRest(nil)

	for _, clip := range c.Clips {
		clip.Tracks = slices.Clone(clip.Tracks)

		for index := range clip.Tracks {
			clip.Tracks[index].Bone++
		}
	}

	return true
}

// underRoot returns a skeleton that hangs from a new bone with a turn.
func underRoot(skeleton *render3d.Skeleton, turn mgl32.Quat) *render3d.Skeleton {
	root := render3d.Bone{Parent: none, Rest: render3d.Transform{Rotation: turn, Scale: mgl32.Vec3{1, 1, 1}}}
	turned := &render3d.Skeleton{Bones: []render3d.Bone{root}, Joints: slices.Clone(skeleton.Joints)}

	for _, bone := range skeleton.Bones {
		bone.Parent++
		turned.Bones = append(turned.Bones, bone)
	}

	for index := range turned.Joints {
		turned.Joints[index].Bone++
	}

	return turned
}

// findTip returns the turn that stands the body up. Its feet have the first say, and then its place in the file.
func (s *survey) findTip(pause func()) (turn mgl32.Quat, lies bool) {
	named := s.character.Actions
	gaits := slices.DeleteFunc([]int{named[Walk], named[Run]}, func(clip int) bool { return clip == NoClip })

	if len(gaits) == 0 {
		gaits = s.character.unknownClips(named)
		gaits = gaits[:min(len(gaits), mostTrodden)]
	}

	var stepping bool

	for _, clip := range gaits {
		seen := s.watch(clip, mgl32.QuatIdent())
		if seen.steps() && seen.push.share > clearPush {
			return turn, false
		}

		stepping = stepping || seen.steps()
	}

	for _, turn := range tips() {
		if slices.ContainsFunc(gaits, func(clip int) bool { return s.watch(clip, turn).treads() }) {
			return turn, true
		}
	}

	if stepping {
		return turn, false
	}

	for _, turn := range tips() {
		if s.standsOnOrigin(turn) && (humanoid.Find(underRoot(s.character.Skeleton, turn)) != nil || s.hasTwoLegs(turn, pause)) {
			return turn, true
		}
	}

	return turn, false
}

// standsOnOrigin reports whether a turn leaves a tall, slim body right on the file's origin, as artists place their figures.
func (s *survey) standsOnOrigin(turn mgl32.Quat) bool {
	const (
		slack     = 0.03 // of the height
		stoutest  = 0.4  // of the height, from front to back
		leastSide = 0.15 // of its extent, on each side of the origin
	)

	bounds := s.bounds.transformed(turn.Mat4())
	size := bounds.size()
	straddles := func(axis int) bool { return min(-bounds.min[axis], bounds.max[axis]) > leastSide*size[axis] }

	return mgl32.Abs(bounds.min.Y()) < slack*size.Y() && min(size.X(), size.Z()) < stoutest*size.Y() && straddles(0) && straddles(2)
}

// hasTwoLegs reports whether, after a turn, the body's shins are on both sides of its middle with a gap between them.
func (s *survey) hasTwoLegs(turn mgl32.Quat, pause func()) bool {
	const ankle, knee = 0.1, 0.25 // of the height

	height := s.bounds.transformed(turn.Mat4()).size().Y()
	points := s.character.skinInPieces(s.shape, turn.Mat4(), pause)

	var left, right bool

	for triangles := range slices.Chunk(s.shape.Indices, 3*stepsPerPause) {
		for triangle := range slices.Chunk(triangles, 3) {
			bounds := boxBelow([]mgl32.Vec3{points[triangle[0]], points[triangle[1]], points[triangle[2]]}, math.MaxFloat32)

			switch {
			case bounds.max.Y() < ankle*height, bounds.min.Y() > knee*height:
			case bounds.min.X() > 0:
				left = true
			case bounds.max.X() < 0:
				right = true
			default:
				return false
			}
		}

		pause()
	}

	return left && right
}

// transformed returns the box after a transform that keeps its edges along the axes.
func (b box) transformed(transform mgl32.Mat4) box {
	return boxBelow([]mgl32.Vec3{mgl32.TransformCoordinate(b.min, transform), mgl32.TransformCoordinate(b.max, transform)}, math.MaxFloat32)
}
