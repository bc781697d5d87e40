package avatar

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// buriedDepth is how far inside another piece a hidden corner lies, at least.
// It is no round number, so that rounding never decides which faces are kept.
const buriedDepth = 0.0137

// samePlane is the cosine above which two triangles in a row are parts of one face.
const samePlane = 0.999999

// The shade that is baked into corners.
const (
	shadeSteps   = 4
	shadeStep    = 3.0  // centimetres along the normal
	deepestShade = 0.62 // how much of shadeColor a closed corner takes
	footShade    = 0.16 // the shade at the foot of a piece, with nothing near it

	shadeColor Color = 0xBE8E94 // a warm rose, so that shade is never grey
)

// figure collects the pieces of one look.
type figure struct {
	Colors

	look   Look
	solids []solid
	pause  func()
}

// solid is a piece that has been given its triangles.
type solid struct {
	piece

	mesh      render3d.Geometry
	planes    []mgl32.Vec4 // of its faces; none for a plate, which hides and shades nothing
	low, high xyz          // its bounds
}

func (f *figure) add(pieces ...piece) {
	for _, piece := range pieces {
		added := solid{piece: piece, mesh: piece.mesh()}
		f.look.Physique.reshape(&added.mesh, piece.bone)

		if piece.shape != plate {
			added.measure()
		}

		f.solids = append(f.solids, added)
		f.pause()
	}
}

// measure finds the solid's planes and bounds.
func (s *solid) measure() {
	for triangle := range slices.Chunk(s.mesh.Indices, 3) {
		normal := facing(&s.mesh, triangle)

		if count := len(s.planes); count == 0 || s.planes[count-1].Vec3().Dot(normal) < samePlane {
			s.planes = append(s.planes, normal.Vec4(-normal.Dot(s.mesh.Positions[triangle[0]])))
		}
	}

	s.low, s.high = s.mesh.Positions[0], s.mesh.Positions[0]

	for _, position := range s.mesh.Positions {
		for axis, value := range position {
			s.low[axis], s.high[axis] = min(s.low[axis], value), max(s.high[axis], value)
		}
	}
}

// addPairs adds pieces of the left side, and their mirror images.
func (f *figure) addPairs(pieces ...piece) {
	for _, piece := range pieces {
		f.add(piece, piece.mirrored())
	}
}

// distance is negative inside the solid. Beyond a corner it is a little short,
// and once it is known to be more than enough it is measured no further.
func (s *solid) distance(point xyz, enough float32) float32 {
	if len(s.planes) == 0 {
		return math.MaxFloat32
	}

	for axis, value := range point {
		if value > s.high[axis]+enough || value < s.low[axis]-enough {
			return math.MaxFloat32
		}
	}

	furthest := float32(-math.MaxFloat32)

	for _, plane := range s.planes {
		if height := plane[0]*point[0] + plane[1]*point[1] + plane[2]*point[2] + plane[3]; height > furthest {
			furthest = height
		}

		if furthest > enough {
			break
		}
	}

	return furthest
}

// geometry joins the pieces, without the triangles that no pose can show.
func (f *figure) geometry() render3d.Geometry {
	var joined render3d.Geometry

	for index := range f.solids {
		f.pause()

		source := &f.solids[index]
		added := map[uint32]uint32{}

		for triangle := range slices.Chunk(source.mesh.Indices, 3) {
			if f.isHidden(source, triangle) {
				continue
			}

			for _, vertex := range triangle {
				if _, found := added[vertex]; !found {
					added[vertex] = f.addShaded(&joined, source, vertex)
				}

				joined.Indices = append(joined.Indices, added[vertex])
			}
		}
	}

	return joined
}

// isHidden reports whether a triangle lies inside a piece that moves with it.
func (f *figure) isHidden(owner *solid, triangle []uint32) bool {
	for index := range f.solids {
		other := &f.solids[index]
		isOutside := func(vertex uint32) bool { return other.distance(owner.mesh.Positions[vertex], 0) > -buriedDepth }

		if other.bone == owner.bone && other != owner && !slices.ContainsFunc(triangle, isOutside) {
			return true
		}
	}

	return false
}

func (f *figure) addShaded(joined *render3d.Geometry, source *solid, vertex uint32) uint32 {
	position, normal := source.mesh.Positions[vertex], source.mesh.Normals[vertex]
	color := render3d.Hex(uint32(source.color))

	if source.shape != plate {
		low := mgl32.Clamp(0.5-(position.Y()-source.at.Y())/source.size.Y(), 0, 1)
		shade := min(f.enclosure(source, position, normal)*deepestShade+low*footShade, 1)

		for channel, tint := range render3d.Hex(uint32(shadeColor)) {
			color[channel] *= 1 + (tint-1)*shade
		}
	}

	joined.Positions = append(joined.Positions, position.Mul(metresPerUnit))
	joined.Normals = append(joined.Normals, normal)
	joined.Colors = append(joined.Colors, color.Vec4(1))
	joined.Influences = append(joined.Influences, render3d.Rigid(uint16(source.bone)))

	return uint32(len(joined.Positions) - 1)
}

// enclosure returns how closely other pieces crowd a point of a surface, from 0 to 1.
// The arms swing away, so they neither cast shade on the body nor take it.
func (f *figure) enclosure(owner *solid, position, normal xyz) float32 {
	var total float32

	for step := range shadeSteps {
		reach := float32(step+1) * shadeStep
		point := position.Add(normal.Mul(reach))
		room := reach

		for index := range f.solids {
			if other := &f.solids[index]; other != owner && other.bone.isArm() == owner.bone.isArm() {
				room = min(room, max(other.distance(point, room), 0))
			}
		}

		total += 1 - room/reach
	}

	return total / shadeSteps
}

func (b bone) isArm() bool {
	return b >= leftUpperArm && b <= rightHand
}
