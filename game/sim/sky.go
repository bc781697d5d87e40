package sim

import (
	"farshore/game/actor"
	"farshore/game/world"
)

// sky is the world's clock, and the weather as this player has it.
type sky struct {
	// clock is in the seconds that [world.HourAt] takes, as of the last step.
	clock float64
	// chosen takes the place of the world's own weather if isChosen.
	chosen   world.Weather
	isChosen bool
	air      world.Air
}

func newSky() sky {
	return sky{clock: world.Morning, air: world.Clear.Air()}
}

func (s *Sim) stepSky() {
	s.sky.clock += actor.StepSeconds
	s.sky.air.Approach(s.Weather().Air(), actor.StepSeconds)
	s.ground.SetSea(world.SeaAt(s.sky.clock, s.Air().Wind))
}

// SetSky puts the world's clock at a time, with a weather of the player's choice that has long set in.
func (s *Sim) SetSky(clock float64, weather world.Weather) {
	s.sky = sky{clock: clock, chosen: weather, isChosen: true, air: weather.Air()}
}

// Clock returns the world's clock to draw by, which gives the hour, the waves and the clouds.
func (s *Sim) Clock() float64 {
	return s.sky.clock + (s.Alpha()-1)*actor.StepSeconds
}

// Weather returns the weather that the air is coming to.
func (s *Sim) Weather() world.Weather {
	if s.sky.isChosen {
		return s.sky.chosen
	}

	return world.Forecast(s.Land().Seed(), s.sky.clock)
}

// Air returns the weather's present amounts, with any mode's storm.
func (s *Sim) Air() world.Air {
	gloom := 0.0
	for _, offered := range s.modes {
		gloom = max(gloom, offered.Gloom())
	}

	return s.sky.air.Stormed(gloom)
}
