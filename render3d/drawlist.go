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

	turn float32 // among batches of the same surface, the least is drawn first
}

// DrawList is a picture's triangles, in the order to fill them.
type DrawList struct {
	// Shadows and Depth hold welded positions, and nothing else.
	// Depth has the opaque surfaces; cut-out ones need their full vertices.
	Shadows  [ShadowSquares][]*Batch
	Depth    []*Batch
	Surfaces []*Batch
}

// Triangles counts the triangles that are shaded.
func (l *DrawList) Triangles() int {
	indices := 0
	for _, batch := range l.Surfaces {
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

// extend lengthens the batch by some indices, and returns them with room for
// some vertices after the present ones. The caller sets Vertices to what it used.
func (b *Batch) extend(vertexRoom, indexCount int) (vertices []Vertex, indices []uint32) {
	first := len(b.Indices)
	b.Indices = slices.Grow(b.Indices, indexCount)[:first+indexCount]

	return slices.Grow(b.Vertices, vertexRoom)[:len(b.Vertices)+vertexRoom], b.Indices[first:]
}

func appendUnlessEmpty(batches []*Batch, batch *Batch) []*Batch {
	if len(batch.Indices) == 0 {
		return batches
	}

	return append(batches, batch)
}
