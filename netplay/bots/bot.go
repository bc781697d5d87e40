//go:build !js

package bots

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"farshore/netplay"
	"farshore/netplay/wire"
)

const (
	stepsPerSecond = 60

	// A bot is a game that runs at 12 frames a second, and draws one frame in 13.
	frameInterval    = wire.PoseInterval
	framesPerDrawing = 13

	// stepsRemembered is how long after its step a pose can still be timed: half a minute.
	stepsRemembered = 30 * stepsPerSecond

	characters = 9 // built into the game, as "01" and on
)

var birds = [...]string{
	"Wren", "Puffin", "Heron", "Plover", "Tern", "Finch", "Curlew", "Petrel", "Robin", "Gannet",
	"Swift", "Dunlin", "Egret", "Linnet", "Osprey", "Pipit", "Skua", "Teal", "Avocet", "Lark",
}

// bot is one player, who keeps up one move from their first step. So a pose's MoveTime says which step it is of.
type bot struct {
	crowd  *crowd
	client *netplay.Client
	path   path
	began  time.Duration // when step 0 was due, on the crowd's clock

	published    [stepsRemembered]atomic.Int64 // when each of the latest steps was, on the crowd's clock
	lostItsPlace atomic.Bool
}

// join returns a bot once the hub has welcomed it, or else the hub's reason.
func (c *crowd) join(ctx context.Context, number int) (*bot, error) {
	options := &c.options
	b := &bot{crowd: c, path: options.Layout.path(number, options.Players, options.Footing)}

	b.client = netplay.Join(netplay.Options{
		Hub: options.Hub, Room: options.Room, Profile: profileOf(number), Farewell: wire.Farewell{NoGhost: options.NoGhosts},
		Network: c.meter.network(), StreamOnly: options.StreamOnly, Dial: b.dial, OnPose: c.notePose,
	})

	if err := b.awaitWelcome(ctx); err != nil {
		b.leave()

		return nil, err
	}

	// Bots take turns, evenly spread over each frame.
	b.began = c.now().Truncate(frameInterval) + frameInterval + frameInterval*time.Duration(number)/time.Duration(options.Players)

	return b, nil
}

func profileOf(number int) wire.Profile {
	return wire.Profile{
		Name:      fmt.Sprint(birds[number%len(birds)], " bot ", number+1),
		Character: fmt.Sprintf("%02d", number%characters+1),
	}
}

// dial notes the end of any stream, which a client would otherwise mend unnoticed.
func (b *bot) dial(ctx context.Context, network, address string) (net.Conn, error) {
	return b.crowd.meter.dial(ctx, network, address, func() { b.lostItsPlace.Store(true) })
}

// awaitWelcome takes a refusal as final, but keeps trying for a hub that has only been slow.
func (b *bot) awaitWelcome(ctx context.Context) error {
	for began := time.Now(); sleep(ctx, pollInterval); {
		if b.client.Identity().Player != 0 {
			b.lostItsPlace.Store(false)
			b.crowd.reached.Store(true)

			return nil
		}

		reason, unreached := strings.CutSuffix(b.client.Status().Reason, " Trying again.")
		if reason != "" && (!unreached || !b.crowd.reached.Load() || time.Since(began) > joinPatience) {
			return errors.New(reason)
		}
	}

	return ctx.Err()
}

func (b *bot) play(ctx context.Context) {
	defer b.leave()

	sleep(ctx, b.began-b.crowd.now())

	frames := time.NewTicker(frameInterval)
	defer frames.Stop()

	var drawn []wire.Other

	for frame, step := 0, 0; ctx.Err() == nil; frame++ {
		for due := stepAt((b.crowd.now() - b.began).Seconds()); step <= due; step++ {
			b.published[step%stepsRemembered].Store(int64(b.crowd.now()))
			b.client.Publish(b.path.at(float64(step) / stepsPerSecond))
		}

		if survey := b.crowd.survey.Load(); survey != nil && frame%framesPerDrawing == 0 {
			drawn = b.client.AppendOthers(drawn[:0])
			survey.noteDrawing(drawn, b.crowd.now())
		}

		<-frames.C
	}
}

func stepAt(seconds float64) int {
	return int(math.Round(seconds * stepsPerSecond))
}

// publishedAt returns when the bot gave its client a pose.
func (b *bot) publishedAt(pose *wire.Pose) time.Duration {
	return time.Duration(b.published[stepAt(pose.MoveTime)%stepsRemembered].Load())
}

func (b *bot) leave() {
	b.client.Close()
	b.client.Wait()
}
