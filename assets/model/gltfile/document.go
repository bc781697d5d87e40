package gltfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"
)

// A few bytes of JSON can decode to a large struct, so these bound the memory
// and time that the document takes.
const (
	maxObjects = 500_000
	maxValues  = 5_000_000
)

const byteOrderMark = "\uFEFF"

var errNotGLTF = errors.New("the file is not a glTF model (.glb or .gltf)")

func (f *File) readDocument(text []byte) error {
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte(byteOrderMark)))

	switch {
	case len(text) == 0:
		return errors.New("the file is empty")
	case text[0] == '<':
		return errors.New("the file is a web page, not a model: download the model itself from that page")
	case bytes.HasPrefix(text, []byte("PK\x03\x04")):
		return errors.New("the file is a ZIP archive: unpack it, and use the .glb or .gltf file inside")
	case bytes.HasPrefix(text, []byte("Kaydara FBX")):
		return errors.New("the file is an FBX model: open it in Blender, and export it as glTF (.glb)")
	case bytes.HasPrefix(text, []byte("version https://git-lfs")):
		return errors.New("the file is a Git LFS pointer, not a model: download the model itself")
	case text[0] != '{':
		return errNotGLTF
	case bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) > maxObjects,
		bytes.Count(text, []byte(",")) > maxValues:
		return fmt.Errorf("the model is too intricate: its description is past the limit of %d objects or %d values", maxObjects, maxValues)
	}

	err := f.decodeFields(json.NewDecoder(bytes.NewReader(text)))

	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && strings.HasPrefix(mismatch.Value, "number") {
		f.Document = gltf.Document{}
		err = f.decodeFields(json.NewDecoder(bytes.NewReader(withoutZeroFractions(text))))
	}

	if err != nil {
		return explainJSON(err)
	}

	return f.checkDocument()
}

// explainJSON leaves Go's types, and most of the file's own text, out of a decoder's error.
func explainJSON(err error) error {
	const damaged = "the file's description of the model is damaged"

	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}

	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return fmt.Errorf("%s: %.60q has the wrong kind of value", damaged, mismatch.Field)
	}

	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return errors.New(damaged + ": it is not valid JSON")
	}

	return errors.New(damaged + ": a value is of the wrong kind")
}

// decodeFields reads the document a list entry at a time, so that it can pause.
func (f *File) decodeFields(decoder *json.Decoder) error {
	if _, err := decoder.Token(); err != nil {
		return err
	}

	for decoder.More() {
		name, err := decoder.Token()
		if err != nil {
			return err
		}

		if err := f.decodeField(decoder, name); err != nil {
			return err
		}
	}

	_, err := decoder.Token()

	return err
}

func (f *File) decodeField(decoder *json.Decoder, name json.Token) error {
	switch name {
	case "asset":
		return decoder.Decode(&f.Asset)
	case "extensionsRequired":
		return decoder.Decode(&f.ExtensionsRequired)
	case "scene":
		return decoder.Decode(&f.Scene)
	case "accessors":
		return decodeListAs(decoder, &f.Accessors, (*accessorText).convert, f.pause)
	case "animations":
		return decodeListAs(decoder, &f.Animations, (*animationText).convert, f.pause)
	case "buffers":
		return decodeList(decoder, &f.Buffers, f.pause)
	case "bufferViews":
		return decodeList(decoder, &f.BufferViews, f.pause)
	case "images":
		return decodeList(decoder, &f.Images, f.pause)
	case "materials":
		return decodeList(decoder, &f.Materials, f.pause)
	case "meshes":
		return decodeList(decoder, &f.Meshes, f.pause)
	case "nodes":
		return decodeList(decoder, &f.Nodes, f.pause)
	case "samplers":
		return decodeList(decoder, &f.Samplers, f.pause)
	case "scenes":
		return decodeList(decoder, &f.Scenes, f.pause)
	case "skins":
		return decodeList(decoder, &f.Skins, f.pause)
	case "textures":
		return decodeList(decoder, &f.Textures, f.pause)
	default:
		return decoder.Decode(new(json.RawMessage))
	}
}

func (f *File) checkDocument() error {
	switch version := f.Asset.Version; {
	case version == "":
		return errNotGLTF
	case !strings.HasPrefix(version, "2"):
		return fmt.Errorf("the file is glTF version %.10q, and only version 2 can be read", version)
	case len(f.Nodes) > MaxNodes:
		return fmt.Errorf("the model has %d nodes, more than the limit of %d", len(f.Nodes), MaxNodes)
	case slices.Contains(f.ExtensionsRequired, DracoExtension):
		return ErrDraco
	}

	// A model that requires some other unknown extension is better shown without it than refused.
	return nil
}
