package hub

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"farshore/netplay/wire"
)

// storageTimeout bounds a wait for the backbone that holds a player up.
const storageTimeout = 5 * time.Second

// errUnchanged is how a change says that there is nothing to write.
var errUnchanged = errors.New("the record is as it should be")

// shelved is where a record of one type is kept, as JSON.
type shelved[T any] struct {
	backbone Backbone
	shelf    Shelf
	key      string
}

// load returns the zero value and revision for a record that is not there.
func (s shelved[T]) load(ctx context.Context) (value T, revision uint64, err error) {
	record, err := s.backbone.Get(ctx, s.shelf, s.key)
	if err != nil || record.Revision == 0 {
		return value, 0, err
	}

	if err := json.Unmarshal(record.Value, &value); err != nil {
		return value, 0, fmt.Errorf("a record on the shelf %q is damaged: %w", s.shelf, err)
	}

	return value, record.Revision, nil
}

func (s shelved[T]) put(ctx context.Context, value *T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}

	return s.backbone.Put(ctx, s.shelf, s.key, data)
}

// change edits the record, again and again until no other writer has come between.
func (s shelved[T]) change(ctx context.Context, edit func(value *T, isNew bool) error) (value T, revision uint64, err error) {
	for {
		if value, revision, err = s.load(ctx); err != nil {
			return value, 0, err
		}

		if err := edit(&value, revision == 0); errors.Is(err, errUnchanged) {
			return value, revision, nil
		} else if err != nil {
			return value, 0, err
		}

		data, err := json.Marshal(&value)
		if err != nil {
			return value, 0, err
		}

		if revision, err = s.backbone.Swap(ctx, s.shelf, s.key, data, revision); !errors.Is(err, ErrChanged) {
			return value, revision, err
		}
	}
}

func keyOf(player wire.PlayerID) string {
	return fmt.Sprintf("%016x", uint64(player))
}
