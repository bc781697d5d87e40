package assets

import (
	"embed"
	"strings"
)

// DefaultCharacter is the id of the character that stands in for an unknown one.
const DefaultCharacter = "01"

const (
	characterFolder    = "characters"
	characterExtension = ".glb"
)

//go:embed characters/*.glb
var characters embed.FS

// CharacterIDs returns the ids of the built-in characters, in order.
func CharacterIDs() []string {
	entries, _ := characters.ReadDir(characterFolder) // the compiler has checked that it is there
	ids := make([]string, len(entries))

	for index, entry := range entries {
		ids[index] = strings.TrimSuffix(entry.Name(), characterExtension)
	}

	return ids
}

// Character returns the GLB file of a built-in character, and whether there is one with that id.
func Character(id string) ([]byte, bool) {
	data, err := characters.ReadFile(characterFolder + "/" + id + characterExtension)

	return data, err == nil
}
