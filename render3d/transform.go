package render3d

import "github.com/go-gl/mathgl/mgl32"

// screenPoint is a point of the mesh in hand, after projection.
type screenPoint struct {
	x, y, inverseDepth float32
}

// tinyDepth keeps a point in the camera's own plane from dividing by zero, so
// that clipping can undo the division. It changes no other depth.
const tinyDepth = 1e-20

// transformPoints skins and projects a level's points.
func (w *worker) transformPoints(level *level) {
	w.points = resize(w.points, len(level.points))
	start := 0

	for _, run := range level.runs {
		transformRigid(w.points[start:run.end], level.points[start:run.end], &w.joints[run.joint].projected)
		start = run.end
	}

	transformBlended(w.points[start:], level.points[start:], level.blends, w.joints)
}

func transformRigid(results []screenPoint, points []mgl32.Vec3, m *affine) {
	results = results[:len(points)]

	for index := range points {
		point := &points[index]
		x, y, z := point[0], point[1], point[2]

		results[index].set(
			m[0]*x+m[1]*y+m[2]*z+m[3],
			m[4]*x+m[5]*y+m[6]*z+m[7],
			m[8]*x+m[9]*y+m[10]*z+m[11],
		)
	}
}

func transformBlended(results []screenPoint, points []mgl32.Vec3, blends []Influence, joints []jointState) {
	for index := range points {
		point, blend := &points[index], &blends[index]
		x, y, z := point[0], point[1], point[2]

		var sumX, sumY, depth float32

		for slot := 0; slot < len(blend.Weights) && blend.Weights[slot] != 0; slot++ {
			m, weight := &joints[blend.Joints[slot]].projected, blend.Weights[slot]

			sumX += weight * (m[0]*x + m[1]*y + m[2]*z + m[3])
			sumY += weight * (m[4]*x + m[5]*y + m[6]*z + m[7])
			depth += weight * (m[8]*x + m[9]*y + m[10]*z + m[11])
		}

		results[index].set(sumX, sumY, depth)
	}
}

func (p *screenPoint) set(xTimesDepth, yTimesDepth, depth float32) {
	inverseDepth := 1 / (depth + tinyDepth)

	p.x = xTimesDepth * inverseDepth
	p.y = yTimesDepth * inverseDepth
	p.inverseDepth = inverseDepth
}
