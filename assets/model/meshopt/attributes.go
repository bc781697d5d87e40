package meshopt

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The shape of an attribute stream.
const (
	attributesHeader = 0xa0 // plus the version, 0 or 1
	channelSize      = 4    // bytes of an element that share a kind of delta
	groupSize        = 16   // elements
	mostInBlock      = 256  // elements
	largestBlock     = 8192 // bytes
	leastTail        = 32   // bytes, in version 0
	leastNewerTail   = 24   // bytes, in version 1
)

// How version 1 stores one byte of every element of a block.
const (
	narrowGroups = iota
	wideGroups
	allZero
	literal
)

// How a channel differs from one element to the next.
const (
	byteDeltas = iota
	shortDeltas
	rotatedXOR
)

// plane holds one byte of the delta of each element of a block.
type plane [mostInBlock]byte

func decodeAttributes(output []byte, stride int, input *reader, version byte, pause func()) {
	channels := stride / channelSize
	previous, modes := readTail(input, stride, version)
	blockSize := min(largestBlock/stride&^(groupSize-1), mostInBlock) * stride

	var planes [channelSize]plane

	for block := range slices.Chunk(output, blockSize) {
		count := len(block) / stride
		controls := input.take(channels * int(version))

		for channel := range channels {
			for place := range planes {
				if version == 0 {
					planes[place].readGroups(input, count, [4]int{0, 2, 4, 8})
				} else {
					planes[place].read(input, count, twoBits(controls, channel*channelSize+place))
				}
			}

			value := binary.LittleEndian.Uint32(previous[channel*channelSize:])

			for element := range count {
				value = advance(value, [channelSize]byte{
					planes[0][element], planes[1][element], planes[2][element], planes[3][element],
				}, modes[channel])

				binary.LittleEndian.PutUint32(block[element*stride+channel*channelSize:], value)
			}
		}

		if input.failed {
			return
		}

		previous = block[len(block)-stride:]

		pause()
	}
}

// readTail returns the element before the first, and each channel's kind of delta.
func readTail(input *reader, stride int, version byte) (baseline, modes []byte) {
	channels := stride / channelSize

	if version == 0 {
		baseline = input.takeLast(stride)
		input.takeLast(max(leastTail-stride, 0))

		return baseline, make([]byte, channels)
	}

	modes = input.takeLast(channels)
	baseline = input.takeLast(stride)
	input.takeLast(max(leastNewerTail-stride-channels, 0))

	if slices.ContainsFunc(modes, func(mode byte) bool { return mode > shortDeltas && mode&0xf != rotatedXOR }) {
		input.failed = true
	}

	return baseline, modes
}

func twoBits(packed []byte, index int) byte {
	return packed[index/4] >> (2 * (index % 4)) & 3
}

func (p *plane) read(input *reader, count int, control byte) {
	switch control {
	case narrowGroups:
		p.readGroups(input, count, [4]int{0, 1, 2, 4})
	case wideGroups:
		p.readGroups(input, count, [4]int{1, 2, 4, 8})
	case allZero:
		clear(p[:count])
	case literal:
		copy(p[:], input.take(count))
	}
}

// readGroups reads groups that each choose one of four widths, in bits.
func (p *plane) readGroups(input *reader, count int, widths [4]int) {
	groups := (count + groupSize - 1) / groupSize
	choices := input.take((groups + 3) / 4)

	for group := range groups {
		readGroup(p[group*groupSize:][:groupSize], input, widths[twoBits(choices, group)])
	}
}

// readGroup unpacks deltas of some width. One that has all its bits set follows as a whole byte.
func readGroup(deltas []byte, input *reader, width int) {
	packed := input.take(groupSize * width / 8)

	if width == 0 || width == 8 {
		clear(deltas)
		copy(deltas, packed)

		return
	}

	escape := byte(1)<<width - 1

	for index := range deltas {
		// Single bits fill a byte from its low end, and wider deltas from its high end.
		shift := index * width % 8
		if width > 1 {
			shift = 8 - width - shift
		}

		deltas[index] = packed[index*width/8] >> shift & escape
		if deltas[index] == escape {
			deltas[index] = input.byte()
		}
	}
}

// advance returns a channel's value in the next element.
func advance(value uint32, delta [channelSize]byte, mode byte) uint32 {
	whole := binary.LittleEndian.Uint32(delta[:])

	switch mode {
	case byteDeltas:
		for place := range delta {
			delta[place] = byte(value>>(8*place)) + unzigzag(delta[place])
		}

		return binary.LittleEndian.Uint32(delta[:])
	case shortDeltas:
		low := uint16(value) + unzigzag(uint16(whole))
		high := uint16(value>>16) + unzigzag(uint16(whole>>16))

		return uint32(high)<<16 | uint32(low)
	default:
		return value ^ bits.RotateLeft32(whole, -int(mode>>4))
	}
}
