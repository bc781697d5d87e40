package gltfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // a format of glTF's textures
	_ "image/png"  // a format of glTF's textures
	"io"
	"math"
	"path"
	"slices"
	"strings"

	_ "golang.org/x/image/webp" // the format of EXT_texture_webp
)

const (
	pixelSize      = 4   // bytes
	bytesPerPause  = 256 // of a compressed image, which a plain PNG may unpack a thousandfold
	levelsPerPause = 1 << 18
)

// ErrImageTooLarge refuses a texture with a side of more than MaxImageSide.
var ErrImageTooLarge = fmt.Errorf("it is larger than the limit of %[1]d x %[1]d pixels", MaxImageSide)

// Image is one of the file's images, within the limits and not yet decoded.
type Image struct {
	data  []byte
	pause func()
}

// ImageName returns the name of an image, or else of its file. It may be empty.
func (f *File) ImageName(index int) string {
	source, err := Entry(f.Images, index, "image")
	if err != nil {
		return ""
	}

	if source.URI == "" || strings.HasPrefix(source.URI, "data:") {
		return source.Name
	}

	return path.Base(source.URI)
}

// Image reads only an image's header, so that all can be held to the limits before any is decoded.
func (f *File) Image(index int) (*Image, error) {
	data, err := f.imageBytes(index)
	if err != nil {
		return nil, err
	}

	// Images may share their bytes, so reading those counts as well.
	if err := f.Reserve(len(data), 1); err != nil {
		return nil, err
	}

	header, err := readHeader(data)
	if err != nil {
		return nil, err
	}

	size := pixelSize
	if header.ColorModel == color.RGBA64Model || header.ColorModel == color.NRGBA64Model {
		size *= 2
	}

	return &Image{data, f.pause}, f.Reserve(header.Width*header.Height, size)
}

func readHeader(data []byte) (image.Config, error) {
	header, _, err := image.DecodeConfig(bytes.NewReader(data))

	switch {
	case err != nil || header.Width <= 0 || header.Height <= 0:
		return header, errors.New("it is not a PNG, JPEG or WebP picture")
	case max(header.Width, header.Height) > MaxImageSide:
		return header, ErrImageTooLarge
	default:
		return header, nil
	}
}

// DecodeImage returns the pixels of a picture that is in no model, within the same limit.
func DecodeImage(data []byte, pause func()) (image.Image, error) {
	if _, err := readHeader(data); err != nil {
		return nil, err
	}

	return (&Image{data, pause}).Decode()
}

// Decode returns the image's pixels.
func (i *Image) Decode() (image.Image, error) {
	picture, format, err := image.Decode(pausingReader{bytes.NewReader(i.data), i.pause})
	if err != nil {
		return nil, errors.New("the picture is damaged")
	}

	if format == "webp" {
		switch lossy := picture.(type) {
		case *image.YCbCr:
			i.widenRange(lossy)
		case *image.NYCbCrA:
			i.widenRange(&lossy.YCbCr)
		}
	}

	return picture, nil
}

// widenRange takes a lossy WebP from the levels of video, which it is stored in, to
// those of JPEG, which package image assumes. Without it, black would be grey.
func (i *Image) widenRange(picture *image.YCbCr) {
	const black, lumaRange, neutral, chromaRange = 16, 219, 128, 224

	var luma, chroma [256]byte

	for level := range luma {
		luma[level] = byte(min(max(math.Round(float64(level-black)*255/lumaRange), 0), 255))
		chroma[level] = byte(min(max(math.Round(float64(level-neutral)*255/chromaRange)+neutral, 0), 255))
	}

	i.translate(picture.Y, &luma)
	i.translate(picture.Cb, &chroma)
	i.translate(picture.Cr, &chroma)
}

func (i *Image) translate(plane []byte, levels *[256]byte) {
	for piece := range slices.Chunk(plane, levelsPerPause) {
		for index, level := range piece {
			piece[index] = levels[level]
		}

		i.pause()
	}
}

func (f *File) imageBytes(index int) ([]byte, error) {
	source, err := Entry(f.Images, index, "image")
	if err != nil {
		return nil, err
	}

	if source.BufferView != nil {
		data, _, err := f.view(*source.BufferView)

		return data, err
	}

	if source.URI == "" {
		return nil, errors.New("it has no picture")
	}

	return f.resource(source.URI)
}

// pausingReader lets a decoder that knows nothing of jobs pause as it reads.
type pausingReader struct {
	source io.Reader
	pause  func()
}

func (r pausingReader) Read(buffer []byte) (int, error) {
	r.pause()

	return r.source.Read(buffer[:min(len(buffer), bytesPerPause)])
}
