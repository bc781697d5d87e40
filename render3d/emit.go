package render3d

// emitPoints appends the whole triangles to a depth or shadow batch, with each point that they use once.
func (w *worker) emitPoints(level *level, batch *Batch) {
	points := w.points
	used := w.emitIndices(level.trianglePoints, len(points), batch)
	vertices := batch.addVertices(len(used))[:len(used)]

	for order, index := range used {
		point, vertex := &points[index], &vertices[order]

		vertex.X = point.x
		vertex.Y = point.y
		vertex.InverseDepth = point.inverseDepth
	}
}

// emitCorners appends the whole triangles to a surface's batch, and lights each corner that they use once.
func (w *worker) emitCorners(level *level, batch *Batch) {
	used := w.emitIndices(level.triangleCorners, len(level.corners), batch)

	w.shade(batch.addVertices(len(used)), level, used, w.points)
}

// emitIndices appends the indices of the whole triangles, which are made of so
// many points or corners. It returns those that they use, in the order in which
// the caller must then add their vertices.
func (w *worker) emitIndices(triangles []triangle, elements int, batch *Batch) (used []uint32) {
	indices := batch.addIndices(3 * len(w.whole))

	for order, index := range w.whole {
		*(*triangle)(indices[3*order:]) = triangles[index]
	}

	w.slots = resize(w.slots, elements)
	w.used = resize(w.used, elements+1)
	clear(w.slots)

	return renumber(indices, uint32(len(batch.Vertices)), w.slots, w.used)
}

// renumber gives the distinct indices new numbers from first on, and lists
// their old ones in used, which needs room for one more. slots starts cleared.
//
// Whether an index has been met before is as good as random, so the loop does
// the same work either way rather than branch.
func renumber(indices []uint32, first uint32, slots, used []uint32) []uint32 {
	var count uint32

	for position, index := range indices {
		slot := slots[index] // one more than its new number, or 0
		isNew := (slot - 1) >> 31

		used[count] = index
		count += isNew
		slot += isNew * (first + count)

		slots[index] = slot
		indices[position] = slot - 1
	}

	return used[:count]
}
