// Package stage owns the frame that is being put together: the scene, and where
// and when it is seen from. Everything that draws in the world adds to one.
package stage

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/camera"
	"farshore/game/world"
	"farshore/render3d"
)

// How far from the camera things reach, in metres.
const (
	// ShadowReach is how far things cast and take shadows.
	ShadowReach = 90
	// Horizon is how far islands are drawn. The haze is complete by then.
	Horizon = 3800
)

// SeaLevelSource is the Kage source of the constant seaLevel, in metres, for the shaders that need it.
var SeaLevelSource = fmt.Sprintf("const seaLevel = %d\n", world.SeaLevel)

// LandShadow knows where the land hides the sun.
type LandShadow interface {
	// Shade returns how much of the sun the land hides from the ground at a point, from 0 to 1.
	Shade(x, z float64) float32
	// HasRisen reports whether the land at a point is drawn yet. Until then, what stands on it would hang in the air.
	HasRisen(x, z float64) bool
}

// Flare is a brief, blue light on all that is round it.
type Flare struct {
	// Position is relative to the camera, and Reach in metres.
	Position mgl32.Vec3
	Reach    float64
}

// Stage is one frame of the world.
type Stage struct {
	Scene   render3d.Scene
	Frustum render3d.Frustum
	// Ridgeline knows what the land hides, once that has been added.
	Ridgeline render3d.Ridgeline

	// Eye is the camera's place, and Focus what it looks at.
	Eye, Focus mgl64.Vec3
	// Seconds is the game's time, and Elapsed how much of it has passed since the last frame.
	Seconds, Elapsed float64

	// Clock is the world's time, which friends share. The hour, the sea and the flash follow from it.
	Clock float64
	Hour  world.Hour
	Air   world.Air
	Sea   world.Sea
	Flash world.Flash
	// IsUnderWater is true if the camera is.
	IsUnderWater bool
	// IsBare is true if the picture is to have none of the interface's marks.
	IsBare bool
	// IsStill is true while a picture is being got ready unseen. What would grow or fade in does so at once.
	IsStill bool

	// Gloom is how far a storm has darkened the day, from 0 to 1.
	Gloom float32
	// Wind is how hard things sway: 1 on a fair day, and 3 in a storm.
	Wind float32
	// Night is how far lamps are lit, from 0 to 1.
	Night float32

	// People are the poses of all who have been put on it.
	People []actor.Pose
	// Flares are this frame's lights from lightning.
	Flares []Flare

	// Land is the world in this frame. It changes, all but the home island, on joining a room.
	Land *world.Land
	// Held is the nine areas that are drawn in full.
	Held world.Neighbourhood
	// LandShadow gives the render3d.Instance.Shade of what stands on the ground. It is set once that has been added.
	LandShadow LandShadow
}

// Begin empties the stage for a picture of a view, in so many pixels, at a time.
func (s *Stage) Begin(view camera.View, width, height int, seconds float64) {
	s.Eye, s.Focus = view.Eye.Vector(), view.Target.Vector()
	s.Seconds, s.Elapsed = seconds, max(0, seconds-s.Seconds)

	s.Scene.Instances, s.People, s.Flares = s.Scene.Instances[:0], s.People[:0], s.Flares[:0]
	s.Scene.Camera = render3d.Camera{
		Forward:     s.Relative(view.Target),
		FieldOfView: float32(view.FieldOfView),
		Width:       width,
		Height:      height,
	}
	s.Scene.Seconds = float32(math.Mod(seconds, render3d.TimePeriod))
	s.Scene.Origin = mgl32.Vec3{wrapped(s.Eye.X()), float32(s.Eye.Y()), wrapped(s.Eye.Z())}
	s.Frustum = s.Scene.Camera.Frustum()
	s.Ridgeline.Reset(&s.Scene.Camera)
}

// SetSky gives a stage that has begun, and has its land, the world's time and air.
func (s *Stage) SetSky(clock float64, air world.Air) {
	s.Clock, s.Hour, s.Air = clock, world.HourAt(clock), air
	s.Sea, s.Flash = world.SeaAt(clock, air.Wind), world.FlashAt(s.Land.Seed(), clock)
	s.IsUnderWater = s.Eye.Y() < s.Sea.Height(s.Spot())

	s.Gloom, s.Wind = float32(air.Gloom), float32(1+2*air.Wind)
	s.Night = float32(max(s.Hour.Night, 0.6*air.Gloom*air.Gloom, 0.62*air.Snow))
}

// Spot returns where the camera is on the ground's plane: X east, Y south.
func (s *Stage) Spot() gmath.Vec {
	return gmath.Vec{X: s.Eye.X(), Y: s.Eye.Z()}
}

// Relative returns a place as the camera sees it, which is how a scene takes it.
func (s *Stage) Relative(place world.Place) mgl32.Vec3 {
	return render3d.Relative(place.Vector(), s.Eye)
}

// Flush shows geometry that was gathered for this frame, relative to the camera,
// through a shape from [render3d.NewShape]. It leaves the geometry empty.
func (s *Stage) Flush(shape *render3d.Model, geometry *render3d.Geometry) {
	if len(geometry.Indices) > 0 {
		shape.Reshape(geometry)
		s.Scene.Add(shape, mgl32.Ident4())
		geometry.Reset()
	}
}

// Stand returns the transform of something upright, turned by yaw about its foot.
func Stand(foot mgl32.Vec3, yaw, scale float64) mgl32.Mat4 {
	sin, cos := math.Sincos(yaw)
	across, along := float32(sin*scale), float32(cos*scale)

	return mgl32.Mat4{
		along, 0, -across, 0,
		0, float32(scale), 0, 0,
		across, 0, along, 0,
		foot[0], foot[1], foot[2], 1,
	}
}

func wrapped(metres float64) float32 {
	return float32(math.Remainder(metres, render3d.PatternPeriod))
}
