package meshopt

// The shape of the two kinds of index stream.
const (
	trianglesHeader = 0xe1
	indicesHeader   = 0xd1
	tableSize       = 16 // bytes that end a stream of triangles
	paddingSize     = 4  // bytes that end a stream of indices
)

// What half of a triangle's code may say, other than how long ago an edge or a vertex was met.
const (
	nextVertex = 0x0
	beforeLast = 0xd
	afterLast  = 0xe
	spelledOut = 0xf
)

// The codes of a triangle that has no known edge, and whose corners are not in the table.
const (
	startsWithNext   = 0xfe
	startsSpelledOut = 0xff
)

// recent remembers the last 16 of something.
type recent[T any] struct {
	entries [16]T
	pushed  uint
}

func (r *recent[T]) push(entry T) {
	r.pushed++
	r.entries[r.pushed%uint(len(r.entries))] = entry
}

// ago returns the newest entry for an age of 0.
func (r *recent[T]) ago(age byte) T {
	return r.entries[(r.pushed-uint(age))%uint(len(r.entries))]
}

// triangleReader follows a strip-like walk over a mesh.
type triangleReader struct {
	input    *reader
	table    []byte
	edges    recent[[2]uint32]
	vertices recent[uint32]
	next     uint32 // the lowest vertex that has not been used
	last     uint32 // the vertex that was last spelled out
}

func decodeTriangles(output elements, input *reader, pause func()) {
	walk := triangleReader{input: input, table: input.takeLast(tableSize)}

	for triangle, code := range input.take(output.count() / 3) {
		for corner, vertex := range walk.triangle(code) {
			output.set(3*triangle+corner, vertex)
		}

		if input.failed {
			return
		}

		if triangle%stepsPerPause == 0 {
			pause()
		}
	}
}

func (r *triangleReader) triangle(code byte) [3]uint32 {
	var corners [3]uint32

	switch {
	case code>>4 != spelledOut:
		edge := r.edges.ago(code >> 4)
		corners = [3]uint32{edge[0], edge[1], r.oppositeCorner(code & 0xf)}
	case code < startsWithNext:
		corners = r.looseTriangle(nextVertex, r.table[code&0xf])
	default:
		others := r.input.byte()
		if others == 0 {
			r.next = 0
		}

		first := byte(nextVertex)
		if code == startsSpelledOut {
			first = spelledOut
		}

		corners = r.looseTriangle(first, others)
	}

	r.edges.push([2]uint32{corners[2], corners[1]})
	r.edges.push([2]uint32{corners[0], corners[2]})

	return corners
}

// oppositeCorner returns the vertex that completes a known edge.
func (r *triangleReader) oppositeCorner(code byte) uint32 {
	var vertex uint32

	switch code {
	case nextVertex, spelledOut:
		vertex = r.newVertex(code)
	case beforeLast:
		r.last--
		vertex = r.last
	case afterLast:
		r.last++
		vertex = r.last
	default:
		return r.vertices.ago(code)
	}

	r.vertices.push(vertex)

	return vertex
}

// looseTriangle returns a triangle that has no known edge. Ages count from before its own vertices.
func (r *triangleReader) looseTriangle(first, others byte) (corners [3]uint32) {
	before := r.vertices

	for corner, code := range [3]byte{first, others >> 4, others & 0xf} {
		if code == nextVertex || code == spelledOut {
			corners[corner] = r.newVertex(code)
			r.vertices.push(corners[corner])
		} else {
			corners[corner] = before.ago(code - 1)
		}
	}

	r.edges.push([2]uint32{corners[1], corners[0]})

	return corners
}

func (r *triangleReader) newVertex(code byte) uint32 {
	if code == spelledOut {
		r.last += unzigzag(r.input.varint())

		return r.last
	}

	r.next++

	return r.next - 1
}

// decodeIndices reads deltas that each choose one of two running values.
func decodeIndices(output elements, input *reader, pause func()) {
	var running [2]uint32

	input.takeLast(paddingSize)

	for index := 0; index < output.count() && !input.failed; index++ {
		code := input.varint()
		running[code&1] += unzigzag(code >> 1)
		output.set(index, running[code&1])

		if index%stepsPerPause == 0 {
			pause()
		}
	}
}
