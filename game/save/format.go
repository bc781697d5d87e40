package save

import (
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// currentFormat is the version of the envelope. Every later one must still be a JSON
// object with a greater "format", so that this build knows to leave it alone.
const currentFormat = 1

var (
	errNewer   = errors.New("saved by a newer version")
	errDamaged = errors.New("damaged")
)

// An envelope is a section's file.
type envelope struct {
	Format  int             `json:"format"`
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

func encodeFile(schema schema, data []byte) ([]byte, error) {
	file, err := json.MarshalIndent(envelope{Format: currentFormat, Version: schema.version, Data: data}, "", "  ")

	return append(file, '\n'), err
}

// decodeFile returns a file's data, upgraded to the schema's version. Its error is
// errNewer or wraps errDamaged.
func decodeFile(schema schema, file []byte) ([]byte, error) {
	var stored envelope

	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err == nil {
		err = json.Unmarshal(text, &stored)
	}

	// Unmarshal fills what it can, so a newer format is known even if its shape differs.
	if stored.Format > currentFormat || stored.Version > schema.version {
		return nil, errNewer
	}

	if err == nil {
		err = stored.upgrade(schema)
	}

	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}

	return stored.Data, nil
}

func (e *envelope) upgrade(schema schema) (err error) {
	if e.Format < 1 || e.Version < 1 || e.Data == nil {
		return errors.New(`"format", "version" or "data" is missing`)
	}

	for ; e.Version < schema.version; e.Version++ {
		if schema.upgrade == nil {
			return fmt.Errorf("version %d has no upgrade", e.Version)
		}

		if e.Data, err = schema.upgrade(e.Version, e.Data); err != nil {
			return err
		}
	}

	_, err = schema.complete(e.Data)

	return err
}
