package assets

import (
	"bytes"
	"encoding/json"
)

// glbJSONOffset is where a GLB file's JSON begins, after its header and its first chunk's.
const glbJSONOffset = 20

// CharacterTitle returns what a built-in character is called: the name of its file's scene.
func CharacterTitle(id string) string {
	var document struct {
		Scenes []struct{ Name string }
	}

	data, ok := Character(id)
	if !ok || json.NewDecoder(bytes.NewReader(data[glbJSONOffset:])).Decode(&document) != nil || len(document.Scenes) == 0 {
		return ""
	}

	return document.Scenes[0].Name
}
