package render3d

import "github.com/go-gl/mathgl/mgl32"

// curveSteps is how finely a curve is measured.
const curveSteps = 64

// SampleCurve fills path with points at equal distances along the centripetal
// Catmull-Rom curve through at least two distinct controls.
func SampleCurve(path, controls []mgl32.Vec3) {
	var lengths [curveSteps + 1]float32

	previous := controls[0]

	for step := 1; step <= curveSteps; step++ {
		point := curvePoint(controls, float32(step)/curveSteps)
		lengths[step] = lengths[step-1] + point.Sub(previous).Len()
		previous = point
	}

	step := 0

	for index := range path {
		wanted := lengths[curveSteps] * float32(index) / float32(len(path)-1)

		for step < curveSteps-1 && lengths[step+1] < wanted {
			step++
		}

		within := (wanted - lengths[step]) / (lengths[step+1] - lengths[step])
		path[index] = curvePoint(controls, (float32(step)+within)/curveSteps)
	}
}

// curvePoint follows Barry and Goldman's pyramid, for progress from 0 to 1.
func curvePoint(controls []mgl32.Vec3, progress float32) mgl32.Vec3 {
	spans := len(controls) - 1
	span := min(int(progress*float32(spans)), spans-1)
	p0, p1 := control(controls, span-1), controls[span]
	p2, p3 := controls[span+1], control(controls, span+2)

	t1 := sqrt(p1.Sub(p0).Len())
	t2 := t1 + sqrt(p2.Sub(p1).Len())
	t3 := t2 + sqrt(p3.Sub(p2).Len())
	t := t1 + (t2-t1)*(progress*float32(spans)-float32(span))

	a1 := Mix(p0, p1, t/t1)
	a2 := Mix(p1, p2, (t-t1)/(t2-t1))
	a3 := Mix(p2, p3, (t-t2)/(t3-t2))

	return Mix(Mix(a1, a2, t/t2), Mix(a2, a3, (t-t1)/(t3-t1)), (t-t1)/(t2-t1))
}

// control continues the controls in a straight line beyond each end.
func control(controls []mgl32.Vec3, index int) mgl32.Vec3 {
	switch last := len(controls) - 1; {
	case index < 0:
		return Mix(controls[0], controls[1], -1)
	case index > last:
		return Mix(controls[last], controls[last-1], -1)
	default:
		return controls[index]
	}
}
