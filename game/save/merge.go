package save

import (
	"bytes"
	"encoding/json"
)

// mergeFields applies to stored the changes that lead from before to after, field by
// field. So a field that another copy of the game changed survives, and so does one
// that this build does not know. A value that is not an object is replaced whole.
func mergeFields(stored, before, after []byte) ([]byte, error) {
	merged, afterFields := fields(stored), fields(after)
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

// fields returns the members of a JSON object, or nil for anything else.
func fields(data []byte) map[string]json.RawMessage {
	var members map[string]json.RawMessage

	if json.Unmarshal(data, &members) != nil {
		return nil
	}

	return members
}
