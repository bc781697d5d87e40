package world_test

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/game/world"
)

// room returns the metres from a spot to the nearest obstacle, up to a limit.
func room(land *world.Land, at gmath.Vec, limit float64) float64 {
	nearest := limit

	for _, obstacle := range land.AppendObstacles(nil, at.X, at.Y, limit) {
		nearest = min(nearest, at.DistanceTo(gmath.Vec{X: obstacle.X, Y: obstacle.Z})-obstacle.Radius)
	}

	return nearest
}

func forward(yaw float64) gmath.Vec {
	return gmath.Vec{X: -math.Sin(yaw), Y: -math.Cos(yaw)}
}

func requireOpenLane(t *testing.T, land *world.Land, from, to gmath.Vec, halfWidth float64) {
	t.Helper()

	for along := 0.0; along < from.DistanceTo(to); along += 0.25 {
		if at := from.MoveTowards(to, along); room(land, at, halfWidth) < halfWidth {
			t.Fatalf("an obstacle is %.2f m from %v, on the way from %v to %v", room(land, at, halfWidth), at, from, to)
		}
	}
}

func TestEveryPathIsOpenAcrossItsWidthFromEndToEnd(t *testing.T) {
	land := load(t)

	for _, path := range plan.Paths() {
		for index, to := range path.Points[1:] {
			requireOpenLane(t, land, path.Points[index], to, plan.PathHalfWidth)
		}
	}
}

func TestEveryLandmarkHasOpenGroundAhead(t *testing.T) {
	land := load(t)

	for _, landmark := range world.Landmarks() {
		at := gmath.Vec{X: landmark.X, Y: landmark.Z}
		ahead, halfWidth := 2.0, 1.0

		// The lookout's spot is at its rail, so it needs only room to stand.
		if landmark.ID == "lookout" {
			ahead, halfWidth = 0.2, 0.6
		}

		requireOpenLane(t, land, at, at.Add(forward(landmark.Yaw).Mulf(ahead)), halfWidth)
	}
}

func TestPlazaAndMeadowAreOpenInTheMiddle(t *testing.T) {
	land := load(t)

	for middle, radius := range map[gmath.Vec]float64{plan.Plaza.Middle: world.PlazaRadius, plan.Meadow.Middle: 28} {
		if open := room(land, middle, radius); open < radius {
			t.Errorf("only %.1f m are open round %v, want %v", open, middle, radius)
		}
	}
}

func TestLanesLeadThroughTheRuinsAndTheStarGate(t *testing.T) {
	land := load(t)
	gate := plan.ToRuins.Points[len(plan.ToRuins.Points)-1]

	requireOpenLane(t, land, gate, plan.Ruins.Middle.MoveTowards(gate, -24), 1)
	requireOpenLane(t, land, plan.Ruins.Middle.MoveTowards(gate, -4.5), plan.ToLookout.Points[0], 0.6)
	requireOpenLane(t, land, gmath.Vec{X: -45}, gmath.Vec{X: -66}, 2)
}

func TestBuiltThingsStandOnDryLandAndAreSolid(t *testing.T) {
	land := load(t)
	walkedThrough := map[world.BuiltKind]bool{
		world.Bunting: true, world.Towel: true, world.RuinedCourt: true, world.Flagstones: true,
		world.StarGate: true, world.RuinedGate: true, world.RuinedTemple: true, world.MeadowGate: true,
	}

	for _, piece := range world.Pieces() {
		if height := land.Height(piece.At.X, piece.At.Y); height < world.SeaLevel+0.2 {
			t.Errorf("%+v stands at a height of %.1f m", piece, height)
		}

		if isSolid := room(land, piece.At, 0.1) < 0.1; isSolid == walkedThrough[piece.Kind] {
			t.Errorf("%+v: solid in its middle is %t", piece, isSolid)
		}

		if !world.IsBuiltOn(piece.At.X, piece.At.Y, 0.1) {
			t.Errorf("%+v claims no ground", piece)
		}
	}
}

func TestSignpostsPointAlongThePathToWhatTheyName(t *testing.T) {
	ends := map[string][]*plan.Path{
		"Beach": {plan.ToBeach}, "Meadow": {plan.ToMeadow}, "Star Gate": {plan.ToStarGate},
		"Ruins": {plan.ToRuins}, "Lookout": {plan.ToRuins, plan.ToLookout},
	}
	named := map[string]bool{}

	for _, piece := range world.Pieces() {
		for _, board := range piece.Boards {
			name := world.Landmarks()[board.Landmark].Name
			path, onward := nearestStretch(piece.At)
			named[name] = true

			if leads := ends[name]; len(leads) == 0 || leads[0] != path && leads[len(leads)-1] != path {
				onward = onward.Neg()
			}

			if forward(board.Yaw).Dot(onward) < 0.5 {
				t.Errorf("the board for %s at %v points along %v, and the way is %v", name, piece.At, forward(board.Yaw), onward)
			}
		}
	}

	if len(named) != len(world.Landmarks()) {
		t.Errorf("signposts name only %v", named)
	}
}

// nearestStretch returns the path nearest a spot, and the way that it runs there.
func nearestStretch(at gmath.Vec) (nearest *plan.Path, onward gmath.Vec) {
	least := math.Inf(1)

	for _, path := range plan.Paths() {
		for index, to := range path.Points[1:] {
			if distance := to.DistanceTo(at); distance < least {
				least, nearest, onward = distance, path, to.Sub(path.Points[index]).Normalized()
			}
		}
	}

	return nearest, onward
}

func TestThePlazaAndTheStarGateArePaved(t *testing.T) {
	for x, want := range map[float64]bool{0: true, 14: true, 17: false, -40: false, -52: true, -70: false, 9000: false} {
		if isPaved := world.ToPaving(x, 0) < 0; isPaved != want {
			t.Errorf("%v m east of the plaza: paved is %t", x, isPaved)
		}
	}
}

func TestLampsLightEveryPath(t *testing.T) {
	const longestDark = 7 // metres beyond a light's reach

	land := load(t)

	for _, path := range plan.Paths() {
		for _, at := range path.Points {
			dark := math.Inf(1)

			for _, light := range land.AppendLamplights(nil, at.X, at.Y, 30) {
				dark = min(dark, at.DistanceTo(gmath.Vec{X: light.Place.X, Y: light.Place.Z})-light.Reach)
			}

			if dark > longestDark {
				t.Errorf("%v is %.1f m from any light", at, dark)
			}
		}
	}

	if lights := land.AppendLamplights(nil, 5000, 0, 100); len(lights) > 0 {
		t.Errorf("there are lights far from home: %v", lights)
	}
}
