package model

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

const timeSize = 4 // bytes

// clipReader reads a file's animations. Tracks that share an accessor share its memory.
type clipReader struct {
	*loader

	boneOfNode []int
	times      map[int][]float32
	values     map[int][]mgl32.Vec4
}

// target is what a track moves.
type target struct {
	bone     int
	property render3d.Property
}

func (l *loader) readClips(boneOfNode []int) ([]*render3d.Clip, error) {
	reader := clipReader{l, boneOfNode, map[int][]float32{}, map[int][]mgl32.Vec4{}}
	clips := make([]*render3d.Clip, len(l.file.Animations))

	for index, animation := range l.file.Animations {
		clips[index] = &render3d.Clip{Name: animation.Name}
		taken := map[target]bool{}

		for channel := range animation.Channels {
			if err := reader.readChannel(clips[index], animation, channel, taken); err != nil {
				return nil, err
			}
		}
	}

	return clips, nil
}

// readChannel adds a track to the clip, unless it moves no bone or one that is already taken.
func (r *clipReader) readChannel(clip *render3d.Clip, animation *gltf.Animation, index int, taken map[target]bool) error {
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

	clip.Duration = max(clip.Duration, times[len(times)-1])

	moved, found := r.target(channel.Target)
	if !found || taken[moved] {
		return nil
	}

	taken[moved] = true
	track := render3d.Track{Bone: moved.bone, Property: moved.property, Times: times}

	if err := r.readKeys(&track, sampler); err != nil {
		return err
	}

	clip.Tracks = append(clip.Tracks, track)

	return nil
}

func (r *clipReader) target(source gltf.AnimationChannelTarget) (target, bool) {
	node := valueOr(source.Node, none)
	if node < 0 || node >= len(r.boneOfNode) {
		return target{}, false
	}

	moved := target{bone: r.boneOfNode[node]}

	switch source.Path {
	case gltf.TRSTranslation:
		moved.property = render3d.Translation
	case gltf.TRSRotation:
		moved.property = render3d.Rotation
	case gltf.TRSScale:
		moved.property = render3d.Scale
	case gltf.TRSWeights:
		r.warn("Morph targets keep their default weights: clips do not move them.")

		return target{}, false
	}

	return moved, moved.bone != none
}

func (r *clipReader) readKeys(track *render3d.Track, sampler *gltf.AnimationSampler) error {
	values, err := r.readValues(sampler.Output)
	if err != nil {
		return err
	}

	needed := len(track.Times)

	switch sampler.Interpolation {
	case gltf.InterpolationLinear:
	case gltf.InterpolationStep:
		track.Interpolation = render3d.Step
	case gltf.InterpolationCubicSpline:
		track.Interpolation = render3d.CubicSpline
		needed *= 3
	}

	if len(values) < needed {
		return errors.New("a clip has fewer values than keys")
	}

	track.Values = values[:needed]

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

		r.step()
	}

	if !slices.IsSorted(times) {
		return nil, errors.New("a clip's keys are not in order of time")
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
