package model_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"farshore/assets/model"
	"farshore/render3d"
)

// compress stores the positions as a meshopt stream of literal deltas, and claims that it has count of them.
func (p pyramid) compress(extension string, count int) {
	const stride, tail = 12, 24

	view, buffer := p.BufferViews[0], p.Buffers[0]
	plain := buffer.Data[view.ByteOffset:][:view.ByteLength]
	stream := []byte{0xa1, 0xff, 0xff, 0xff}

	for place := range stride {
		var previous byte

		for position := range slices.Chunk(plain, stride) {
			delta := int8(position[place] - previous)
			stream = append(stream, byte(delta<<1^delta>>7))
			previous = position[place]
		}
	}

	clear(plain)

	packed := p.BufferViews[modeler.WriteBufferView(p.Document, gltf.TargetNone, append(stream, make([]byte, tail)...))]
	view.Extensions = gltf.Extensions{extension: struct {
		Offset int    `json:"byteOffset"`
		Length int    `json:"byteLength"`
		Stride int    `json:"byteStride"`
		Count  int    `json:"count"`
		Mode   string `json:"mode"`
	}{packed.ByteOffset, packed.ByteLength, stride, count, "ATTRIBUTES"}}
	p.ExtensionsRequired = []string{extension}
}

// addMorph adds targets that lift the tip by 40 and push a corner east by 10, and a clip of their weights over 2 s.
func (p pyramid) addMorph(interpolation gltf.Interpolation, weights ...float32) {
	for _, shifts := range [][][3]float32{{4: {0, 40, 0}}, {1: {10, 0, 0}, 4: {}}} {
		p.primitive.Targets = append(p.primitive.Targets, gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(p.Document, shifts)})
	}

	p.Meshes[0].Weights = []float64{0.25, 0}
	p.addClip("Walk", 0, 2)

	clip := p.Animations[len(p.Animations)-1]
	clip.Channels[0].Target.Path = gltf.TRSWeights
	clip.Samplers[0].Interpolation = interpolation
	clip.Samplers[0].Output = modeler.WriteAccessor(p.Document, gltf.TargetNone, weights)
}

func (p pyramid) inspect(t *testing.T, moment *model.Moment) *model.Report {
	t.Helper()

	path := filepath.Join(t.TempDir(), "pyramid.glb")
	if err := os.WriteFile(path, p.glb(t), 0o600); err != nil {
		t.Fatal(err)
	}

	report, err := model.Inspect(path, moment)
	if err != nil {
		t.Fatal(err)
	}

	return report
}

func TestTheSameShapeLoadsHoweverItIsStored(t *testing.T) {
	want := newPyramid().inspect(t, nil).Pose

	for name, store := range map[string]func(pyramid){
		"EXT meshopt":         func(p pyramid) { p.compress("EXT_meshopt_compression", 5) },
		"KHR meshopt":         func(p pyramid) { p.compress("KHR_meshopt_compression", 5) },
		"a child named twice": func(p pyramid) { p.Nodes[1].Children = []int{0, 0} },
		"keys out of order":   func(p pyramid) { p.addClip("Walk", 2, 1) },
		"too few values":      func(p pyramid) { p.addMorph(gltf.InterpolationLinear, 1); p.Meshes[0].Weights = nil },
		"quantized": func(p pyramid) {
			corners := [][3]int8{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 5, 0}}
			p.primitive.Attributes[gltf.POSITION] = modeler.WriteAccessor(p.Document, gltf.TargetArrayBuffer, corners)
			p.Nodes[0].Scale = [3]float64{20, 20, 20}
		},
	} {
		file := newPyramid()
		store(file)

		if got := file.inspect(t, nil).Pose; got != want {
			t.Errorf("%s: the model is at %+v, want %+v", name, got, want)
		}
	}
}

