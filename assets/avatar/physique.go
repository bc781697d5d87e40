package avatar

import "farshore/render3d"

// reshape thickens or thins a piece of the body. Every piece on a bone changes alike, so what fitted
// still fits, and no height changes, so the same clips serve.
func (p Physique) reshape(mesh *render3d.Geometry, b bone) {
	if p == Average || b == head || b >= leftEar && b <= aerial {
		return
	}

	scale := [...]xyz{Slim: {0.86, 1, 0.88}, Stout: {1.16, 1, 1.2}}[p]
	if b == leftFoot || b == rightFoot {
		scale[2] = 1
	}

	for vertex, position := range mesh.Positions {
		normal := mesh.Normals[vertex]

		mesh.Positions[vertex] = xyz{position.X() * scale.X(), position.Y(), position.Z() * scale.Z()}
		mesh.Normals[vertex] = xyz{normal.X() / scale.X(), normal.Y(), normal.Z() / scale.Z()}.Normalize()
	}
}
