package render3d

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// level is one level of detail of a mesh, laid out for the pipeline. A point is
// a welded position; a corner is a point with a normal, colour and texture
// coordinate. A cube has 8 points and 24 corners.
type level struct {
	// deviation is how far the level strays from the full mesh, in the model's units.
	deviation float32
	// joints lists those that move any of its points. A coarse level has lost its fingers.
	joints []uint16

	points  []mgl32.Vec3 // those in runs, then one for each of blends
	runs    []run
	blends  []Influence
	corners []corner

	// Each triangle is listed in both.
	trianglePoints, triangleCorners []triangle
}

// run is a stretch of points that follow one joint. It starts where the last one ended.
type run struct {
	joint uint16
	end   int
}

type corner struct {
	point  uint32
	joint  uint32 // the one with most weight
	normal mgl32.Vec3
	color  mgl32.Vec4
	uv     mgl32.Vec2
}

// triangle holds the indices of three points, or of three corners.
type triangle [3]uint32

// boundPoint is a position with its binding. Vertices weld when these are equal.
type boundPoint struct {
	position  mgl32.Vec3
	influence Influence
}

// newLevel welds geometry and sorts its points by joint.
func newLevel(geometry *Geometry, pause func()) level {
	var result level

	points, pointOf := weldPoints(geometry, pause)
	result.setPoints(points, pause)

	corners := newInterner[corner](len(pointOf))
	cornerOf := make([]uint32, len(pointOf))

	for vertex, point := range pointOf {
		pauseSometimes(vertex, pause)

		cornerOf[vertex] = corners.intern(corner{
			point:  point,
			joint:  uint32(points[point].influence.Joints[0]),
			normal: geometry.Normals[vertex],
			color:  geometry.color(vertex),
			uv:     geometry.uv(vertex),
		})
	}

	result.corners = slices.Clone(corners.values)
	result.makeRoom(len(geometry.Indices) / 3)

	for first := 0; first < len(geometry.Indices); first += 3 {
		pauseSometimes(first/3, pause)

		indices := geometry.Indices[first:]
		result.addTriangle(cornerOf[indices[0]], cornerOf[indices[1]], cornerOf[indices[2]])
	}

	return result
}

// weldPoints returns the distinct points in a level's order, and each vertex's index among them.
func weldPoints(geometry *Geometry, pause func()) (points []boundPoint, pointOf []uint32) {
	byKey := map[int][]int{}

	for vertex := range geometry.Positions {
		pauseSometimes(vertex, pause)

		key := geometry.influence(vertex).sortKey()
		byKey[key] = append(byKey[key], vertex)
	}

	order := make([]int, 0, len(geometry.Positions))
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		order = append(order, byKey[key]...)
	}

	welded := newInterner[boundPoint](len(geometry.Positions))
	pointOf = make([]uint32, len(order))

	for count, vertex := range order {
		pauseSometimes(count, pause)

		// Adding zero turns -0 into 0, so that the halves of a mirrored mesh weld.
		pointOf[vertex] = welded.intern(boundPoint{geometry.Positions[vertex].Add(mgl32.Vec3{}), geometry.influence(vertex)})
	}

	return welded.values, pointOf
}

// sortKey puts rigid influences first, by joint.
func (i Influence) sortKey() int {
	if i.isRigid() {
		return int(i.Joints[0])
	}

	return 1 << 16
}

func (l *level) setPoints(points []boundPoint, pause func()) {
	for index, point := range points {
		pauseSometimes(index, pause)

		l.points = append(l.points, point.position)
		l.addJoints(&point.influence)
		joint := point.influence.Joints[0]

		switch last := len(l.runs) - 1; {
		case !point.influence.isRigid():
			l.blends = append(l.blends, point.influence)
		case last >= 0 && l.runs[last].joint == joint:
			l.runs[last].end++
		default:
			l.runs = append(l.runs, run{joint: joint, end: index + 1})
		}
	}
}

func (l *level) addJoints(influence *Influence) {
	for slot, joint := range influence.Joints {
		if at, known := slices.BinarySearch(l.joints, joint); !known && influence.Weights[slot] != 0 {
			l.joints = slices.Insert(l.joints, at, joint)
		}
	}
}

// setUnwelded refills the level from geometry with no influences, and keeps its memory.
func (l *level) setUnwelded(geometry *Geometry) {
	l.points = append(l.points[:0], geometry.Positions...)
	l.runs = append(l.runs[:0], run{end: len(l.points)})
	l.joints = append(l.joints[:0], 0)
	l.corners = slices.Grow(l.corners[:0], len(l.points))
	l.makeRoom(len(geometry.Indices) / 3)

	for vertex, normal := range geometry.Normals {
		l.corners = append(l.corners, corner{
			point:  uint32(vertex),
			normal: normal,
			color:  geometry.color(vertex),
			uv:     geometry.uv(vertex),
		})
	}

	for first := 0; first < len(geometry.Indices); first += 3 {
		l.addTriangle(geometry.Indices[first], geometry.Indices[first+1], geometry.Indices[first+2])
	}
}

// makeRoom empties the level of triangles, ready for so many.
func (l *level) makeRoom(triangles int) {
	l.trianglePoints = slices.Grow(l.trianglePoints[:0], triangles)
	l.triangleCorners = slices.Grow(l.triangleCorners[:0], triangles)
}

// addTriangle joins three corners, unless two of them share a point.
func (l *level) addTriangle(a, b, c uint32) {
	points := triangle{l.corners[a].point, l.corners[b].point, l.corners[c].point}

	if points[0] != points[1] && points[1] != points[2] && points[2] != points[0] {
		l.trianglePoints = append(l.trianglePoints, points)
		l.triangleCorners = append(l.triangleCorners, triangle{a, b, c})
	}
}

// addBackFaces gives every triangle a twin that faces the other way, so that
// the pipeline can cull and light double-sided meshes like any other.
func (l *level) addBackFaces() {
	offset := uint32(len(l.corners))

	for _, back := range l.corners {
		back.normal = back.normal.Mul(-1)
		l.corners = append(l.corners, back)
	}

	for _, front := range l.triangleCorners {
		l.addTriangle(front[0]+offset, front[2]+offset, front[1]+offset)
	}
}

// hasFewSeams reports whether it has hardly more corners than points, so that welding them spares less than it costs.
func (l *level) hasFewSeams() bool {
	return len(l.corners) <= len(l.points)+len(l.points)/16
}

// firstBlend returns the index of the first point that follows several joints.
func (l *level) firstBlend() int {
	return len(l.points) - len(l.blends)
}

// pauseSometimes lets a long loop yield about once a millisecond.
func pauseSometimes(iteration int, pause func()) {
	if iteration%512 == 0 {
		pause()
	}
}
