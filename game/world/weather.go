package world

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/ease"
)

// Weather is a kind of weather. Its number is that of the key which calls it up.
type Weather uint8

// The kinds of weather.
const (
	Clear Weather = iota
	Cloudy
	Overcast
	Rain
	Downpour
	Storm
	Snowfall
	Weathers // how many there are
)

// SpellSeconds is how long one kind of weather lasts, left alone.
const SpellSeconds = DaySeconds / 8

// The seconds in which the air goes most of the way to a change.
const (
	skyChange                 = 2.2
	soaking, drying           = 5, 22
	settlingTime, thawingTime = 9, 12
)

// String returns the weather's name, as replays report it.
func (w Weather) String() string {
	return [Weathers]string{"clear", "cloudy", "overcast", "rain", "heavy rain", "storm", "snow"}[w]
}

// Forecast returns a world's own weather at a time of its clock. Each half day has
// one course, which begins fair; the first of all stays so, to welcome a new player.
func Forecast(seed uint64, seconds float64) Weather {
	const spells = 4

	courses := [...][spells]Weather{
		{Clear, Clear, Cloudy, Clear}, {Clear, Cloudy, Cloudy, Clear}, {Cloudy, Clear, Clear, Cloudy},
		{Clear, Clear, Clear, Cloudy}, {Cloudy, Cloudy, Overcast, Cloudy}, {Clear, Cloudy, Rain, Cloudy},
		{Cloudy, Cloudy, Rain, Downpour}, {Clear, Cloudy, Storm, Rain}, {Cloudy, Overcast, Snowfall, Snowfall},
	}

	spell := int(math.Floor(seconds / SpellSeconds))
	course := floorDivide(spell, spells)

	if course == 0 {
		return courses[0][spell]
	}

	dice := newSeededDice(seed, course, math.MinInt32)

	return courses[dice.Roll(len(courses))][spell-course*spells]
}

// Air is weather as amounts from 0 to 1, which can blend.
type Air struct {
	// Cloud is how much of the sky is covered, and Gloom how dark that is.
	Cloud, Gloom float64
	Wind         float64
	Rain, Snow   float64
	// Lightning is how bright far flashes are.
	Lightning float64
	// Wet and Settled are what rain and snow have left on the ground.
	Wet, Settled float64
}

// Air returns the air after a long spell of the weather.
func (w Weather) Air() Air {
	return [Weathers]Air{
		Clear:    {Cloud: 0.14},
		Cloudy:   {Cloud: 0.48, Wind: 0.15},
		Overcast: {Cloud: 0.86, Gloom: 0.18, Wind: 0.25},
		Rain:     {Cloud: 1, Gloom: 0.34, Wind: 0.35, Rain: 0.4, Wet: 0.8},
		Downpour: {Cloud: 1, Gloom: 0.52, Wind: 0.65, Rain: 1, Wet: 1},
		Storm:    {Cloud: 1, Gloom: 1, Wind: 1, Rain: 0.85, Lightning: 1, Wet: 1},
		Snowfall: {Cloud: 1, Wind: 0.15, Snow: 1, Settled: 1},
	}[w]
}

// Approach lets so many seconds of other air pass. The ground follows what has really fallen.
func (a *Air) Approach(target Air, seconds float64) {
	follow := func(amount *float64, wanted, time float64) {
		// It slows as it nears, but does arrive.
		most := (math.Abs(wanted-*amount) + 0.05) * seconds / time
		*amount += gmath.Clamp(wanted-*amount, -most, most)
	}

	follow(&a.Cloud, target.Cloud, skyChange)
	follow(&a.Gloom, target.Gloom, skyChange)
	follow(&a.Wind, target.Wind, skyChange)
	follow(&a.Rain, target.Rain, skyChange)
	follow(&a.Snow, target.Snow, skyChange)
	follow(&a.Lightning, target.Lightning, skyChange)

	if target.Wet > a.Wet {
		follow(&a.Wet, target.Wet, soaking/max(a.Rain, 0.01))
	} else {
		follow(&a.Wet, target.Wet, drying)
	}

	if target.Settled > a.Settled {
		follow(&a.Settled, target.Settled, settlingTime/max(a.Snow, 0.01))
	} else {
		follow(&a.Settled, target.Settled, thawingTime)
	}
}

// Above returns the air as it is at a height. The weather stays beneath the tops of the lowest clouds.
func (a Air) Above(height float64) Air {
	const cloudTops, clearAir, broken = 560, 860, 0.55 // metres, and a Cloud

	left := ease.Ramp(clearAir, cloudTops, height)

	a.Cloud = gmath.Lerp(min(a.Cloud, broken), a.Cloud, left)
	a.Gloom, a.Rain, a.Snow, a.Lightning = a.Gloom*left, a.Rain*left, a.Snow*left, a.Lightning*left

	return a
}

// Stormed returns the air with a mode's own storm gathered in it, so far from 0 to 1.
// That brings no far lightning, which could be taken for the mode's, and thins what would hide the ground.
func (a Air) Stormed(share float64) Air {
	const drizzle = 0.3

	a.Cloud = gmath.Lerp(a.Cloud, 1, share)
	a.Gloom = gmath.Lerp(a.Gloom, 1, share)
	a.Wind = gmath.Lerp(a.Wind, 1, share)
	a.Rain = gmath.Lerp(a.Rain, drizzle, share*share)
	a.Snow *= 1 - share
	a.Lightning *= 1 - share

	return a
}
