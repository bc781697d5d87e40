package bench

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/assets/model"
	"farshore/game/jobs"
	"farshore/game/view/terrain"
	"farshore/game/world"
	"farshore/render3d"
	"farshore/render3d/gpu"
)

// The plaza scene, as baseline/README.md defines it.
const (
	goldenAngle    = math.Pi * (3 - 2.23606797749979)
	plazaCells     = 128
	framesPerOrbit = 120
)

// plaza is a crowd that walks on the spot under lightning: the scene that Three.js also draws.
type plaza struct {
	renderer  *gpu.Renderer
	scheduler *jobs.Scheduler
	scene     render3d.Scene
	ground    *terrain.Terrain
	bolts     *plazaBolts

	figure  *render3d.Model
	walk    *render3d.Clip
	walkers []walker
}

type walker struct {
	transform mgl32.Mat4 // in the world, which here is small enough for float32
	start     float64    // seconds into the clip
	pose      render3d.Pose
}

func newPlaza(options *Options, character *model.Character) (*plaza, error) {
	if len(character.Clips) == 0 {
		return nil, errors.New("the model has no animation")
	}

	p := &plaza{
		renderer:  gpu.NewRenderer(),
		scheduler: jobs.New(),
		bolts:     newPlazaBolts(),
		figure:    render3d.NewModel(character.Skeleton, character.Parts, func() {}),
		walk:      character.Clips[max(character.Actions[model.Walk], 0)],
	}

	p.ground = terrain.New(plazaGround{}, terrain.Square{Cells: plazaCells}, terrain.Materials{Far: &render3d.Material{}}, p.scheduler)
	p.setScene(options)
	p.addWalkers(character, options.Avatars)

	// The ground's patches are ready before the first frame, as the baseline's one mesh is.
	for frame := range framesPerOrbit {
		for p.compose(frame); p.scheduler.Finish(); {
			p.compose(frame)
		}
	}

	return p, nil
}

func (p *plaza) setScene(options *Options) {
	p.scene = render3d.Scene{
		Camera:    render3d.Camera{FieldOfView: math.Pi / 3, Width: options.Width, Height: options.Height},
		Tolerance: options.tolerance(),
		Light: render3d.Light{
			ToSun:    mgl32.Vec3{1, 2, 1}.Normalize(),
			Sun:      mgl32.Vec3{0.6, 0.6, 0.6},
			Sky:      mgl32.Vec3{0.4, 0.4, 0.4},
			Bounce:   mgl32.Vec3{0.4, 0.4, 0.4},
			Fog:      render3d.Hex(0x8fa8c8),
			FogStart: 20,
			FogEnd:   150,
		},
	}
}

func (p *plaza) addWalkers(character *model.Character, count int) {
	fit := fitFirstFrame(character, p.walk)

	for index := range count {
		angle := float64(index) * goldenAngle
		feet := onGround(1.15*math.Sqrt(float64(index)+0.5), angle)
		turn := mgl32.HomogRotate3DY(float32(math.Mod(angle, 2*math.Pi)))

		p.walkers = append(p.walkers, walker{
			transform: render3d.Translate(feet).Mul4(turn).Mul4(fit),
			start:     fraction(0.37*float64(index)) * float64(p.walk.Duration),
			pose:      character.Skeleton.AppendRest(nil),
		})
	}
}

// fitFirstFrame makes a character 1.8 m tall in a clip's first frame, with its feet at height 0.
func fitFirstFrame(character *model.Character, clip *render3d.Clip) mgl32.Mat4 {
	pose := character.Skeleton.AppendRest(nil)
	clip.Apply(pose, 0)

	low, high := float32(math.Inf(1)), float32(math.Inf(-1))

	for index := range character.Parts {
		for _, position := range character.Skeleton.Skin(&character.Parts[index].Geometry, pose) {
			low = min(low, position.Y())
			high = max(high, position.Y())
		}
	}

	scale := model.StandardHeight / (high - low)

	return mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(0, -low, 0))
}

func (*plaza) prepare(int) error {
	return nil
}

func (*plaza) area() world.Area {
	return world.Area{}
}

func (p *plaza) update(frame int) error {
	p.scheduler.Advance()
	p.bolts.update(frame)

	for index := range p.walkers {
		walker := &p.walkers[index]
		seconds := math.Mod(walker.start+float64(frame)*frameSeconds, float64(p.walk.Duration))

		p.walk.Apply(walker.pose, float32(seconds))
	}

	p.compose(frame)

	return nil
}

func (p *plaza) compose(frame int) {
	sin, cos := math.Sincos(2 * math.Pi * float64(frame) / framesPerOrbit)
	eye := mgl64.Vec3{14 * sin, 5, 14 * cos}
	fromWorld := render3d.Translate(render3d.Relative(mgl64.Vec3{}, eye))

	p.scene.Camera.Forward = render3d.Relative(mgl64.Vec3{0, 1.5, 0}, eye)
	p.scene.Instances = p.scene.Instances[:0]

	for index := range p.walkers {
		walker := &p.walkers[index]
		p.scene.Add(p.figure, fromWorld.Mul4(walker.transform)).Pose = walker.pose
	}

	p.ground.Add(&p.scene, eye, frameSeconds, nil)
	p.bolts.add(&p.scene, fromWorld)
}

func (p *plaza) draw(screen *ebiten.Image) gpu.Stats {
	return p.renderer.Draw(screen, &p.scene)
}

// plazaGround is the scene's rolling green.
type plazaGround struct{}

func (plazaGround) Corner(column, row int) float64 {
	return plazaHeight(float64(column*world.CellSize), float64(row*world.CellSize))
}

func (plazaGround) Dress(_, _, _ int, _ float64) terrain.Dressing {
	return terrain.Dressing{Color: render3d.Hex(0x5a8f4a).Vec4(1)}
}

func plazaHeight(x, z float64) float64 {
	return 1.5*math.Sin(0.08*x)*math.Cos(0.06*z) + 0.5*math.Sin(0.21*x+0.17*z)
}

func onGround(radius, angle float64) mgl32.Vec3 {
	x, z := radius*math.Cos(angle), radius*math.Sin(angle)

	return mgl32.Vec3{float32(x), float32(plazaHeight(x, z)), float32(z)}
}

func fraction(value float64) float64 {
	return value - math.Floor(value)
}