func TestWholeNumbersMayBeWrittenWithFractions(t *testing.T) {
	file := newPyramid()
	file.addClip(`"1.0" 2.00`, 0, 1)

	text := regexp.MustCompile(`(:\d+)([,}])`).ReplaceAll(file.encode(t, false), []byte("$1.0$2"))
	if !bytes.Contains(text, []byte(`"count":5.0`)) {
		t.Fatalf("nothing was rewritten in %s", text)
	}

	if name := mustLoad(t, text).Clips[0].Name; name != `"1.0" 2.00` {
		t.Errorf("the clip's name became %q", name)
	}
}

func TestMorphTargetsMoveWhenMeasuredAndWhenDrawn(t *testing.T) {
	// A quarter of the way from the weights (0, 1) to (1, 0). A level cubic has gone 5/32 of the way.
	for interpolation, example := range map[gltf.Interpolation]struct {
		weights []float32
		share   float32
	}{
		gltf.InterpolationLinear:      {[]float32{0, 1, 1, 0}, 0.25},
		gltf.InterpolationStep:        {[]float32{0, 1, 1, 0}, 0},
		gltf.InterpolationCubicSpline: {[]float32{2: 0, 3: 1, 8: 1, 11: 0}, 5.0 / 32},
	} {
		file := newPyramid()
		file.addMorph(interpolation, example.weights...)

		if top := file.inspect(t, nil).Pose.Max.Y(); top != -50+110 {
			t.Errorf("with its default weights the tip is at %v", top)
		}

		want := mgl32.Vec3{320 + 10*(1-example.share), 50 + 40*example.share, 90}
		report := file.inspect(t, &model.Moment{Seconds: 0.5})

		pose := report.Character.Skeleton.AppendRest(nil)
		report.Character.Clips[0].Apply(pose, 0.5)

		if drawn := measure(report.Character, pose, mgl32.Ident4()).max; !near(report.Pose.Max, want, 1e-3) || !near(drawn, want, 1e-3) {
			t.Errorf("%v: it is measured to %v and drawn to %v, want %v", interpolation, report.Pose.Max, drawn, want)
		}
	}
}

func TestAWideTurnBetweenTwoKeysIsEven(t *testing.T) {
	file := newPyramid()
	file.addClip("Spin", 0, 4)
	file.Animations[0].Channels[0].Target.Path = gltf.TRSRotation
	file.Animations[0].Samplers[0].Output = modeler.WriteAccessor(file.Document, gltf.TargetNone, [][4]float32{{0, 0, 0, 1}, {0, 1, 0, 0}})

	// A quarter of a half turn points a corner of the base due east.
	if east := file.inspect(t, &model.Moment{Seconds: 1}).Pose.Max.X(); mgl32.Abs(east-300-20*math.Sqrt2) > 1e-3 {
		t.Errorf("the base reaches east to %v", east)
	}
}

func TestThousandsOfStillPiecesShareABoneAndFaceOutward(t *testing.T) {
	const pieces = 2000

	file := newPyramid()
	file.addClip("Idle", 0, 1)

	for piece := 1; piece < pieces; piece++ {
		file.Nodes[0].Children = append(file.Nodes[0].Children, len(file.Nodes))
		file.Nodes = append(file.Nodes, &gltf.Node{Mesh: new(0), Translation: [3]float64{float64(piece), 0, 0}, Scale: [3]float64{-1, 1, 1}})
	}

	report := file.inspect(t, &model.Moment{Seconds: 1})
	if bones := len(report.Character.Skeleton.Bones); bones > 2 || report.Pose.Max != (mgl32.Vec3{320 + pieces - 1, 55, 90}) {
		t.Errorf("%d bones carry the pieces to %v", bones, report.Pose.Max)
	}

	// The last triangle is the base's.
	mirrored := report.Character.Parts[pieces-1].Geometry
	base := mirrored.Indices[len(mirrored.Indices)-3:]
	a, b, c := mirrored.Positions[base[0]], mirrored.Positions[base[1]], mirrored.Positions[base[2]]

	if facing, normal := b.Sub(a).Cross(c.Sub(a)), mirrored.Normals[base[0]]; facing.Y() >= 0 || normal.Y() > -0.99 {
		t.Errorf("a mirrored base faces %v, with the normal %v", facing, normal)
	}
}

