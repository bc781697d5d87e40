package hub

import (
	"context"
	"errors"
	"time"

	"farshore/netplay/wire"
)

const (
	// maxErrands is how many of one client's may wait.
	maxErrands = 32

	// errandTimeout outlasts a cluster's election of a leader, which takes up to nine seconds.
	errandTimeout = 15 * time.Second
)

// errand is work that waits for the backbone, so it runs outside the room's lock. One client's run in order.
type errand func(ctx context.Context) error

// notice is an error that is a sentence for the player.
type notice string

func (n notice) Error() string { return string(n) }

// run queues an errand that the player has asked for, and tells them if it fails.
func (c *connection) run(asked errand) {
	c.runQuietly(func(ctx context.Context) error {
		err := asked(ctx)

		if sentence, isNotice := errors.AsType[notice](err); isNotice {
			c.notify(string(sentence))
		} else if err != nil {
			c.notify(c.hub.excuse(err))
		}

		return nil
	})
}

// runQuietly queues an errand, which may be nil, and logs its failure.
func (c *connection) runQuietly(next errand) {
	if next == nil {
		return
	}

	select {
	case c.errands <- next:
	default:
		c.end(refuseForNow("The hub has %d of this game's requests still to store.", maxErrands))
	}
}

func (c *connection) runErrands() {
	defer close(c.errandsDone)

	for next := range c.errands {
		c.hub.runErrand(next)
	}
}

// finishErrands runs those that wait, and then a last one, which may be nil. Nothing may queue another.
func (c *connection) finishErrands(last errand) {
	close(c.errands)
	<-c.errandsDone

	if last != nil {
		c.hub.runErrand(last)
	}
}

func (h *Hub) runErrand(next errand) {
	ctx, cancel := context.WithTimeout(context.Background(), errandTimeout)
	defer cancel()

	if err := next(ctx); err != nil {
		h.noteFailure(err)
	}
}

func (c *connection) notify(sentence string) {
	c.outbox.send(&wire.Notice{Text: sentence})
}

// excuse notes a failure of the backbone, and returns a sentence on it for a player.
func (h *Hub) excuse(err error) string {
	h.noteFailure(err)

	if errors.Is(err, ErrFull) {
		return "The hub's disk is nearly full, so it can keep nothing new."
	}

	return "The hub's storage is not answering. Try again in a moment."
}

func (h *Hub) noteFailure(err error) {
	h.counts.storageFailures.Add(1)
	h.failureLog.Do(func() { h.log.Error("storage failed", "error", err) })
}
