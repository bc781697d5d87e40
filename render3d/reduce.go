package render3d

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The chain of levels. Deviations are shares of the model's size.
const (
	finestDeviation   = 1.0 / 2000
	coarsestDeviation = 1.0 / 18
	deviationGrowth   = 1.2
	// levelSaving is the most of its predecessor's work that a level may need and still be kept.
	levelSaving = 0.92
	// seamWeight is how much more a seam or border holds its place than a surface does.
	seamWeight = 0.5
	// creaseReach says when a crease stops being drawn as one: once its facets'
	// size, times the difference of their normals, is under so many deviations.
	creaseReach = 8
	// roughAbove is how many times its budget a model must have for its collapses to be made in any order.
	roughAbove = 4
)

// chain says which levels to make: the first reduction's deviation, how many
// times greater each next one is, and the most triangles that any may have.
type chain struct {
	finest, growth float64
	budget         int
}

// reducer simplifies a mesh by collapsing its edges, cheapest first.
// It works in the model's units.
type reducer struct {
	points []*reducerPoint
	// live lists the points, in order, less those that were known to be collapsed at the last sweep.
	live  []uint32
	faces []face
	// facesLeft counts those that are not gone.
	facesLeft int
	paints    []paint
	pause     func()
	// candidates are those of the point that chooseTarget has in hand.
	candidates []candidate
	// vertexOf is scratch for geometry: each face's vertices.
	vertexOf [][3]uint32
}

type reducerPoint struct {
	boundPoint

	at      mgl64.Vec3 // its position times scale
	scale   float64
	quadric quadric
	error   float64  // the least that its quadric can be
	faces   []uint32 // those that use it; none once it has been collapsed

	// Its cheapest collapse. Stale means that its surroundings have changed since.
	target uint32
	cost   float64
	stale  bool
	due    bool // it was stale when the sweep of thinWithin began
}

// paint is the look of a corner, apart from its normal. A seam is an edge with other paints on each side.
type paint struct {
	color mgl32.Vec4
	uv    mgl32.Vec2
}

type face struct {
	points  [3]uint32
	paints  [3]uint32
	normals [3]mgl32.Vec3
	gone    bool
}

// reduce returns each part's levels of detail. The finest are the parts
// themselves, or their first reductions that have budget triangles between them.
func reduce(parts []Part, jointScales []float32, size float32, wanted chain, pause func()) [][]level {
	budget := wanted.budget
	chains := make([][]level, len(parts))
	reducers := make([]*reducer, len(parts))

	for index := range parts {
		reducers[index] = newReducer(&parts[index].Geometry, jointScales, pause)
	}

	fits := func() bool { return size <= 0 || trianglesLeft(reducers) <= budget }

	if fits() {
		for index := range parts {
			chains[index] = []level{newLevel(&parts[index].Geometry, pause)}
		}
	}

	for share := wanted.finest; size > 0 && (share < coarsestDeviation || !fits() && share < 1); share *= wanted.growth {
		deviation := share * float64(size)

		thin(reducers, deviation, budget)

		for _, reducer := range reducers {
			reducer.collapseWithin(deviation)
		}

		if fits() || share*wanted.growth >= 1 {
			for index, reducer := range reducers {
				chains[index] = reducer.appendLevel(chains[index], deviation)
			}
		}
	}

	return chains
}

// thin takes a model that is far over its budget most of the way there, while that goes quickly.
func thin(reducers []*reducer, deviation float64, budget int) {
	const leastProgress = 0.98

	for before := trianglesLeft(reducers); before/roughAbove > budget; {
		for _, reducer := range reducers {
			reducer.thinWithin(deviation)
		}

		after := trianglesLeft(reducers)
		if float64(after) > leastProgress*float64(before) {
			return
		}

		before = after
	}
}

func trianglesLeft(reducers []*reducer) (count int) {
	for _, reducer := range reducers {
		count += reducer.facesLeft
	}

	return count
}