func encodePNG(t testing.TB, picture image.Image) string {
	t.Helper()

	var file bytes.Buffer

	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}

	return dataURI(file.Bytes())
}

// addGlow gives the material a red glow of strength 2, through its texture.
func (p pyramid) addGlow() {
	p.Materials[0].EmissiveFactor = [3]float64{0.5, 0, 0}
	p.Materials[0].EmissiveTexture = &gltf.TextureInfo{}
	p.Materials[0].Extensions = gltf.Extensions{"KHR_materials_emissive_strength": json.RawMessage(`{"emissiveStrength": 4}`)}
}

func TestEmissionKeepsItsStrengthAndGoesWithItsTexture(t *testing.T) {
	for uri, want := range map[string]mgl32.Vec3{dataURI(blankPNG(t, 2, 2)): {2, 0, 0}, "absent.png": {}} {
		file := newPyramid()
		file.addTexture(uri)
		file.addGlow()
		file.Materials[0].PBRMetallicRoughness = nil

		part := mustLoad(t, file.glb(t)).Parts[0]
		glows := want != mgl32.Vec3{}

		if part.Material.Emission != want || (part.Material.EmissionTexture != nil) != glows || (part.Geometry.UVs != nil) != glows {
			t.Errorf("with %.20q the material is %+v", uri, part.Material)
		}
	}
}

func TestAnOlderMaterialMovesASecondSetOfCoordinates(t *testing.T) {
	file := newPyramid()
	file.addTexture(dataURI(blankPNG(t, 2, 2)))
	file.primitive.Attributes[gltf.TEXCOORD_1] = modeler.WriteTextureCoord(file.Document, slices.Repeat([][2]float32{{1, 0}}, 5))
	file.Samplers = []*gltf.Sampler{{WrapS: gltf.WrapMirroredRepeat, WrapT: gltf.WrapClampToEdge}}
	file.Textures[0].Sampler = new(0)
	file.Materials[0] = &gltf.Material{Extensions: gltf.Extensions{"KHR_materials_pbrSpecularGlossiness": json.RawMessage(`{
		"diffuseFactor": [0.5, 1, 0, 1],
		"diffuseTexture": {"index": 0, "extensions": {"KHR_texture_transform":
			{"texCoord": 1, "offset": [0, 3], "rotation": 1.5707963, "scale": [2, 1]}}}
	}`)}}

	part := mustLoad(t, file.glb(t)).Parts[0]
	uv, tint, wrap := part.Geometry.UVs[0], part.Geometry.Colors[0], part.Material.Texture.Wrap

	if !near(uv.Vec3(0), mgl32.Vec3{0, 1, 0}, 1e-5) || tint != (mgl32.Vec4{0.5, 1, 0, 1}) || wrap != [2]render3d.Wrap{render3d.Mirror, render3d.Clamp} {
		t.Errorf("a vertex is at %v in the colour %v, wrapped as %v", uv, tint, wrap)
	}
}

func TestALargeTextureShrinksAndOnlyAnOpaqueOneIgnoresItsAlpha(t *testing.T) {
	stripes := image.NewNRGBA(image.Rect(0, 0, 4096, 3))
	for index := range 4096 * 3 {
		stripes.SetNRGBA(index%4096, index/4096, [2]color.NRGBA{{200, 0, 0, 255}, {0, 0, 100, 0}}[index%2])
	}

	for mode, want := range map[gltf.AlphaMode]color.RGBA{gltf.AlphaOpaque: {100, 0, 50, 255}, gltf.AlphaBlend: {100, 0, 0, 127}} {
		file := newPyramid()
		file.addTexture(encodePNG(t, stripes))
		file.Materials[0].AlphaMode = mode

		if got := mustLoad(t, file.glb(t)).Parts[0].Material.Texture.Image; got.Bounds().Size() != image.Pt(1024, 3) || got.At(1023, 2) != want {
			t.Errorf("%v: the texture is %v, in %v", mode, got.Bounds(), got.At(1023, 2))
		}
	}
}

