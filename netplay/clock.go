package netplay

import "time"

const (
	// clockDrift is how far the estimate may fall back at one heartbeat. It
	// covers a local clock that runs 0.05% fast.
	clockDrift = time.Millisecond

	// clockReset is the disagreement with a new stream's hub at which the
	// estimate starts afresh.
	clockReset = time.Second
)

// roomClock estimates the room's clock from the hub's readings. A reading is
// late by its journey, so the one that puts the clock furthest ahead is best.
type roomClock struct {
	offset time.Duration // the room's clock less the local one
}

func (c *roomClock) at(local time.Duration) time.Duration {
	return max(local+c.offset, 0)
}

func (c *roomClock) welcome(reading, now time.Duration) {
	if c.at(now)-reading > clockReset {
		c.offset = reading - now
	}

	c.observe(reading, now)
}

func (c *roomClock) observe(reading, now time.Duration) {
	c.offset = max(reading-now, c.offset-clockDrift)
}
