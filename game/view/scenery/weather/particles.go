package weather

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// boxSide is that of the cube ahead of the camera in which particles are drawn.
	// The world is tiled with copies of it, so that they keep their places as the camera moves.
	boxSide = 11.0 // metres

	rainSpeed, snowSpeed = 13, 1.1 // metres a second
	splashSeconds        = 0.3
)

// inBox returns where a particle is from the camera, once it has been carried so far,
// and how much of it shows: it fades at the box's walls and before the eye.
func inBox(on *stage.Stage, number int, carried mgl64.Vec3) (position mgl32.Vec3, opacity float32) {
	dice := world.NewDice(number, 0)
	middle := on.Focus.Sub(on.Eye).Normalize().Mul(0.45 * boxSide)
	outward := 0.0

	for axis := range position {
		offset := dice.Between(0, 1) + (carried[axis]-on.Eye[axis]-middle[axis])/boxSide
		offset -= math.Floor(offset) + 0.5
		position[axis] = float32(middle[axis] + offset*boxSide)
		outward = math.Max(outward, math.Abs(offset))
	}

	if !on.Frustum.Sees(position, 0.5) || float64(position.Y())+on.Eye.Y() < world.SeaLevel != on.IsUnderWater {
		return position, 0
	}

	return position, float32(ease.Ramp(0.5, 0.42, outward)) * ease.Ramp(0.5, 1.6, position.Len())
}

func (w *Weather) addRain(on *stage.Stage, particles int) {
	count := int(float64(particles) * on.Air.Rain)
	fall := mgl64.Vec3{-slantOf(on), -1, 0}
	streak := render3d.Relative(fall.Mul(0.3), mgl64.Vec3{})
	tint := tintOf(on)

	// The wind changes, so it moves the drops by only a little, lest they race sideways while it does.
	for number := range count {
		if position, opacity := inBox(on, number, mgl64.Vec3{-0.2, -1, 0}.Mul(rainSpeed*on.Seconds)); opacity > 0 {
			w.sprites.Streak(position, streak, 0.006+0.0012*position.Len(), tint.Vec4(0.6*opacity))
		}
	}

	for number := range count / 8 {
		w.addSplash(on, number, tint)
	}
}

// addSplash throws up a little crown where a drop lands near what the camera looks at.
func (w *Weather) addSplash(on *stage.Stage, number int, tint mgl32.Vec3) {
	const reach = 6 // metres

	turn, age := math.Modf(on.Seconds/splashSeconds + 0.618*float64(number))
	dice := world.NewDice(number, int(turn))

	// Each stays where it landed while the camera moves on.
	spot := on.Spot()
	spot.X = on.Focus.X() + math.Remainder(dice.Between(0, 2*reach)-on.Focus.X(), 2*reach)
	spot.Y = on.Focus.Z() + math.Remainder(dice.Between(0, 2*reach)-on.Focus.Z(), 2*reach)

	height := max(on.Land.Height(spot.X, spot.Y), on.Sea.Height(spot))
	foot := on.Relative(world.Place{X: spot.X, Y: height + 0.03 + 0.35*age*(1-age), Z: spot.Y})
	right, _, _ := on.Scene.Camera.Axes()

	for _, side := range [...]float32{-1, 1} {
		thrown := right.Mul(side).Add(mgl32.Vec3{0, float32(1.6 - 2*age), 0})
		w.sprites.Streak(foot.Add(right.Mul(side*float32(0.03+0.1*age))), thrown.Mul(0.025), 0.011, tint.Vec4(float32(1-age*age)))
	}
}

func (w *Weather) addSnow(on *stage.Stage, particles int) {
	tint := tintOf(on).Mul(1.2)

	for number := range int(float64(particles) * on.Air.Snow) {
		sin, cos := math.Sincos(0.9*on.Seconds + float64(number))
		carried := mgl64.Vec3{0.3*sin - 0.5*on.Seconds, -snowSpeed * (1 + 0.08*float64(number%5)) * on.Seconds, 0.3 * cos}

		if position, opacity := inBox(on, number, carried); opacity > 0 {
			w.sprites.Spot(position, 0.035+0.008*float32(number%4), tint.Vec4(1.5*opacity))
		}
	}
}

// addMotes hangs specks in the water, which show how a swimmer moves.
func (w *Weather) addMotes(on *stage.Stage, particles int) {
	tint := tintOf(on)

	for number := range particles / 3 {
		carried := mgl64.Vec3{0.15 * math.Sin(0.5*on.Seconds+float64(number)), 0.06 * on.Seconds, 0}

		if position, opacity := inBox(on, number, carried); opacity > 0 {
			w.sprites.Spot(position, 0.014+0.005*float32(number%4), tint.Vec4(0.7*opacity))
		}
	}
}
