package view

import (
	_ "embed" // for go:embed

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/view/stage"
	"farshore/game/world"
)

const (
	wakeReach = 2.6 // metres from the middle of its sheet
	// wakeBow is how far ahead of that middle the swimmer is, as a share of the reach. wake.kage has it too.
	wakeBow = 0.55
	// wakeSight is how far from the camera wakes are drawn.
	wakeSight = 60 // metres
)

//go:embed wake.kage
var wakeShader string

// wakes draws the foam round everyone who wades or swims. It comes from their poses alone.
type wakes struct {
	sheets *stage.Sheets
}

func newWakes() wakes {
	return wakes{sheets: stage.NewSheets(wakeShader, 5)}
}

// add draws those of the people that are on the stage.
func (w *wakes) add(on *stage.Stage, ground *actor.Ground) {
	const highestCrest = 1 // metres

	for index := range on.People {
		if pose := &on.People[index]; pose.Place.Y < world.SeaLevel+highestCrest && !on.IsUnderWater {
			w.addWake(on, ground, pose)
		}
	}

	w.sheets.Show(on)
}

func (w *wakes) addWake(on *stage.Stage, ground *actor.Ground, pose *actor.Pose) {
	const fullPace = 2.2 // metres a second

	spot, forward := actor.SpotOf(pose.Place), actor.Forward(pose.Yaw)
	sunk := ground.Sea(spot) - pose.Place.Y
	strength := ease.Ramp(0.1, 0.4, sunk) * ease.Ramp(actor.Height+0.3, actor.Height-0.3, sunk) *
		ease.Ramp(wakeSight, 0.7*wakeSight, float64(on.Relative(pose.Place).Len()))

	if strength == 0 {
		return
	}

	middle := spot.Sub(forward.Mulf(wakeBow * wakeReach))
	look := mgl32.Vec4{float32(ease.Ramp(0, fullPace, pose.Speed)), 0, 0, float32(strength)}

	// The uv of the east side is the way that they face, turned back.
	forward.Y = -forward.Y
	w.sheets.Drape(on, ground, world.Place{X: middle.X, Y: world.SeaLevel, Z: middle.Y}, wakeReach, forward, look)
}
