//go:build !js

package peer_test

import (
	"encoding/binary"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/peer"
	"farshore/netplay/peer/peertest"
	"farshore/netplay/wire"
)

// end is one end of a link, whose packets are stamped with when they were sent.
type end struct {
	*peer.Link

	mutex   sync.Mutex
	heard   int
	slowest time.Duration
}

func linkedEnds(t *testing.T, weather peertest.Weather, seed uint64) (ends [2]*end) {
	t.Helper()

	var running sync.WaitGroup

	network := peertest.NewNetwork(t, seed)
	t.Cleanup(running.Wait)

	for index, name := range [...]string{"ada", "ben"} {
		near := &end{}
		near.Link = peer.New(peer.Options{
			Network: peer.Network{Sockets: network.Add(name, weather)},
			Offers:  index == 0,
			Signal:  func(step wire.SignalStep, text string) { ends[1-index].Signal(step, text) },
			Receive: near.receive,
		})
		ends[index] = near
	}

	for _, near := range ends {
		running.Go(func() { _ = near.Run(t.Context()) })
	}

	return ends
}

func (e *end) receive(packet []byte) {
	e.mutex.Lock()
	defer e.mutex.Unlock()

	e.heard++
	e.slowest = max(e.slowest, time.Since(time.Unix(0, int64(binary.BigEndian.Uint64(packet)))))
}

func (e *end) tally() (heard int, slowest time.Duration) {
	e.mutex.Lock()
	defer e.mutex.Unlock()

	return e.heard, e.slowest
}

// chatter sends the largest packets both ways, at the rate of poses.
func chatter(ends [2]*end, packets int) {
	for range packets {
		packet := make([]byte, wire.MaxPacketSize)
		binary.BigEndian.PutUint64(packet, uint64(time.Now().UnixNano()))

		ends[0].Send(packet)
		ends[1].Send(packet)
		time.Sleep(wire.PoseInterval)
	}
}

func TestLossNeverHoldsUpThePacketsThatGetThrough(t *testing.T) {
	const packets = 30 * 12

	for weather, leastShare := range map[peertest.Weather]float64{peertest.Poor(): 0.5, peertest.Dreadful(): 0.15} {
		synctest.Test(t, func(t *testing.T) {
			ends := linkedEnds(t, weather, 1)
			time.Sleep(2 * time.Minute)
			chatter(ends, packets)

			heard, slowest := ends[0].tally()
			if float64(heard) < leastShare*packets || slowest > weather.Delay+weather.Jitter {
				t.Errorf("in %+v, %d of %d packets came, the slowest in %v", weather, heard, packets, slowest)
			}
		})
	}
}

func TestMostLinksOpenWithinFiveSecondsInTheWorstWeather(t *testing.T) {
	const links = 30

	opened := 0

	for seed := range uint64(links) {
		synctest.Test(t, func(t *testing.T) {
			ends := linkedEnds(t, peertest.Dreadful(), seed)
			chatter(ends, 5*12)

			if heard, _ := ends[0].tally(); heard > 0 {
				opened++
			}
		})
	}

	if opened < links/2 {
		t.Errorf("%d of %d opened", opened, links)
	}
}
