package flora

import "farshore/ease"

// slab is an upright piece of an outline, which goes from -1 to 1 each way.
type slab struct {
	// x is its middle. It is so broad to each side of that at its bottom, and at its top.
	x, bottom, top, foot, head float32
	// low and high are the exposures of its bottom and its top.
	low, high float32
	// from is the nearness at which it starts to grow. The main ones are always there.
	from float32
}

var (
	// armSlabs are a saguaro: its stem, two arms, and their elbows.
	armSlabs = [...]slab{
		{bottom: -1.3, top: 1, foot: 0.34, head: 0.28, low: 0.1, high: 0.6},
		{x: -0.76, bottom: -0.3, top: 0.42, foot: 0.22, head: 0.18, low: 0.2, high: 0.6, from: 0.45},
		{x: 0.76, bottom: -0.05, top: 0.58, foot: 0.22, head: 0.18, low: 0.2, high: 0.6, from: 0.45},
		{x: -0.45, bottom: -0.36, top: -0.18, foot: 0.35, head: 0.5, high: 0.3, from: 0.45},
		{x: 0.45, bottom: -0.11, top: 0.07, foot: 0.35, head: 0.5, high: 0.3, from: 0.45},
	}
	// stackSlabs are a hoodoo: its pillar, its cap, and two dark bands.
	stackSlabs = [...]slab{
		{bottom: -1.3, top: 0.8, foot: 0.95, head: 0.36, low: 0.6, high: 1},
		{bottom: 0.72, top: 1, foot: 1, head: 0.7, low: -0.3, high: 0.1},
		{bottom: -0.65, top: -0.35, foot: 0.78, head: 0.86, high: 0.1, from: 0.6},
		{bottom: 0, top: 0.28, foot: 0.6, head: 0.7, high: 0.1, from: 0.6},
	}
	// columnSlabs are basalt, in three heights.
	columnSlabs = [...]slab{
		{bottom: -1.3, top: 1, foot: 0.45, head: 0.42, high: 1},
		{x: -0.62, bottom: -1.3, top: 0.2, foot: 0.4, head: 0.38, high: 0.8},
		{x: 0.62, bottom: -1.3, top: -0.25, foot: 0.4, head: 0.38, high: 0.6},
	}
)

// addSlabs adds those that show at a nearness, each a little before the last. Half of all stand-ins have them mirrored.
func (s *sheet) addSlabs(slabs []slab, nearness float32) {
	for _, slab := range slabs {
		grown := float32(1)
		if slab.from > 0 {
			grown = ease.Ramp(slab.from, 1.4*slab.from, nearness)
		}

		if grown == 0 {
			return
		}

		x, foot, head := slab.x*grown, slab.foot*grown, slab.head*grown
		if s.turn.X() < 0 {
			x = -x
		}

		s.AddQuad(
			s.addCorner(x-foot, slab.bottom, slab.low), s.addCorner(x+foot, slab.bottom, slab.low),
			s.addCorner(x+head, slab.top, slab.high), s.addCorner(x-head, slab.top, slab.high))
		s.middle = s.middle.Add(s.toEye.Mul(0.05))
	}
}
