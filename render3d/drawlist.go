package render3d

import "slices"

// Vertex has the layout of ebiten.Vertex, so that nothing is converted. All
// that follows the pixel is divided by depth, which makes it linear on the
// screen; a shader multiplies the depth back in.
type Vertex struct {
	X, Y         float32 // pixels
	U, V         float32
	R, G, B, A   float32
	InverseDepth float32
	// The cosines between the normal and the ways to the sun, the zenith and the eye.
	Sun, Up, Eye float32
}

// Batch is triangles that one draw call can fill.
type Batch struct {
	Material *Material // nil in depth and shadow batches
	Vertices []Vertex
	Indices  []uint32
	Phantom  Phantom // in the surfaces of a PhantomList

	turn float32 // among batches of the same surface, the least is drawn first
}

// DrawList is a picture's triangles, in the order to fill them.
type DrawList struct {
	// Shadows and Depth hold welded positions; the rest of a vertex is not to be read.
	// Depth has the opaque surfaces; cut-out ones need their full vertices.
	Shadows  [ShadowSquares][]*Batch
	Depth    []*Batch
	Surfaces []*Batch
	Phantoms PhantomList
}

// Triangles counts the triangles that are shaded.
func (l *DrawList) Triangles() int {
	indices := 0
	for _, batch := range l.Surfaces {
		indices += len(batch.Indices)
	}

	for _, batch := range l.Phantoms.Surfaces {
		indices += len(batch.Indices)
	}

	return indices / 3
}

func (l *DrawList) reset() {
	for square := range l.Shadows {
		l.Shadows[square] = l.Shadows[square][:0]
	}

	l.Depth = l.Depth[:0]
	l.Surfaces = l.Surfaces[:0]
}

func (b *Batch) reset() {
	b.Vertices = b.Vertices[:0]
	b.Indices = b.Indices[:0]
}

// appendTail copies the triangles that another batch has gained since it had so many vertices and indices.
func (b *Batch) appendTail(other *Batch, vertices, indices int) {
	shift := uint32(len(b.Vertices) - vertices)
	from := other.Indices[indices:]
	to := b.addIndices(len(from))

	// A triangle at a time, since each turn of a loop is dear in WebAssembly.
	for first := 0; first < len(from); first += 3 {
		to[first], to[first+1], to[first+2] = from[first]+shift, from[first+1]+shift, from[first+2]+shift
	}

	b.Vertices = append(b.Vertices, other.Vertices[vertices:]...)
}

// addIndices lengthens the batch's indices, and returns the new ones to be filled.
func (b *Batch) addIndices(count int) []uint32 {
	first := len(b.Indices)
	b.Indices = slices.Grow(b.Indices, count)[:first+count]

	return b.Indices[first:]
}

// addVertices lengthens the batch's vertices, and returns the new ones to be filled.
func (b *Batch) addVertices(count int) []Vertex {
	first := len(b.Vertices)
	b.Vertices = slices.Grow(b.Vertices, count)[:first+count]

	return b.Vertices[first:]
}
