package render3d

// emitPoints appends the whole triangles to a depth or shadow batch, with each point that they use once.
func (w *worker) emitPoints(level *level, batch *Batch) {
	points := w.points
	vertices, indices := batch.extend(len(points), 3*len(w.whole))
	count := uint32(len(batch.Vertices))

	for order, index := range w.whole {
		triangle := &level.triangles[index]
		out := (*[3]uint32)(indices[3*order:])

		for side := range out {
			point := &points[triangle.points[side]]

			if point.slot == 0 {
				vertex := &vertices[count]
				vertex.X = point.x
				vertex.Y = point.y
				vertex.InverseDepth = point.inverseDepth
				count++
				point.slot = count
			}

			out[side] = point.slot - 1
		}
	}

	batch.Vertices = vertices[:count]
}

// emitCorners appends the whole triangles to a surface's batch, and lights each corner that they use once.
func (w *worker) emitCorners(level *level, batch *Batch) {
	w.cornerSlots = resize(w.cornerSlots, len(level.corners))
	slots := w.cornerSlots
	clear(slots)

	vertices, indices := batch.extend(len(slots), 3*len(w.whole))
	count := uint32(len(batch.Vertices))

	for order, index := range w.whole {
		triangle := &level.triangles[index]
		out := (*[3]uint32)(indices[3*order:])

		for side := range out {
			slot := &slots[triangle.corners[side]]

			if *slot == 0 {
				corner := &level.corners[triangle.corners[side]]
				w.shade(&vertices[count], level, corner, &w.points[corner.point])
				count++
				*slot = count
			}

			out[side] = *slot - 1
		}
	}

	batch.Vertices = vertices[:count]
}