// appendLevel appends what is left of the mesh, if that saves enough work to be worth keeping.
func (r *reducer) appendLevel(levels []level, deviation float64) []level {
	reduced := newLevel(r.geometry(deviation), r.pause)
	reduced.deviation = float32(deviation)

	if len(levels) > 0 && reduced.work() >= levelSaving*levels[len(levels)-1].work() {
		return levels
	}

	return append(levels, reduced)
}

// work estimates what drawing a level costs.
func (l *level) work() float64 {
	return float64(len(l.trianglePoints) + len(l.corners))
}

func newReducer(geometry *Geometry, jointScales []float32, pause func()) *reducer {
	r := &reducer{pause: pause}
	points, pointOf := weldPoints(geometry, pause)

	// The points are allocated one by one, since a single block of them would be a long wait with no pause.
	r.points, r.live = make([]*reducerPoint, len(points)), make([]uint32, len(points))

	for index, point := range points {
		pauseSometimes(index, pause)

		scale := float64(max(jointScales[point.influence.Joints[0]], tinyDepth))
		at := mgl64.Vec3{float64(point.position[0]), float64(point.position[1]), float64(point.position[2])}

		r.points[index] = &reducerPoint{boundPoint: point, at: at.Mul(scale), scale: scale, stale: true}
		r.live[index] = uint32(index)
	}

	r.addFaces(geometry, pointOf)

	for index := range r.faces {
		pauseSometimes(index, pause)
		r.addQuadrics(&r.faces[index])
	}

	return r
}

func (r *reducer) addFaces(geometry *Geometry, pointOf []uint32) {
	paints := newInterner[paint](0)
	paintOf := make([]uint32, len(pointOf))

	for vertex := range paintOf {
		pauseSometimes(vertex, r.pause)

		paintOf[vertex] = paints.intern(paint{geometry.color(vertex), geometry.uv(vertex)})
	}

	r.paints = paints.values
	r.faces = make([]face, 0, len(geometry.Indices)/3)

	for triangle := range cap(r.faces) {
		pauseSometimes(triangle, r.pause)

		var next face

		for side, vertex := range geometry.Indices[3*triangle:][:3] {
			next.points[side] = pointOf[vertex]
			next.paints[side] = paintOf[vertex]
			next.normals[side] = geometry.Normals[vertex]
		}

		r.addFace(&next)
	}

	r.vertexOf = make([][3]uint32, len(r.faces))
}

func (r *reducer) addFace(next *face) {
	if next.points[0] == next.points[1] || next.points[1] == next.points[2] || next.points[2] == next.points[0] {
		return
	}

	for _, point := range next.points {
		r.points[point].faces = append(r.points[point].faces, uint32(len(r.faces)))
	}

	r.faces = append(r.faces, *next)
	r.facesLeft++
}

// addQuadrics ties a face's points to its plane, and those of its seams to their lines.
func (r *reducer) addQuadrics(f *face) {
	areaVector := r.areaVector(f.points)

	area := areaVector.Len()
	if area == 0 {
		return
	}

	normal := areaVector.Mul(1 / area)
	surface := planeQuadric(normal, r.points[f.points[0]].at, area)

	for side := range f.points {
		from, to := r.points[f.points[side]], r.points[f.points[(side+1)%3]]
		from.quadric.add(&surface)

		if r.isSeam(f, side, normal) {
			edge := to.at.Sub(from.at)
			seam := planeQuadric(edge.Cross(normal).Normalize(), from.at, seamWeight*edge.LenSqr())
			from.quadric.add(&seam)
			to.quadric.add(&seam)
		}
	}
}

