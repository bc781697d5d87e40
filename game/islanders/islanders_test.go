package islanders_test

import (
	"math"
	"sync"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/avatar"
	"farshore/assets/plan"
	"farshore/game/actor"
	"farshore/game/islanders"
	"farshore/game/world"
)

var loadLand = sync.OnceValues(world.Load)

// island is the islanders, and a player whom the test moves.
type island struct {
	*islanders.Folk

	land     *world.Land
	ground   *actor.Ground
	player   actor.Body
	visitors islanders.Visitors
}

// visit puts the player at a landmark.
func visit(t testing.TB, landmark string, seed int64) *island {
	t.Helper()

	land, err := loadLand()
	if err != nil {
		t.Fatal(err)
	}

	x, z, yaw, _ := world.Start(landmark)
	i := &island{land: land, ground: actor.NewGround(land)}
	i.Folk = islanders.New(land, i.ground, seed)
	i.player = actor.NewBody(i.ground, gmath.Vec{X: x, Y: z}, yaw)

	return i
}

func (i *island) step(intent actor.Intent) {
	i.player.Step(i.ground, intent)
	i.visitors.Player = i.player.Pose
	i.Step(&i.visitors)
}

func (i *island) wait(seconds float64) {
	for range actor.Steps(seconds) {
		i.step(actor.Intent{})
	}
}

// within counts the islanders to be seen within so many metres of a spot.
func (i *island) within(metres float64, spot gmath.Vec) (count int) {
	for index := range i.All() {
		if one := &i.All()[index]; one.IsAbout() && one.Body().Spot().DistanceTo(spot) < metres {
			count++
		}
	}

	return count
}

// findSitter waits for an islander near the player to have sat down alone.
func (i *island) findSitter(t *testing.T) *islanders.Islander {
	t.Helper()

	for range 600 {
		i.wait(0.5)

		for index := range i.All() {
			one := &i.All()[index]

			if one.Pastime() == islanders.Sitting && one.Body().MoveTime > 1 && actor.Apart(one.Body().Place, i.player.Place) < 40 &&
				i.within(7, one.Body().Spot()) == 1 {
				return one
			}
		}
	}

	t.Fatal("nobody sat down alone")

	return nil
}

func TestFiftyIslandersHaveTheirOwnLooksAndNames(t *testing.T) {
	looks, names := map[avatar.Look]bool{}, map[string]bool{}
	plaza := visit(t, "plaza", 1)

	for index := range plaza.All() {
		looks[islanders.Look(index)], names[plaza.All()[index].Name()] = true, true
	}

	if len(looks) != 50 || len(names) != 50 || names[""] {
		t.Errorf("there are %d looks and %d names", len(looks), len(names))
	}
}

func TestASeedGivesTheSameLivesAgain(t *testing.T) {
	poseAfterAMinute := func(seed int64) actor.Pose {
		plaza := visit(t, "plaza", seed)
		plaza.wait(60)

		return plaza.All()[3].Body().Pose
	}

	if first := poseAfterAMinute(7); first != poseAfterAMinute(7) || first == poseAfterAMinute(8) {
		t.Error("a life does not follow from the seed alone")
	}
}

// watch checks what a player could see of the islanders, ten times a second.
type watch struct {
	*island

	t         *testing.T
	obstacles []world.Obstacle
	// Each islander was last at anchors so many seconds ago, and has not been 3 m from there since.
	anchors  [islanders.Count]gmath.Vec
	lingered [islanders.Count]float64
	seen     map[islanders.Pastime]bool
}

func (w *watch) look(closely bool) {
	const longestStay = 180 // seconds

	for index := range w.All() {
		one := &w.All()[index]
		spot := one.Body().Spot()

		if spot.DistanceTo(w.player.Spot()) > islanders.Sight-1 {
			continue
		}

		if w.lingered[index] += 0.1; spot.DistanceTo(w.anchors[index]) > 3 {
			w.anchors[index], w.lingered[index] = spot, 0
		}

		w.seen[one.Pastime()] = true

		switch {
		case w.lingered[index] > longestStay:
			w.t.Fatalf("%s is stuck at %v, at pastime %d", one.Name(), spot, one.Pastime())
		case w.within(2*actor.Radius, spot) > 1:
			w.t.Fatalf("%s has bumped into another at %v", one.Name(), spot)
		case math.Abs(spot.X) < 9.5 && math.Abs(spot.Y) < 0.7, spot.DistanceTo(gmath.Vec{Y: 3}) < 9:
			w.t.Fatalf("%s is in the way of the start screen, at %v", one.Name(), spot)
		case closely:
			w.lookAtFeet(one)
		}
	}
}

func (w *watch) lookAtFeet(one *islanders.Islander) {
	spot := one.Body().Spot()
	height := w.land.Height(spot.X, spot.Y)
	grade := math.Hypot(w.land.Height(spot.X+1, spot.Y)-height, w.land.Height(spot.X, spot.Y+1)-height)

	if grade > 0.8 && plan.ToPath(spot) > plan.PathHalfWidth+0.5 {
		w.t.Fatalf("%s is on a cliff of grade %.2f at %v", one.Name(), grade, spot)
	}

	stopped := 0

	for index := range w.All() {
		if other := w.All()[index].Body(); other.Move == actor.Idle && other.Spot().DistanceTo(spot) < 3 {
			stopped++
		}
	}

	if stopped > 5 {
		w.t.Fatalf("there is a pile-up at %v", spot)
	}

	w.obstacles = w.land.AppendObstacles(w.obstacles[:0], spot.X, spot.Y, 1)

	for _, obstacle := range w.obstacles {
		if spot.DistanceTo(gmath.Vec{X: obstacle.X, Y: obstacle.Z}) < obstacle.Radius+actor.Radius-0.01 {
			w.t.Fatalf("%s is in an obstacle at %v", one.Name(), spot)
		}
	}
}

