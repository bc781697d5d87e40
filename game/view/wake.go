package view

import (
	_ "embed" // for go:embed
	"math"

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

// wakes draws the foam round everyone who wades or swims, and divers' bubbles. They come from their poses alone.
type wakes struct {
	sheets *stage.Sheets
}

func newWakes() wakes {
	return wakes{sheets: stage.NewSheets(wakeShader, 5)}
}

// add draws those of the people that are on the stage.
func (w *wakes) add(on *stage.Stage, ground *actor.Ground, sprites *stage.Sprites) {
	const highestCrest = 1 // metres

	for index := range on.People {
		switch pose := &on.People[index]; {
		case on.IsUnderWater:
			addBubbles(on, sprites, pose)
		case pose.Place.Y < world.SeaLevel+highestCrest:
			w.addWake(on, ground, pose)
		}
	}

	w.sheets.Show(on)
}

// addBubbles lets a string of them rise from a diver's head, and fall behind as that moves.
func addBubbles(on *stage.Stage, sprites *stage.Sprites, pose *actor.Pose) {
	const bubbles, life, rise, drag = 12, 1.8, 1.7, 0.45 // seconds, metres, and metres for each metre a second

	surface, forward := on.Sea.Height(actor.SpotOf(pose.Place)), actor.Forward(pose.Yaw)
	color := on.Scene.Light.Sky.Add(on.Scene.Light.Sun)

	for bubble := range bubbles {
		_, age := math.Modf(on.Seconds/life + math.Phi*float64(bubble))
		sin, cos := math.Sincos(3*on.Seconds + 2.4*float64(bubble))
		spot := actor.SpotOf(pose.Place).Add(forward.Mulf(0.5 - drag*pose.Speed*age))
		place := world.Place{X: spot.X + 0.2*age*sin, Y: pose.Place.Y + 0.6*actor.Height + rise*age, Z: spot.Y + 0.2*age*cos}

		if place.Y < surface {
			sprites.Spot(on.Relative(place), float32(0.022+0.014*float64(bubble%3)+0.02*age), color.Vec4(float32(1.2*ease.Ramp(1, 0.7, age))))
		}
	}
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
