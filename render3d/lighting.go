package render3d

// lightJoints turns the ways to the sun, the zenith and the eye into the space of each of a level's joints.
func (w *worker) lightJoints(level *level) {
	sun := w.toSun
	eye := w.bounds.centre.Mul(-1 / (w.bounds.centre.Len() + tinyDepth))
	ways := affine{sun[0], sun[1], sun[2], 0, 0, 1, 0, 0, eye[0], eye[1], eye[2], 0}

	for _, index := range level.joints {
		joint := &w.joints[index]
		lights := &joint.lights
		lights.setProduct(&ways, &joint.placed)

		// The zenith's row has come out as long as the joint's scale.
		shrink := 1 / (sqrt(lights[4]*lights[4]+lights[5]*lights[5]+lights[6]*lights[6]) + tinyDepth)
		for row := 0; row <= 8; row += 4 {
			lights[row] *= shrink
			lights[row+1] *= shrink
			lights[row+2] *= shrink
		}
	}
}

// shade writes a vertex for each of the used corners of a level, whose points have been projected.
func (w *worker) shade(vertices []Vertex, level *level, used []uint32, points []screenPoint) {
	corners, joints, firstBlend := level.corners, w.joints, uint32(level.firstBlend())
	red, green, blue, alpha := w.tint.Elem()
	vertices = vertices[:len(used)]

	for order, index := range used {
		corner, vertex := &corners[index], &vertices[order]
		point, lights := &points[corner.point], &joints[corner.joint].lights

		if corner.point >= firstBlend {
			lights = w.blendLights(&level.blends[corner.point-firstBlend])
		}

		scale := point.inverseDepth
		x, y, z := corner.normal[0]*scale, corner.normal[1]*scale, corner.normal[2]*scale

		vertex.X = point.x
		vertex.Y = point.y
		vertex.U = corner.uv[0] * scale
		vertex.V = corner.uv[1] * scale
		vertex.R = corner.color[0] * red * scale
		vertex.G = corner.color[1] * green * scale
		vertex.B = corner.color[2] * blue * scale
		vertex.A = corner.color[3] * alpha * scale
		vertex.InverseDepth = scale
		vertex.Sun = lights[0]*x + lights[1]*y + lights[2]*z
		vertex.Up = lights[4]*x + lights[5]*y + lights[6]*z
		vertex.Eye = lights[8]*x + lights[9]*y + lights[10]*z
	}
}

// blendLights mixes the lights of a point's two weightiest joints, which is as
// much as shading shows. The result is valid until the next call.
func (w *worker) blendLights(blend *Influence) *affine {
	first, second := &w.joints[blend.Joints[0]].lights, &w.joints[blend.Joints[1]].lights
	share := blend.Weights[1] / (blend.Weights[0] + blend.Weights[1])

	for row := 0; row <= 8; row += 4 {
		w.blended[row] = first[row] + (second[row]-first[row])*share
		w.blended[row+1] = first[row+1] + (second[row+1]-first[row+1])*share
		w.blended[row+2] = first[row+2] + (second[row+2]-first[row+2])*share
	}

	return &w.blended
}
