package flora

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/stage"
	"farshore/game/world"
)

// standInAt returns the lowest point and the area of a kind's stand-in, so far from a camera that is level with its foot.
func standInAt(kind world.PropKind, distance, sight float32) (lowest, area float32) {
	var s sheet

	s.addStandIn(&stage.Stage{LandShadow: sunlit{}}, &plant{kind: kind, scale: 1, sight: sight}, mgl32.Vec3{0, 0, -distance}, medium)

	lowest = math.MaxFloat32
	for first := 0; first < len(s.Indices); first += 3 {
		a, b, c := s.Positions[s.Indices[first]], s.Positions[s.Indices[first+1]], s.Positions[s.Indices[first+2]]
		lowest = min(lowest, a.Y(), b.Y(), c.Y())
		area += b.Sub(a).Cross(c.Sub(a)).Z() / 2
	}

	return lowest, area
}

func TestNoStandInFloats(t *testing.T) {
	for kind := range world.PropKinds {
		for distance := float32(medium.Models); distance < 1500 && allSpecies[kind].standIn.halfWidth > 0; distance *= 1.1 {
			if lowest, area := standInAt(kind, distance, 100); lowest > 0.1 || area <= 0 {
				t.Fatalf("at %.0f m, kind %d covers %.1f m², from %.1f m up", distance, kind, area, lowest)
			}
		}
	}
}

func TestAFarTreeGrowsWithoutAJump(t *testing.T) {
	const sight, mostShare = 4, 0.15 // of Reach.Woods, and of its full breadth

	furthest := sight * float32(medium.Woods)
	_, full := standInAt(world.TallTree, furthest/2, sight)

	var before float64

	for distance := 1.1 * furthest; distance > furthest/2; distance *= 1 - staleShare {
		_, area := standInAt(world.TallTree, distance, sight)

		breadth := math.Sqrt(float64(area / full))
		if math.Abs(breadth-before) > mostShare {
			t.Fatalf("at %.0f m it goes from %.2f of its breadth to %.2f", distance, before, breadth)
		}

		before = breadth
	}
}

func TestRocksAreGoneBeforeTheyAreSpecks(t *testing.T) {
	const focal, leastPixels = 745, 5 // in a picture 720 high

	for _, kind := range []world.PropKind{world.Rock, world.Basalt, world.CharredTree, world.Crystal} {
		for plot := range 500 {
			sight := float64(sightOf(&world.Prop{Kind: kind, X: 8 * float64(plot)})) * medium.Woods
			if pixels := kind.Form().Height / sight * focal; pixels < leastPixels {
				t.Fatalf("kind %d is seen from %.0f m, as %.1f pixels", kind, sight, pixels)
			}
		}
	}
}
