package avatar

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// shape is the form of a piece.
type shape uint8

const (
	block shape = iota // a box with chamfered edges
	drum               // an eight-sided prism that stands upright, with chamfered rims
	plate              // a flat marking that faces +z, with chamfered corners
)

// drumCorner is how much of a drum's half width its corners cut off: a regular octagon.
const drumCorner = 2 - math.Sqrt2

// piece is one convex part of a figure, in one colour, on one bone. A chamfer
// shares its vertices with the faces beside it, so it is shaded as a curve and
// costs no more vertices than a plain box.
type piece struct {
	shape  shape
	bone   bone
	color  Color
	at     xyz // its middle
	size   xyz
	bevel  float32
	narrow mgl32.Vec2 // the share of its width and depth that it has lost at the top
	angles xyz
}

func (p piece) mirrored() piece {
	p.bone = p.bone.opposite()
	p.at = mirrorPlace(p.at)
	p.angles = mirrorAngles(p.angles)

	return p
}

// mesh returns the piece's positions, normals and triangles, in its place on the figure.
func (p piece) mesh() render3d.Geometry {
	var mesh render3d.Geometry

	switch half := p.size.Mul(0.5); p.shape {
	case block:
		addBlock(&mesh, half, p.bevel)
	case drum:
		addDrum(&mesh, half, p.bevel)
	case plate:
		addPlate(&mesh, half, p.bevel)
	}

	rotation := turn(p.angles)

	for vertex := range mesh.Positions {
		position, normal := p.taper(mesh.Positions[vertex], mesh.Normals[vertex])

		mesh.Positions[vertex] = rotation.Rotate(position).Add(p.at)
		mesh.Normals[vertex] = rotation.Rotate(normal)
	}

	return mesh
}

func (p piece) taper(position, normal xyz) (xyz, xyz) {
	height := position.Y()/p.size.Y() + 0.5

	for index, axis := range [...]int{0, 2} {
		scale := 1 - p.narrow[index]*height

		normal[axis] /= scale
		normal[1] += normal[axis] * position[axis] * p.narrow[index] / p.size.Y()
		position[axis] *= scale
	}

	return position, normal.Normalize()
}

// addBlock gives each of a box's eight corners three vertices, one on each face that meets there.
func addBlock(mesh *render3d.Geometry, half xyz, bevel float32) {
	for corner := range 8 {
		for face := range 3 {
			var position, normal xyz

			for axis := range 3 {
				side := float32(corner>>axis&1)*2 - 1
				position[axis] = side * (half[axis] - bevel)

				if axis == face {
					position[axis], normal[axis] = side*half[axis], side
				}
			}

			addVertex(mesh, position, normal)
		}
	}

	for corner := range uint32(8) {
		joinCorner(mesh, corner, bevel > 0)
	}
}

// joinCorner adds the faces and chamfers that start at one corner of a block.
func joinCorner(mesh *render3d.Geometry, corner uint32, chamfered bool) {
	for axis := range uint32(3) {
		u, v := (axis+1)%3, (axis+2)%3

		if corner&(1<<u|1<<v) == 0 {
			addFace(mesh, 3*corner+axis, 3*(corner|1<<u)+axis, 3*(corner|1<<u|1<<v)+axis, 3*(corner|1<<v)+axis)
		}

		if far := corner | 1<<axis; chamfered && far != corner {
			addFace(mesh, 3*corner+u, 3*corner+v, 3*far+v, 3*far+u)
		}
	}

	if chamfered {
		addFace(mesh, 3*corner, 3*corner+1, 3*corner+2)
	}
}

func addDrum(mesh *render3d.Geometry, half xyz, bevel float32) {
	const sides = 8

	rings := [...]struct{ height, inset, facing float32 }{
		{-half.Y(), bevel, -1}, {bevel - half.Y(), 0, 0}, {half.Y() - bevel, 0, 0}, {half.Y(), bevel, 1},
	}

	for level, ring := range rings {
		reach := mgl32.Vec2{half.X() - ring.inset, half.Z() - ring.inset}
		first := uint32(level * sides)

		for side, point := range octagon(reach, reach.Mul(drumCorner)) {
			normal := xyz{0, ring.facing, 0}
			if ring.facing == 0 {
				normal = xyz{point.X() / (reach.X() * reach.X()), 0, point.Y() / (reach.Y() * reach.Y())}.Normalize()
			}

			addVertex(mesh, xyz{point.X(), ring.height, point.Y()}, normal)

			if side == sides-1 && ring.facing != 0 {
				addFace(mesh, span(first, sides)...)
			}
		}

		if level == 0 || bevel == 0 && level != 2 {
			continue
		}

		for side := range uint32(sides) {
			next := (side + 1) % sides
			addFace(mesh, first+side, first+next, first+next-sides, first+side-sides)
		}
	}
}

func addPlate(mesh *render3d.Geometry, half xyz, bevel float32) {
	outline := octagon(half.Vec2(), mgl32.Vec2{bevel, bevel})

	for _, point := range slices.Compact(outline[:]) {
		addVertex(mesh, point.Vec3(0), xyz{0, 0, 1})
	}

	addFace(mesh, span(0, len(mesh.Positions))...)
}

// octagon returns the outline of a rectangle whose corners are cut off.
func octagon(half, cut mgl32.Vec2) [8]mgl32.Vec2 {
	x, y := half.Elem()
	innerX, innerY := half.Sub(cut).Elem()

	return [8]mgl32.Vec2{{x, innerY}, {innerX, y}, {-innerX, y}, {-x, innerY}, {-x, -innerY}, {-innerX, -y}, {innerX, -y}, {x, -innerY}}
}

func span(first uint32, count int) []uint32 {
	vertices := make([]uint32, count)
	for index := range vertices {
		vertices[index] = first + uint32(index)
	}

	return vertices
}

func addVertex(mesh *render3d.Geometry, position, normal xyz) {
	mesh.Positions = append(mesh.Positions, position)
	mesh.Normals = append(mesh.Normals, normal)
}

// addFace adds a convex polygon, wound to face the way that its first vertex does.
func addFace(mesh *render3d.Geometry, outline ...uint32) {
	if facing(mesh, outline).Dot(mesh.Normals[outline[0]]) < 0 {
		slices.Reverse(outline)
	}

	for corner := 2; corner < len(outline); corner++ {
		mesh.Indices = append(mesh.Indices, outline[0], outline[corner-1], outline[corner])
	}
}

// facing returns the direction from which a polygon winds counter-clockwise.
func facing(mesh *render3d.Geometry, outline []uint32) xyz {
	first := mesh.Positions[outline[0]]

	return mesh.Positions[outline[1]].Sub(first).Cross(mesh.Positions[outline[2]].Sub(first)).Normalize()
}

// ring returns eight copies of a piece that make an octagon round its place, facing +z.
// Each is as wide as its side of the octagon, whose half width and height are given.
func ring(side piece, half xz) []piece {
	corners := octagon(half, half.Mul(drumCorner))
	sides := make([]piece, len(corners))

	for index, from := range corners {
		along := corners[(index+1)%len(corners)].Sub(from)

		sides[index] = side
		sides[index].at = side.at.Add(from.Add(along.Mul(0.5)).Vec3(0))
		sides[index].size[0] = along.Len() + side.size.Y()*(math.Sqrt2-1)
		sides[index].angles[2] = mgl32.RadToDeg(float32(math.Atan2(float64(along.Y()), float64(along.X()))))
	}

	return sides
}
