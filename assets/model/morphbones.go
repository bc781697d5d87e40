package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/render3d"
)

// The renderer moves vertices only by bones, so vertices that morph alike are given a bone that moves as they do.
const (
	mostMorphBones   = 256
	mostMorphShifts  = 300_000 // vertices times targets
	mostMorphWeights = 50_000  // keys times targets
	trackWeights     = 8       // what a track costs before its first key
	morphTolerance   = 0.02    // of the largest shift; vertices that differ by less share a bone
)

// morphingVertex is a vertex that some morph target moves.
type morphingVertex struct {
	node      int
	influence *render3d.Influence
	joint     uint16       // its weightiest, which the new bone replaces
	shifts    []mgl32.Vec3 // how far that joint must carry it, for each target

	leader int     // the vertex whose bone it follows, among the leaders; or none
	stray  float32 // how unlike that one it is
}

// addMorphBones lets a character's clips move its morph targets. Parts stand in the order of primitives.
func (l *loader) addMorphBones(character *Character, primitives []primitive) error {
	tracks, weights := l.movingMorphTracks()

	var shifts int64

	for _, source := range primitives {
		if moving := tracks[source.node]; len(moving) > 0 {
			shifts += int64(len(source.vertices)) * int64(moving[0].targets)
		}

		if shifts > mostMorphShifts || weights > mostMorphWeights {
			l.warn("The model's shape keys (morph targets) are too large for the game to animate, so they stay still.")

			return nil
		}
	}

	var vertices []morphingVertex

	for index := range primitives {
		if moving := tracks[primitives[index].node]; len(moving) > 0 {
			more, err := l.morphingVertices(&primitives[index], character.Parts[index].Geometry.Influences, moving[0].targets)
			if err != nil {
				return err
			}

			vertices = append(vertices, more...)
		}
	}

	firstJoint := len(character.Skeleton.Joints)

	for _, leader := range l.chooseLeaders(vertices) {
		l.addMorphBone(character, leader, tracks[leader.node])
	}

	for _, vertex := range vertices {
		if vertex.leader != none {
			vertex.influence.Joints[0] = uint16(firstJoint + vertex.leader)
		}
	}

	return nil
}

// movingMorphTracks returns, by node, the tracks that leave the default weights, and how many weights they have.
func (l *loader) movingMorphTracks() (tracks map[int][]morphTrack, weights int) {
	tracks = map[int][]morphTrack{}

	for _, track := range l.morphTracks {
		changes := track
		changes.weights = slices.Clone(track.weights)

		if changes.subtract(l.restWeights(track.node)) {
			tracks[track.node] = append(tracks[track.node], changes)
			weights += len(track.weights) + trackWeights
		}

		l.step()
	}

	return tracks, weights
}

func (l *loader) morphingVertices(source *primitive, influences []render3d.Influence, targets int) ([]morphingVertex, error) {
	shifts := make([]mgl32.Vec3, len(source.vertices)*targets)

	for target, attributes := range source.Targets[:min(targets, len(source.Targets))] {
		accessor, err := l.attribute(source, attributes, gltf.POSITION, 3)
		if err != nil {
			return nil, err
		}

		for index := 0; accessor != nil && index < len(source.vertices); index++ {
			shifts[index*targets+target] = accessor.Vector(int(source.vertices[index])).Vec3().Mul(1 / influences[index].Weights[0])

			l.step()
		}
	}

	var (
		vertices []morphingVertex
		still    = make([]mgl32.Vec3, targets)
	)

	for index := range influences {
		own := shifts[index*targets:][:targets]

		if stray := unlikeness(own, still, math.MaxFloat32); isUsable(stray) {
			vertices = append(vertices, morphingVertex{source.node, &influences[index], influences[index].Joints[0], own, none, stray})
		}
	}

	return vertices, nil
}

// unlikeness returns the squared distance between two vertices' shifts. It stops once that passes enough.
func unlikeness(a, b []mgl32.Vec3, enough float32) (sum float32) {
	for target := 0; target < len(a) && sum < enough; target++ {
		sum += a[target].Sub(b[target]).LenSqr()
	}

	return sum
}

// chooseLeaders again and again gives a bone to the vertex that strays furthest, and lets those like it follow.
func (l *loader) chooseLeaders(vertices []morphingVertex) []*morphingVertex {
	var (
		leaders   []*morphingVertex
		tolerance float32
	)

	for leader := furthestAstray(vertices); leader != nil && leader.stray > tolerance; leader = furthestAstray(vertices) {
		if len(leaders) == mostMorphBones {
			l.warn("The model's shape keys (morph targets) are too detailed to animate exactly, so the game moves them in patches.")

			break
		}

		tolerance = max(tolerance, leader.stray*morphTolerance*morphTolerance)

		for index := range vertices {
			if vertex := &vertices[index]; vertex.node == leader.node && vertex.joint == leader.joint {
				if stray := unlikeness(vertex.shifts, leader.shifts, vertex.stray); stray < vertex.stray {
					vertex.leader, vertex.stray = len(leaders), stray
				}
			}

			l.step()
		}

		leaders = append(leaders, leader)
	}

	return leaders
}

func furthestAstray(vertices []morphingVertex) (furthest *morphingVertex) {
	for index := range vertices {
		if furthest == nil || vertices[index].stray > furthest.stray {
			furthest = &vertices[index]
		}
	}

	return furthest
}

// addMorphBone hangs a bone and its joint under a vertex's own, and moves it in each clip as the vertex morphs.
func (l *loader) addMorphBone(character *Character, leader *morphingVertex, tracks []morphTrack) {
	skeleton := character.Skeleton
	above := skeleton.Joints[leader.joint]
	bone := len(skeleton.Bones)
	unmoved := render3d.Transform{Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{1, 1, 1}}

	skeleton.Bones = append(skeleton.Bones, render3d.Bone{Parent: above.Bone, Rest: unmoved})
	skeleton.Joints = append(skeleton.Joints, render3d.Joint{Bone: bone, InverseBind: above.InverseBind})

	for _, source := range tracks {
		track := source.keys
		track.Bone = bone
		track.Values = make([]mgl32.Vec4, valueCount(&track))

		for index := range track.Values {
			var shift mgl32.Vec3

			for target, change := range source.weights[index*source.targets:][:source.targets] {
				shift = shift.Add(leader.shifts[target].Mul(change))
			}

			track.Values[index] = above.InverseBind.Mul4x1(shift.Vec4(0))

			l.step()
		}

		character.Clips[source.clip].Tracks = append(character.Clips[source.clip].Tracks, track)
	}
}
