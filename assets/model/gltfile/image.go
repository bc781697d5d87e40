package gltfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // a format of glTF's textures
	_ "image/png"  // a format of glTF's textures
	"io"

	_ "golang.org/x/image/webp" // the format of EXT_texture_webp
)

const (
	pixelSize     = 4    // bytes
	bytesPerPause = 4096 // of a compressed image
)

// ErrImageTooLarge refuses a texture with a side of more than MaxImageSide.
var ErrImageTooLarge = fmt.Errorf("a texture is larger than the limit of %[1]d x %[1]d pixels", MaxImageSide)

// Image decodes one of the file's images.
func (f *File) Image(index int) (image.Image, error) {
	data, err := f.imageBytes(index)
	if err != nil {
		return nil, err
	}

	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || header.Width == 0 || header.Height == 0 {
		return nil, errors.New("its image is not a PNG, JPEG or WebP picture")
	}

	if max(header.Width, header.Height) > MaxImageSide {
		return nil, ErrImageTooLarge
	}

	// Images may share their bytes, so reading those counts as well.
	if err := f.Reserve(header.Width*header.Height+len(data)/pixelSize, pixelSize); err != nil {
		return nil, err
	}

	picture, _, err := image.Decode(pausingReader{bytes.NewReader(data), f.pause})
	if err != nil {
		return nil, fmt.Errorf("its image is damaged: %w", err)
	}

	return picture, nil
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
		return nil, errors.New("its image is empty")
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
