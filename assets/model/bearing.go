package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Tip is a way to tip a character over.
type Tip uint8

// The tips, named for where the character's top goes.
const (
	NoTip Tip = iota
	TipForward
	TipBack
	TipLeft
	TipRight
	TipOver

	TipCount // the number of tips
)

// TurnCount is how many quarter turns there are.
const TurnCount = 4

// Bearing is a player's correction of how a character stands: a tip, and then quarter turns to its left. Zero is none.
type Bearing struct {
	Tip  Tip   `json:"tip"`
	Turn uint8 `json:"turn"`
}

func (b Bearing) matrix() mgl32.Mat4 {
	const quarter = math.Pi / 2

	tip := [TipCount]mgl32.Mat4{
		NoTip:      mgl32.Ident4(),
		TipForward: mgl32.HomogRotate3DX(quarter),
		TipBack:    mgl32.HomogRotate3DX(-quarter),
		TipLeft:    mgl32.HomogRotate3DZ(-quarter),
		TipRight:   mgl32.HomogRotate3DZ(quarter),
		TipOver:    mgl32.HomogRotate3DZ(2 * quarter),
	}[b.Tip%TipCount]

	return mgl32.HomogRotate3DY(float32(b.Turn) * quarter).Mul4(tip)
}

// Turned returns the character with a bearing, sized and grounded anew. It is quick, and the two share their parts and clips.
func (c *Character) Turned(bearing Bearing) *Character {
	turned, change := *c, bearing.matrix()
	turned.body = c.body.transformed(change)

	if bearing.Tip != NoTip {
		bounds := c.whole.transformed(change)
		size, middle := bounds.size(), bounds.min.Add(bounds.max).Mul(0.5)
		scale := scaleFor(size)

		change = mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(-middle.X(), -bounds.min.Y(), -middle.Z())).Mul4(change)
		turned.body, turned.Height = c.whole.transformed(change), size.Y()*scale
	}

	turned.Fit, turned.whole = change.Mul4(c.Fit), c.whole.transformed(change)

	for action := range turned.motions {
		motion := &turned.motions[action]
		motion.drift, motion.shift = change.Mat3().Mul3x1(motion.drift), change.Mat3().Mul3x1(motion.shift)
	}

	if bearing.Tip != NoTip {
		turned.forgetGround()
	}

	return &turned
}

// forgetGround drops what was measured against a ground that is no longer under the character.
func (c *Character) forgetGround() {
	c.heave = 0

	for action := range c.motions {
		c.motions[action].shift, c.motions[action].lifts = mgl32.Vec3{}, nil
	}

	for _, action := range [...]Action{Swim, TreadWater, Float} {
		c.motions[action].shift[1] = c.Height/2 - Waterline
	}
}

// Reach returns how many metres the body extends from its origin along the ground, standing idle: to either side, and any way.
func (c *Character) Reach() (sideways, anyWay float32) {
	sideways = max(-c.body.min.X(), c.body.max.X())

	return sideways, max(sideways, -c.body.min.Z(), c.body.max.Z())
}
