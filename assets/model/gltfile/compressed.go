package gltfile

import (
	"encoding/json"
	"errors"

	"github.com/qmuntal/gltf"

	"farshore/assets/model/meshopt"
)

// DracoExtension is the name of a compression for which Go has no decoder that works on every platform.
const DracoExtension = "KHR_draco_mesh_compression"

// ErrDraco refuses a model that has no uncompressed copy of its meshes.
var ErrDraco = errors.New("the model uses Draco compression, which the game cannot read: " +
	"export it again with compression off (in Blender, untick Data > Compression)")

// compressedView is a buffer view's meshopt extension.
type compressedView struct {
	meshopt.Layout

	Buffer     int `json:"buffer"`
	ByteOffset int `json:"byteOffset"`
	ByteLength int `json:"byteLength"`

	unpacked []byte
}

// Extension decodes an extension that package gltf leaves as text. It is nil if absent or damaged.
func Extension[T any](extensions gltf.Extensions, names ...string) *T {
	for _, name := range names {
		if text, found := extensions[name].(json.RawMessage); found {
			if value := new(T); json.Unmarshal(text, value) == nil {
				return value
			}
		}
	}

	return nil
}

// findCompressedViews reserves room for them all, so that too much is refused before any is unpacked.
func (f *File) findCompressedViews() error {
	f.compressed = map[int]*compressedView{}

	for index, view := range f.BufferViews {
		packed := Extension[compressedView](view.Extensions, "KHR_meshopt_compression", "EXT_meshopt_compression")
		if packed == nil {
			continue
		}

		if !packed.Fits(packed.ByteLength) {
			return meshopt.ErrDamaged
		}

		if err := f.Reserve(packed.Count, packed.Stride); err != nil {
			return err
		}

		f.compressed[index] = packed

		f.pause()
	}

	return nil
}

// unpack decodes a view on its first use. index names it in the error.
func (f *File) unpack(view *compressedView, index int) ([]byte, error) {
	if view.unpacked != nil {
		return view.unpacked, nil
	}

	stream, err := f.slice(index, view.Buffer, view.ByteOffset, view.ByteLength)
	if err != nil {
		return nil, err
	}

	view.unpacked, err = meshopt.Decode(stream, view.Layout, f.pause)
	f.unpacked += len(view.unpacked)

	return view.unpacked, err
}
