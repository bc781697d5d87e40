package render3d

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Property is the part of a bone's transform that a track moves.
type Property uint8

// The properties of a bone.
const (
	Translation Property = iota
	Rotation
	Scale
)

// Value returns one of a transform's properties, as a [Track] holds it.
func (t *Transform) Value(property Property) mgl32.Vec4 {
	switch property {
	case Translation:
		return t.Translation.Vec4(0)
	case Rotation:
		return t.Rotation.V.Vec4(t.Rotation.W)
	default:
		return t.Scale.Vec4(0)
	}
}

// Interpolation is how a track moves between its keys.
type Interpolation uint8

// The interpolations of glTF.
const (
	Linear Interpolation = iota
	Step
	CubicSpline
)

// Track moves one property of one bone.
type Track struct {
	Bone          int
	Property      Property
	Interpolation Interpolation
	// Times holds at least one key's time, in rising order.
	Times []float32
	// Values holds x, y, z and, for a rotation, w. There is one for each key, or
	// for a CubicSpline three: the tangent coming in, the value, the tangent going out.
	Values []mgl32.Vec4
}

// Clip is one animation of a skeleton.
type Clip struct {
	Name     string
	Duration float32 // seconds
	Tracks   []Track
}

// Apply overwrites what the clip moves with its state at a time.
// Before its first key and after its last, a track holds still.
func (c *Clip) Apply(pose Pose, seconds float32) {
	for index := range c.Tracks {
		track := &c.Tracks[index]
		value := track.at(seconds)
		transform := &pose[track.Bone]

		switch track.Property {
		case Translation:
			transform.Translation = value.Vec3()
		case Rotation:
			transform.Rotation = mgl32.Quat{W: value[3], V: value.Vec3()}.Normalize()
		case Scale:
			transform.Scale = value.Vec3()
		}
	}
}

func (t *Track) at(seconds float32) mgl32.Vec4 {
	next, exact := slices.BinarySearch(t.Times, seconds)

	switch {
	case exact || next == 0:
		return t.value(next)
	case next == len(t.Times) || t.Interpolation == Step:
		return t.value(next - 1)
	}

	span := t.Times[next] - t.Times[next-1]
	progress := (seconds - t.Times[next-1]) / span

	if t.Interpolation == CubicSpline {
		return t.hermite(next-1, progress, span)
	}

	from, to := t.Values[next-1], t.Values[next]
	fromShare, toShare := 1-progress, progress

	if t.Property == Rotation {
		fromShare, toShare = arcShares(from.Dot(to), progress)
	}

	return from.Mul(fromShare).Add(to.Mul(toShare))
}

// straightArc is the cosine between two rotations above which a straight blend strays by under 0.0003 radians.
const straightArc = 0.98

// arcShares returns how much of each of two rotations turns evenly along the shorter arc, once normalised.
func arcShares(cosine, progress float32) (from, to float32) {
	from, to = 1-progress, progress

	if -straightArc < cosine && cosine < straightArc {
		angle := math.Acos(math.Abs(float64(cosine)))
		from, to = float32(math.Sin(angle*float64(from))), float32(math.Sin(angle*float64(to)))
	}

	if cosine < 0 {
		to = -to
	}

	return from, to
}

func (t *Track) value(key int) mgl32.Vec4 {
	if t.Interpolation == CubicSpline {
		return t.Values[3*key+1]
	}

	return t.Values[key]
}

// hermite follows the curve from a key to the next, for s from 0 to 1.
func (t *Track) hermite(key int, s, span float32) mgl32.Vec4 {
	from, leaving, arriving, to := t.Values[3*key+1], t.Values[3*key+2], t.Values[3*key+3], t.Values[3*key+4]
	s2, s3 := s*s, s*s*s

	return from.Mul(2*s3 - 3*s2 + 1).
		Add(leaving.Mul(span * (s3 - 2*s2 + s))).
		Add(to.Mul(3*s2 - 2*s3)).
		Add(arriving.Mul(span * (s3 - s2)))
}
