// Package stage owns the frame that is being put together: the scene, and where
// and when it is seen from. Everything that draws in the world adds to one.
package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/sim/camera"
	"farshore/game/world"
	"farshore/render3d"
)

// ShadowReach is how far from the camera things cast and take shadows, in metres.
const ShadowReach = 90

// LandShadow knows where the land hides the sun.
type LandShadow interface {
	// Shade returns how much of the sun the land hides from the ground at a point, from 0 to 1.
	Shade(x, z float64) float32
	// HasRisen reports whether the land at a point is drawn yet. Until then, what stands on it would hang in the air.
	HasRisen(x, z float64) bool
}

// Stage is one frame of the world.
type Stage struct {
	Scene   render3d.Scene
	Frustum render3d.Frustum

	// Eye is the camera's place, and Focus what it looks at.
	Eye, Focus mgl64.Vec3
	// Seconds is the game's time, and Elapsed how much of it has passed since the last frame.
	Seconds, Elapsed float64
	// Gloom is how far a storm has darkened the day, from 0 to 1.
	Gloom float32
	// Wind is how hard things sway: 1 on a fair day, and 3 in a storm.
	Wind float32
	// Passage is how far the sun or the moon has come along its way; see [world.SkyWay].
	Passage float64
	// Night is how far lamps are lit, from 0 to 1.
	Night float32

	// Land is the world in this frame. It changes, all but the home island, on joining a room.
	Land *world.Land
	// Held is the nine areas that are drawn in full.
	Held world.Neighbourhood
	// LandShadow gives the render3d.Instance.Shade of what stands on the ground. It is set once that has been added.
	LandShadow LandShadow
}

// Begin empties the stage for a picture of a view, in so many pixels, at a time.
func (s *Stage) Begin(view camera.View, width, height int, seconds float64) {
	s.Eye, s.Focus = vectorOf(view.Eye), vectorOf(view.Target)
	s.Seconds, s.Elapsed = seconds, max(0, seconds-s.Seconds)

	s.Scene.Instances = s.Scene.Instances[:0]
	s.Scene.Camera = render3d.Camera{
		Forward:     s.Relative(view.Target),
		FieldOfView: float32(view.FieldOfView),
		Width:       width,
		Height:      height,
	}
	s.Scene.Seconds = float32(math.Mod(seconds, render3d.TimePeriod))
	s.Scene.Origin = mgl32.Vec3{wrapped(s.Eye.X()), float32(s.Eye.Y()), wrapped(s.Eye.Z())}
	s.Frustum = s.Scene.Camera.Frustum()
}

// Relative returns a place as the camera sees it, which is how a scene takes it.
func (s *Stage) Relative(place world.Place) mgl32.Vec3 {
	return render3d.Relative(vectorOf(place), s.Eye)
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

func vectorOf(place world.Place) mgl64.Vec3 {
	return mgl64.Vec3{place.X, place.Y, place.Z}
}

func wrapped(metres float64) float32 {
	return float32(math.Remainder(metres, render3d.PatternPeriod))
}
