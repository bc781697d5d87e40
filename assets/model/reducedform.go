package model

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// The limits of a reduced character, beside the budget of any.
const (
	mostReducedTextures = 2 * mostMaterials
	longestReducedSide  = 2 * largestTexture
	mostReducedBones    = MaxJoints
	// mostBonePoses bounds the frames of all clips, times the bones.
	mostBonePoses = 250_000
	mostLifts     = 256
	longestMotion = 3600 // seconds
)

// How finely each kind of series is stored.
var (
	positionGrain = grain{steps: 1 << 22, limit: anySize}
	normalGrain   = grain{steps: 1 << 9, limit: 2}
	colorGrain    = grain{steps: 1 << 12, limit: 2, unsigned: true}
	uvGrain       = grain{steps: 1 << 18, limit: anySize}
	weightGrain   = grain{steps: 1 << 10, limit: 2, unsigned: true}
	keyGrain      = grain{steps: 1 << 15, limit: anySize}
)

// form is the layout of a reduced character, which docs/formats.md describes.
type form struct {
	packer

	character *Character
	textures  []*render3d.Texture
	// frames has how many each action's clip has.
	frames [ActionCount]int
}

func (f *form) code() {
	c := f.character

	f.matrix(&c.Fit)
	f.number(&c.Height, 0, 1.01*StandardHeight)
	f.number(&c.heave, 0, highestHeave)
	f.numbers(c.body.min[:], farthestReach)
	f.numbers(c.body.max[:], farthestReach)

	if f.codeSkeleton(c.Skeleton); f.err != nil {
		return
	}

	f.codePose(&c.stance)

	if f.present(c.crouch != nil) {
		f.codePose(&c.crouch)
	}

	poses := ration{what: "poses of a bone", limit: mostBonePoses}
	for action := range ActionCount {
		f.codeMotion(action, &poses)
	}

	f.codeTextures()
	f.codeParts()
}

func (f *form) codeSkeleton(skeleton *render3d.Skeleton) {
	bones := f.counted(len(skeleton.Bones), &ration{what: "bones", limit: mostReducedBones}, 1)

	for index := range sized(&f.packer, &skeleton.Bones, bones) {
		ranged(&f.packer, &skeleton.Bones[index].Parent, none, index-1)
		f.codeTransform(&skeleton.Bones[index].Rest)
	}

	joints := f.counted(len(skeleton.Joints), &ration{what: "joints", limit: MaxJoints}, 1)

	for index := range sized(&f.packer, &skeleton.Joints, joints) {
		ranged(&f.packer, &skeleton.Joints[index].Bone, 0, bones-1)
		f.matrix(&skeleton.Joints[index].InverseBind)
	}
}

func (f *form) codePose(pose *render3d.Pose) {
	transforms := sized(&f.packer, (*[]render3d.Transform)(pose), len(f.character.Skeleton.Bones))

	for index := range transforms {
		f.codeTransform(&transforms[index])
	}
}

func (f *form) codeTransform(transform *render3d.Transform) {
	f.numbers(transform.Translation[:], anySize)
	f.numbers(transform.Scale[:], anySize)
	f.numbers(transform.Rotation.V[:], 2)
	f.number(&transform.Rotation.W, -2, 2)

	keep(&f.packer, &transform.Rotation, transform.Rotation.Normalize())
}

func (f *form) codeMotion(action Action, poses *ration) {
	m := &f.character.motions[action]

	f.number(&m.seconds, shortestMove/2, longestMotion)
	f.flag(&m.loops)
	f.number(&m.stride, 0, longestStride*longestMotion)
	f.number(&m.cycles, 0, longestMotion)
	f.require(m.stride == 0 || m.cycles >= 1)
	f.number(&m.phase, -1, 1)
	f.numbers(m.drift[:], anySize)
	f.numbers(m.shift[:], anySize)

	if f.present(m.lifts != nil) {
		f.numbers(sized(&f.packer, &m.lifts, int(f.integer(int64(len(m.lifts)), 2, mostLifts))), highestHeave)
	}

	if f.present(m.sway != nil) {
		keep(&f.packer, &m.sway, suppliedMotions()[action].sway)
	}

	if f.present(m.clip != nil) {
		f.frames[action] = f.counted(f.frames[action], poses, len(f.character.Skeleton.Bones))

		keep(&f.packer, &m.end, 1)
		keep(&f.packer, &m.clip, &render3d.Clip{Duration: 1})
		f.codeTracks(m.clip, evenTimes(f.frames[action]))
	}
}

// evenTimes returns so many, from 0 to 1.
func evenTimes(frames int) []float32 {
	times := make([]float32, frames)
	for frame := range times {
		times[frame] = float32(frame) / float32(max(frames-1, 1))
	}

	return times
}

func (f *form) codeTracks(clip *render3d.Clip, times []float32) {
	const properties = 3

	bones := len(f.character.Skeleton.Bones)

	for index := range sized(&f.packer, &clip.Tracks, int(f.integer(int64(len(clip.Tracks)), 0, int64(properties*bones)))) {
		track := &clip.Tracks[index]

		ranged(&f.packer, &track.Bone, 0, bones-1)
		ranged(&f.packer, &track.Property, int(render3d.Translation), int(render3d.Scale))
		ranged(&f.packer, &track.Interpolation, int(render3d.Linear), int(render3d.Step))

		keys := 1
		if f.present(len(track.Times) > 1) {
			keys = len(times)
		}

		if f.err != nil {
			return
		}

		keep(&f.packer, &track.Times, times[:keys])
		series(&f.packer, sized(&f.packer, &track.Values, keys), keyGrain)
	}
}

