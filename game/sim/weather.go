package sim

import (
	"farshore/game/world"
	"farshore/input"
)

// weatherKeys is the keys that each choose a weather.
const weatherKeys input.Keys = (1<<input.WeatherKeys - 1) << input.Weather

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

	return s.sky.air.Stormed(gloom).Above(s.player.Place.Y)
}

func (s *Sim) pressWeather(keys input.Keys) {
	for weather := range world.Weathers {
		if keys.Has(input.Weather + input.Key(weather)) {
			s.chooseWeather(weather)
		}
	}

	// The settings have a row that says as much.
	if s.Screen() != ScreenSettings {
		s.Reply("Weather: " + s.sky.chosen.String())
	}
}

// turnWeather goes through the menu's choices: every weather, and then the world's own.
func (s *Sim) turnWeather(by int) {
	const choices = int(world.Weathers) + 1

	present := world.Weathers
	if s.sky.isChosen {
		present = s.sky.chosen
	}

	s.chooseWeather(world.Weather((int(present) + by + choices) % choices))
}

// chooseWeather takes [world.Weathers] for the world's own.
func (s *Sim) chooseWeather(weather world.Weather) {
	s.sky.chosen, s.sky.isChosen = weather, weather < world.Weathers
	s.hints.learn(input.KeysOf(input.Weather))
}

func (s *sky) choiceTitle() string {
	if !s.isChosen {
		return "Auto"
	}

	return [world.Weathers]string{"Clear", "Cloudy", "Overcast", "Rain", "Heavy rain", "Storm", "Snow"}[s.chosen]
}