func TestABlendedPartIsSolidUnlessItCanBeSeenThrough(t *testing.T) {
	for _, example := range []struct {
		factor float64
		texel  uint8
		want   render3d.Surface
	}{{1, 255, render3d.Cutout}, {1, 128, render3d.Translucent}, {0.5, 255, render3d.Translucent}} {
		picture := image.NewNRGBA(image.Rect(0, 0, 1, 1))
		picture.SetNRGBA(0, 0, color.NRGBA{A: example.texel})

		file := newPyramid()
		file.addTexture(encodePNG(t, picture))
		file.Materials[0].AlphaMode = gltf.AlphaBlend
		file.Materials[0].PBRMetallicRoughness.BaseColorFactor = &[4]float64{1, 1, 1, example.factor}

		if got := mustLoad(t, file.glb(t)).Parts[0].Material.Surface; got != example.want {
			t.Errorf("%+v is drawn as %v", example, got)
		}
	}
}

func TestALossyWebPKeepsItsColour(t *testing.T) {
	// ImageMagick's 8 x 8 picture of (250, 20, 5).
	const red = "data:image/webp;base64,UklGRkAAAABXRUJQVlA4IDQAAAAQAgCdASoIAAgAAMASJaACdLoB+AH4AAPIAP73xF//ffDLe7f+hL/9BA/nrP89Z/+f+AAA"

	file := newPyramid()
	file.addTexture(red)
	file.Textures[0] = &gltf.Texture{Extensions: gltf.Extensions{"EXT_texture_webp": json.RawMessage(`{"source": 0}`)}}

	got, _ := mustLoad(t, file.glb(t)).Parts[0].Material.Texture.Image.At(4, 4).(color.RGBA)
	if !near(mgl32.Vec3{float32(got.R), float32(got.G), float32(got.B)}, mgl32.Vec3{250, 20, 5}, 4) {
		t.Errorf("the texture is %v", got)
	}
}

func TestAModelPastALimitIsRefusedBeforeItIsDecoded(t *testing.T) {
	// An 8192 x 8192 RGBA header, whose pixels are missing.
	header := dataURI([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR\x00\x00\x20\x00\x00\x00\x20\x00\x08\x06\x00\x00\x00\x72\xaa\xca\x59"))

	for words, spoil := range map[string]func(pyramid){
		"2000000 triangles": func(p pyramid) { p.Accessors[1].Count = math.MaxInt },
		"limit of 1024":     func(p pyramid) { p.addSkin([4]uint8{}); p.Skins[0].Joints = make([]int, 1025) },
		"limit of 1 GiB": func(p pyramid) {
			for index := range 5 {
				p.Images = append(p.Images, &gltf.Image{URI: header})
				p.Textures = append(p.Textures, &gltf.Texture{Source: &index})
				p.Materials = append(p.Materials, &gltf.Material{EmissiveFactor: [3]float64{1}, EmissiveTexture: &gltf.TextureInfo{Index: index}})
				p.Meshes[0].Primitives = append(p.Meshes[0].Primitives, &gltf.Primitive{Attributes: p.primitive.Attributes, Material: &index})
			}
		},
	} {
		file := newPyramid()
		spoil(file)

		if _, err := model.Load(file.glb(t), nil, noPause); err == nil || !strings.Contains(err.Error(), words) || !isOneLine(err) {
			t.Errorf("got %v, want one line with %q", err, words)
		}
	}
}

func BenchmarkInspectingTheKnight(b *testing.B) {
	path := filepath.Join(outsideSet, "KayKit-Knight.glb")
	if _, err := os.Stat(path); err != nil {
		b.Skip("the outside set of models is absent:", err)
	}

	for b.Loop() {
		if _, err := model.Inspect(path, nil); err != nil {
			b.Fatal(err)
		}
	}
}
