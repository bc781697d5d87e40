package model

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/ext/specular"
	"github.com/qmuntal/gltf/ext/texturetransform"
	"github.com/qmuntal/gltf/ext/unlit"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

// brightestEmission is far past white, and keeps a file's strength finite.
const brightestEmission = 100

// surface is a glTF material, split into what the renderer needs and what is baked into vertices.
type surface struct {
	name     string // as a sentence calls it
	material render3d.Material
	color    mgl32.Vec4
	mapping  mapping
}

// mapping is which set of coordinates a texture uses, and how they are moved.
type mapping struct {
	set       int
	transform mgl32.Mat3
}

// checkImages holds all the images that the primitives show to the limits, before any is decoded.
func (l *loader) checkImages(primitives []primitive) error {
	for _, primitive := range primitives {
		source, err := gltfile.Entry(l.file.Materials, valueOr(primitive.Material, none), "material")
		if err != nil {
			continue
		}

		_, base := baseColor(source)
		_, glow := emission(source)

		for _, use := range []*gltf.TextureInfo{base, glow} {
			if use == nil {
				continue
			}

			if _, _, err := l.openTexture(use.Index); gltfile.IsPastLimit(err) {
				name := l.textureName(use.Index, gltfile.Named("material", source.Name, *primitive.Material))

				return fmt.Errorf("%s cannot be used: %w", name, err)
			}
		}

		l.step()
	}

	return nil
}

func (l *loader) material(index *int) (*surface, error) {
	if index == nil {
		return &surface{color: render3d.White}, nil
	}

	if known, found := l.surfaces[*index]; found {
		return known, nil
	}

	source, err := gltfile.Entry(l.file.Materials, *index, "material")
	if err != nil {
		return nil, err
	}

	result := &surface{name: gltfile.Named("material", source.Name, *index), material: shading(source)}
	l.surfaces[*index] = result

	factor, base := baseColor(source)
	for channel, value := range factor {
		result.color[channel] = float32(min(max(value, 0), 1))
	}

	if base != nil {
		result.mapping = mappingOf(base)
		result.material.Texture = l.texture(base.Index, result.material.Surface == render3d.Opaque, result.name)
	}

	l.addEmission(result, source)

	return result, nil
}

// shading returns all of a material but its colours.
func shading(source *gltf.Material) render3d.Material {
	material := render3d.Material{DoubleSided: source.DoubleSided}
	_, material.Unlit = source.Extensions[unlit.ExtensionName]

	switch source.AlphaMode {
	case gltf.AlphaOpaque:
	case gltf.AlphaMask:
		material.Surface = render3d.Cutout
		material.Cutoff = mgl32.Clamp(float32(source.AlphaCutoffOrDefault()), 0, 1)
	case gltf.AlphaBlend:
		material.Surface = render3d.Translucent
	}

	return material
}

// addEmission leaves out a glow whose texture cannot be drawn, since it would cover the whole surface.
func (l *loader) addEmission(result *surface, source *gltf.Material) {
	light, glow := emission(source)
	material := &result.material

	if glow != nil {
		if material.Texture != nil && mappingOf(glow) != result.mapping {
			l.warn(fmt.Sprintf("The glow of %s is left out: its texture needs the same UV map as the base colour.", result.name))

			return
		}

		material.EmissionTexture = l.texture(glow.Index, true, result.name)
		if material.EmissionTexture == nil {
			return
		}

		if material.Texture == nil {
			material.Texture = l.textures.white
			result.mapping = mappingOf(glow)
		}
	}

	material.Emission = light
}

// emission returns the light that a material gives, and the texture of that light if it has both.
func emission(source *gltf.Material) (light mgl32.Vec3, texture *gltf.TextureInfo) {
	type strengthExtension struct {
		Strength *float64 `json:"emissiveStrength"`
	}

	strength := 1.0
	if stronger := gltfile.Extension[strengthExtension](source.Extensions, "KHR_materials_emissive_strength"); stronger != nil {
		strength = valueOr(stronger.Strength, 1)
	}

	for channel, value := range source.EmissiveFactor {
		light[channel] = float32(min(max(value*strength, 0), brightestEmission))
	}

	if _, isUnlit := source.Extensions[unlit.ExtensionName]; isUnlit || light == (mgl32.Vec3{}) {
		return mgl32.Vec3{}, nil
	}

	return light, source.EmissiveTexture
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

func mappingOf(texture *gltf.TextureInfo) mapping {
	moved, found := texture.Extensions[texturetransform.ExtensionName].(*texturetransform.TextureTranform)
	if !found {
		return mapping{texture.TexCoord, mgl32.Ident3()}
	}

	// The angle is counter-clockwise in a picture whose v runs down.
	transform := mgl32.Translate2D(float32(moved.Offset[0]), float32(moved.Offset[1])).
		Mul3(mgl32.HomogRotate2D(float32(-moved.Rotation))).
		Mul3(mgl32.Scale2D(float32(moved.Scale[0]), float32(moved.Scale[1])))

	return mapping{valueOr(moved.TexCoord, texture.TexCoord), transform}
}
