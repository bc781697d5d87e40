package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

const weightSize = 4 // bytes

// morphTrack moves the weights of one node's morph targets in one clip.
type morphTrack struct {
	clip, node, targets int
	keys                render3d.Track // without values
	weights             []float32      // all the targets' for one value, then for the next
}

// readMorphTrack keeps a channel of weights, unless its node has no morph targets.
func (r *clipReader) readMorphTrack(clip, node int, keys render3d.Track, sampler *gltf.AnimationSampler) error {
	targets := r.targetCount(node)
	if targets == 0 {
		return nil
	}

	accessor, err := r.reserve(sampler.Output, 1, weightSize)
	if err != nil {
		return err
	}

	if accessor.Count/targets < valueCount(&keys) {
		r.warnOfClip(shortTrackWarning)

		return nil
	}

	weights := make([]float32, valueCount(&keys)*targets)

	for index := range weights {
		weights[index] = accessor.Vector(index)[0]

		r.step()
	}

	r.morphTracks = append(r.morphTracks, morphTrack{clip, node, targets, keys, weights})

	return nil
}

func (l *loader) targetCount(node int) int {
	mesh, err := gltfile.Entry(l.file.Meshes, valueOr(l.file.Nodes[node].Mesh, none), "mesh")
	if err != nil || len(mesh.Primitives) == 0 || mesh.Primitives[0] == nil {
		return 0
	}

	return len(mesh.Primitives[0].Targets)
}

// restWeights returns a node's morph weights when no clip moves them. Those that it lacks are 0.
func (l *loader) restWeights(node int) []float64 {
	if posed, found := l.posedWeights[node]; found {
		return posed
	}

	if own := l.file.Nodes[node].Weights; len(own) > 0 {
		return own
	}

	return l.file.Meshes[*l.file.Nodes[node].Mesh].Weights
}

// at returns the weights at a time. Each is played as if it were a bone's x.
func (m *morphTrack) at(seconds float32) []float64 {
	track := m.keys
	track.Values = make([]mgl32.Vec4, valueCount(&track))

	clip := render3d.Clip{Tracks: []render3d.Track{track}}
	pose := make(render3d.Pose, 1)
	weights := make([]float64, m.targets)

	for target := range weights {
		for index := range track.Values {
			track.Values[index][0] = m.weights[index*m.targets+target]
		}

		clip.Apply(pose, seconds)
		weights[target] = float64(pose[0].Translation[0])
	}

	return weights
}

// subtract turns the weights into changes from those at rest, and reports whether there are any.
func (m *morphTrack) subtract(rest []float64) bool {
	rest = rest[:min(len(rest), m.targets)]

	for index := range valueCount(&m.keys) {
		if isTangent := m.keys.Interpolation == render3d.CubicSpline && index%3 != 1; isTangent {
			continue
		}

		for target, weight := range rest {
			m.weights[index*m.targets+target] -= float32(weight)
		}
	}

	return slices.ContainsFunc(m.weights, func(change float32) bool { return change != 0 })
}
