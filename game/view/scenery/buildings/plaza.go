package buildings

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// pavingLift keeps the paving clear of the ground beneath it, and is too little for feet to show.
	pavingLift = 0.012 // metres

	buntingHeight = 3.05 // metres
	buntingSag    = 0.6  // metres
	buntingFlags  = 17
)

var (
	//go:embed paving.kage
	pavingShader string
	//go:embed cloth.kage
	clothShader string
)

var flagColors = [...]uint32{0xf2604d, 0xffc94d, 0x2fbfb3, 0xfff4dc}

// plaza is the paving, and the flags that hang between its lamps.
type plaza struct {
	material, cloth render3d.Material
	paving, bunting *render3d.Model
	// lines holds the feet of each pair of lamps that has flags, from the plaza's middle.
	lines    [][2]mgl32.Vec3
	geometry render3d.Geometry
}

func newPlaza(_ *world.Land) *plaza {
	const sides = 72

	p := &plaza{material: render3d.Material{Shader: pavingShader}, cloth: render3d.Material{DoubleSided: true, Shader: clothShader}}
	p.bunting = render3d.NewShape(&p.cloth)

	var disc render3d.Geometry

	middle := disc.AddVertex(mgl32.Vec3{}, shape.Up, render3d.White, mgl32.Vec2{})

	for side := range uint32(sides) {
		rim := shape.Around(float64(side) / sides).Mul(world.PlazaRadius)
		disc.AddVertex(rim, shape.Up, render3d.White, mgl32.Vec2{rim.X(), rim.Z()})
		disc.Indices = append(disc.Indices, middle, 1+side, 1+(side+1)%sides)
	}

	p.paving = shape.New(&p.material, &disc)
	p.stringLines()

	return p
}

// stringLines pairs the lamps, which leaves the four ways out open.
func (p *plaza) stringLines() {
	var lamps []mgl32.Vec3

	for _, piece := range world.Pieces() {
		if piece.Kind == world.StreetLamp && piece.At.Len() < world.PlazaRadius+1 {
			lamps = append(lamps, mgl32.Vec3{float32(piece.At.X), 0, float32(piece.At.Y)})
		}
	}

	for index := 0; index+1 < len(lamps); index += 2 {
		p.lines = append(p.lines, [2]mgl32.Vec3{lamps[index], lamps[index+1]})
	}
}

func (p *plaza) add(on *stage.Stage) {
	const buntingReach = 120 // metres

	middle := on.Relative(world.Place{Y: world.PlazaHeight + pavingLift})
	on.Scene.Add(p.paving, render3d.Translate(middle))

	if middle.Len() > buntingReach {
		return
	}

	p.geometry.Reset()

	for _, line := range p.lines {
		p.addLine(line[0], line[1], on)
	}

	p.bunting.Reshape(&p.geometry)
	on.Scene.Add(p.bunting, render3d.Translate(middle)).CastsShadow = true
}

// addLine hangs a line of flags that flutter, and harder in a storm.
func (p *plaza) addLine(from, to mgl32.Vec3, on *stage.Stage) {
	const drop, cord = 0.46, 0.022 // metres

	hang := func(share float32) mgl32.Vec3 {
		return render3d.Mix(from, to, share).Add(shape.Up.Mul(buntingHeight - 4*buntingSag*share*(1-share)))
	}
	sideways := to.Sub(from).Cross(shape.Up).Normalize()

	for flag := range buntingFlags {
		left, right := hang(float32(flag)/buntingFlags), hang(float32(flag+1)/buntingFlags)
		flutter := float32(math.Sin(3.1*on.Seconds+1.3*float64(flag))) * (0.09 + 0.16*on.Gloom)
		tip := render3d.Mix(left, right, 0.5).Add(sideways.Mul(flutter)).Sub(shape.Up.Mul(drop))

		shape.AddFacet(&p.geometry, render3d.Mix(left, right, 0.16), tip, render3d.Mix(left, right, 0.84), shape.Paint(flagColors[flag%len(flagColors)]))
		shape.AddFacet(&p.geometry, left, right, right.Add(shape.Up.Mul(cord)), shape.Paint(0xfff4dc))
		shape.AddFacet(&p.geometry, left, right.Add(shape.Up.Mul(cord)), left.Add(shape.Up.Mul(cord)), shape.Paint(0xfff4dc))
	}
}
