package bench

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	standingBolts = 15
	framesPerBolt = 15
	boltControls  = 9
	boltSegments  = 16
)

//go:embed flat.kage
var flatShader string

// plazaBolts are the plaza's lightning: a core and a glow for each standing bolt.
type plazaBolts struct {
	cores, glows [standingBolts]*render3d.Model
	geometry     render3d.Geometry
}

func newPlazaBolts() *plazaBolts {
	core := &render3d.Material{Shader: flatShader}
	glow := &render3d.Material{Shader: flatShader, Surface: render3d.Additive}
	bolts := &plazaBolts{}

	for number := range standingBolts {
		bolts.cores[number] = render3d.NewShape(core)
		bolts.glows[number] = render3d.NewShape(glow)
		bolts.strike(number)
	}

	return bolts
}

func (b *plazaBolts) update(frame int) {
	if frame > 0 && frame%framesPerBolt == 0 {
		b.strike(standingBolts - 1 + frame/framesPerBolt)
	}
}

// strike replaces the oldest bolt.
func (b *plazaBolts) strike(number int) {
	var (
		controls [boltControls]mgl32.Vec3
		path     [boltSegments + 1]mgl32.Vec3
	)

	k := float64(number)
	controls[0] = onGround(4+20*fraction(0.37*k), k*goldenAngle)

	for index := 1; index < boltControls; index++ {
		j := float64(index)
		offset := mgl32.Vec3{float32(0.8 * math.Sin(7*k+2.4*j)), float32(2.5 * j), float32(0.8 * math.Cos(5*k+3.7*j))}
		controls[index] = controls[0].Add(offset)
	}

	render3d.SampleCurve(path[:], controls[:])

	blue := render3d.Hex(0x3366ff).Vec4(0.5)
	slot := number % standingBolts

	b.reshape(b.cores[slot], path[:], render3d.Tube{Sides: 4, StartRadius: 0.04, EndRadius: 0.04, Color: render3d.White})
	b.reshape(b.glows[slot], path[:], render3d.Tube{Sides: 6, StartRadius: 0.2, EndRadius: 0.2, Color: blue})
}

func (b *plazaBolts) reshape(shape *render3d.Model, path []mgl32.Vec3, tube render3d.Tube) {
	b.geometry.Reset()
	b.geometry.AddTube(path, tube)
	shape.Reshape(&b.geometry)
}

func (b *plazaBolts) add(scene *render3d.Scene, fromWorld mgl32.Mat4) {
	for slot := range standingBolts {
		scene.Add(b.cores[slot], fromWorld)
		scene.Add(b.glows[slot], fromWorld)
	}
}
