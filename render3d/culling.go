package render3d

// outcode has a bit for each plane that a point is outside: first the guards,
// in the order of [imagePlanes], and then the image's own four sides.
type outcode uint16

const (
	beyondNear   outcode = 0b0000_0000_1
	beyondGuards outcode = 0b0000_1111_1
	beyondSides  outcode = 0b1111_1111_0
)

// selectTriangles projects a level, and sorts its triangles into those that are
// drawn whole, those that must be clipped, and those that cannot be seen.
//
// Its loops write down every triangle and count only some. That needs no
// branch, and half of those would be mispredicted.
func (w *worker) selectTriangles(level *level, image *projection) {
	w.projectJoints(level, image)
	w.transformPoints(level)
	w.whole = resize(w.whole, len(level.trianglePoints))
	w.crossing = w.crossing[:0]

	if image.holds(w.bounds) {
		w.selectFrontFaces(level.trianglePoints)
	} else {
		w.selectNearEdges(level.trianglePoints, image)
	}
}

func (w *worker) selectFrontFaces(triangles []triangle) {
	points, whole := w.points, w.whole
	count := 0

	for index := range triangles {
		triangle := &triangles[index]

		whole[count] = uint32(index)
		count += oneIf(facesCamera(&points[triangle[0]], &points[triangle[1]], &points[triangle[2]]))
	}

	w.whole = whole[:count]
}

func (w *worker) selectNearEdges(triangles []triangle, image *projection) {
	w.outside = resize(w.outside, len(w.points))
	image.classify(w.outside, w.points)

	points, outside, whole, crossing := w.points, w.outside, w.whole, resize(w.crossing, len(triangles))
	wholeCount, crossingCount := 0, 0

	for index := range triangles {
		a, b, c := triangles[index][0], triangles[index][1], triangles[index][2]
		mayShow := oneIf(outside[a]&outside[b]&outside[c] == 0)
		crosses := oneIf((outside[a]|outside[b]|outside[c])&beyondGuards != 0)

		whole[wholeCount] = uint32(index)
		wholeCount += mayShow &^ crosses & oneIf(facesCamera(&points[a], &points[b], &points[c]))

		crossing[crossingCount] = uint32(index)
		crossingCount += mayShow & crosses
	}

	w.whole, w.crossing = whole[:wholeCount], crossing[:crossingCount]
}

// facesCamera reports whether three points run counter-clockwise on a screen whose y grows downward.
func facesCamera(a, b, c *screenPoint) bool {
	return (b.x-a.x)*(c.y-a.y) < (b.y-a.y)*(c.x-a.x)
}

// classify writes each point's outcode.
func (p *projection) classify(codes []outcode, points []screenPoint) {
	width, height := p.width, p.height

	for index := range points {
		x, y, inverseDepth := points[index].x, points[index].y, points[index].inverseDepth

		guards := oneIf(x < -guardBand) | oneIf(x > width+guardBand)<<1 | oneIf(y < -guardBand)<<2 | oneIf(y > height+guardBand)<<3
		sides := oneIf(x < 0) | oneIf(x > width)<<1 | oneIf(y < 0)<<2 | oneIf(y > height)<<3

		// Behind the camera, the division by depth has turned each side inside out.
		behind := outcode(oneIf(inverseDepth < 0)) * (beyondSides | beyondNear)

		codes[index] = outcode(oneIf(inverseDepth > 1/Near)|guards<<1|sides<<5) ^ behind
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}

	return 0
}
