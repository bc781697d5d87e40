package render3d

// selectTriangles projects a level, and sorts its triangles into those that are
// drawn whole, those that must be clipped, and those that cannot be seen.
func (w *worker) selectTriangles(level *level, image *projection) {
	w.transformPoints(level)
	w.whole = resize(w.whole, len(level.trianglePoints))
	w.crossing = w.crossing[:0]

	if image.mustClip(w.bounds) {
		w.selectNearGuards(level.trianglePoints, image)
	} else {
		w.selectFrontFaces(level.trianglePoints)
	}
}

func (w *worker) selectFrontFaces(triangles []triangle) {
	points, whole := w.points, w.whole
	count := 0

	for index := range triangles {
		triangle := &triangles[index]

		// Writing every triangle and counting only some needs no branch, and half would be mispredicted.
		whole[count] = uint32(index)

		if facesCamera(&points[triangle[0]], &points[triangle[1]], &points[triangle[2]]) {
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
		a, b, c := triangles[index][0], triangles[index][1], triangles[index][2]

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

// guardsBeyond returns a bit for each guard that a point is outside, in the order of [imagePlanes].
func (p *projection) guardsBeyond(point *screenPoint) uint8 {
	const nearBit, sideBits = 1, 0b11110

	bits := bitIf(point.x < -guardBand)<<1 | bitIf(point.x > p.width+guardBand)<<2 |
		bitIf(point.y < -guardBand)<<3 | bitIf(point.y > p.height+guardBand)<<4

	// Behind the camera, the division by depth has turned each side inside out.
	if point.inverseDepth < 0 {
		return bits ^ sideBits | nearBit
	}

	return bits | bitIf(point.inverseDepth > 1/Near)
}

func bitIf(condition bool) uint8 {
	if condition {
		return 1
	}

	return 0
}
