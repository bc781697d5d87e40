package hub

import (
	"context"
	"time"
)

const (
	// nap is how long a world may stand empty and keep its time, as when its one player reloads or its hub restarts.
	nap = time.Minute

	// vigilInterval is how often a hub with players says that the world is awake.
	vigilInterval = nap / 3
)

// day is the record of what time it is in every room, in milliseconds from 1970.
type day struct {
	Dawn  int64 `json:"dawn"`
	Awake int64 `json:"awake"` // when a player was last known to be there
}

// wake returns the dawn, which it first moves to make it morning if the world has stood empty.
func (h *Hub) wake(ctx context.Context) (time.Duration, error) {
	if h.options.Morning == 0 {
		return h.options.Dawn, nil
	}

	now := h.clock()

	today, _, err := shelved[day]{h.backbone, shelfHub, "day"}.change(ctx, func(today *day, isNew bool) error {
		slept := now - time.Duration(today.Awake)*time.Millisecond

		if isNew || slept > nap+vigilInterval && h.Stats().Players == 0 {
			today.Dawn = (now - h.options.Morning).Milliseconds()
		} else if slept < vigilInterval/2 {
			return errUnchanged
		}

		today.Awake = now.Milliseconds()

		return nil
	})

	// A full disk is no reason to keep anyone out.
	if today.Dawn != 0 {
		err = nil
	}

	return time.Duration(today.Dawn) * time.Millisecond, err
}

// keepVigil holds the time of day for as long as the hub has players.
func (h *Hub) keepVigil() {
	for {
		select {
		case <-h.closing.Done():
			return
		case <-time.After(vigilInterval):
		}

		if h.Stats().Players > 0 {
			ctx, cancel := context.WithTimeout(h.closing, storageTimeout)
			_, _ = h.wake(ctx) // The next try is soon enough.

			cancel()
		}
	}
}
