package model

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

// textureCache makes equal textures share a pointer, so that materials compare equal.
type textureCache struct {
	images   map[int]*imageSource
	textures map[render3d.Texture]*render3d.Texture
	white    *render3d.Texture
}

// imageSource is one of the file's images, or why it cannot be had.
type imageSource struct {
	encoded *gltfile.Image
	err     error
	// drawn holds it ready to draw, by whether its alpha is ignored.
	drawn map[bool]image.Image
}

func newTextureCache() textureCache {
	white := image.NewRGBA(image.Rect(0, 0, 1, 1))
	white.Set(0, 0, color.White)

	return textureCache{map[int]*imageSource{}, map[render3d.Texture]*render3d.Texture{}, &render3d.Texture{Image: white}}
}

// texture returns one of the file's textures, or warns and returns nil. material names its user.
func (l *loader) texture(index int, opaque bool, material string) *render3d.Texture {
	texture, source, err := l.openTexture(index)
	if err == nil {
		texture.Image, err = source.decode(opaque, l.pause)
	}

	if err != nil {
		l.warn(fmt.Sprintf("A plain colour replaces %s: %v.", l.textureName(index, material), err))

		return nil
	}

	if l.textures.textures[texture] == nil {
		l.textures.textures[texture] = &texture
	}

	return l.textures.textures[texture]
}

// textureName calls a texture by its picture's name, or else by a material that uses it.
func (l *loader) textureName(index int, material string) string {
	if texture, err := gltfile.Entry(l.file.Textures, index, "texture"); err == nil {
		if name := l.file.ImageName(valueOr(imageIndex(texture), none)); name != "" {
			return gltfile.Named("texture", name, index)
		}
	}

	return "the texture of " + material
}

// openTexture returns a texture that lacks only its image, and where that comes from.
func (l *loader) openTexture(index int) (render3d.Texture, *imageSource, error) {
	source, err := gltfile.Entry(l.file.Textures, index, "texture")
	if err != nil {
		return render3d.Texture{}, nil, err
	}

	picture := imageIndex(source)
	if picture == nil {
		return render3d.Texture{}, nil, errors.New("it has no PNG, JPEG or WebP picture")
	}

	opened, known := l.textures.images[*picture]
	if !known {
		opened = &imageSource{drawn: map[bool]image.Image{}}
		opened.encoded, opened.err = l.file.Image(*picture)
		l.textures.images[*picture] = opened
	}

	return l.sampling(source), opened, opened.err
}

func (s *imageSource) decode(opaque bool, pause func()) (image.Image, error) {
	if s.drawn[opaque] == nil {
		var picture image.Image

		picture, s.err = s.encoded.Decode()
		if s.err != nil {
			return nil, s.err
		}

		if opaque {
			picture = withoutAlpha(picture, pause)
		}

		s.drawn[opaque] = shrink(picture, pause)
	}

	return s.drawn[opaque], nil
}

func (l *loader) sampling(texture *gltf.Texture) render3d.Texture {
	sampler, err := gltfile.Entry(l.file.Samplers, valueOr(texture.Sampler, none), "sampler")
	if err != nil {
		return render3d.Texture{}
	}

	wraps := map[gltf.WrappingMode]render3d.Wrap{gltf.WrapClampToEdge: render3d.Clamp, gltf.WrapMirroredRepeat: render3d.Mirror}

	return render3d.Texture{
		Nearest: sampler.MagFilter == gltf.MagNearest,
		Wrap:    [2]render3d.Wrap{wraps[sampler.WrapS], wraps[sampler.WrapT]},
	}
}

func imageIndex(texture *gltf.Texture) *int {
	type webpExtension struct {
		Source *int `json:"source"`
	}

	if webp := gltfile.Extension[webpExtension](texture.Extensions, "EXT_texture_webp"); webp != nil && webp.Source != nil {
		return webp.Source
	}

	return texture.Source
}
