package render3d

// selectTriangles projects a level, and sorts its triangles into those that are
// drawn whole, those that must be clipped, and those that cannot be seen.
func (w *worker) selectTriangles(level *level, image *projection) {
	w.transformPoints(level)
	w.whole = resize(w.whole, len(level.triangles))
	w.crossing = w.crossing[:0]

	if image.mustClip(w.bounds) {
		w.selectNearGuards(level.triangles, image)
	} else {
		w.selectFrontFaces(level.triangles)
	}
}

func (w *worker) selectFrontFaces(triangles []triangle) {
	points, whole := w.points, w.whole
	count := 0

	for index := range triangles {
		triangle := &triangles[index]

		// Writing every triangle and counting only some needs no branch, and half would be mispredicted.
		whole[count] = uint32(index)

		if facesCamera(&points[triangle.points[0]], &points[triangle.points[1]], &points[triangle.points[2]]) {
			count++
		}
	}

	w.whole = whole[:count]
}

func (w *worker) selectNearGuards(triangles []triangle, image *projection) {
	w.outside = resize(w.outside, len(w.points))
	for index := range w.points {
		w.outside[index] = image.guardsBeyond(&w.points[index])
	}

	w.whole = w.whole[:0]

	for index := range triangles {
		a, b, c := triangles[index].points[0], triangles[index].points[1], triangles[index].points[2]

		switch {
		case w.outside[a]&w.outside[b]&w.outside[c] != 0:
		case w.outside[a]|w.outside[b]|w.outside[c] != 0:
			w.crossing = append(w.crossing, uint32(index))
		case facesCamera(&w.points[a], &w.points[b], &w.points[c]):
			w.whole = append(w.whole, uint32(index))
		}
	}
}

// facesCamera reports whether three points run counter-clockwise on a screen whose y grows downward.
func facesCamera(a, b, c *screenPoint) bool {
	return (b.x-a.x)*(c.y-a.y) < (b.y-a.y)*(c.x-a.x)
}

// guardsBeyond returns a bit for each guard that a point is outside.
func (p *projection) guardsBeyond(point *screenPoint) uint8 {
	depth := 1 / point.inverseDepth
	x, y := point.x*depth, point.y*depth

	var bits uint8

	for index := range p.guards {
		if p.guards[index].distance(x, y, depth) < 0 {
			bits |= 1 << index
		}
	}

	return bits
}
