package model

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

const timeSize = 4 // bytes

// Warnings about the clip that is being read.
const (
	shortTrackWarning = "Some of the movement in %s is left out: the file lacks values for its keyframes."
	disorderWarning   = "Some keyframes of %s are out of order, so it may jerk."
)

// clipReader reads a file's animations. Tracks that share an accessor share its memory.
type clipReader struct {
	*loader

	boneOfNode []int
	clips      []*render3d.Clip
	times      map[int][]float32
	values     map[int][]mgl32.Vec4
}

// target is what a track moves.
type target struct {
	bone     int
	property render3d.Property
}

// channelTarget is what one of the file's channels moves.
type channelTarget struct {
	node int
	path gltf.TRSProperty
}

func (l *loader) readClips(boneOfNode []int) ([]*render3d.Clip, error) {
	reader := clipReader{l, boneOfNode, nil, map[int][]float32{}, map[int][]mgl32.Vec4{}}

	for index, animation := range l.file.Animations {
		reader.clips = append(reader.clips, &render3d.Clip{Name: animation.Name})
		taken := map[channelTarget]bool{}

		for channel := range animation.Channels {
			if err := reader.readChannel(index, channel, taken); err != nil {
				return nil, err
			}
		}
	}

	return reader.clips, nil
}

// readChannel adds a track to a clip, unless it moves nothing that is drawn, or something that is already taken.
func (r *clipReader) readChannel(clip, index int, taken map[channelTarget]bool) error {
	animation := r.file.Animations[clip]

	channel, err := gltfile.Entry(animation.Channels, index, "animation channel")
	if err != nil {
		return err
	}

	sampler, err := gltfile.Entry(animation.Samplers, channel.Sampler, "animation sampler")
	if err != nil {
		return err
	}

	times, err := r.readTimes(sampler.Input)
	if err != nil || len(times) == 0 {
		return err
	}

	r.clips[clip].Duration = max(r.clips[clip].Duration, times[len(times)-1])

	moved := channelTarget{valueOr(channel.Target.Node, none), channel.Target.Path}
	if moved.node < 0 || moved.node >= len(r.boneOfNode) || taken[moved] {
		return nil
	}

	taken[moved] = true
	track := render3d.Track{Times: times, Interpolation: interpolationOf(sampler)}

	switch moved.path {
	case gltf.TRSTranslation:
		track.Property = render3d.Translation
	case gltf.TRSRotation:
		track.Property = render3d.Rotation
	case gltf.TRSScale:
		track.Property = render3d.Scale
	case gltf.TRSWeights:
		return r.readMorphTrack(clip, moved.node, track, sampler)
	}

	track.Bone = r.boneOfNode[moved.node]

	return r.readBoneTrack(r.clips[clip], track, sampler)
}

func interpolationOf(sampler *gltf.AnimationSampler) render3d.Interpolation {
	switch sampler.Interpolation {
	case gltf.InterpolationStep:
		return render3d.Step
	case gltf.InterpolationCubicSpline:
		return render3d.CubicSpline
	default:
		return render3d.Linear
	}
}

// valueCount returns how many values a track needs for its keys.
func valueCount(track *render3d.Track) int {
	if track.Interpolation == render3d.CubicSpline {
		return 3 * len(track.Times)
	}

	return len(track.Times)
}

// readBoneTrack gives a track its values, and adds it to a clip.
func (r *clipReader) readBoneTrack(clip *render3d.Clip, track render3d.Track, sampler *gltf.AnimationSampler) error {
	if track.Bone == none {
		return nil
	}

	values, err := r.readValues(sampler.Output)
	if err != nil {
		return err
	}

	if len(values) < valueCount(&track) {
		r.warnOfClip(shortTrackWarning)

		return nil
	}

	track.Values = values[:valueCount(&track)]
	clip.Tracks = append(clip.Tracks, track)

	return nil
}

func (r *clipReader) readTimes(index int) ([]float32, error) {
	if times, found := r.times[index]; found {
		return times, nil
	}

	accessor, err := r.reserve(index, 1, timeSize)
	if err != nil {
		return nil, err
	}

	times := make([]float32, accessor.Count)

	for key := range times {
		times[key] = accessor.Vector(key)[0]

		if key > 0 && times[key] < times[key-1] {
			r.warnOfClip(disorderWarning)

			times[key] = times[key-1]
		}

		r.step()
	}

	r.times[index] = times

	return times, nil
}

func (r *clipReader) readValues(index int) ([]mgl32.Vec4, error) {
	if values, found := r.values[index]; found {
		return values, nil
	}

	accessor, err := r.reserve(index, 3, vectorSize)
	if err != nil {
		return nil, err
	}

	values := make([]mgl32.Vec4, accessor.Count)

	for key := range values {
		values[key] = accessor.Vector(key)

		r.step()
	}

	r.values[index] = values

	return values, nil
}

// reserve opens an accessor that is to be decoded whole, into elements of a size in bytes.
func (r *clipReader) reserve(index, components, size int) (*gltfile.Accessor, error) {
	accessor, err := r.file.Accessor(index, components)
	if err != nil {
		return nil, err
	}

	return accessor, r.file.Reserve(accessor.Count, size)
}

// warnOfClip warns with a sentence that has a place for the name of the clip that is being read.
func (r *clipReader) warnOfClip(sentence string) {
	last := len(r.clips) - 1

	r.warn(fmt.Sprintf(sentence, gltfile.Named("clip", r.clips[last].Name, last)))
}
