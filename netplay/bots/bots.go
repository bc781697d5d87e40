//go:build !js

// Package bots owns a crowd of real clients without a picture, and the measuring of a hub by them.
package bots

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"farshore/netplay/wire"
)

const (
	// joiningAtOnce is how many bots may be between dialling and their welcome.
	joiningAtOnce = 16
	joinPatience  = 30 * time.Second

	// channelPatience is how long after the last data channel opened no more are expected.
	channelPatience = 3 * time.Second

	// warmUp lets the poses of the last to join reach everyone before measuring begins.
	warmUp = 2 * time.Second

	pollInterval = 10 * time.Millisecond
)

// Options describe a run.
type Options struct {
	Hub      string // as wire.ParseHub takes it
	Room     wire.Room
	Players  int
	Duration time.Duration // of the measuring, which begins once all have joined
	Layout   Layout
	Footing  Footing

	StreamOnly bool // no data channels
	NoGhosts   bool
}

// crowd is the bots of one run.
type crowd struct {
	options Options
	began   time.Time
	meter   *meter

	reached atomic.Bool            // the hub has welcomed someone
	survey  atomic.Pointer[survey] // nil until measuring begins
	playing sync.WaitGroup
}

// Run brings the bots into the room, measures, and has them leave. It fails if none can join.
// If the context ends while it is measuring, it reports on the time so far.
func Run(ctx context.Context, options Options) (Report, error) {
	c, err := newCrowd(options)
	if err != nil {
		return Report{}, err
	}

	playing, leave := context.WithCancel(context.Background())
	defer c.playing.Wait()
	defer leave()

	joined, refusal := c.gather(ctx, playing)
	if len(joined) > 0 {
		c.settle(ctx, joined)
	}

	switch {
	case ctx.Err() != nil:
		return Report{}, errors.New("stopped before measuring began")
	case len(joined) == 0:
		return Report{}, fmt.Errorf("no bot could join: %s", refusal)
	}

	report := c.measure(ctx, joined)
	report.Refusal = refusal

	return report, nil
}

func newCrowd(options Options) (*crowd, error) {
	hub, err := wire.ParseHub(options.Hub)
	if err != nil {
		return nil, err
	}

	meter, err := newMeter(wire.IsLoopback(hub))

	return &crowd{options: options, began: time.Now(), meter: meter}, err
}

// gather returns the bots that the hub has welcomed, who play until that context
// ends. Once one is turned away no more try, and the refusal says why.
func (c *crowd) gather(ctx, playing context.Context) (joined []*bot, refusal string) {
	var mutex sync.Mutex

	group, gathering := errgroup.WithContext(ctx)
	group.SetLimit(joiningAtOnce)

	for number := 0; number < c.options.Players && gathering.Err() == nil; number++ {
		group.Go(func() error {
			welcomed, err := c.join(ctx, number)
			if err != nil {
				return err
			}

			c.playing.Go(func() { welcomed.play(playing) })

			mutex.Lock()
			defer mutex.Unlock()

			joined = append(joined, welcomed)

			return nil
		})
	}

	if err := group.Wait(); err != nil {
		refusal = err.Error()
	}

	return joined, refusal
}

// settle waits for the data channels that are going to open, and then for the warm-up.
func (c *crowd) settle(ctx context.Context, joined []*bot) {
	const interval = 200 * time.Millisecond

	for most, grew := 0, time.Now(); !c.options.StreamOnly && most < len(joined) && time.Since(grew) < channelPatience; {
		if !sleep(ctx, interval) {
			return
		}

		if open := countTransports(joined).DataChannel; open > most {
			most, grew = open, time.Now()
		}
	}

	sleep(ctx, warmUp)
}

func (c *crowd) measure(ctx context.Context, joined []*bot) Report {
	survey := newSurvey(joined)
	from, bytesBefore := time.Now(), c.meter.received.Load()

	c.survey.Store(survey)
	sleep(ctx, c.options.Duration)

	seconds := time.Since(from).Seconds()
	report := Report{
		Players: c.options.Players, From: from, Seconds: seconds,
		BytesDown: int(float64(c.meter.received.Load()-bytesBefore) / float64(len(joined)) / seconds),
		Latency:   survey.latency.percentiles(), PositionError: survey.positionError.percentiles(), DrawnBehind: survey.drawnBehind.percentiles(),
	}
	report.count(joined)

	return report
}

// now is the one clock of all the bots.
func (c *crowd) now() time.Duration {
	return time.Since(c.began)
}

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-ctx.Done():
		return false
	}
}
