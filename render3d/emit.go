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
func (w *worker) emitIndices(triangles []triangle, elements int, batch *Batch) []uint32 {
	w.slots = resize(w.slots, elements)
	w.used = resize(w.used, elements+1)
	clear(w.slots)

	slots, used := w.slots, w.used
	indices := batch.addIndices(3 * len(w.whole))
	first, count := uint32(len(batch.Vertices)), uint32(0)

	for order, index := range w.whole {
		from, to := &triangles[index], (*triangle)(indices[3*order:])

		to[0], count = number(from[0], first, count, slots, used)
		to[1], count = number(from[1], first, count, slots, used)
		to[2], count = number(from[2], first, count, slots, used)
	}

	return used[:count]
}

// number returns an element's vertex, where count vertices from first on are
// already taken, and the new count. used lists the elements that have one, and
// slots holds one more than each element's vertex, or 0.
//
// Whether an element has been met before is as good as random, so this does the
// same work either way rather than branch.
func number(element, first, count uint32, slots, used []uint32) (vertex, newCount uint32) {
	slot := &slots[element]
	isNew := (*slot - 1) >> 31

	used[count] = element
	*slot += isNew * (first + count + 1)

	return *slot - 1, count + isNew
}
