package main

import (
	"bytes"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"farshore/render3d"
)

// Values are rounded to these steps, which no eye can see, so that the files compress well.
const (
	lengthStep   = 1.0 / 4096 // metres
	normalStep   = 1.0 / 2048
	rotationStep = 32 // of a normalized 16-bit integer
	colorStep    = 64 // likewise
)

// encode returns a GLB of one rigidly skinned mesh with vertex colours. Each bone must have the joint of its own index.
func encode(name string, skeleton *render3d.Skeleton, geometry render3d.Geometry, clips []*render3d.Clip) ([]byte, error) {
	document := &gltf.Document{
		Asset:  gltf.Asset{Version: "2.0", Generator: "Farshore"},
		Scene:  new(0),
		Scenes: []*gltf.Scene{{Name: name, Nodes: []int{0, len(skeleton.Bones)}}},
		Materials: []*gltf.Material{{
			Name:                 "Paint",
			PBRMetallicRoughness: &gltf.PBRMetallicRoughness{MetallicFactor: new(0.0), RoughnessFactor: new(0.8)},
		}},
	}

	writeSkeleton(document, skeleton)
	writeMesh(document, name, geometry)

	used := usedBones(skeleton, geometry)
	for _, clip := range clips {
		writeClip(document, clip, used)
	}

	var file bytes.Buffer

	err := gltf.NewEncoder(&file).Encode(document)

	return file.Bytes(), err
}

func writeSkeleton(document *gltf.Document, skeleton *render3d.Skeleton) {
	skin := &gltf.Skin{Skeleton: new(0)}

	var inverseBinds [][4][4]float32

	for index, bone := range skeleton.Bones {
		node := &gltf.Node{Name: bone.Name}
		for axis, value := range bone.Rest.Translation {
			node.Translation[axis] = math.Round(float64(value)*1000) / 1000
		}

		document.Nodes = append(document.Nodes, node)

		if bone.Parent >= 0 {
			document.Nodes[bone.Parent].Children = append(document.Nodes[bone.Parent].Children, index)
		}

		a, b, c, d := skeleton.Joints[index].InverseBind.Rows()
		inverseBinds = append(inverseBinds, [4][4]float32{a, b, c, d})
		skin.Joints = append(skin.Joints, index)
	}

	skin.InverseBindMatrices = new(modeler.WriteAccessor(document, gltf.TargetNone, inverseBinds))
	document.Skins = []*gltf.Skin{skin}
}

func writeMesh(document *gltf.Document, name string, geometry render3d.Geometry) {
	var (
		positions, normals [][3]float32
		colors             [][4]uint16
		joints, weights    [][4]uint8
		indices            []uint16
	)

	for vertex, position := range geometry.Positions {
		var color [4]uint16
		for channel, value := range geometry.Colors[vertex] {
			color[channel] = uint16(min(round(value*math.MaxUint16, colorStep), math.MaxUint16))
		}

		positions = append(positions, roundVector(position, lengthStep))
		normals = append(normals, roundVector(geometry.Normals[vertex], normalStep))
		colors = append(colors, color)
		joints = append(joints, [4]uint8{uint8(geometry.Influences[vertex].Joints[0])})
		weights = append(weights, [4]uint8{math.MaxUint8})
	}

	for _, index := range geometry.Indices {
		indices = append(indices, uint16(index))
	}

	primitive := &gltf.Primitive{
		Attributes: gltf.PrimitiveAttributes{
			gltf.POSITION:  modeler.WritePosition(document, positions),
			gltf.NORMAL:    modeler.WriteNormal(document, normals),
			gltf.COLOR_0:   modeler.WriteColor(document, colors),
			gltf.JOINTS_0:  modeler.WriteJoints(document, joints),
			gltf.WEIGHTS_0: modeler.WriteWeights(document, weights),
		},
		Indices:  new(modeler.WriteIndices(document, indices)),
		Material: new(0),
	}

	document.Meshes = []*gltf.Mesh{{Name: name, Primitives: []*gltf.Primitive{primitive}}}
	document.Nodes = append(document.Nodes, &gltf.Node{Name: name, Mesh: new(0), Skin: new(0)})
}

// usedBones marks the bones that move a vertex. A figure with no tail needs no tracks for one.
func usedBones(skeleton *render3d.Skeleton, geometry render3d.Geometry) []bool {
	used := make([]bool, len(skeleton.Bones))

	for _, influence := range geometry.Influences {
		for bone := int(influence.Joints[0]); bone >= 0; bone = skeleton.Bones[bone].Parent {
			used[bone] = true
		}
	}

	return used
}

// writeClip writes a clip whose tracks all have the same times.
func writeClip(document *gltf.Document, clip *render3d.Clip, used []bool) {
	animation := &gltf.Animation{Name: clip.Name}

	times := modeler.WriteAccessor(document, gltf.TargetNone, clip.Tracks[0].Times)
	document.Accessors[times].Min = []float64{0}
	document.Accessors[times].Max = []float64{float64(clip.Duration)}

	paths := [...]gltf.TRSProperty{
		render3d.Translation: gltf.TRSTranslation,
		render3d.Rotation:    gltf.TRSRotation,
		render3d.Scale:       gltf.TRSScale,
	}

	for _, track := range clip.Tracks {
		if !used[track.Bone] {
			continue
		}

		target := gltf.AnimationChannelTarget{Node: new(track.Bone), Path: paths[track.Property]}

		animation.Channels = append(animation.Channels, &gltf.AnimationChannel{Sampler: len(animation.Samplers), Target: target})
		animation.Samplers = append(animation.Samplers, &gltf.AnimationSampler{Input: times, Output: writeValues(document, track)})
	}

	document.Animations = append(document.Animations, animation)
}

func writeValues(document *gltf.Document, track render3d.Track) int {
	if track.Property != render3d.Rotation {
		vectors := make([][3]float32, len(track.Values))
		for key, value := range track.Values {
			vectors[key] = roundVector(value.Vec3(), lengthStep)
		}

		return modeler.WriteAccessor(document, gltf.TargetNone, vectors)
	}

	rotations := make([][4]int16, len(track.Values))

	for key, value := range track.Values {
		for axis, component := range value {
			rotations[key][axis] = int16(mgl32.Clamp(round(component*math.MaxInt16, rotationStep), -math.MaxInt16, math.MaxInt16))
		}
	}

	accessor := modeler.WriteAccessor(document, gltf.TargetNone, rotations)
	document.Accessors[accessor].Normalized = true

	return accessor
}

func roundVector(vector mgl32.Vec3, step float32) [3]float32 {
	return [3]float32{round(vector[0], step), round(vector[1], step), round(vector[2], step)}
}

func round(value, step float32) float32 {
	return float32(int(math.Round(float64(value/step)))) * step
}