// isSeam reports whether no other face carries on across one side of f with the
// same paints. The back of a leaf or a cape does not carry on its front.
func (r *reducer) isSeam(f *face, side int, normal mgl64.Vec3) bool {
	const sharpestFold = -0.9 // cosine

	next := (side + 1) % 3

	for _, index := range r.points[f.points[side]].faces {
		other := &r.faces[index]
		from, to := other.sideOf(f.points[side]), other.sideOf(f.points[next])

		if other == f || to < 0 || other.paints[from] != f.paints[side] || other.paints[to] != f.paints[next] {
			continue
		}

		if beyond := r.areaVector(other.points); beyond.Dot(normal) >= sharpestFold*beyond.Len() {
			return false
		}
	}

	return true
}

// areaVector returns a triangle's normal, as long as its area.
func (r *reducer) areaVector(points [3]uint32) mgl64.Vec3 {
	a, b, c := &r.points[points[0]].at, &r.points[points[1]].at, &r.points[points[2]].at

	// Written out, since Go keeps numbers in registers but not arrays of them.
	ux, uy, uz := b[0]-a[0], b[1]-a[1], b[2]-a[2]
	vx, vy, vz := c[0]-a[0], c[1]-a[1], c[2]-a[2]

	return mgl64.Vec3{(uy*vz - uz*vy) / 2, (uz*vx - ux*vz) / 2, (ux*vy - uy*vx) / 2}
}

// sideOf returns which of the face's corners is at a point, or -1.
func (f *face) sideOf(point uint32) int {
	return slices.Index(f.points[:], point)
}

// geometry returns what is left of the mesh.
func (r *reducer) geometry(deviation float64) *Geometry {
	result := &Geometry{}

	for count, point := range r.live {
		pauseSometimes(count, r.pause)
		r.addVertices(result, point, deviation)
	}

	for index := range r.faces {
		pauseSometimes(index, r.pause)

		if !r.faces[index].gone {
			result.Indices = append(result.Indices, r.vertexOf[index][:]...)
		}
	}

	for vertex, normal := range result.Normals {
		result.Normals[vertex] = normal.Mul(1 / (normal.Len() + tinyDepth))
	}

	return result
}

// addVertices gives each face at a point its vertex there. Faces share one if
// they have the same paint and the crease between them is too small to see.
func (r *reducer) addVertices(result *Geometry, index uint32, deviation float64) {
	point := r.points[index]
	if len(point.faces) == 0 {
		return
	}

	// Collapses leave points on the old surface, so a round shape would shrink. Settling undoes that.
	settled := point.quadric.settle(point.at).Mul(1 / point.scale)
	position := mgl32.Vec3{float32(settled[0]), float32(settled[1]), float32(settled[2])}
	first := len(result.Positions)

	for _, faceIndex := range point.faces {
		f := &r.faces[faceIndex]
		side := f.sideOf(index)
		look, normal := r.paints[f.paints[side]], f.normals[side]
		area := r.areaVector(f.points).Len() + tinyDepth
		reach := float32(creaseReach * deviation / math.Sqrt(area))

		vertex := findVertex(result, first, look, normal, reach)
		if vertex == len(result.Positions) {
			result.AddVertex(position, mgl32.Vec3{}, look.color, look.uv)
			result.Influences = append(result.Influences, point.influence)
		}

		result.Normals[vertex] = result.Normals[vertex].Add(normal.Mul(float32(area / (deviation * deviation))))
		r.vertexOf[faceIndex][side] = uint32(vertex)
	}
}

// findVertex returns the first vertex from first on that has a paint and a
// normal within reach of the given one, or else the number of vertices.
func findVertex(geometry *Geometry, first int, look paint, normal mgl32.Vec3, reach float32) int {
	const sharpest = 1.5 // normals this far apart, a little over a right angle, always make a crease

	for vertex := first; vertex < len(geometry.Positions); vertex++ {
		samePaint := geometry.Colors[vertex] == look.color && geometry.UVs[vertex] == look.uv

		if samePaint && geometry.Normals[vertex].Normalize().Sub(normal).Len() <= min(reach, sharpest) {
			return vertex
		}
	}

	return len(geometry.Positions)
}
