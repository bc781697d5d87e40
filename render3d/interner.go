package render3d

import "unsafe"

// internerKey has room for the bits of the largest value that is interned.
type internerKey [unsafe.Sizeof(corner{})]byte

// interner numbers distinct values in the order of their first appearance. It compares their
// bits, which have no padding among them: hashing float by float is far slower in a browser.
type interner[Value corner | boundPoint | paint] struct {
	values  []Value
	indexOf map[internerKey]uint32
}

// newInterner makes room for about so many values, unless that would be a long wait with no pause.
func newInterner[Value corner | boundPoint | paint](expected int) *interner[Value] {
	room := min(expected, 1<<14)

	return &interner[Value]{values: make([]Value, 0, room), indexOf: make(map[internerKey]uint32, room)}
}

func (i *interner[Value]) intern(value Value) uint32 {
	var key internerKey

	copy(key[:], unsafe.Slice((*byte)(unsafe.Pointer(&value)), unsafe.Sizeof(value)))

	index, known := i.indexOf[key]
	if !known {
		index = uint32(len(i.values))
		i.indexOf[key] = index
		i.values = append(i.values, value)
	}

	return index
}
