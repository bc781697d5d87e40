package simtest

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

// WindowSizes returns windows of every shape that a layout must suit.
func WindowSizes() []gmath.Vec {
	return []gmath.Vec{
		{X: 1280, Y: 720}, {X: 3440, Y: 1440}, {X: 800, Y: 450}, {X: 768, Y: 1024}, {X: 390, Y: 844}, {X: 320, Y: 568},
		{X: 844, Y: 390}, {X: 568, Y: 320}, {X: 480, Y: 270}, {X: 400, Y: 300}, {X: 1280, Y: 250},
	}
}

// Outline returns the pixels taken by a box that stands on a place. It reaches
// so many metres east and west, north and south, and up.
func (g *Game) Outline(place world.Place, across, along, height float64) gmath.Rect {
	vector := func(place world.Place) mgl64.Vec3 { return mgl64.Vec3{place.X, place.Y, place.Z} }
	view := g.View(1)
	wide, high := g.Size()

	camera := mgl64.Perspective(view.FieldOfView, wide/high, 0.1, 100).
		Mul4(mgl64.LookAtV(vector(view.Eye), vector(view.Target), mgl64.Vec3{0, 1, 0}))
	outline := gmath.Rect{Min: gmath.Vec{X: math.Inf(1), Y: math.Inf(1)}, Max: gmath.Vec{X: math.Inf(-1), Y: math.Inf(-1)}}

	for corner := range 8 {
		offset := mgl64.Vec3{across * float64(corner&1*2-1), height * float64(corner>>1&1), along * float64(corner>>2*2-1)}
		seen := mgl64.TransformCoordinate(vector(place).Add(offset), camera)
		x, y := wide*(1+seen.X())/2, high*(1-seen.Y())/2

		outline.Min = gmath.Vec{X: min(outline.Min.X, x), Y: min(outline.Min.Y, y)}
		outline.Max = gmath.Vec{X: max(outline.Max.X, x), Y: max(outline.Max.Y, y)}
	}

	return outline
}

// WantPlayerUncovered fails the test if a widget lies over the player, who may have fallen any way.
func (g *Game) WantPlayerUncovered() {
	g.t.Helper()

	body := g.Outline(g.Player().Place, 0.5, 0, 1.8)
	if g.Player().IsDown() {
		body = g.Outline(g.Player().Place, 1.8, 1.8, 0.6)
	}

	for _, shown := range g.Widgets() {
		if shown.Shown() && shown.Box.Intersects(body) {
			width, height := g.Size()
			g.t.Errorf("in a window of %g x %g, %s at %v covers the player at %v", width, height, shown.Name, shown.Box, body)
		}
	}
}
