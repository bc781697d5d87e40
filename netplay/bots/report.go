//go:build !js

package bots

import (
	"math"
	"time"
)

// Report is what a run measured. docs/performance.md defines each figure.
type Report struct {
	Players int    `json:"players"`
	Joined  int    `json:"joined"`
	Refusal string `json:"refusal,omitempty"` // why not all joined
	Dropped int    `json:"dropped"`           // those who lost their stream, if only for a moment

	// From is when measuring began, and Seconds how long it lasted.
	From    time.Time `json:"from"`
	Seconds float64   `json:"seconds"`

	BytesDown     int         `json:"bytesDownPerClientPerSecond"`
	Latency       Percentiles `json:"latencyMs"`
	PositionError Percentiles `json:"positionErrorM"`
	DrawnBehind   Percentiles `json:"drawnBehindMs"`

	// The rest are as at the end.
	Transports  Transports `json:"transports"`
	PlayersSeen Range      `json:"playersSeen"`
	GhostsSeen  Range      `json:"ghostsSeen"`
}

// Transports counts bots by how their poses travel.
type Transports struct {
	DataChannel int `json:"datachannel"`
	WebSocket   int `json:"websocket"`
}

// Percentiles are 0 if there are no samples.
type Percentiles struct {
	P50     float64 `json:"p50"`
	P99     float64 `json:"p99"`
	Samples int64   `json:"samples"`
}

// Range is the least and the greatest of a number, over all the bots.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

func (r *Report) count(joined []*bot) {
	r.Joined = len(joined)
	r.Transports = countTransports(joined)
	r.PlayersSeen = rangeOf(joined, func(b *bot) int { return b.client.Status().Others })
	r.GhostsSeen = rangeOf(joined, func(b *bot) int { return len(b.client.Ghosts()) })

	for _, b := range joined {
		if b.lostItsPlace.Load() {
			r.Dropped++
		}
	}
}

func countTransports(joined []*bot) (counts Transports) {
	for _, b := range joined {
		if b.client.Status().Channel {
			counts.DataChannel++
		} else {
			counts.WebSocket++
		}
	}

	return counts
}

func rangeOf(joined []*bot, number func(*bot) int) Range {
	found := Range{Min: math.MaxInt}

	for _, b := range joined {
		value := number(b)
		found = Range{Min: min(found.Min, value), Max: max(found.Max, value)}
	}

	return found
}
