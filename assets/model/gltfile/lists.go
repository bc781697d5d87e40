package gltfile

import (
	"encoding/json"
	"errors"

	"github.com/qmuntal/gltf"
)

// A file with many clips has tens of thousands of accessors and channels. Package gltf starts
// a decoder and builds a map for each of their named values, so those are read here instead.
var (
	componentTypes = map[int]gltf.ComponentType{
		5120: gltf.ComponentByte, 5121: gltf.ComponentUbyte, 5122: gltf.ComponentShort,
		5123: gltf.ComponentUshort, 5125: gltf.ComponentUint, 5126: gltf.ComponentFloat,
	}
	accessorTypes = map[string]gltf.AccessorType{
		"SCALAR": gltf.AccessorScalar, "VEC2": gltf.AccessorVec2, "VEC3": gltf.AccessorVec3, "VEC4": gltf.AccessorVec4,
		"MAT2": gltf.AccessorMat2, "MAT3": gltf.AccessorMat3, "MAT4": gltf.AccessorMat4,
	}
	interpolations = map[string]gltf.Interpolation{"STEP": gltf.InterpolationStep, "CUBICSPLINE": gltf.InterpolationCubicSpline}
	paths          = map[string]gltf.TRSProperty{
		"translation": gltf.TRSTranslation, "rotation": gltf.TRSRotation, "scale": gltf.TRSScale, "weights": gltf.TRSWeights,
	}
)

// accessorText is what the game uses of an accessor.
type accessorText struct {
	BufferView    *int         `json:"bufferView"`
	ByteOffset    int          `json:"byteOffset"`
	ComponentType int          `json:"componentType"`
	Normalized    bool         `json:"normalized"`
	Count         int          `json:"count"`
	Type          string       `json:"type"`
	Sparse        *gltf.Sparse `json:"sparse"`
}

func (a *accessorText) convert() *gltf.Accessor {
	return &gltf.Accessor{
		BufferView: a.BufferView, ByteOffset: a.ByteOffset, Count: a.Count, Sparse: a.Sparse,
		ComponentType: componentTypes[a.ComponentType], Type: accessorTypes[a.Type], Normalized: a.Normalized,
	}
}

// animationText is what the game uses of an animation.
type animationText struct {
	Name     string `json:"name"`
	Channels []struct {
		Sampler int `json:"sampler"`
		Target  struct {
			Node *int   `json:"node"`
			Path string `json:"path"`
		} `json:"target"`
	} `json:"channels"`
	Samplers []struct {
		Input         int    `json:"input"`
		Output        int    `json:"output"`
		Interpolation string `json:"interpolation"`
	} `json:"samplers"`
}

// convert leaves a channel without its node if it moves something that only an extension knows.
func (a *animationText) convert() *gltf.Animation {
	animation := &gltf.Animation{Name: a.Name}

	for _, source := range a.Channels {
		channel := &gltf.AnimationChannel{Sampler: source.Sampler}
		if path, known := paths[source.Target.Path]; known {
			channel.Target = gltf.AnimationChannelTarget{Node: source.Target.Node, Path: path}
		}

		animation.Channels = append(animation.Channels, channel)
	}

	for _, source := range a.Samplers {
		animation.Samplers = append(animation.Samplers, &gltf.AnimationSampler{
			Input: source.Input, Output: source.Output, Interpolation: interpolations[source.Interpolation],
		})
	}

	return animation
}

func decodeList[T any](decoder *json.Decoder, list *[]*T, pause func()) error {
	return decodeListAs(decoder, list, func(entry *T) *T { return entry }, pause)
}

// decodeListAs reads a list an entry at a time, each as a Text that convert then turns into a T.
func decodeListAs[Text, T any](decoder *json.Decoder, list *[]*T, convert func(*Text) *T, pause func()) error {
	opening, err := decoder.Token()
	if err != nil || opening == nil {
		return err
	}

	if opening != json.Delim('[') {
		return errors.New("a list is something else")
	}

	for decoder.More() {
		entry := new(Text)
		if err := decoder.Decode(entry); err != nil {
			return err
		}

		*list = append(*list, convert(entry))

		pause()
	}

	_, err = decoder.Token()

	return err
}
