package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/world"
	"farshore/render3d"
)

// ridgeSpacing is how many of a patch's cells lie between the lines that raise a ridgeline.
const ridgeSpacing = 3

// dropHidden takes from the chosen patches those that lie behind others, or behind land that came before.
func (t *Terrain) dropHidden(ridgeline *render3d.Ridgeline, forward mgl32.Vec3) {
	isHidden := func(p *patch) bool {
		return ridgeline.Hides(p.above(p.top(), &t.eye), float32(math.Sqrt2*p.halfSize.X()))
	}

	for _, p := range t.shown {
		// Ground below the camera hides too little to repay the work.
		if p.high > t.eye.Y() && p.grown() == 1 && !isHidden(p) {
			p.raise(ridgeline, &t.eye, mgl32.Abs(forward.Z()) > mgl32.Abs(forward.X()))
		}
	}

	t.shown = slices.DeleteFunc(t.shown, isHidden)
}

// top returns the greatest height at which the patch is drawn now.
func (p *patch) top() float64 {
	if p.grown() < 1 {
		return max(p.high, p.parent.high)
	}

	return p.high
}

// raise gives a ridgeline some of the lines of the patch's grid, which run either eastward or southward.
func (p *patch) raise(ridgeline *render3d.Ridgeline, eye *mgl64.Vec3, isEastward bool) {
	var line [patchCorners]mgl32.Vec3

	cell := float32(p.stride * world.CellSize)
	origin := p.above(0, eye).Sub(mgl32.Vec3{cell * patchCells / 2, 0, cell * patchCells / 2})

	for across := 1; across < patchCorners; across += ridgeSpacing {
		for along := range line {
			east, south := across, along
			if isEastward {
				east, south = along, across
			}

			height := p.corners[south*patchCorners+east].height
			line[along] = mgl32.Vec3{origin[0] + cell*float32(east), origin[1] + height, origin[2] + cell*float32(south)}
		}

		ridgeline.Raise(line[:])
	}
}
