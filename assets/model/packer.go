package model

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// anySize bounds a number that has no limit of its own, such as a length in a file's units.
const anySize = 1e18

var errDamagedReduction = errors.New("the reduced model is damaged")

// packer reads or writes the fields of a reduced character, so that one function gives the layout
// and the limits in both directions. Writing never changes a field. The first error sticks.
type packer struct {
	reading bool
	data    []byte // what is left to read, or what has been written
	err     error
	pause   func()
	steps   int
}

func (p *packer) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *packer) require(sound bool) {
	if !sound {
		p.fail(errDamagedReduction)
	}
}

// integer writes value, or ignores it and reads one. It returns what it coded, or lowest after any error.
func (p *packer) integer(value, lowest, highest int64) int64 {
	if p.steps++; p.steps%stepsPerPause == 0 {
		p.pause()
	}

	if p.reading {
		var size int

		value, size = binary.Varint(p.data)
		p.require(size > 0)
		p.data = p.data[max(size, 0):]
	} else {
		p.data = binary.AppendVarint(p.data, value)
	}

	if p.require(lowest <= value && value <= highest); p.err != nil {
		return lowest
	}

	return value
}

// ranged codes a whole number from lowest to highest.
func ranged[T ~int | ~int8 | ~uint8 | ~uint16](p *packer, field *T, lowest, highest int) {
	keep(p, field, T(p.integer(int64(*field), int64(lowest), int64(highest))))
}

func (p *packer) flag(field *bool) {
	var value int64
	if *field {
		value = 1
	}

	keep(p, field, p.integer(value, 0, 1) == 1)
}

// present codes whether something follows, and returns that.
func (p *packer) present(is bool) bool {
	p.flag(&is)

	return is
}

// number codes a number exactly.
func (p *packer) number(field *float32, lowest, highest float32) {
	value := math.Float32frombits(uint32(p.integer(int64(math.Float32bits(*field)), 0, math.MaxUint32)))

	p.require(lowest <= value && value <= highest)
	keep(p, field, value)
}

// numbers codes each exactly, within ±limit.
func (p *packer) numbers(fields []float32, limit float32) {
	for index := range fields {
		p.number(&fields[index], -limit, limit)
	}
}

// matrix codes all but the last row, which is that of a transform with no perspective.
func (p *packer) matrix(field *mgl32.Mat4) {
	for column := range 4 {
		p.numbers(field[4*column:][:3], anySize)
	}

	keep(p, &field[15], 1)
}

// ration is how much is left of something that a whole character has a limit on.
type ration struct {
	what        string
	limit, used int
}

// spend counts an amount against a ration, and reports whether all is still well.
func (p *packer) spend(from *ration, amount int) bool {
	if from.used += amount; from.used > from.limit {
		p.fail(fmt.Errorf("even reduced, it has more than the limit of %d %s", from.limit, from.what))
	}

	return p.err == nil
}

// counted codes how many there are of something, which is at least one, and spends so much for each.
// It returns 0 after any error.
func (p *packer) counted(count int, from *ration, each int) int {
	const most = 1 << 20

	if count = int(p.integer(int64(count), 1, most)); !p.spend(from, min(count, from.limit/max(each, 1)+1)*each) {
		return 0
	}

	return count
}

// sized returns a list of a length to read into, or so much of the one to write.
func sized[T any](p *packer, list *[]T, length int) []T {
	if p.reading {
		*list = make([]T, length)
	}

	return (*list)[:length]
}

func keep[T any](p *packer, field *T, value T) {
	if p.reading {
		*field = value
	}
}

// grain says how a series is stored: in so many steps of its greatest magnitude, which has a limit.
type grain struct {
	steps    int64
	limit    float32
	unsigned bool
}

// series codes vectors a channel at a time, each value as its difference from the one before, which compresses well.
func series[V ~[2]float32 | ~[3]float32 | ~[4]float32](p *packer, list []V, by grain) {
	var (
		blank V
		peak  float32
	)

	for _, vector := range list {
		for channel := range len(vector) {
			peak = max(peak, mgl32.Abs(vector[channel]))
		}
	}

	p.number(&peak, 0, by.limit)

	lowest, step := -by.steps, max(float64(peak), math.SmallestNonzeroFloat32)/float64(by.steps)
	if by.unsigned {
		lowest = 0
	}

	for channel := range len(blank) {
		var last int64

		for index := range list {
			last += p.integer(int64(math.Round(float64(list[index][channel])/step))-last, lowest-last, by.steps-last)
			keep(p, &list[index][channel], float32(float64(last)*step))
		}
	}
}
