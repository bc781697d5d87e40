package save

import (
	"bytes"
	"encoding/json"
	"maps"
	"strings"
)

// An object is the members of a JSON object.
type object map[string]json.RawMessage

// mergeFields applies to stored the changes that lead from before to after, field by
// field. So a field that another copy of the game changed survives, and so does one
// that this build does not know. A value that is not an object is replaced whole.
func mergeFields(stored object, before, after []byte) ([]byte, error) {
	merged, afterFields := maps.Clone(stored), fields(after)
	if merged == nil || afterFields == nil {
		return after, nil
	}

	beforeFields := fields(before)

	for name := range beforeFields {
		if afterFields[name] == nil {
			delete(merged, name)
		}
	}

	for name, value := range afterFields {
		if merged[name] == nil || !bytes.Equal(value, beforeFields[name]) {
			merged[name] = value
		}
	}

	return json.Marshal(merged)
}

// respelled gives the stored fields the names that the game knows them by. Reading
// ignores case, so a "Name" that a player typed would otherwise rival the "name" written.
func respelled(stored, known object) object {
	for typed := range stored {
		if known[typed] != nil {
			continue
		}

		for name, value := range known {
			if strings.EqualFold(typed, name) {
				delete(stored, typed)
				stored[name] = value
			}
		}
	}

	return stored
}

// fields returns the members of a JSON object, or nil for anything else.
func fields(data []byte) object {
	var members object

	if json.Unmarshal(data, &members) != nil {
		return nil
	}

	return members
}
