package replay

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"farshore/game/mode"
	"farshore/game/sim"
)

// State is the result of a replay. Its JSON form is a contract: see docs/replays.md.
type State struct {
	Player  Player     `json:"player"`
	Camera  string     `json:"camera"`
	Weather string     `json:"weather"`
	Area    [2]int     `json:"area"`
	Blocks  int        `json:"blocks"`
	Screen  sim.Screen `json:"screen"`

	// Modes each add a field of their own name.
	Modes []ModeState `json:"-"`
}

// Player is where the player is, in metres and radians, and how they are.
type Player struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Z      float64 `json:"z"`
	Yaw    float64 `json:"yaw"`
	Move   string  `json:"move"`
	Health int     `json:"health"`
	Jumps  int     `json:"jumps"`
}

// ModeState is one mode's part of the result.
type ModeState struct {
	Name   string
	Report mode.Report
}

// StateOf returns a game's present state.
func StateOf(game *sim.Sim) State {
	body := game.Player()
	area := body.Place.Area()

	state := State{
		Player: Player{
			X: tidy(body.Place.X), Y: tidy(body.Place.Y), Z: tidy(body.Place.Z), Yaw: tidy(body.Yaw),
			Move: body.Move.String(), Health: body.Health, Jumps: body.Jumps,
		},
		Camera: "follow", Weather: game.Weather().String(), Area: [2]int{area.X, area.Z}, Screen: game.Screen(),
	}

	if game.Camera().Selfie {
		state.Camera = "selfie"
	}

	for name, built := range game.Modes() {
		state.Modes = append(state.Modes, ModeState{Name: name, Report: built.Report()})
	}

	return state
}

// tidy rounds to a millionth, which hides the noise of sines, and never gives -0.
func tidy(value float64) float64 {
	return math.Round(value*1e6)/1e6 + 0
}

// MarshalJSON writes one object, with the modes' fields last.
func (s State) MarshalJSON() ([]byte, error) {
	type plain State

	object, err := json.Marshal(plain(s))
	if err != nil {
		return nil, err
	}

	for _, built := range s.Modes {
		report, err := json.Marshal(built.Report)
		if err != nil {
			return nil, err
		}

		object = fmt.Appendf(object[:len(object)-1], ",%q:%s}", built.Name, report)
	}

	return object, nil
}

// String describes the state to people, in several lines with no final line break.
func (s State) String() string {
	player := s.Player
	lines := []string{
		fmt.Sprintf("player   at (%.2f, %.2f, %.2f), yaw %.2f, %s", player.X, player.Y, player.Z, player.Yaw, player.Move),
		fmt.Sprintf("health   %d", player.Health),
		fmt.Sprintf("jumps    %d", player.Jumps),
		fmt.Sprintf("camera   %s", s.Camera),
		fmt.Sprintf("weather  %s", s.Weather),
		fmt.Sprintf("area     (%d, %d)", s.Area[0], s.Area[1]),
		fmt.Sprintf("blocks   %d", s.Blocks),
		fmt.Sprintf("screen   %s", s.Screen),
	}

	for _, built := range s.Modes {
		lines = append(lines, fmt.Sprintf("%-8s %s", built.Name, built.Report))
	}

	return strings.Join(lines, "\n")
}
