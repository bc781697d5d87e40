package world_test

import (
	"math"
	"slices"
	"testing"

	"farshore/assets/plan"
	"farshore/game/world"
)

// tenThousandKilometres is how far out the land must be as good as at home, in metres.
const tenThousandKilometres = 1e7

// propsOf returns both layers of an island's props.
func propsOf(land *world.Land, island *world.Island) (props []world.Prop) {
	keep := func(prop world.Prop) {
		if math.Hypot(prop.X-island.X, prop.Z-island.Z) < island.Reach {
			props = append(props, prop)
		}
	}

	land.VisitProps(island.X, island.Z, island.Reach, keep)
	land.VisitUndergrowth(island.X, island.Z, island.Reach, keep)

	return props
}

// oneOfEach returns an island of each biome near a point, but home only if that is near.
func oneOfEach(land *world.Land, x, z float64) (islands []world.Island) {
	land.VisitIslands(x, z, 2*world.IslandSpacing, func(island world.Island) {
		if !island.IsIslet() && !slices.ContainsFunc(islands, func(other world.Island) bool { return other.Biome == island.Biome }) {
			islands = append(islands, island)
		}
	})

	return islands
}

func TestPropsAreFoundOnceHoweverTheMapIsDivided(t *testing.T) {
	land := load(t)

	for _, island := range append(oneOfEach(land, tenThousandKilometres, -tenThousandKilometres), oneOfEach(land, 0, 0)...) {
		for _, layer := range []func(x, z, reach float64, visit func(world.Prop)){land.VisitProps, land.VisitUndergrowth} {
			count := map[world.Prop]int{}

			layer(island.X, island.Z, 150, func(prop world.Prop) { count[prop]++ })

			for tile := range 10 * 10 {
				layer(island.X+float64(tile%10*30-135), island.Z+float64(tile/10*30-135), 15, func(prop world.Prop) { count[prop] += 10 })
			}

			for prop, seen := range count {
				if height := land.Height(prop.X, prop.Z); seen != 11 || height != prop.Y {
					t.Fatalf("%+v, on ground at %v m, is found %d times whole and %d times by tiles", prop, height, seen%10, seen/10)
				}
			}

			if len(count) == 0 {
				t.Errorf("the middle of %s is bare", island.Name())
			}
		}
	}
}

func TestEachBiomeHasItsOwnPropsAndEveryKindIsSomewhere(t *testing.T) {
	land := load(t)
	found := map[world.PropKind][]world.Biome{}

	for _, island := range oneOfEach(land, 0, 0) {
		for _, prop := range propsOf(land, &island) {
			if !slices.Contains(found[prop.Kind], island.Biome) {
				found[prop.Kind] = append(found[prop.Kind], island.Biome)
			}
		}
	}

	if len(found) != int(world.PropKinds) {
		t.Errorf("%d of %d kinds are found", len(found), world.PropKinds)
	}

	for kind, biome := range map[world.PropKind]world.Biome{
		world.BlossomTree: world.Home, world.Toadstool: world.Forest, world.Saguaro: world.Mesa, world.Basalt: world.Volcano, world.SnowyFir: world.Ice,
	} {
		if !slices.Equal(found[kind], []world.Biome{biome}) {
			t.Errorf("kind %d is found on %v, want only on %v", kind, found[kind], biome)
		}
	}
}

func TestNothingGrowsOnPathsLavaOrSitesOrInTheWrongElement(t *testing.T) {
	land := load(t)

	for _, island := range oneOfEach(land, 0, 0) {
		for _, prop := range propsOf(land, &island) {
			form := prop.Kind.Form()
			isSeaLife := prop.Kind == world.SeaGrass || prop.Kind == world.Coral || prop.Kind == world.Sponge

			switch {
			case island.Soil(prop.X, prop.Z).ToPath < plan.PathHalfWidth+form.Radius*prop.Scale:
				t.Fatalf("%+v is on a path, or in lava", prop)
			case world.ToSite(prop.X, prop.Z) < 0 || world.IsBuiltOn(prop.X, prop.Z, 0.5):
				t.Fatalf("%+v is on a site", prop)
			case isSeaLife && prop.Y+form.Height*prop.Scale > world.SeaLevel:
				t.Fatalf("%+v sticks out of the sea", prop)
			case form.CrownRadius > 0 && prop.Y < world.SeaLevel+0.3:
				t.Fatalf("the tree %+v stands in the sea", prop)
			}
		}
	}
}

