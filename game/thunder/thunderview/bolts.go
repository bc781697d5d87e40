package thunderview

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/thunder"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// A bolt's shape, in metres.
const (
	boltHeight   = 20
	boltControls = 13
	boltSegments = 16
	boltZigzag   = 0.7

	coreRadius, coreSides = 0.04, 4
	glowRadius, glowSides = 0.2, 6

	boltForks    = 4
	forkSegments = 5
	forkStep     = 0.8
)

const (
	sparkCount   = 22
	sparkSpeed   = 9  // metres a second, at most
	sparkGravity = 22 // metres a second, each second
	// flareReach is how far a fresh bolt lights the ground.
	flareReach = 5.5 // metres
)

var (
	//go:embed bolt.kage
	boltShader string

	boltBlue = render3d.Hex(0x3366ff)
	paleBlue = render3d.Hex(0xa8c8ff)
)

// bolts draws lightning, with its sparks and its light.
type bolts struct {
	material render3d.Material
	shapes   [thunder.MaxStrikes]*render3d.Model
	// count is how many this frame has so far.
	count    int
	geometry render3d.Geometry
	sprites  *stage.Sprites
}

func newBolts() *bolts {
	b := &bolts{
		material: render3d.Material{Surface: render3d.Additive, Unlit: true, Shader: boltShader},
		sprites:  stage.NewSprites(render3d.Additive),
	}

	for index := range b.shapes {
		b.shapes[index] = render3d.NewShape(&b.material)
	}

	return b
}

func (b *bolts) materials() []*render3d.Material {
	return []*render3d.Material{&b.material, b.sprites.Material()}
}

func (b *bolts) add(on *stage.Stage, strike *thunder.Strike) {
	foot := on.Relative(strike.Place)
	dice := world.NewDice(int(strike.Seed), 0)
	brightness := ease.Ramp(thunder.BoltTime, thunder.BoltTime/4, float32(strike.Age))

	var path [boltSegments + 1]mgl32.Vec3

	traceBolt(path[:], &dice)
	b.addStrand(path[:], 1, 1)

	for fork := range boltForks {
		b.addFork(path[3+fork*2+dice.Roll(2)], &dice)
	}

	b.softenEdges(foot, brightness)
	b.shapes[b.count].Reshape(&b.geometry)
	b.geometry.Reset()
	on.Scene.Add(b.shapes[b.count], render3d.Translate(foot))

	b.addHalo(foot, path[:], brightness)
	b.addSparks(foot, float32(strike.Age), &dice)

	on.Flares = append(on.Flares, stage.Flare{Position: foot.Add(mgl32.Vec3{0, 0.4, 0}), Reach: flareReach * float64(brightness)})
	b.count++
}

// softenEdges fades the strands where they turn away from the eye, and where they come close to it.
func (b *bolts) softenEdges(foot mgl32.Vec3, brightness float32) {
	const gone, whole = 1.5, 5 // metres from the eye

	for vertex, position := range b.geometry.Positions {
		fromEye := foot.Add(position)
		distance := fromEye.Len()
		squareness := mgl32.Abs(b.geometry.Normals[vertex].Dot(fromEye)) / distance

		color := &b.geometry.Colors[vertex]
		*color = color.Vec3().Mul(brightness * ease.Ramp(gone, whole, distance)).Vec4(color.W() * squareness * squareness)
	}
}

// traceBolt fills path with a zigzag from the ground up.
func traceBolt(path []mgl32.Vec3, dice *world.Dice) {
	var controls [boltControls]mgl32.Vec3

	bearing := dice.Between(0, 2*math.Pi)

	for index := 1; index < boltControls; index++ {
		// Each turn is roughly back the way it came.
		bearing += math.Pi + dice.Between(-1.1, 1.1)
		sin, cos := math.Sincos(bearing)
		swing := boltZigzag * dice.Between(0.45, 1) * min(1, 0.45*float64(index))

		controls[index] = mgl32.Vec3{float32(swing * sin), boltHeight * float32(index) / (boltControls - 1), float32(swing * cos)}
	}

	render3d.SampleCurve(path, controls[:])

	// Most of the turns are pressed down to where the camera sees them.
	for index := range path {
		share := path[index].Y() / boltHeight
		path[index][1] *= 0.5 + 0.8*share*share
	}
}

func (b *bolts) addFork(root mgl32.Vec3, dice *world.Dice) {
	path := [forkSegments + 1]mgl32.Vec3{root}
	bearing := dice.Between(0, 2*math.Pi)
	step := min(forkStep, root.Y()/(forkSegments+1))

	for index := range forkSegments {
		sin, cos := math.Sincos(bearing + dice.Between(-1.5, 1.5))
		path[index+1] = path[index].Add(mgl32.Vec3{float32(sin), float32(dice.Between(-1.2, -0.3)), float32(cos)}.Mul(step * 0.8))
	}

	b.addStrand(path[:], 0.55, 0.1)
}

// addStrand adds a core in its glow, each a share of a bolt's thickness at the two ends.
func (b *bolts) addStrand(path []mgl32.Vec3, start, end float32) {
	b.geometry.AddTube(path, render3d.Tube{
		Sides: coreSides, StartRadius: coreRadius * start, EndRadius: coreRadius * end, Color: mgl32.Vec4{1, 1, 1, 8},
	})
	b.geometry.AddTube(path, render3d.Tube{
		Sides: glowSides, StartRadius: glowRadius * start, EndRadius: glowRadius * end, Color: boltBlue.Vec4(1.2),
	})
}

// addHalo lights the air along the bolt's lower half, and where it meets the ground.
func (b *bolts) addHalo(foot mgl32.Vec3, path []mgl32.Vec3, brightness float32) {
	for index := 1; index < boltSegments/2; index += 2 {
		b.sprites.Streak(foot.Add(path[index]), path[index+1].Sub(path[index-1]).Mul(0.6), 0.9, boltBlue.Vec4(0.3*brightness))
	}

	b.sprites.Spot(foot.Add(mgl32.Vec3{0, 0.25, 0}), 0.4+0.5*brightness, paleBlue.Vec4(0.8*brightness*brightness))
}

func (b *bolts) addSparks(foot mgl32.Vec3, age float32, dice *world.Dice) {
	const exposure = 0.016 // seconds of flight that a streak shows to each side

	color := mgl32.Vec4{1, 0.75, 0.3, 2 * ease.Ramp(thunder.BoltTime, thunder.BoltTime/2, age)}

	for range sparkCount {
		sin, cos := math.Sincos(dice.Between(0, 2*math.Pi))
		outward := dice.Between(0.25, 0.7)
		launch := mgl32.Vec3{float32(sin * outward), float32(dice.Between(0.4, 1)), float32(cos * outward)}.Mul(sparkSpeed)
		fall := mgl32.Vec3{0, -sparkGravity * age, 0}

		b.sprites.Streak(foot.Add(launch.Add(fall.Mul(0.5)).Mul(age)), launch.Add(fall).Mul(exposure), 0.035, color)
	}
}

// show puts the sparks and halos on the stage, and starts afresh.
func (b *bolts) show(on *stage.Stage) {
	b.sprites.Show(on)
	b.count = 0
}
