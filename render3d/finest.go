package render3d

// Finest returns the model's finest level of detail as parts, one for each material that it still shows.
func (m *Model) Finest(pause func()) (parts []Part) {
	for index := range m.meshes {
		mesh := &m.meshes[index]

		if geometry := mesh.levels[0].geometry(mesh.material.DoubleSided, pause); len(geometry.Indices) > 0 {
			parts = append(parts, Part{Geometry: geometry, Material: *mesh.material})
		}
	}

	return parts
}

// geometry leaves out what addBackFaces added.
func (l *level) geometry(hasBackFaces bool, pause func()) (result Geometry) {
	corners, triangles := l.corners, l.triangleCorners
	if hasBackFaces {
		corners, triangles = corners[:len(corners)/2], triangles[:len(triangles)/2]
	}

	for index, corner := range corners {
		pauseSometimes(index, pause)

		influence := Rigid(uint16(corner.joint))
		if blend := int(corner.point) - l.firstBlend(); blend >= 0 {
			influence = l.blends[blend]
		}

		result.AddVertex(l.points[corner.point], corner.normal, corner.color, corner.uv)
		result.Influences = append(result.Influences, influence)
	}

	for _, triangle := range triangles {
		result.Indices = append(result.Indices, triangle[:]...)
	}

	return result
}