func TestTreesStandWhereTheGroundIsDarkenedForThem(t *testing.T) {
	land := load(t)
	home, _ := land.IslandAt(0, 0)

	var wooded, open int

	land.VisitProps(0, 0, 640, func(prop world.Prop) {
		switch woods := home.Soil(prop.X, prop.Z).Woods; {
		case prop.Kind.Form().CrownRadius == 0:
		case woods > 0.5:
			wooded++
		default:
			open++
		}
	})

	if open == 0 || wooded < 2*open {
		t.Errorf("%d trees stand in the woods, and %d outside", wooded, open)
	}
}

func TestSolidPropsHaveTopsAndCrownsAndRoomBetweenThem(t *testing.T) {
	const bodyWidth = 0.8 // metres

	land := load(t)

	for _, island := range oneOfEach(land, tenThousandKilometres, 0) {
		obstacles := land.AppendObstacles(nil, island.X, island.Z+island.Radius/2, 120)
		if len(obstacles) == 0 {
			t.Errorf("nothing is solid on %s", island.Name())
		}

		for index, one := range obstacles {
			foot := land.Height(one.X, one.Z)
			if one.Top < foot+0.5 || one.CrownRadius > 0 && (one.CrownHeight > one.Top || one.CrownHeight-one.CrownRadius < foot+1) {
				t.Fatalf("%+v stands on ground at %v", one, foot)
			}

			for _, other := range obstacles[:index] {
				if math.Hypot(one.X-other.X, one.Z-other.Z) < one.Radius+other.Radius+bodyWidth {
					t.Fatalf("a body would stick between %+v and %+v", one, other)
				}
			}
		}
	}
}

func TestWhoeverArrivesHasOpenGroundAhead(t *testing.T) {
	land := load(t)

	requireOpen := func(landmark world.Landmark, metres float64) {
		for ahead := -6.0; ahead <= metres; ahead++ {
			land.VisitProps(landmark.X-ahead*math.Sin(landmark.Yaw), landmark.Z-ahead*math.Cos(landmark.Yaw), 3, func(prop world.Prop) {
				t.Fatalf("%+v is %v m ahead of %+v", prop, ahead, landmark)
			})
		}
	}

	for _, landmark := range world.Landmarks() {
		requireOpen(landmark, 40)
	}

	for _, east := range []float64{0, tenThousandKilometres} {
		land.VisitIslands(east, 0, 4*world.IslandSpacing, func(island world.Island) { requireOpen(island.Landing(), 6) })
	}
}

func TestHomesPropsAreTheSameInEveryWorld(t *testing.T) {
	land := load(t)
	home, _ := land.IslandAt(0, 0)
	home.Reach = 300

	if props := propsOf(land, &home); len(props) == 0 || !slices.Equal(props, propsOf(land.WithSeed(99), &home)) {
		t.Errorf("home's %d props change with the seed", len(props))
	}
}

func BenchmarkObstaclesRoundABody(b *testing.B) {
	land, err := world.Load()
	if err != nil {
		b.Fatal(err)
	}

	for _, island := range oneOfEach(land, 0, 0) {
		b.Run(island.Biome.String(), func(b *testing.B) {
			var obstacles []world.Obstacle

			for b.Loop() {
				obstacles = land.AppendObstacles(obstacles[:0], island.X+100, island.Z+100, 24)
			}
		})
	}
}
