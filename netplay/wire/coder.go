package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"time"
)

// Why a message is refused.
var (
	ErrTooLarge   = errors.New("the message is over the limit of 64 KiB")
	ErrMalformed  = errors.New("the message is malformed")
	ErrImpossible = errors.New("the message holds an impossible value")
	ErrVersion    = errors.New("the message is from another version of the protocol")
)

// maxClock keeps sums and differences of two times within a time.Duration.
const maxClock = 1 << 42 // milliseconds: the year 2109

// coder reads or writes fields, so that one function gives a message's layout
// in both directions. Writing never changes a field. The first error sticks.
type coder struct {
	reading bool
	data    []byte // what is left to read, or what has been written
	err     error
}

func (c *coder) fail(err error) {
	if c.err == nil {
		c.err = err
	}

	if c.reading {
		c.data = nil
	}
}

func (c *coder) require(possible bool) {
	if !possible {
		c.fail(ErrImpossible)
	}
}

// bytes codes exactly len(field) bytes.
func (c *coder) bytes(field []byte) {
	switch {
	case !c.reading:
		c.data = append(c.data, field...)
	case len(c.data) < len(field):
		c.fail(ErrMalformed)
	default:
		c.data = c.data[copy(field, c.data):]
	}
}

func (c *coder) byte(field *uint8) {
	buffer := [1]byte{*field}
	c.bytes(buffer[:])
	store(c, field, buffer[0])
}

func (c *coder) flag(field *bool) {
	var value uint8
	if *field {
		value = 1
	}

	c.byte(&value)
	c.require(value <= 1)
	store(c, field, value == 1)
}

func (c *coder) uint64(field *uint64) {
	var buffer [8]byte

	binary.LittleEndian.PutUint64(buffer[:], *field)
	c.bytes(buffer[:])
	store(c, field, binary.LittleEndian.Uint64(buffer[:]))
}

func (c *coder) player(field *PlayerID) {
	c.uint64((*uint64)(field))
}

// integer writes value, or ignores it and reads one. It returns what it coded,
// or 0 for a number that is out of range.
func (c *coder) integer(value, lowest, highest int64) int64 {
	if c.reading {
		value = c.readVarint()
	} else {
		c.data = binary.AppendVarint(c.data, value)
	}

	if value < lowest || value > highest {
		c.fail(ErrImpossible)

		return 0
	}

	return value
}

func (c *coder) readVarint() int64 {
	value, size := binary.Varint(c.data)
	if size <= 0 {
		c.fail(ErrMalformed)

		return 0
	}

	c.data = c.data[size:]

	return value
}

// count codes a whole number from 0 to highest.
func (c *coder) count(field *int, highest int) {
	store(c, field, int(c.integer(int64(*field), 0, int64(highest))))
}

// fixedPoint codes a number within ±limit, rounded to 1/steps.
func (c *coder) fixedPoint(field *float64, steps, limit float64) {
	c.require(math.Abs(*field) <= limit)

	highest := int64(limit * steps)
	value := c.integer(int64(math.Round(*field*steps)), -highest, highest)
	store(c, field, float64(value)/steps)
}

// coordinate codes metres as whole steps from an origin, which is in whole metres.
func (c *coder) coordinate(field *float64, origin int64) {
	const highest = maxCoordinate * stepsPerMetre

	c.require(math.Abs(*field) <= maxCoordinate)

	from := origin * stepsPerMetre
	steps := c.integer(int64(math.Round(*field*stepsPerMetre))-from, -highest-from, highest-from)
	store(c, field, float64(from+steps)/stepsPerMetre)
}

func (c *coder) clock(field *time.Duration) {
	c.duration(field, 0)
}

// duration codes whole milliseconds, from lowest to the highest that a clock reads.
func (c *coder) duration(field *time.Duration, lowest int64) {
	milliseconds := c.integer(field.Milliseconds(), lowest, maxClock)
	store(c, field, time.Duration(milliseconds)*time.Millisecond)
}

func (c *coder) text(field *string, maxBytes int) {
	size := len(*field)
	c.count(&size, maxBytes)

	switch {
	case !c.reading:
		c.data = append(c.data, *field...)
	case len(c.data) < size:
		c.fail(ErrMalformed)
	default:
		*field = string(c.data[:size])
		c.data = c.data[size:]
	}
}

// readable codes text that a player will see, and cleans what it reads.
func (c *coder) readable(field *string, maxLength int) {
	c.text(field, maxLength*maxGraphemeBytes)

	if c.reading {
		*field = cleanText(*field, maxLength)
	}
}

// sized codes the length of a list, and makes one of that length to read into.
func sized[T any](c *coder, list *[]T, longest int) {
	length := len(*list)
	c.count(&length, longest)

	if c.reading && length > 0 {
		*list = make([]T, length)
	}
}

func store[T any](c *coder, field *T, value T) {
	if c.reading {
		*field = value
	}
}
