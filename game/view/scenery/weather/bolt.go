package weather

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/actor"
	"farshore/game/view/stage"
	"farshore/game/world"
)

const (
	boltTop     = 330 // metres: among the lowest clouds
	boltStrides = 15
)

// bolt is far lightning: a chain of streaks from the clouds to the sea.
type bolt struct {
	sprites *stage.Sprites
}

func (b *bolt) add(on *stage.Stage) {
	brightness := float32(on.Air.Lightning * on.Flash.Brightness())
	if brightness == 0 {
		return
	}

	dice := world.NewDice(on.Flash.Number, 1)
	away := actor.Forward(on.Flash.Yaw).Mulf(on.Flash.Distance)
	point := mgl32.Vec3{float32(away.X), float32(boltTop - on.Eye.Y()), float32(away.Y)}

	for stride := range boltStrides {
		point = b.addStride(point, &dice, brightness)

		if stride%4 != 1 {
			continue
		}

		for fork, left := point, 4; left > 0; left-- {
			fork = b.addStride(fork, &dice, 0.12*float32(left)*brightness)
		}
	}

	b.sprites.Show(on)
}

// addStride adds one crooked step downward in its glow, and returns where that ends.
func (b *bolt) addStride(from mgl32.Vec3, dice *world.Dice, brightness float32) mgl32.Vec3 {
	const drop, swerve = boltTop / boltStrides, 17 // metres

	half := mgl32.Vec3{float32(dice.Between(-swerve, swerve)), -drop, float32(dice.Between(-swerve, swerve))}.Mul(0.5)
	middle, width := from.Add(half), 0.0035*from.Len()

	b.sprites.Streak(middle, half.Mul(1.45), width, mgl32.Vec4{1, 1, 1, 2 * brightness})
	b.sprites.Streak(middle, half, 9*width, mgl32.Vec4{0.3, 0.35, 1, 0.2 * brightness})

	return middle.Add(half)
}