func (f *form) codeTextures() {
	texels := ration{what: "texels", limit: mostTexels}

	for index := range sized(&f.packer, &f.textures, int(f.integer(int64(len(f.textures)), 0, mostReducedTextures))) {
		keep(&f.packer, &f.textures[index], &render3d.Texture{Image: &image.RGBA{}})

		texture := f.textures[index]
		size := texture.Image.Bounds().Size()

		f.flag(&texture.Nearest)
		ranged(&f.packer, &texture.Wrap[0], 0, int(render3d.Mirror))
		ranged(&f.packer, &texture.Wrap[1], 0, int(render3d.Mirror))
		ranged(&f.packer, &size.X, 1, longestReducedSide)
		ranged(&f.packer, &size.Y, 1, longestReducedSide)

		if !f.spend(&texels, size.X*size.Y) {
			return
		}

		if f.reading {
			texture.Image = image.NewRGBA(image.Rectangle{Max: size})
		}

		if picture, isReady := texture.Image.(*image.RGBA); isReady {
			f.codePixels(picture.Pix)
		}
	}
}

// codePixels codes each byte as its difference from that of the texel before.
func (f *form) codePixels(pixels []byte) {
	if f.require(!f.reading || len(f.data) >= len(pixels)); f.err != nil {
		return
	}

	var differences []byte

	if f.reading {
		differences, f.data = f.data[:len(pixels)], f.data[len(pixels):]
		copy(pixels, differences[:texelSize])
	} else {
		f.data = append(f.data, pixels...)
		differences = f.data[len(f.data)-len(pixels):]
	}

	for start := texelSize; start < len(pixels); start += bytesPerPause {
		for at := start; at < min(start+bytesPerPause, len(pixels)); at++ {
			if f.reading {
				pixels[at] = pixels[at-texelSize] + differences[at]
			} else {
				differences[at] -= pixels[at-texelSize]
			}
		}

		f.pause()
	}
}

func (f *form) codeParts() {
	parts := &f.character.Parts
	triangles := ration{what: "triangles", limit: DrawnTriangles}
	vertices := ration{what: "vertices", limit: 3 * DrawnTriangles}

	for index := range sized(&f.packer, parts, f.counted(len(*parts), &ration{what: "materials", limit: mostMaterials}, 1)) {
		part := &(*parts)[index]
		geometry := &part.Geometry

		f.codeMaterial(&part.Material)
		f.codeGeometry(geometry, f.counted(len(geometry.Indices)/3, &triangles, 1), f.counted(len(geometry.Positions), &vertices, 1))
	}
}

func (f *form) codeMaterial(material *render3d.Material) {
	ranged(&f.packer, &material.Surface, int(render3d.Opaque), int(render3d.Translucent))
	f.require(material.Surface.IsSolid() || material.Surface == render3d.Translucent)
	f.number(&material.Cutoff, 0, 1)
	f.flag(&material.DoubleSided)
	f.flag(&material.Unlit)

	for channel := range material.Emission {
		f.number(&material.Emission[channel], 0, brightestEmission)
	}

	for _, texture := range [...]**render3d.Texture{&material.Texture, &material.EmissionTexture} {
		if index := f.integer(int64(slices.Index(f.textures, *texture)), none, int64(len(f.textures)-1)); index != none {
			keep(&f.packer, texture, f.textures[index])
		}
	}

	f.require(material.EmissionTexture == nil || material.Texture != nil)
}

func (f *form) codeGeometry(geometry *render3d.Geometry, triangles, vertices int) {
	if f.err != nil {
		return
	}

	var last int64

	for at, index := range sized(&f.packer, &geometry.Indices, 3*triangles) {
		last += f.integer(int64(index)-last, -last, int64(vertices-1)-last)
		keep(&f.packer, &geometry.Indices[at], uint32(last))
	}

	f.codeVertices(geometry, vertices)
}

func (f *form) codeVertices(geometry *render3d.Geometry, count int) {
	series(&f.packer, sized(&f.packer, &geometry.Positions, count), positionGrain)
	series(&f.packer, sized(&f.packer, &geometry.Normals, count), normalGrain)
	series(&f.packer, sized(&f.packer, &geometry.Colors, count), colorGrain)
	series(&f.packer, sized(&f.packer, &geometry.UVs, count), uvGrain)

	influences := sized(&f.packer, &geometry.Influences, count)
	weights := make([][4]float32, count)

	for vertex := range influences {
		weights[vertex] = influences[vertex].Weights

		for slot := range influences[vertex].Joints {
			ranged(&f.packer, &influences[vertex].Joints[slot], 0, len(f.character.Skeleton.Joints)-1)
		}
	}

	series(&f.packer, weights, weightGrain)

	if !f.reading {
		return
	}

	// Rounding has left neither quite whole.
	for vertex, w := range weights {
		f.require(w[0] > 0.1 && w[0] >= w[1] && w[1] >= w[2] && w[2] >= w[3])

		influences[vertex].Weights = mgl32.Vec4(w).Mul(1 / (w[0] + w[1] + w[2] + w[3]))
		geometry.Normals[vertex] = geometry.Normals[vertex].Mul(1 / max(geometry.Normals[vertex].Len(), 1/anySize))
	}
}
