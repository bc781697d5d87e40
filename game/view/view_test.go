//go:build display

package view_test

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/netplay/wire"
	"farshore/render3d"
	"farshore/render3d/gpu"
	"farshore/render3d/gpu/gputest"
)

const width, height = 480, 270

func TestMain(tests *testing.M) {
	gputest.Main(tests)
}

// spy is a layer that only looks at the stage.
type spy struct {
	on *stage.Stage
}

func (*spy) Materials() []*render3d.Material { return nil }
func (s *spy) Add(on *stage.Stage)           { s.on = on }

// watched is a game with its view.
type watched struct {
	*simtest.Game
	spy

	view      *view.View
	scheduler *jobs.Scheduler
	screen    *ebiten.Image
}

func watch(t *testing.T, start string, at *gmath.Vec) *watched {
	t.Helper()

	data, _ := assets.Character(assets.DefaultCharacter)

	character, err := model.Load(data, nil, func() {})
	if err != nil {
		t.Fatal(err)
	}

	w := &watched{
		Game:      simtest.New(t, sim.Options{Start: start, At: at, Width: width, Height: height}),
		scheduler: jobs.New(),
		screen:    gpu.NewTarget(width, height),
	}
	w.view = view.New(simtest.Land(t), w.scheduler, &w.spy)
	w.view.AddFigure(assets.DefaultCharacter, view.NewFigure(character, func() {}))

	return w
}

// picture returns the game as it stands, with all its scenery.
func (w *watched) picture() *image.RGBA {
	for w.view.Rehearse(w.screen, w.Sim, view.Medium); w.scheduler.Finish(); {
		w.view.Rehearse(w.screen, w.Sim, view.Medium)
	}

	w.view.Draw(w.screen, w.Sim, view.Medium)

	return gputest.Read(w.screen)
}

// colorAt returns the colour of the pixel that shows a place.
func (w *watched) colorAt(picture *image.RGBA, place world.Place) (red, green, blue int) {
	pixel, _ := w.on.Scene.Camera.Project(w.on.Relative(place))
	color := picture.RGBAAt(int(pixel.X()), int(pixel.Y()))

	return int(color.R), int(color.G), int(color.B)
}

func TestTheBeachIsSandAndTheBayIsBlue(t *testing.T) {
	beach := watch(t, "beach", nil)
	picture := beach.picture()

	sand := beach.Player().Place
	sand.Z += 2
	sand.Y = simtest.Land(t).Height(sand.X, sand.Z)

	if red, green, blue := beach.colorAt(picture, sand); red < 180 || red <= green || green <= blue {
		t.Errorf("the sand is %d, %d, %d", red, green, blue)
	}

	if red, green, blue := beach.colorAt(picture, world.Place{X: 150, Y: world.SeaLevel, Z: -30}); blue < 150 || red > blue*2/3 {
		t.Errorf("the bay is %d, %d, %d", red, green, blue)
	}

	if !beach.view.Ready() {
		t.Error("the view is not ready, though every job has ended")
	}
}

func TestThePlayersShadowFallsAwayFromTheSun(t *testing.T) {
	beach := watch(t, "meadow", &gmath.Vec{X: 170, Y: 76})

	for _, hour := range []float64{0.2 * world.Sunset, 0.8 * world.Sunset} {
		beach.SetSky(hour, world.Clear)
		expectShadow(t, beach)
	}
}

func expectShadow(t *testing.T, game *watched) {
	t.Helper()

	picture := game.picture()

	greenAt := func(metresToSun float64) int {
		toSun, place := game.on.Scene.Light.ToSun, game.Player().Place
		place.X += float64(toSun.X()) * metresToSun
		place.Z += float64(toSun.Z()) * metresToSun
		place.Y = game.Land().Height(place.X, place.Z)

		_, green, _ := game.colorAt(picture, place)

		return green
	}

	if shaded, sunlit := greenAt(-1.6), greenAt(1.6); shaded > sunlit*9/10 {
		t.Errorf("the ground has green %d behind the player, and %d toward the sun", shaded, sunlit)
	}
}

func TestATreeInTheCamerasWayTurnsToAVeil(t *testing.T) {
	var tree world.Prop

	simtest.Land(t).VisitProps(0, 60, 40, func(prop world.Prop) {
		if prop.Kind == world.RoundTree {
			tree = prop
		}
	})

	// The camera looks north, from 7.5 m behind the player.
	for ahead, want := range map[float64]bool{5: true, 1.5: true, -1: false, -5: false} {
		grove := watch(t, "plaza", &gmath.Vec{X: tree.X, Y: tree.Z - ahead})
		grove.picture()

		veiled := false

		for _, instance := range grove.on.Scene.Instances {
			foot := instance.Transform.Col(3).Vec3().Sub(grove.on.Relative(world.Place{X: tree.X, Z: tree.Z}))
			veiled = veiled || math.Hypot(float64(foot.X()), float64(foot.Z())) < 0.01 && instance.Tint.W() < 0.5
		}

		if veiled != want {
			t.Errorf("with the player %v m north of a tree, veiled is %t", ahead, veiled)
		}
	}
}

func TestNameTagsStandOverThoseInSight(t *testing.T) {
	plaza := watch(t, "plaza", nil)
	network := &simtest.Network{}

	for slot, friend := range []struct {
		name string
		x, z float64
	}{{"Near", 3, 0}, {"Behind", 0, 12}, {"Far", -3, -8}} {
		network.Others = append(network.Others, wire.Other{
			ID: wire.PlayerID(slot + 1), Slot: slot, Profile: wire.Profile{Name: friend.name, Character: "unknown"},
			Pose: wire.Pose{X: friend.x, Y: world.PlazaHeight, Z: friend.z},
		})
	}

	plaza.Join(network, sim.Room{})
	plaza.Wait(1)
	plaza.picture()

	tags := plaza.view.Tags()
	if len(tags) != 2 || tags[0].Name != "Far" || tags[1].Name != "Near" {
		t.Fatalf("the tags are %v", tags)
	}

	head, _ := plaza.on.Scene.Camera.Project(plaza.on.Relative(world.Place{X: 3, Y: world.PlazaHeight + 1.8}))
	simtest.Near(t, "the tag's x", tags[1].X*width, float64(head.X()), 2)
	simtest.Near(t, "the tag's height over the head", float64(head.Y())-tags[1].Y*height, 8, 6)

	network.Others = nil

	plaza.Wait(1)
	plaza.picture()
	simtest.Equal(t, "the number of tags once all have left", len(plaza.view.Tags()), 0)
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	plaza := watch(t, "plaza", nil)
	plaza.picture()

	frame := func() {
		plaza.Step()
		plaza.view.Rehearse(plaza.screen, plaza.Sim, view.Medium)
	}

	// The first frames compile a shader each.
	for range 20 {
		frame()
	}

	simtest.Equal(t, "the allocations in a frame", testing.AllocsPerRun(20, frame), 0)
}

func TestTheSeaHasNoEnd(t *testing.T) {
	for _, east := range []float64{700, 1e7} {
		for simtest.Land(t).Height(east, 0)+simtest.Land(t).Height(east+20, -20) > 0 {
			east += 50
		}

		game := watch(t, "plaza", &gmath.Vec{X: east})

		red, _, blue := game.colorAt(game.picture(), world.Place{X: east + 4, Y: world.SeaLevel, Z: -4})
		if blue < red+60 {
			t.Errorf("%g m east, the sea has %d red and %d blue", east, red, blue)
		}
	}
}
