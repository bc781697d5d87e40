package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/ext/specular"
	"github.com/qmuntal/gltf/ext/texturetransform"
	"github.com/qmuntal/gltf/ext/unlit"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

// Thresholds on the brightest channel of a linear colour.
const (
	blackBelow   = 0.02
	glowingAbove = 0.5
)

const webpExtension = "EXT_texture_webp"

// surface is a glTF material, split into what the renderer needs and what is baked into vertices.
type surface struct {
	material    render3d.Material
	color       mgl32.Vec4
	uvSet       int
	uvTransform mgl32.Mat3
}

// materialCache makes equal things share a pointer, so that materials compare equal.
type materialCache struct {
	surfaces map[int]*surface
	images   map[int]image.Image // nil for one that could not be read
	textures map[render3d.Texture]*render3d.Texture
}

func newMaterialCache() materialCache {
	return materialCache{map[int]*surface{}, map[int]image.Image{}, map[render3d.Texture]*render3d.Texture{}}
}

func (l *loader) material(index *int) (*surface, error) {
	if index == nil {
		return &surface{color: render3d.White}, nil
	}

	if known, found := l.materials.surfaces[*index]; found {
		return known, nil
	}

	source, err := gltfile.Entry(l.file.Materials, *index, "material")
	if err != nil {
		return nil, err
	}

	result, texture := describeMaterial(source)
	l.materials.surfaces[*index] = result

	if texture == nil {
		return result, nil
	}

	result.uvSet, result.uvTransform = uvMapping(texture)

	err = l.attachTexture(&result.material, texture.Index)
	if errors.Is(err, gltfile.ErrTooLarge) || errors.Is(err, gltfile.ErrDecodedTooLarge) || errors.Is(err, gltfile.ErrImageTooLarge) {
		return nil, err
	}

	if err != nil {
		l.warn(fmt.Sprintf("Texture %d is replaced by a plain colour: %v.", texture.Index, err))
	}

	return result, nil
}

// describeMaterial returns all of a material but its texture, and which texture it wants.
func describeMaterial(source *gltf.Material) (*surface, *gltf.TextureInfo) {
	result := &surface{material: render3d.Material{DoubleSided: source.DoubleSided}}
	_, result.material.Unlit = source.Extensions[unlit.ExtensionName]

	switch source.AlphaMode {
	case gltf.AlphaOpaque:
	case gltf.AlphaMask:
		result.material.Surface = render3d.Cutout
		result.material.Cutoff = mgl32.Clamp(float32(source.AlphaCutoffOrDefault()), 0, 1)
	case gltf.AlphaBlend:
		result.material.Surface = render3d.Translucent
	}

	factor, texture := baseColor(source)
	glow := source.EmissiveFactor
	brightness := max(glow[0], glow[1], glow[2])

	// The renderer has no emissive term: a surface that mostly glows is drawn unlit in that colour.
	switch {
	case brightness > 0 && max(factor[0], factor[1], factor[2]) < blackBelow:
		copy(factor[:], glow[:])

		texture = source.EmissiveTexture
		result.material.Unlit = true
	case source.EmissiveTexture == nil && texture == nil:
		for channel := range glow {
			factor[channel] += glow[channel]
		}

		result.material.Unlit = result.material.Unlit || brightness > glowingAbove
	}

	for channel, value := range factor {
		result.color[channel] = float32(min(max(value, 0), 1))
	}

	return result, texture
}

func baseColor(source *gltf.Material) ([4]float64, *gltf.TextureInfo) {
	white := [4]float64{1, 1, 1, 1}

	if older, found := source.Extensions[specular.ExtensionName].(*specular.PBRSpecularGlossiness); found {
		return valueOr(older.DiffuseFactor, white), older.DiffuseTexture
	}

	if source.PBRMetallicRoughness == nil {
		return white, nil
	}

	return source.PBRMetallicRoughness.BaseColorFactorOrDefault(), source.PBRMetallicRoughness.BaseColorTexture
}

// uvMapping returns which set of coordinates a texture uses, and how they are moved.
func uvMapping(texture *gltf.TextureInfo) (int, mgl32.Mat3) {
	moved, found := texture.Extensions[texturetransform.ExtensionName].(*texturetransform.TextureTranform)
	if !found {
		return texture.TexCoord, mgl32.Ident3()
	}

	// The angle is counter-clockwise in a picture whose v runs down.
	transform := mgl32.Translate2D(float32(moved.Offset[0]), float32(moved.Offset[1])).
		Mul3(mgl32.HomogRotate2D(float32(-moved.Rotation))).
		Mul3(mgl32.Scale2D(float32(moved.Scale[0]), float32(moved.Scale[1])))

	return valueOr(moved.TexCoord, texture.TexCoord), transform
}

func (l *loader) attachTexture(material *render3d.Material, index int) error {
	source, err := gltfile.Entry(l.file.Textures, index, "texture")
	if err != nil {
		return err
	}

	texture, err := l.sampling(source.Sampler)
	if err != nil {
		return err
	}

	picture := imageIndex(source)
	if picture == nil {
		return errors.New("it has no PNG, JPEG or WebP image")
	}

	if _, tried := l.materials.images[*picture]; !tried {
		l.materials.images[*picture], err = l.file.Image(*picture)
	}

	texture.Image = l.materials.images[*picture]
	if texture.Image == nil {
		return err
	}

	if l.materials.textures[texture] == nil {
		l.materials.textures[texture] = &texture
	}

	material.Texture = l.materials.textures[texture]

	return nil
}

// sampling returns a texture that lacks only its image.
func (l *loader) sampling(index *int) (render3d.Texture, error) {
	if index == nil {
		return render3d.Texture{}, nil
	}

	sampler, err := gltfile.Entry(l.file.Samplers, *index, "sampler")
	if err != nil {
		return render3d.Texture{}, err
	}

	if sampler.WrapS == gltf.WrapMirroredRepeat || sampler.WrapT == gltf.WrapMirroredRepeat {
		l.warn("A texture that repeats in mirror image is drawn with a plain repeat.")
	}

	return render3d.Texture{
		Nearest: sampler.MagFilter == gltf.MagNearest,
		Clamp:   sampler.WrapS == gltf.WrapClampToEdge && sampler.WrapT == gltf.WrapClampToEdge,
	}, nil
}

func imageIndex(texture *gltf.Texture) *int {
	var webp struct {
		Source *int `json:"source"`
	}

	text, found := texture.Extensions[webpExtension].(json.RawMessage)
	if found && json.Unmarshal(text, &webp) == nil && webp.Source != nil {
		return webp.Source
	}

	return texture.Source
}
