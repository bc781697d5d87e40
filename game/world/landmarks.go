package world

import (
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
)

// Landmark is a named place, with a spot to stand on that has open ground or a view ahead.
type Landmark struct {
	// ID names it in links and replays. The islands' landings have none.
	ID   string
	Name string
	X, Z float64
	// Yaw is the way to face: 0 is north, and it grows to the left.
	Yaw float64
}

// Landmarks returns the named places of the home island, the plaza first.
func Landmarks() [6]Landmark {
	return [...]Landmark{
		{ID: "plaza", Name: "Plaza"},
		{ID: "beach", Name: "Beach", X: plan.Beach.X, Z: plan.Beach.Y, Yaw: -math.Pi / 2},
		{ID: "meadow", Name: "Meadow", Z: 96, Yaw: math.Pi},
		{ID: "stargate", Name: "Star Gate", X: -42, Yaw: math.Pi / 2},
		{ID: "ruins", Name: "Ruins", X: -116, Z: -150, Yaw: 0.64},
		{ID: "lookout", Name: "Lookout", X: plan.Lookout.Middle.X + 3.9, Z: plan.Lookout.Middle.Y + 3.5, Yaw: -2.3},
	}
}

// Start returns the spot of the landmark with an id, and the yaw to face there.
func Start(id string) (x, z, yaw float64, ok bool) {
	for _, landmark := range Landmarks() {
		if landmark.ID == id {
			return landmark.X, landmark.Z, landmark.Yaw, true
		}
	}

	return 0, 0, 0, false
}

// Name returns what the island is called.
func (i *Island) Name() string {
	if i.Biome == Home {
		return "Farshore"
	}

	openings := [...]string{"Ka", "Lo", "Mi", "Sa", "Te", "Vo", "Na", "Pe", "Ori", "Ela", "Hu", "Ze", "Bri", "Co", "Ya", "Isa"}
	middles := [...]string{"la", "mo", "ri", "ne", "va", "lu", "shi", "to", "", "", ""}
	endings := [...]string{"na", "ro", "ki", "mar", "lis", "va", "ren", "po", "dai", "mu", "sel", "tha"}
	kinds := [Biomes][2]string{
		Atoll: {"Atoll", "Cay"}, Forest: {"Forest", "Holm"}, Mesa: {"Mesa", "Butte"}, Volcano: {"Volcano", "Rock"}, Ice: {"Glacier", "Berg"},
	}

	dice := i.Dice(i.Berth.Z, ^i.Berth.X)

	return strings.Join([]string{
		openings[dice.Roll(len(openings))], middles[dice.Roll(len(middles))], endings[dice.Roll(len(endings))],
		" ", kinds[i.Biome][i.Berth.X&1],
	}, "")
}

// landingBearings is how many ways from an island's middle its landing may lie.
const landingBearings = 24

// Landing returns a spot on a gentle beach of the island, facing inland. It looks on the
// south side first, where the sun is. It takes about a millisecond.
func (i *Island) Landing() Landmark {
	const turn = 5 * 2 * math.Pi / landingBearings // radians between one try and the next, which visits them all

	if i.Biome == Home {
		return Landmarks()[0]
	}

	best, gentlest := Landmark{Name: i.Name(), X: i.X, Z: i.Z}, math.Inf(1)

	for try := 0; try < landingBearings && gentlest > 0.3; try++ {
		yaw := math.Remainder(float64(try)*turn, 2*math.Pi)

		if spot, steepest := i.beachFacing(yaw); steepest < gentlest {
			best.X, best.Z, best.Yaw, gentlest = spot.X, spot.Y, yaw, steepest
		}
	}

	return best
}

// beachFacing comes in from the sea along a yaw. It returns the first dry spot, and the steepest grade near it.
func (i *Island) beachFacing(yaw float64) (spot gmath.Vec, steepest float64) {
	const stride, strides, dry = 4, 4, SeaLevel + 1 // metres, count, metres
	const crag = 0.55                               // metres in a metre

	sin, cos := math.Sincos(yaw)

	for out := i.Reach; out > 0; out -= stride {
		spot = gmath.Vec{X: i.X + sin*out, Y: i.Z + cos*out}
		if i.Height(spot.X, spot.Y) < dry {
			continue
		}

		for ahead := -1; ahead < strides; ahead++ {
			from, to := float64(ahead*stride), float64((ahead+1)*stride)
			rise := i.Height(spot.X-sin*to, spot.Y-cos*to) - i.Height(spot.X-sin*from, spot.Y-cos*from)
			steepest = max(steepest, math.Abs(rise)/stride)
		}

		// Where every beach has a crag behind it, the gentlest is the one that is level underfoot.
		_, underfoot := i.Slope(spot.X, spot.Y)

		return spot, max(min(steepest, crag), underfoot)
	}

	return spot, math.Inf(1)
}
