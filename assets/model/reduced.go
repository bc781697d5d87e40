package model

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	// reducedMagic begins a reduced character, and ends with the version of its form.
	reducedMagic = "FSC\x01"
	// The size of the rest, once it is inflated, follows in sizeSize bytes, and is at most mostUnpacked.
	sizeSize     = 4
	mostUnpacked = 12 << 20
	bytesAtOnce  = 32 << 10

	// smallTexture is a side that is never shrunk further.
	smallTexture = 128 // texels
	// offFrame is the share of a frame by which a key may miss it.
	offFrame = 0.01
)

var errUnpacksTooLarge = fmt.Errorf("even reduced, it unpacks to more than the limit of %d MiB", mostUnpacked>>20)

// thrift is what a reduced character gives up to be smaller.
type thrift struct {
	thinning float32 // divides clips' frame rates
	shrink   int     // divides textures' sides
	lostBits int     // of each texel's colours
}

// Reduced returns the character as others get it, in at most limit bytes: the parts that it is drawn with, and
// its motions as the game plays them. It holds no name or other text, and the same character gives the same bytes.
// Textures and clips give way until it fits. It is long work, and calls pause often.
func (c *Character) Reduced(drawn []render3d.Part, limit int, pause func()) (data []byte, err error) {
	for _, saving := range [...]thrift{{1, 1, 0}, {1, 1, 2}, {1, 2, 1}, {2, 2, 2}, {4, 4, 2}, {8, 8, 2}} {
		if data, err = c.reduce(drawn, saving, pause).pack(); err != nil {
			continue
		}

		if len(data) <= limit {
			_, err = LoadReduced(data, pause)

			return data, err
		}

		err = fmt.Errorf("even reduced, it is larger than the limit of %d KiB", limit>>10)
	}

	return nil, err
}

func (c *Character) reduce(drawn []render3d.Part, saving thrift, pause func()) *form {
	reduced := *c
	reduced.Parts = slices.Clone(drawn)

	f := &form{packer: packer{pause: pause}, character: &reduced}
	smaller := map[*render3d.Texture]*render3d.Texture{nil: nil}

	for index := range reduced.Parts {
		material := &reduced.Parts[index].Material

		for _, texture := range [...]**render3d.Texture{&material.Texture, &material.EmissionTexture} {
			if _, known := smaller[*texture]; !known {
				smaller[*texture] = saving.texture(**texture, pause)
				f.textures = append(f.textures, smaller[*texture])
			}

			*texture = smaller[*texture]
		}
	}

	for action := range reduced.motions {
		if m := &reduced.motions[action]; m.clip != nil {
			f.frames[action] = saving.frames(m, len(c.rest))
			m.clip = c.film(m, evenTimes(f.frames[action]), pause)
		}
	}

	return f
}

func (t thrift) texture(texture render3d.Texture, pause func()) *render3d.Texture {
	size := texture.Image.Bounds().Size()
	size = image.Pt(max(size.X/t.shrink, min(size.X, smallTexture)), max(size.Y/t.shrink, min(size.Y, smallTexture)))

	source, picture := resize(texture.Image, size, pause), image.NewRGBA(image.Rectangle{Max: size})
	kept := byte(math.MaxUint8 << t.lostBits)
	masks := [texelSize]byte{kept, kept, kept, math.MaxUint8}

	for y := range size.Y {
		for at, level := range source.Pix[y*source.Stride:][:picture.Stride] {
			picture.Pix[y*picture.Stride+at] = level & masks[at%texelSize]
		}

		pause()
	}

	texture.Image = picture

	return &texture
}

// frames returns how many a motion is filmed in. A very long one has fewer, and leaves room for the rest.
func (t thrift) frames(m *motion, bones int) int {
	most := float32(mostBonePoses / 4 / bones)

	return 1 + int(math.Ceil(float64(mgl32.Clamp((m.end-m.start)*m.frameRate()/t.thinning, 0, most))-offFrame))
}

// frameRate returns the lowest of the usual rates that has a frame at each of a motion's keys, or else a high one.
func (m *motion) frameRate() float32 {
	for _, rate := range [...]float32{24, 25, 30} {
		isOff := func(seconds float32) bool {
			return math.Abs(math.Remainder(float64((seconds-m.start)*rate), 1)) > offFrame
		}

		if !isOff(m.end) && !slices.ContainsFunc(m.clip.Tracks, func(track render3d.Track) bool { return slices.ContainsFunc(track.Times, isOff) }) {
			return rate
		}
	}

	return 60
}

