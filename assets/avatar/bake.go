package avatar

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	springStep    = 1.0 / 190 // seconds, at most
	settleSeconds = 2.3       // of a loop, after which its loose parts repeat too
)

// timelines returns every clip as it is drawn.
func timelines() []timeline {
	return []timeline{
		idle(), walk(), run(), jump(), fall(), land(), wave(), death(),
		swim(), treadWater(), float(), thumbsUp(), dance(), sit(), shoot(), hit(),
	}
}

// Clips returns the game's own clips for [Skeleton]: Idle, Walk, Run, Jump, Fall, Land, Wave, Death,
// Swim, TreadWater, Float, ThumbsUp, Dance, Sit, Shoot and Hit.
func Clips() []*render3d.Clip {
	skeleton := Skeleton()

	var clips []*render3d.Clip

	for _, drawn := range timelines() {
		clips = append(clips, drawn.bake(skeleton, newSprings()))
	}

	return clips
}

// Clip bakes just one of [Clips]. It returns nil if none has that name.
func Clip(name string) *render3d.Clip {
	return bakeNamed(name, newSprings())
}

// BodyClip is [Clip] without the swing of ears, hats, packs and tails, which is most of the work.
func BodyClip(name string) *render3d.Clip {
	return bakeNamed(name, nil)
}

func bakeNamed(name string, springs []spring) *render3d.Clip {
	for _, drawn := range timelines() {
		if drawn.name == name {
			return drawn.bake(Skeleton(), springs)
		}
	}

	return nil
}

func (t *timeline) bake(skeleton *render3d.Skeleton, springs []spring) *render3d.Clip {
	poses := t.play(skeleton, springs)

	if t.loops {
		for played := t.duration(); played < settleSeconds+t.duration() && len(springs) > 0; played += t.duration() {
			poses = t.play(skeleton, springs)
		}

		poses[0] = poses[t.frames]
	}

	clip := &render3d.Clip{Name: t.name, Duration: t.duration()}
	times := make([]float32, len(poses))

	for frame := range times {
		times[frame] = t.duration() * (float32(frame) / float32(t.frames))
	}

	for index, bone := range skeleton.Bones {
		for _, property := range [...]render3d.Property{render3d.Translation, render3d.Rotation, render3d.Scale} {
			track := render3d.Track{Bone: index, Property: property, Times: times}
			for _, pose := range poses {
				track.Values = append(track.Values, pose[index].Value(property))
			}

			if rest := bone.Rest.Value(property); slices.ContainsFunc(track.Values, func(value mgl32.Vec4) bool { return value != rest }) {
				clip.Tracks = append(clip.Tracks, track)
			}
		}
	}

	return clip
}

// play runs through the timeline once, and returns the pose at the start and after each frame.
func (t *timeline) play(skeleton *render3d.Skeleton, springs []spring) []render3d.Pose {
	stepsPerFrame := 1
	if len(springs) > 0 {
		stepsPerFrame = int(math.Ceil(float64(t.duration()) / float64(t.frames) / springStep))
	}

	steps := t.frames * stepsPerFrame
	step := t.duration() / float32(steps)
	poses := []render3d.Pose{t.at(0).pose(skeleton)}

	for index := 1; index <= steps; index++ {
		pose := t.at(float32(index) * step).pose(skeleton)

		for loose := range springs {
			springs[loose].follow(skeleton, pose, step, t.rising)
		}

		if index%stepsPerFrame == 0 {
			poses = append(poses, pose)
		}
	}

	return poses
}
