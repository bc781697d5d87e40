package model_test

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"farshore/assets/model"
	"farshore/render3d"
)

func paintOf(piece int) color.RGBA {
	return color.RGBA{uint8(250 - 2*piece), uint8(2 * piece), 0, 255}
}

// patchwork returns pyramids that each have a texture in a colour of its own, repeated some
// times. The first is four times as tall and wide as the rest.
func patchwork(t testing.TB, pieces, side int, repeats float32) []byte {
	t.Helper()

	file := newPyramid()
	attributes := maps.Clone(file.primitive.Attributes)
	attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(file.Document, [][2]float32{{0, 0}, {repeats, 0}, {repeats, repeats}, {0, repeats}, {}})
	file.Meshes, file.Nodes, file.Scenes[0].Nodes = nil, nil, nil

	for piece := range pieces {
		picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{paintOf(piece)})
		shading := &gltf.PBRMetallicRoughness{BaseColorTexture: &gltf.TextureInfo{Index: piece}}
		primitive := &gltf.Primitive{Attributes: attributes, Indices: file.primitive.Indices, Material: &piece}

		file.Images = append(file.Images, &gltf.Image{URI: encodePNG(t, picture)})
		file.Textures = append(file.Textures, &gltf.Texture{Source: &piece})
		file.Materials = append(file.Materials, &gltf.Material{PBRMetallicRoughness: shading})
		file.Meshes = append(file.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{primitive}})
		file.Nodes = append(file.Nodes, &gltf.Node{Mesh: &piece})
		file.Scenes[0].Nodes = append(file.Scenes[0].Nodes, piece)
	}

	file.Nodes[0].Scale = [3]float64{4, 4, 4}

	return file.glb(t)
}

func costOf(character *model.Character) (materials, texels int) {
	textures := map[*render3d.Texture]bool{nil: true}
	drawn := render3d.NewModel(character.Skeleton, character.Parts, noPause).Materials()

	for _, material := range drawn {
		if !textures[material.Texture] {
			textures[material.Texture] = true
			texels += material.Texture.Image.Bounds().Dx() * material.Texture.Image.Bounds().Dy()
		}
	}

	return len(drawn), texels
}

// checkPaint holds every vertex of a part to a colour, from its texture or its own.
func checkPaint(t *testing.T, part *render3d.Part, paint color.RGBA) {
	t.Helper()

	linear := func(texel color.Color) (red, green float32) {
		r, g, _, _ := texel.RGBA()
		red, green, _ = render3d.Hex(r>>8<<16 | g>>8<<8).Elem()

		return red, green
	}

	wantRed, wantGreen := linear(paint)

	for vertex, tint := range part.Geometry.Colors {
		red, green := tint.X(), tint.Y()

		if texture := part.Material.Texture; texture != nil {
			bounds, uv := texture.Image.Bounds(), part.Geometry.UVs[vertex]
			at := image.Pt(int(uv.X()*float32(bounds.Dx())), int(uv.Y()*float32(bounds.Dy()))).Mod(bounds)
			red, green = linear(texture.Image.At(at.X, at.Y))
		}

		if red != wantRed || green != wantGreen {
			t.Fatalf("a part painted %v has %v of red and %v of green", paint, red, green)
		}
	}
}

func TestManyTexturesCostNoMoreThanOne(t *testing.T) {
	for name, example := range map[string]struct {
		pieces, side        int
		repeats             float32
		materials, warnings int
	}{
		"two large":         {2, 1024, 1, 1, 0},
		"forty":             {40, 256, 1, 1, 0},
		"a hundred":         {100, 256, 1, 2, 1},
		"three that repeat": {3, 1024, 2, 3, 0},
		"forty that repeat": {40, 512, 2, 7, 1},
	} {
		character := mustLoad(t, patchwork(t, example.pieces, example.side, example.repeats))

		materials, texels := costOf(character)
		if materials != example.materials || texels > 1024*1024 || texels < 900*900 || len(character.Warnings) != example.warnings {
			t.Errorf("%s: %d materials and %d texels, with the warnings %q", name, materials, texels, character.Warnings)
		}

		for piece := range character.Parts {
			checkPaint(t, &character.Parts[piece], paintOf(piece))
		}
	}
}

func TestTexelsAreSharedByTheSurfaceThatTheyCover(t *testing.T) {
	parts := mustLoad(t, patchwork(t, 2, 1024, 2)).Parts

	large, small := parts[0].Material.Texture.Image.Bounds().Dx(), parts[1].Material.Texture.Image.Bounds().Dx()
	if large < 4*small-4 || large > 4*small+4 {
		t.Errorf("the textures are %d and %d texels wide", large, small)
	}
}

func TestASkinReplacesOneTileOfAnAtlas(t *testing.T) {
	skin := image.NewRGBA(image.Rect(0, 0, 1024, 1024))
	draw.Draw(skin, skin.Bounds(), image.NewUniform(paintOf(99)), image.Point{}, draw.Src)

	character := mustLoad(t, patchwork(t, 3, 16, 1))
	if err := character.Reskin(skin, noPause); err != nil {
		t.Fatal(err)
	}

	for piece, paint := range []int{99, 1, 2} {
		checkPaint(t, &character.Parts[piece], paintOf(paint))
	}

	uvs := character.Parts[0].Geometry.UVs
	if materials, texels := costOf(character); materials != 1 || texels > 1024*1024 || uvs[0].Sub(uvs[1]).Len() < 0.8 {
		t.Errorf("%d materials and %d texels, with the skin at %v", materials, texels, uvs)
	}
}