func TestForHoursEveryPlaceIsLivedInAndNobodyIsStuckBumpedOrOnACliff(t *testing.T) {
	const minutes = 20 // at each of six landmarks

	for seed, landmark := range world.Landmarks() {
		t.Run(landmark.ID, func(t *testing.T) {
			w := watch{island: visit(t, landmark.ID, int64(seed)), t: t, seen: map[islanders.Pastime]bool{}}

			for tenth := range minutes * 600 {
				w.wait(0.1)
				w.look(tenth%20 == 0)

				if w.within(45, w.player.Spot()) < 2 {
					t.Fatalf("the place is deserted after %d s", tenth/10)
				}
			}

			for _, pastime := range []islanders.Pastime{islanders.Strolling, islanders.Sitting, islanders.Dancing, islanders.Chatting} {
				if !w.seen[pastime] {
					t.Errorf("nobody took up pastime %d", pastime)
				}
			}
		})
	}
}

func TestAfterAStormHasChasedThemAboutTheyFindTheirWayHome(t *testing.T) {
	var dice gmath.Rand

	dice.SetSeed(1)

	for seed, landmark := range world.Landmarks() {
		w := watch{island: visit(t, landmark.ID, int64(seed)), t: t, seen: map[islanders.Pastime]bool{}}
		home := w.player.Spot()
		w.visitors.Storm = true

		for range 30 {
			way := actor.Forward(dice.FloatRange(-math.Pi, math.Pi)).Add(home.Sub(w.player.Spot()).Mulf(0.03))

			for range actor.Steps(2) {
				w.step(actor.Intent{Direction: way, Run: true})
			}
		}

		w.visitors.Storm = false
		w.player.Stand(w.ground, home, 0)
		w.wait(5)

		for tenth := range 2400 {
			w.wait(0.1)
			w.look(tenth%20 == 0)
		}

		if back := w.within(30, home); back < 2 {
			t.Errorf("%d came back to the %s", back, landmark.ID)
		}
	}
}

func TestSomeoneWalksEachPathFromEndToEnd(t *testing.T) {
	const near = 7 // metres

	for _, path := range plan.Paths() {
		place := visit(t, "plaza", 1)
		place.player.Stand(place.ground, path.Points[len(path.Points)/2].Add(gmath.Vec{X: 5, Y: 5}), 0)

		var atStart, atEnd [islanders.Count]bool

		walked := false

		for second := 0; second < 1800 && !walked; second++ {
			place.wait(1)

			for index := range place.All() {
				spot := place.All()[index].Body().Spot()
				atStart[index] = atStart[index] || spot.DistanceTo(path.Points[0]) < near
				atEnd[index] = atEnd[index] || spot.DistanceTo(path.Points[len(path.Points)-1]) < near
				walked = walked || atStart[index] && atEnd[index]
			}
		}

		if !walked {
			t.Errorf("in half an hour nobody walked the path from %v", path.Points[0])
		}
	}
}

func TestAFewSwimInTheBayAndComeBack(t *testing.T) {
	beach := visit(t, "beach", 1)
	swam, returned := map[int]bool{}, map[int]bool{}

	for range 600 {
		beach.wait(1)

		for index := range beach.All() {
			body := beach.All()[index].Body()

			if body.Move == actor.Swim {
				swam[index] = true
			} else if swam[index] && body.Place.Y > world.SeaLevel {
				returned[index] = true
			}
		}
	}

	if len(returned) < 3 {
		t.Errorf("in ten minutes %d swam, and %d came back", len(swam), len(returned))
	}
}

func TestThoseOutsideTheNineAreasRest(t *testing.T) {
	plaza := visit(t, "plaza", 1)
	plaza.player.Stand(plaza.ground, gmath.Vec{X: 3000}, 0)
	plaza.wait(1)

	before := plaza.All()[0].Body().Pose
	plaza.wait(60)

	if plaza.All()[0].Body().Pose != before || plaza.within(math.Inf(1), gmath.Vec{}) > 0 {
		t.Error("life goes on with the player 3 km away")
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	plaza := visit(t, "plaza", 1)
	plaza.wait(1)

	if allocations := testing.AllocsPerRun(1, func() { plaza.wait(60) }); allocations != 0 {
		t.Errorf("a minute allocates %g times", allocations)
	}
}

func BenchmarkStep(b *testing.B) {
	plaza := visit(b, "plaza", 1)

	for b.Loop() {
		plaza.step(actor.Intent{})
	}
}

func BenchmarkNew(b *testing.B) {
	land := visit(b, "plaza", 1).land

	for b.Loop() {
		islanders.New(land, actor.NewGround(land), 1)
	}
}
