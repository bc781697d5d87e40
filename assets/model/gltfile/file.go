// Package gltfile opens glTF files that nobody has vouched for. It owns the
// container, the JSON document, buffers, accessors and images, and checks every
// count, index and offset before it allocates. Its errors are clauses that a
// player can read.
package gltfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"

	"github.com/qmuntal/gltf"
)

// The limits on one model.
const (
	MaxBytes        = 128 << 20 // the file together with those that it refers to
	MaxDecodedBytes = 1 << 30
	MaxNodes        = 10_000
	MaxImageSide    = 8192 // pixels
)

// The layout of a GLB container.
const (
	glbMagic        = "glTF"
	glbVersion      = 2
	glbHeaderSize   = 12 // bytes
	chunkHeaderSize = 8  // bytes
	jsonChunk       = "JSON"
	binaryChunk     = "BIN\x00"
)

var (
	// ErrTooLarge refuses a model of more than MaxBytes.
	ErrTooLarge = fmt.Errorf("the model is larger than the limit of %d MiB", MaxBytes>>20)
	// ErrDecodedTooLarge refuses a model that unpacks to more than MaxDecodedBytes.
	ErrDecodedTooLarge = fmt.Errorf("the model unpacks to more than the limit of %d GiB", MaxDecodedBytes>>30)

	errCutShort = errors.New("the file is cut short, as if its download did not finish")
)

// File is an open glTF file. No entry of the document's own lists is nil.
type File struct {
	gltf.Document

	neighbours fs.FS
	pause      func()
	chunk      []byte // a GLB's own buffer
	accessors  map[int]*Accessor
	compressed map[int]*compressedView
	size       int // bytes read so far
	unpacked   int // bytes that compressed views have become so far
	decoded    int // bytes reserved so far
}

// Parse opens a .glb or .gltf file. Files that it refers to are read from
// neighbours, which may be nil. The File calls pause between pieces of its work.
func Parse(data []byte, neighbours fs.FS, pause func()) (*File, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}

	file := &File{neighbours: neighbours, pause: pause, accessors: map[int]*Accessor{}, size: len(data)}
	text := data

	if bytes.HasPrefix(data, []byte(glbMagic)) {
		var err error

		text, file.chunk, err = splitContainer(data)
		if err != nil {
			return nil, err
		}
	}

	if err := file.readDocument(text); err != nil {
		return nil, err
	}

	return file, file.findCompressedViews()
}

// IsPastLimit reports whether an error is that of a limit, which no part of a model may be excused.
func IsPastLimit(err error) bool {
	return errors.Is(err, ErrTooLarge) || errors.Is(err, ErrDecodedTooLarge) || errors.Is(err, ErrImageTooLarge)
}

// Damaged is the error of a file that contradicts itself. The clause says how, for whoever made the file.
func Damaged(clause string) error {
	return fmt.Errorf("the file is damaged (%s): download or export it again", clause)
}

// Named is how a sentence calls an entry of one of the document's lists: by its name, or else by its place.
func Named(kind, name string, index int) string {
	if name == "" {
		return fmt.Sprintf("the model's %s number %d", kind, index+1)
	}

	return fmt.Sprintf("the %s %.60q", kind, name)
}

// Reserve counts items of a size in bytes toward MaxDecodedBytes. Call it
// before allocating or computing anything whose amount the file chooses.
func (f *File) Reserve(count, size int) error {
	if count > (MaxDecodedBytes-f.decoded)/size {
		return ErrDecodedTooLarge
	}

	f.decoded += count * size

	return nil
}

// Entry returns an entry of one of the document's lists. kind names it in the error.
func Entry[T any](list []*T, index int, kind string) (*T, error) {
	if index < 0 || index >= len(list) || list[index] == nil {
		return nil, Damaged(fmt.Sprintf("it refers to %s %d, which it does not have", kind, index))
	}

	return list[index], nil
}

// splitContainer returns the JSON and the binary chunk of a GLB.
func splitContainer(data []byte) (text, buffer []byte, err error) {
	if len(data) < glbHeaderSize {
		return nil, nil, errCutShort
	}

	if version := binary.LittleEndian.Uint32(data[4:]); version != glbVersion {
		return nil, nil, fmt.Errorf("the file is glTF version %d, and only version 2 can be read", version)
	}

	// Whatever follows the length that the header gives is not part of the file.
	length := min(uint64(binary.LittleEndian.Uint32(data[8:])), uint64(len(data)))
	rest := data[glbHeaderSize:max(length, glbHeaderSize)]

	for len(rest) >= chunkHeaderSize {
		size := binary.LittleEndian.Uint32(rest)
		kind := rest[4:chunkHeaderSize]
		rest = rest[chunkHeaderSize:]

		if uint64(size) > uint64(len(rest)) {
			return nil, nil, errCutShort
		}

		switch string(kind) {
		case jsonChunk:
			text = rest[:size]
		case binaryChunk:
			buffer = rest[:size]
		}

		rest = rest[size:]
	}

	if text == nil {
		return nil, nil, errCutShort
	}

	return text, buffer, nil
}
