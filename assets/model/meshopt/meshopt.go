// Package meshopt unpacks buffer views that are compressed as glTF's
// EXT_meshopt_compression and KHR_meshopt_compression specify.
package meshopt

import (
	"encoding/binary"
	"errors"
)

// Mode is the kind of data in a stream.
type Mode string

// The modes.
const (
	Attributes Mode = "ATTRIBUTES"
	Triangles  Mode = "TRIANGLES"
	Indices    Mode = "INDICES"
)

const (
	largestStride = 256  // bytes
	bestRatio     = 1024 // a control byte can stand for a whole block of one channel
	stepsPerPause = 8192
)

// ErrDamaged refuses a stream that does not follow the specification.
var ErrDamaged = errors.New("the model's meshopt-compressed data is damaged")

// Layout says what a stream unpacks to. Its fields are those of the extension's JSON.
type Layout struct {
	Count  int    `json:"count"`
	Stride int    `json:"byteStride"`
	Mode   Mode   `json:"mode"`
	Filter Filter `json:"filter"`
}

// Fits reports whether the layout is valid, and a stream of so many bytes could fill it.
func (l Layout) Fits(length int) bool {
	if l.Count < 0 || !l.Filter.takes(l.Stride) {
		return false
	}

	isIndex := l.Stride == 2 || l.Stride == 4

	switch l.Mode {
	case Attributes:
		return l.Stride > 0 && l.Stride <= largestStride && l.Stride%channelSize == 0 && l.Count/bestRatio <= length/l.Stride
	case Triangles:
		return isIndex && l.Count%3 == 0 && l.Count/3 <= length
	case Indices:
		return isIndex && l.Count <= length
	default:
		return false
	}
}

// Decode returns the Count x Stride bytes of a stream. It calls pause often.
func Decode(stream []byte, layout Layout, pause func()) ([]byte, error) {
	if len(stream) == 0 || !layout.Fits(len(stream)) {
		return nil, ErrDamaged
	}

	var (
		output = make([]byte, layout.Count*layout.Stride)
		input  = &reader{rest: stream[1:]}
	)

	switch header := stream[0]; {
	case layout.Mode == Attributes && (header == attributesHeader || header == attributesHeader+1):
		decodeAttributes(output, layout.Stride, input, header-attributesHeader, pause)
	case layout.Mode == Triangles && header == trianglesHeader:
		decodeTriangles(elements{output, layout.Stride}, input, pause)
	case layout.Mode == Indices && header == indicesHeader:
		decodeIndices(elements{output, layout.Stride}, input, pause)
	default:
		return nil, ErrDamaged
	}

	if input.failed || len(input.rest) > 0 {
		return nil, ErrDamaged
	}

	layout.Filter.apply(output, layout.Stride, pause)

	return output, nil
}

// reader hands out a stream's bytes. Past the end it hands out zeros, and remembers that.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(count int) []byte {
	if count > len(r.rest) {
		r.failed = true

		return make([]byte, count)
	}

	taken := r.rest[:count]
	r.rest = r.rest[count:]

	return taken
}

func (r *reader) takeLast(count int) []byte {
	front := r.take(max(len(r.rest)-count, 0))
	last := r.take(count)
	r.rest = front

	return last
}

func (r *reader) byte() byte {
	return r.take(1)[0]
}

func (r *reader) varint() uint32 {
	value, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.failed = true

		return 0
	}

	r.rest = r.rest[length:]

	return uint32(value)
}

// unzigzag turns 0, 1, 2, 3 into 0, -1, 1, -2.
func unzigzag[T uint8 | uint16 | uint32](value T) T {
	return value>>1 ^ -(value & 1)
}

// elements is a list of little-endian integers of one size: 1, 2 or 4 bytes.
type elements struct {
	data []byte
	size int
}

func (e elements) count() int {
	return len(e.data) / e.size
}

func (e elements) unsigned(index int) uint32 {
	var value uint32

	for place, part := range e.data[index*e.size:][:e.size] {
		value |= uint32(part) << (8 * place)
	}

	return value
}

func (e elements) signed(index int) int32 {
	spare := 32 - 8*e.size

	return int32(e.unsigned(index)<<spare) >> spare
}

func (e elements) set(index int, value uint32) {
	for place := range e.size {
		e.data[index*e.size+place] = byte(value >> (8 * place))
	}
}
