package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// flowerRadius is that of the flower over an islander's head, from near by.
	flowerRadius = 0.14 // metres
	// It grows with distance, by its own size in flowerGrowth, and shrinks away between the next two.
	flowerGrowth, flowerClear, flowerGone = 30, 45, 55 // metres
)

// newFlower returns a flat frangipani of radius 1, facing +z, with a leaf to each side.
func newFlower() *render3d.Model {
	const petals = 5

	var geometry render3d.Geometry

	addBlade(&geometry, 0.3, 1.6, -0.1, 0x14603A, 0x2FA04A)
	addBlade(&geometry, 0.7, 1.6, -0.1, 0x14603A, 0x2FA04A)

	for petal := range petals {
		addBlade(&geometry, float64(petal)/petals, 1, 0, 0xFFD21A, 0xF83C86)
	}

	return shape.New(&render3d.Material{}, &geometry)
}

// addBlade adds a petal or a leaf that points so many turns clockwise from the top.
func addBlade(geometry *render3d.Geometry, turns float64, length, depth float32, root, tip uint32) {
	// It is lit as if it lay open to the sky, whichever way the camera turns it.
	normal := mgl32.Vec3{0, 1, 0.2}.Normalize()

	sin, cos := math.Sincos(2 * math.Pi * turns)
	along, across := mgl32.Vec3{float32(sin), float32(cos), 0}, mgl32.Vec3{float32(cos), float32(-sin), 0}
	first := geometry.AddVertex(mgl32.Vec3{0, 0, depth}, normal, shape.Paint(root), mgl32.Vec2{})

	for index, corner := range [...]mgl32.Vec2{{0.38, 0.56}, {0.22, 0.97}, {-0.22, 0.97}, {-0.38, 0.56}} {
		position := across.Mul(corner.X()).Add(along.Mul(corner.Y() * length))
		position[2] = depth

		if last := geometry.AddVertex(position, normal, shape.Paint(tip), mgl32.Vec2{}); index > 0 {
			geometry.Indices = append(geometry.Indices, first, last-1, last)
		}
	}
}

// crown returns the top of an islander's head.
func (e *extra) crown() world.Place {
	const sittingDrop, sittingTime = 0.35, 0.5 // metres; seconds

	crown := e.base(&e.pose)
	crown.Y += float64(e.height()) * ease.Ramp(0, 1, e.presence)

	if e.pose.Emote == actor.Sit {
		crown.Y -= sittingDrop * ease.Ramp(0, sittingTime, e.pose.MoveTime)
	}

	return crown
}

// flowerSize returns the radius of an islander's flower, in metres.
func (e *extra) flowerSize() float32 {
	return flowerRadius * (1 + e.distance/flowerGrowth) * ease.Ramp(flowerGone, flowerClear, e.distance)
}

// addFlower floats the islanders' mark over one of them, facing the camera and rocking gently.
func (f *folk) addFlower(on *stage.Stage, e *extra, size float32) {
	const lift, rocking, brightness = 1.5, 0.18, 1.2 // radii; radians; times

	radius := e.flowerSize() * size * float32(ease.Smooth(f.bloom))
	if radius <= 0 || on.IsBare {
		return
	}

	middle := on.Relative(e.crown()).Add(mgl32.Vec3{0, lift * radius, 0})
	facing := facingCamera(on, middle, radius)
	sway := float32(rocking * math.Sin(2*on.Seconds+float64(e.index)))

	on.Scene.Add(f.flower, facing.Mul4(mgl32.HomogRotate3DZ(sway))).Tint = mgl32.Vec4{brightness, brightness, brightness, 1}
}
