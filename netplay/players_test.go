//go:build !js

package netplay

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

var dialWebSocket = new(Options).dialWebSocket

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m)
}

// player is a game without a picture, which walks east from the origin.
type player struct {
	*Client

	stepping      atomic.Bool
	steps         atomic.Int64
	signals       atomic.Int64 // sent for other players
	declined      atomic.Int64 // offers that the hub had no room for
	streamedPoses atomic.Int64 // messages, either way
}

// newPlayer joins a room, and stays on the start screen.
func newPlayer(t *testing.T, options Options, dial dialFunc) *player {
	t.Helper()

	p := &player{}
	p.Client = join(options, func(ctx context.Context, address string) (socket, error) {
		dialled, err := dial(ctx, address)

		return countingSocket{dialled, p}, err
	})

	var game sync.WaitGroup

	game.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(stepInterval) {
			if p.stepping.Load() {
				p.Publish(wire.Pose{X: float64(p.steps.Add(1)) / 60, Speed: 1, Move: 1})
			}
		}
	})

	t.Cleanup(func() {
		game.Wait()
		p.Close()
		p.Wait()
	})

	return p
}

type countingSocket struct {
	socket

	player *player
}

func (s countingSocket) read(ctx context.Context) ([]byte, error) {
	message, err := s.socket.read(ctx)

	switch decoded, _ := wire.Decode(message); decoded := decoded.(type) {
	case *wire.Batch:
		s.player.streamedPoses.Add(1)
	case *wire.Signal:
		if decoded.Text == "" {
			s.player.declined.Add(1)
		}
	}

	return message, err
}

func (s countingSocket) write(ctx context.Context, message []byte) error {
	switch decoded, _ := wire.Decode(message); decoded := decoded.(type) {
	case *wire.Poses:
		s.player.streamedPoses.Add(1)
	case *wire.Signal:
		if decoded.Peer != wire.HubPeer {
			s.player.signals.Add(1)
		}
	}

	return s.socket.write(ctx, message)
}

// walker is a player on loopback who has left the start screen.
func walker(t *testing.T, server *hub.Server, room wire.Room, name string) *player {
	t.Helper()

	p := newPlayer(t, Options{
		Hub:     server.LocalURL(),
		Room:    room,
		Profile: wire.Profile{Name: name, Character: "02"},
		Network: peer.Network{LoopbackOnly: true},
	}, dialWebSocket)
	p.stepping.Store(true)

	return p
}

func startHub(t *testing.T) *hub.Server {
	t.Helper()

	return hubtest.Listen(t, "127.0.0.1:0", hub.Options{Seed: new(uint64(7))})
}

// waitFor has a deadline only so that a failure ends.
func waitFor(t *testing.T, what string, condition func() bool) {
	t.Helper()

	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func waitForState(t *testing.T, state wire.State, players ...*player) {
	t.Helper()

	for _, p := range players {
		waitFor(t, "the state "+state.String(), func() bool { return p.Status().State == state })
	}
}

// only returns the one other player in view, or the zero Other.
func (p *player) only() wire.Other {
	if others := p.AppendOthers(nil); len(others) == 1 {
		return others[0]
	}

	return wire.Other{}
}

// watchEachOtherWalk waits until each has seen the other go half a metre past
// where they now are, which is further than extrapolation would take them.
func watchEachOtherWalk(t *testing.T, a, b *player) {
	t.Helper()

	goal := float64(max(a.steps.Load(), b.steps.Load()))/60 + 0.5

	waitFor(t, "each to see the other walk", func() bool { return math.Min(a.only().Pose.X, b.only().Pose.X) > goal })
}
