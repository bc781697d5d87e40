package chart

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

// Rank is a kind of place. Where names compete for room, the lower rank wins.
type Rank uint8

// The ranks.
const (
	Island Rank = iota
	Landmark
	Islet
	// Spot is anywhere else.
	Spot
)

// Shallows is the height of the sea bed above which a spot belongs to an island.
const Shallows = world.SeaLevel / 2.0 // metres

// landmarkReach is how near a landmark a spot is to take its name.
const landmarkReach = 30 // metres

// Place is somewhere that the player can pick.
type Place struct {
	Rank Rank
	// Name and Kind are for the player: "Kalaro Atoll", "Coral island".
	Name, Kind string
	// At is in metres east and south. An island's is its middle.
	At  gmath.Vec
	yaw float64
	// rough is true of a spot that was pointed at, which may be half-way up a cliff.
	rough bool
}

func islandPlace(island *world.Island) Place {
	place := Place{Rank: Island, Name: island.Name(), At: gmath.Vec{X: island.X, Y: island.Z}}
	place.Kind = [world.Biomes]string{
		world.Home: "Home island", world.Atoll: "Coral island", world.Forest: "Wooded island",
		world.Mesa: "Desert island", world.Volcano: "Island of fire", world.Ice: "Island of ice",
	}[island.Biome]

	if island.IsIslet() {
		place.Rank, place.Kind = Islet, "Islet"
	}

	return place
}

func landmarkPlace(landmark *world.Landmark) Place {
	return Place{Rank: Landmark, Name: landmark.Name, Kind: "Farshore", At: gmath.Vec{X: landmark.X, Y: landmark.Z}, yaw: landmark.Yaw}
}

// PlaceAt returns a spot, named after the landmark or the island that it is at.
func PlaceAt(land *world.Land, at gmath.Vec, yaw float64) Place {
	place := Place{Name: "Open sea", Kind: "Deep water"}

	if island, ok := land.IslandAt(at.X, at.Y); ok && island.Height(at.X, at.Y) > Shallows {
		place = islandPlace(&island)
	}

	for _, landmark := range world.Landmarks() {
		if near := landmarkPlace(&landmark); near.At.DistanceTo(at) < landmarkReach {
			place = near
		}
	}

	place.Rank, place.At, place.yaw = Spot, at, yaw

	return place
}

// Landing returns where a traveller to the place stands, and the yaw that they face.
func (p *Place) Landing(land *world.Land) (at gmath.Vec, yaw float64) {
	if p.rough {
		return footing(land, p.At)
	}

	if p.Rank != Island && p.Rank != Islet {
		return p.At, p.yaw
	}

	island, _ := land.IslandAt(p.At.X, p.At.Y)
	landing := island.Landing()

	return gmath.Vec{X: landing.X, Y: landing.Z}, landing.Yaw
}

// footing returns the nearest ground to a spot that is fit to stand on, and a yaw with a view: downhill, or north on the level.
func footing(land *world.Land, near gmath.Vec) (at gmath.Vec, yaw float64) {
	const (
		tries, spacing = 600, 2.5 // metres, in a sunflower's spiral that reaches 60
		goldenAngle    = 2.39996  // radians
		gentle         = 0.4      // metres a metre
		outlook, drop  = 15, 2    // metres
	)

	at = near

	for try := range tries {
		spot := near.Add(gmath.RadToVec(gmath.Rad(float64(try) * goldenAngle)).Mulf(spacing * math.Sqrt(float64(try))))

		if fall(land, spot, 1).Len() < 2*gentle && (try == 0 || land.Height(spot.X, spot.Y) > world.SeaLevel) {
			at = spot

			break
		}
	}

	if downhill := fall(land, at, outlook); downhill.Len() > drop {
		yaw = math.Atan2(-downhill.X, -downhill.Y)
	}

	return at, yaw
}

// fall returns how far the ground drops to the east and to the south, between points so far to each side of a spot.
func fall(land *world.Land, at gmath.Vec, reach float64) gmath.Vec {
	return gmath.Vec{
		X: land.Surface(at.X-reach, at.Y) - land.Surface(at.X+reach, at.Y),
		Y: land.Surface(at.X, at.Y-reach) - land.Surface(at.X, at.Y+reach),
	}
}

// Distance returns a length as a signpost would give it.
func Distance(metres float64) string {
	switch {
	case metres < 995:
		return fmt.Sprintf("%.0f m", math.Round(metres/10)*10)
	case metres < 9950:
		return fmt.Sprintf("%g km", math.Round(metres/100)/10)
	default:
		return fmt.Sprintf("%.0f km", metres/1000)
	}
}

// Direction returns the point of the compass nearest to an offset east and south.
func Direction(offset gmath.Vec) string {
	points := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
	eighths := int(math.Round(math.Atan2(offset.X, -offset.Y) / (math.Pi / 4)))

	return points[(eighths+len(points))%len(points)]
}
