package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/stage"
	"farshore/game/world"
)

// plant is a prop, be it a rock, made ready to draw.
type plant struct {
	kind world.PropKind
	// foot is from the middle of its area, at the height of the sea's bed.
	foot mgl32.Vec3
	// tiltEast and tiltSouth are the metres that it rises in a metre, to lie along the ground.
	tiltEast, tiltSouth float32
	yaw, scale          float32
	tint                mgl32.Vec3
	// sight is how far its stand-in is seen, in Reach.Woods.
	sight float32
}

// bed is the plants of one area.
type bed struct {
	plants []plant
	// A ball with this radius, at this height over the area's middle, holds their feet.
	height, radius float32
}

// scatter is a way to visit one of the land's layers of props.
type scatter func(land *world.Land, x, z, reach float64, visit func(world.Prop))

// sow fills the bed with the props of the area that has a middle.
func (b *bed) sow(land *world.Land, layer scatter, x, z float64, pause func()) {
	const quarters = 4 // along each side, with a pause after each piece

	const side = world.AreaSize / quarters

	lowest, highest := math.Inf(1), 0.0
	b.plants = b.plants[:0]

	for piece := range quarters * quarters {
		east, south := (float64(piece%quarters)+0.5)*side, (float64(piece/quarters)+0.5)*side

		layer(land, x+east-world.AreaSize/2, z+south-world.AreaSize/2, side/2, func(prop world.Prop) {
			lowest, highest = min(lowest, prop.Y), max(highest, prop.Y)
			b.plants = append(b.plants, newPlant(land, &prop, x, z))
		})
		pause()
	}

	lowest = min(lowest, highest)
	b.height, b.radius = float32(lowest+highest)/2, float32(math.Hypot(world.AreaSize/math.Sqrt2, (highest-lowest)/2))
}

func newPlant(land *world.Land, prop *world.Prop, x, z float64) plant {
	kind := &allSpecies[prop.Kind]
	warmth, brightness := float32(math.Sin(7*prop.Yaw))*kind.variety, 1+0.5*float32(math.Sin(11*prop.Yaw))*kind.variety

	p := plant{
		kind:  prop.Kind,
		foot:  mgl32.Vec3{float32(prop.X - x), float32(prop.Y), float32(prop.Z - z)},
		yaw:   float32(prop.Yaw),
		scale: float32(prop.Scale),
		tint:  mgl32.Vec3{1 + warmth, 1, 1 - 0.6*warmth}.Mul(brightness),
		sight: sightOf(prop),
	}

	if kind.lies {
		p.tiltEast = float32(land.Height(prop.X+1, prop.Z)-land.Height(prop.X-1, prop.Z)) / 2
		p.tiltSouth = float32(land.Height(prop.X, prop.Z+1)-land.Height(prop.X, prop.Z-1)) / 2
	}

	return p
}

// stand returns the plant's transform with its foot at a place.
func (p *plant) stand(foot mgl32.Vec3) mgl32.Mat4 {
	transform := stage.Stand(foot, float64(p.yaw), float64(p.scale))
	transform[1] = p.tiltEast*transform[0] + p.tiltSouth*transform[2]
	transform[9] = p.tiltEast*transform[8] + p.tiltSouth*transform[10]
	transform[4] = -p.tiltEast * p.scale / 2
	transform[6] = -p.tiltSouth * p.scale / 2

	return transform
}

// isSeen reports whether any of a bed may be in the picture, with a margin round each foot.
// origin is its area's middle. distance is no more than that to any foot.
func (b *bed) isSeen(on *stage.Stage, origin mgl32.Vec3, margin float32) (distance float32, seen bool) {
	if len(b.plants) == 0 {
		return 0, false
	}

	middle := origin.Add(mgl32.Vec3{0, b.height, 0})

	return max(middle.Len()-b.radius, 0), on.Frustum.Sees(middle, b.radius+margin)
}
