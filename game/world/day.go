package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
)

// DaySeconds is how long a day and its night last. A world's clock is 0 at a sunrise.
const DaySeconds = 20 * 60

// sunShare is how much of that the sun is up for.
const sunShare = 0.68

// Times of day, in seconds of a world's clock.
const (
	Morning  = 0.2 * DaySeconds
	Sunset   = sunShare * DaySeconds
	Midnight = (1 + sunShare) / 2 * DaySeconds
)

// The sun keeps to the way that it has in a northern summer, so that it sets behind the ridge.
const (
	latitude    = 48 * math.Pi / 180
	declination = 22 * math.Pi / 180
)

// Hour is the sky's state at a time of day.
type Hour struct {
	// Sun and Moon are their directions. One of them is below the horizon.
	Sun, Moon mgl64.Vec3
	// Passage is that of the one which is up; see [SkyWay].
	Passage float64
	// Night is 0 by day and 1 once it is dark enough for lamps.
	Night float64
}

// HourAt returns the hour at a time of a world's clock.
func HourAt(seconds float64) Hour {
	// Both slow near the horizon, for a longer dusk and moonrise. The moon has less time for its way, and slows more.
	const sunLingering, moonLingering = 0.045, 0.11

	share := seconds/DaySeconds - math.Floor(seconds/DaySeconds)
	hour := Hour{Passage: share / sunShare}

	if share < sunShare {
		hour.Passage -= sunLingering * math.Sin(2*math.Pi*hour.Passage)
		hour.Sun, hour.Moon = SkyWay(hour.Passage), mgl64.Vec3{0, -1, 0}
	} else {
		night := (share - sunShare) / (1 - sunShare)
		hour.Passage = night - moonLingering*math.Sin(2*math.Pi*night)
		hour.Sun, hour.Moon = SkyWay(1+night*(math.Pi/halfDay()-1)), SkyWay(hour.Passage)
	}

	hour.Night = ease.Ramp(0.09, -0.05, hour.Sun.Y())

	return hour
}

// SkyWay returns the direction of the sun, or at night the moon. Its passage is 0
// as it rises in the north-east, 0.5 high in the south, and 1 as it sets in the north-west.
func SkyWay(passage float64) mgl64.Vec3 {
	westward, overhead := math.Sincos((2*passage - 1) * halfDay())
	northward, round := math.Sincos(declination)
	sin, cos := math.Sincos(latitude)

	return mgl64.Vec3{-round * westward, round*overhead*cos + northward*sin, round*overhead*sin - northward*cos}
}

// halfDay returns the angle that the sun turns through from its rising to noon.
func halfDay() float64 {
	return math.Acos(-math.Tan(latitude) * math.Tan(declination))
}
