//go:build !js

package bots

import (
	"math"
	"sync/atomic"
	"time"

	"farshore/netplay/wire"
)

// survey compares what bots receive and draw of each other with the truth. Other players are left out.
type survey struct {
	bots map[wire.PlayerID]*bot

	latency, drawnBehind histogram // milliseconds
	positionError        histogram // metres
}

func newSurvey(joined []*bot) *survey {
	s := &survey{bots: make(map[wire.PlayerID]*bot, len(joined))}

	for _, b := range joined {
		s.bots[b.client.Identity().Player] = b
	}

	return s
}

// notePose times a pose that has just reached any of the bots.
func (c *crowd) notePose(player wire.PlayerID, pose wire.Pose) {
	survey := c.survey.Load()
	if survey == nil {
		return
	}

	if sender := survey.bots[player]; sender != nil {
		survey.latency.add(milliseconds(c.now() - sender.publishedAt(&pose)))
	}
}

// noteDrawing finds the moment that each is drawn in, how long ago that was, and how far they then were from there.
func (s *survey) noteDrawing(drawn []wire.Other, now time.Duration) {
	for index := range drawn {
		if seen, pose := s.bots[drawn[index].ID], &drawn[index].Pose; seen != nil {
			truth := seen.path.at(pose.MoveTime)

			s.positionError.add(math.Sqrt(pose.DistanceSquared(&truth)))
			s.drawnBehind.add(max(0, milliseconds(now-seen.began)-1000*pose.MoveTime))
		}
	}
}

func milliseconds(duration time.Duration) float64 {
	return float64(duration) / float64(time.Millisecond)
}

// A histogram's buckets grow by half a percent each, from its least value to some 10,000,000.
const (
	leastValue   = 1e-4
	bucketGrowth = 0.005
	buckets      = 5120
)

// histogram counts any number of values in a fixed space. It is safe for concurrent use.
type histogram [buckets]atomic.Int64

func (h *histogram) add(value float64) {
	bucket := math.Round(math.Log(max(value, leastValue)/leastValue) / bucketGrowth)
	h[int(min(bucket, buckets-1))].Add(1)
}

func (h *histogram) percentiles() Percentiles {
	var total int64

	for bucket := range h {
		total += h[bucket].Load()
	}

	if total == 0 {
		return Percentiles{}
	}

	return Percentiles{P50: h.ranked(0.5 * float64(total)), P99: h.ranked(0.99 * float64(total)), Samples: total}
}

// ranked returns the least value that a number of the values do not exceed, to four places.
func (h *histogram) ranked(number float64) float64 {
	bucket := 0

	for below := h[0].Load(); float64(below) < number; below += h[bucket].Load() {
		bucket++
	}

	return math.Round(math.Exp(float64(bucket)*bucketGrowth)) / (1 / leastValue)
}
