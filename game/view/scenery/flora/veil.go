package flora

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/render3d"
)

const (
	// faintestVeil is how much is left of a tree that stands in the camera's way.
	faintestVeil = 0.2
	// Near the camera a veil would tint much of the picture, so between these gaps it fades right out.
	veilSeen, veilGone = 9, 4 // metres
	// Between these, so does a prop that is not in the way.
	propSeen, propGone = 1.5, 0.7 // metres
)

// opacityOf thins a solid prop whose crown or trunk is on the line from the camera to what it looks at, or at the camera.
func opacityOf(on *stage.Stage, p *plant, foot mgl32.Vec3) float32 {
	const fadeWidth, bark = 0.7, 0.15 // metres

	form := p.kind.Form()
	sight := render3d.Relative(on.Focus, on.Eye)
	height := float32(form.Height) * p.scale

	if form.Radius == 0 || foot.Len() > sight.Len()+height {
		return 1
	}

	// The piece of the trunk that matters is the one level with the line, where that passes it.
	radius := float32(form.Radius)*p.scale + bark
	trunk := foot
	trunk[1] = mgl32.Clamp(sight.Y()*shareAlong(render3d.Level(sight), render3d.Level(foot)), foot.Y(), foot.Y()+height-radius)
	gap := gapToSight(sight, trunk, radius)

	trunk[1] = mgl32.Clamp(0, foot.Y(), foot.Y()+height-radius)
	toEye := trunk.Len() - radius

	if form.CrownRadius > 0 {
		crown := foot.Add(shape.Up.Mul(float32(form.CrownHeight) * p.scale))
		gap = min(gap, gapToSight(sight, crown, float32(form.CrownRadius)*p.scale))
		toEye = min(toEye, crown.Len()-float32(form.CrownRadius)*p.scale)
	}

	veil := faintestVeil * ease.Ramp(veilGone, veilSeen, toEye)

	return (1 - (1-veil)*ease.Ramp(fadeWidth/2, -fadeWidth/2, gap)) * ease.Ramp(propGone, propSeen, toEye)
}

// gapToSight returns the metres between a ball and a line of sight. What is level
// with the line's end, or beyond it, hides nothing.
func gapToSight(sight, centre mgl32.Vec3, radius float32) float32 {
	const standOff = 0.5 // metres

	along := mgl32.Clamp(shareAlong(sight, centre), 0, max(0, 1-(radius+standOff)/sight.Len()))

	return centre.Sub(sight.Mul(along)).Len() - radius
}

// shareAlong returns how far along a line from the camera a point lies, in its lengths.
func shareAlong(line, point mgl32.Vec3) float32 {
	return point.Dot(line) / line.LenSqr()
}
