//go:build display

package thunderview

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/sim"
	"farshore/game/sim/camera"
	"farshore/game/sim/simtest"
	"farshore/game/thunder"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d/gpu"
	"farshore/render3d/gpu/gputest"
)

const side = 400

func TestMain(tests *testing.M) {
	gputest.Main(tests)
}

// firstStrike plays on the sloping beach until there is a strike well into a phase, and draws the storm alone, on black.
func firstStrike(t *testing.T, phase thunder.Phase, eye mgl32.Vec3) (*stage.Stage, *image.RGBA, thunder.Strike) {
	t.Helper()

	game := simtest.New(t, sim.Options{Start: "beach"})
	mode, _ := sim.ModeOf[*thunder.Mode](game.Sim)

	game.Press("KeyT")
	game.Until("a strike", 10, func() bool {
		return len(mode.Strikes()) > 0 && mode.Strikes()[0].Phase == phase && mode.Strikes()[0].Age > 0.11
	})

	strike := mode.Strikes()[0]
	view := camera.View{Eye: strike.Place, Target: strike.Place, FieldOfView: 1}
	view.Eye.Y += float64(eye.Y())
	view.Eye.Z += float64(eye.Z())

	on, screen := &stage.Stage{}, gpu.NewTarget(side, side)
	on.Begin(view, side, side, 0)
	NewLayer(game.Sim).Add(on)
	gpu.NewRenderer().Draw(screen, &on.Scene)

	return on, gputest.Read(screen), strike
}

func TestARingMarksExactlyTheGroundThatIsStruck(t *testing.T) {
	on, picture, strike := firstStrike(t, thunder.Ring, mgl32.Vec3{0, 5, 2})

	colorAt := func(angle, metres float64) color.RGBA {
		place := world.Place{X: strike.Place.X + metres*math.Sin(angle), Z: strike.Place.Z + metres*math.Cos(angle)}
		place.Y = simtest.Land(t).Surface(place.X, place.Z)
		pixel, _ := on.Scene.Camera.Project(on.Relative(place))

		return picture.RGBAAt(int(pixel.X()), int(pixel.Y()))
	}

	for angle := 0.0; angle < 2*math.Pi; angle += 0.4 {
		if rim, beyond := colorAt(angle, 1.43), colorAt(angle, 1.6); rim.R < 240 || rim.G > 90 || beyond.R > 110 {
			t.Errorf("at %.1f radians the ring is %v just inside 1.5 m, and %v just outside", angle, rim, beyond)
		}
	}
}

func TestABoltIsWhiteInABlueGlowAndFlashesNoScreen(t *testing.T) {
	on, picture, _ := firstStrike(t, thunder.Bolt, mgl32.Vec3{0, 3, 9})

	var white, blue, lit int

	// Only the upper third, which is clear of the sparks.
	for index := range side * side / 3 {
		switch pixel := picture.RGBAAt(index%side, index/side); {
		case pixel.R > 220:
			white++
		case pixel.B > 150:
			blue++
		case pixel.B > 20:
			lit++
		}
	}

	if white < side/3 || blue < white || white+blue+lit > side*side/9 {
		t.Errorf("%d pixels are white, %d blue and %d faintly lit", white, blue, lit)
	}

	if len(on.Flares) != 1 || on.Flares[0].Reach < 4 {
		t.Errorf("the bolt lights the ground with %v", on.Flares)
	}
}