// film returns the stretch of a clip that a motion plays, as one that lasts from 0 to 1 with a key at each time.
func (c *Character) film(m *motion, times []float32, pause func()) *render3d.Clip {
	poses := make([]render3d.Pose, len(times))

	for frame, progress := range times {
		poses[frame] = c.poseAt(m.clip, m.start+(m.end-m.start)*progress)

		pause()
	}

	stepped := map[target]bool{}
	for _, track := range m.clip.Tracks {
		stepped[target{track.Bone, track.Property}] = track.Interpolation == render3d.Step
	}

	tracks, _ := tracksOf(poses, times, c.rest) // A clip that holds no numbers moves nothing.
	for index, track := range tracks {
		if stepped[target{track.Bone, track.Property}] {
			tracks[index].Interpolation = render3d.Step
		}
	}

	return &render3d.Clip{Duration: 1, Tracks: tracks}
}

func (f *form) pack() ([]byte, error) {
	if f.code(); f.err != nil {
		return nil, f.err
	}

	if len(f.data) > mostUnpacked {
		return nil, errUnpacksTooLarge
	}

	return deflate(f.data, f.pause)
}

func deflate(data []byte, pause func()) ([]byte, error) {
	packed := bytes.NewBuffer(binary.LittleEndian.AppendUint32([]byte(reducedMagic), uint32(len(data))))

	writer, err := flate.NewWriter(packed, flate.BestSpeed)
	if err != nil {
		return nil, err
	}

	for piece := range slices.Chunk(data, bytesAtOnce) {
		_, _ = writer.Write(piece) // A buffer takes all.

		pause()
	}

	err = writer.Close()

	return packed.Bytes(), err
}

// LoadReduced makes a character of what [Character.Reduced] returned, or of what a stranger says that it did.
// It calls pause often, and keeps no reference to data. The character has no Clips, and is not to be Turned.
func LoadReduced(data []byte, pause func()) (*Character, error) {
	unpacked, err := inflate(data, pause)
	if err != nil {
		return nil, err
	}

	return unpack(unpacked, pause)
}

func inflate(data []byte, pause func()) ([]byte, error) {
	packed, isReduced := bytes.CutPrefix(data, []byte(reducedMagic))
	if !isReduced || len(packed) < sizeSize {
		return nil, errDamagedReduction
	}

	size := binary.LittleEndian.Uint32(packed)
	if size > mostUnpacked {
		return nil, errUnpacksTooLarge
	}

	unpacked, reader := make([]byte, size), flate.NewReader(bytes.NewReader(packed[sizeSize:]))

	for piece := range slices.Chunk(unpacked, bytesAtOnce) {
		if _, err := io.ReadFull(reader, piece); err != nil {
			return nil, errDamagedReduction
		}

		pause()
	}

	return unpacked, nil
}

func unpack(data []byte, pause func()) (*Character, error) {
	c := &Character{Skeleton: &render3d.Skeleton{}}
	f := &form{packer: packer{reading: true, data: data, pause: pause}, character: c}

	f.code()

	if f.require(len(f.data) == 0); f.err != nil {
		return nil, f.err
	}

	c.rest = c.Skeleton.AppendRest(nil)

	for action := range c.Actions {
		c.Actions[action] = NoClip
	}

	if !c.staysWithinReach(f.frames, pause) {
		return nil, errReachesTooFar
	}

	return c, nil
}

// Footprint returns about how many bytes a reduced character takes once it is ready to draw.
func (c *Character) Footprint() int {
	const (
		perVertex = 512           // with its levels of detail
		perTexel  = 3 * texelSize // with the GPU's copy and its mip levels
	)

	total, counted := 0, map[*render3d.Texture]bool{nil: true}

	for index := range c.Parts {
		part := &c.Parts[index]
		total += perVertex * len(part.Geometry.Positions)

		for _, texture := range [...]*render3d.Texture{part.Material.Texture, part.Material.EmissionTexture} {
			if !counted[texture] {
				counted[texture] = true
				total += perTexel * texture.Image.Bounds().Dx() * texture.Image.Bounds().Dy()
			}
		}
	}

	for _, m := range c.motions {
		if m.clip == nil {
			continue
		}

		for _, track := range m.clip.Tracks {
			total += vectorSize * len(track.Values)
		}
	}

	return total
}
