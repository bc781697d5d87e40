package model_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"farshore/assets/model"
)

// pyramid is a small file to change and break: 40 units wide and 100 tall, well away from its origin.
// Node 0 holds the mesh, and node 1 is its parent.
type pyramid struct {
	*gltf.Document

	primitive *gltf.Primitive
}

func newPyramid() pyramid {
	document := gltf.NewDocument()
	corners := [][3]float32{{-20, 0, -20}, {20, 0, -20}, {20, 0, 20}, {-20, 0, 20}, {0, 100, 0}}
	primitive := &gltf.Primitive{
		Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(document, corners)},
		Indices:    new(modeler.WriteIndices(document, []uint16{1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4, 0, 1, 2, 0, 2, 3})),
	}

	document.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{primitive}}}
	document.Nodes = []*gltf.Node{{Mesh: new(0)}, {Children: []int{0}, Translation: [3]float64{300, -50, 70}}}
	document.Scenes[0].Nodes = []int{1}

	return pyramid{document, primitive}
}

// addClip adds a clip that lifts the mesh, with keys at two times.
func (p pyramid) addClip(name string, start, end float32) {
	sampler := &gltf.AnimationSampler{
		Input:  modeler.WriteAccessor(p.Document, gltf.TargetNone, []float32{start, end}),
		Output: modeler.WriteAccessor(p.Document, gltf.TargetNone, [][3]float32{{0, 0, 0}, {0, 5, 0}}),
	}
	channel := &gltf.AnimationChannel{Target: gltf.AnimationChannelTarget{Node: new(0), Path: gltf.TRSTranslation}}

	p.Animations = append(p.Animations, &gltf.Animation{
		Name: name, Samplers: []*gltf.AnimationSampler{sampler}, Channels: []*gltf.AnimationChannel{channel},
	})
}

// addSkin binds every vertex to two entries of a skin that has two joints, by weights that do not sum to 1.
func (p pyramid) addSkin(entries [4]uint8) {
	weights := [4]float32{0.2, 0.6}

	p.primitive.Attributes[gltf.JOINTS_0] = modeler.WriteJoints(p.Document, [][4]uint8{entries, entries, entries, entries, entries})
	p.primitive.Attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(p.Document, [][4]float32{weights, weights, weights, weights, weights})
	p.Skins = []*gltf.Skin{{Joints: []int{0, 1}}}
	p.Nodes[0].Skin = new(0)
}

// addTexture paints the mesh with the picture at a URI.
func (p pyramid) addTexture(uri string) {
	p.primitive.Attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(p.Document, make([][2]float32, 5))
	p.primitive.Material = new(0)
	p.Materials = []*gltf.Material{{PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorTexture: &gltf.TextureInfo{}}}}
	p.Textures = []*gltf.Texture{{Source: new(0)}}
	p.Images = []*gltf.Image{{URI: uri}}
}

func (p pyramid) glb(t testing.TB) []byte {
	return p.encode(t, true)
}

func (p pyramid) encode(t testing.TB, binary bool) []byte {
	t.Helper()

	var file bytes.Buffer

	encoder := gltf.NewEncoder(&file)
	encoder.AsBinary = binary

	if err := encoder.Encode(p.Document); err != nil {
		t.Fatal(err)
	}

	return file.Bytes()
}

func blankPNG(t testing.TB, width, height int) []byte {
	t.Helper()

	var file bytes.Buffer

	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}

	return file.Bytes()
}

func mustLoad(t *testing.T, data []byte) *model.Character {
	t.Helper()

	character, err := model.Load(data, nil, noPause)
	if err != nil {
		t.Fatal(err)
	}

	return character
}
