package game

import (
	"fmt"
	"path/filepath"
	"strings"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/assets/roster"
	"farshore/game/sim"
)

// Character is one that the stage can load.
type Character struct {
	sim.Character

	// Load runs as a job.
	Load func(pause func()) (*model.Character, error)
}

// BuiltIn returns the built-in character with an id.
func BuiltIn(id string) Character {
	known := sim.Character{ID: id}

	for _, member := range roster.Members() {
		if member.ID == id {
			known.Title = member.Name
		}
	}

	return Character{
		Character: known,
		Load: func(pause func()) (*model.Character, error) {
			data, ok := assets.Character(id)
			if !ok {
				return nil, fmt.Errorf("there is no character %q", id)
			}

			return model.Load(data, nil, pause)
		},
	}
}

// FromFile returns the character in a glTF file. Its id and title have the file's name, but not its folder.
func FromFile(path string) Character {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))

	return Character{
		Character: sim.FileCharacter(name),
		Load: func(pause func()) (*model.Character, error) {
			character, err := model.Open(path, pause)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}

			return character, nil
		},
	}
}

// Loaded returns a character that is already in memory.
func Loaded(known sim.Character, loaded *model.Character) Character {
	return Character{Character: known, Load: func(func()) (*model.Character, error) { return loaded, nil }}
}

// Cast is the characters in one game.
type Cast []Character

// BuiltInCast returns every built-in character.
func BuiltInCast() (cast Cast) {
	for _, id := range assets.CharacterIDs() {
		cast = append(cast, BuiltIn(id))
	}

	return cast
}

// Roster returns the cast as the simulation knows it.
func (c Cast) Roster() (known []sim.Character) {
	for _, character := range c {
		known = append(known, character.Character)
	}

	return known
}
