//go:build !js

package netplay

import (
	"fmt"
	"math"
	"net"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/peer"
	"farshore/netplay/peer/peertest"
	"farshore/netplay/wire"
)

// The tests in this file send real WebRTC over a simulated network, on synctest's clock. Streams are in memory.

// simulation is a hub with a UDP port, and one invited room on it.
type simulation struct {
	t        *testing.T
	udp      *peertest.Network
	machines map[string]*peertest.Machine
	streams  *hubtest.Network
	room     wire.Room
}

func simulate(t *testing.T, weather peertest.Weather) *simulation {
	t.Helper()

	s := &simulation{t: t, udp: peertest.NewNetwork(t, 1), room: wire.NewSecret().Room()}
	host := s.udp.Add("hub.test", weather)
	s.machines = map[string]*peertest.Machine{"hub.test": host}

	socket, err := host.ListenUDP("udp4", &net.UDPAddr{IP: host.Address.AsSlice(), Port: 80})
	if err != nil {
		t.Fatal(err)
	}

	port := peer.NewPort(socket)
	t.Cleanup(port.Close)

	s.streams = hubtest.Start(t, hub.Options{Port: port, PublicAddresses: func() []netip.Addr { return []netip.Addr{host.Address} }})

	return s
}

// join brings in a player, who stands at a place east of the origin until the test moves them.
func (s *simulation) join(name string, east float64, weather peertest.Weather, options Options) *player {
	s.machines[name] = s.udp.Add(name, weather)

	options.Hub, options.Room, options.Profile.Name = anyHub, s.room, name
	options.Network.Sockets = s.machines[name]

	p := newPlayer(s.t, options, dialInMemory(s.streams, name))
	p.Publish(wire.Pose{X: east})

	return p
}

// motion is how a runner looked.
type motion struct {
	uneven  float64 // the share of frames that were 25% off their pace
	still   float64 // the share of frames at less than 25% of it
	fastest float64 // the greatest pace, over the true one
	offPath float64 // the most metres
}

// watchRun has one player run round another, and returns how that looked after the first seconds.
func watchRun(t *testing.T, watcher, runner *player, span time.Duration) (seen motion) {
	t.Helper()

	const lead = 3 * time.Second

	var (
		others []wire.Other
		last   wire.Pose
	)

	frames, id := float64(span/frame), runner.Identity().Player

	for at := time.Duration(0); at < lead+span; at += frame {
		watcher.Publish(wire.Pose{})
		runner.Publish(circling(at))
		time.Sleep(frame)

		others = watcher.AppendOthers(others[:0])

		index := slices.IndexFunc(others, func(other wire.Other) bool { return other.ID == id })
		if index < 0 {
			t.Fatalf("the runner is out of sight after %v", at)
		}

		pose := others[index].Pose
		pace := math.Sqrt(pose.DistanceSquared(&last)) / frame.Seconds() / runSpeed

		if last = pose; at < lead {
			continue
		}

		if math.Abs(pace-1) > 0.25 {
			seen.uneven += 1 / frames
		}

		if pace < 0.25 {
			seen.still += 1 / frames
		}

		seen.fastest, seen.offPath = max(seen.fastest, pace), max(seen.offPath, math.Abs(position(&pose).Len()-10))
	}

	return seen
}

// way is how a runner's poses reach a watcher.
type way int

const (
	byHub      way = iota // over two data channels, so through the weather twice
	byHubAt3Hz            // the same, with twelve others nearer
	byDirectLink
)

// pair returns two players whose poses go one way, once its links have opened.
func (s *simulation) pair(poses way, weather peertest.Weather) (watcher, runner *player) {
	watcher = s.join("watcher", 0, weather, Options{StreamOnly: poses == byDirectLink})
	runner = s.join("runner", 10, weather, Options{StreamOnly: poses == byDirectLink})

	switch poses {
	case byDirectLink:
		watcher.AllowDirect(true)
		runner.AllowDirect(true)
		waitForState(s.t, wire.Direct, watcher, runner)

		return watcher, runner
	case byHubAt3Hz:
		for number := range 12 {
			s.join(fmt.Sprint("bystander", number), 1, weather, Options{StreamOnly: true})
		}
	}

	waitFor(s.t, "both data channels", func() bool { return watcher.Status().Channel && runner.Status().Channel })

	return watcher, runner
}

// inParallel runs a subtest on a clock of its own.
func inParallel(t *testing.T, name string, test func(t *testing.T)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		synctest.Test(t, test)
	})
}

// The order of goroutines decides which packets the weather takes, so the limits leave room for bad luck.
func TestARunnerLooksRightOverABadNetwork(t *testing.T) {
	t.Parallel()

	poor, dreadful := peertest.Poor(), peertest.Dreadful()

	for name, test := range map[string]struct {
		poses   way
		weather peertest.Weather
		worst   motion
	}{
		"smooth by the hub":       {byHub, poor, motion{uneven: 0.04, still: 0.02, fastest: 5, offPath: 0.6}},
		"smooth at 3 Hz":          {byHubAt3Hz, poor, motion{uneven: 0.10, still: 0.06, fastest: 10, offPath: 2.5}},
		"smooth by a direct link": {byDirectLink, poor, motion{uneven: 0.02, still: 0.01, fastest: 3, offPath: 0.4}},
		"usable by the hub":       {byHub, dreadful, motion{uneven: 0.30, still: 0.18, fastest: math.Inf(1), offPath: 4}},
		"usable by a direct link": {byDirectLink, dreadful, motion{uneven: 0.06, still: 0.03, fastest: 6, offPath: 1}},
	} {
		inParallel(t, name, func(t *testing.T) {
			s := simulate(t, test.weather)
			watcher, runner := s.pair(test.poses, test.weather)
			before := s.posesOffTheWay(test.poses, watcher)

			seen, worst := watchRun(t, watcher, runner, 30*time.Second), test.worst
			if seen.uneven > worst.uneven || seen.still > worst.still || seen.fastest > worst.fastest || seen.offPath > worst.offPath {
				t.Errorf("the run looks like %+v, and the worst allowed is %+v", seen, worst)
			}

			if strayed := s.posesOffTheWay(test.poses, watcher) - before; strayed > 100 {
				t.Errorf("%d of some 800 messages went round the weather, on a stream", strayed)
			}
		})
	}
}

func (s *simulation) posesOffTheWay(poses way, watcher *player) int64 {
	if poses == byDirectLink {
		return int64(s.streams.Hub.Stats().PosesRelayed)
	}

	return watcher.streamedPoses.Load()
}

func TestPosesTakeTheStreamWhileUDPIsBlocked(t *testing.T) {
	t.Parallel()

	for name, blocked := range map[string]struct{ out, in bool }{"out": {out: true}, "in": {in: true}, "both ways": {true, true}} {
		for wayName, poses := range map[string]way{"the hub's channel": byHub, "a direct link": byDirectLink} {
			inParallel(t, wayName+" "+name, func(t *testing.T) {
				s := simulate(t, peertest.Weather{})
				watcher, runner := s.pair(poses, peertest.Weather{})

				farEnd := map[way]string{byHub: "hub.test", byDirectLink: "runner"}[poses]
				block := func(on bool) {
					s.machines["watcher"].SetWeather(blockedIf(on && blocked.out))
					s.machines[farEnd].SetWeather(blockedIf(on && blocked.in))
				}

				// The longer outlasts the link, and then an attempt at another.
				for _, outage := range []time.Duration{time.Second, 40 * time.Second} {
					block(true)
					time.Sleep(5 * time.Second)
					s.wantSmoothRuns(poses, watcher, runner, true)
					time.Sleep(outage)

					block(false)
					waitFor(t, "UDP to be used again", func() bool { return usesUDP(watcher) && usesUDP(runner) })
					time.Sleep(time.Second)
					s.wantSmoothRuns(poses, watcher, runner, false)
				}
			})
		}
	}
}

func blockedIf(blocked bool) peertest.Weather {
	if blocked {
		return peertest.Blocked()
	}

	return peertest.Weather{}
}

func usesUDP(p *player) bool {
	return p.Status().Channel || p.Status().State == wire.Direct
}

// wantSmoothRuns has each of two players watch the other.
func (s *simulation) wantSmoothRuns(poses way, ada, ben *player, onStream bool) {
	s.t.Helper()

	before := s.posesOffTheWay(poses, ada)

	for _, seen := range []motion{watchRun(s.t, ada, ben, time.Second/2), watchRun(s.t, ben, ada, time.Second/2)} {
		if seen.uneven > 0 {
			s.t.Errorf("with the stream in use %v, a run looks like %+v", onStream, seen)
		}
	}

	if streamed := s.posesOffTheWay(poses, ada) - before; (streamed > 0) != onStream {
		s.t.Errorf("%d messages of poses took a stream", streamed)
	}
}

func TestDirectLinksGoToTheNearestTwelve(t *testing.T) {
	t.Parallel()

	synctest.Test(t, func(t *testing.T) {
		s := simulate(t, peertest.Weather{})

		var all []*player

		// The others stand in the four corner areas, out of each other's sight, which spares most links between them.
		for number, out := range []float64{0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 120, 170, 180} {
			p := s.join(fmt.Sprint("player", number), 0, peertest.Weather{}, Options{StreamOnly: true})
			p.Publish(wire.Pose{X: out * float64(number%2*2-1), Z: out * float64(number/2%2*2-1)})
			p.AllowDirect(true)
			all = append(all, p)
		}

		wantLinks := func(near ...*player) {
			waitFor(t, "links with the nearest twelve", func() bool {
				time.Sleep(time.Second)

				links := all[0].Links()

				return len(links) == 12 && !slices.ContainsFunc(near, func(p *player) bool { return !links[p.Identity().Player].Succeeded })
			})
		}

		wantLinks(all[1:13]...)
		all[14].Publish(wire.Pose{X: 1})
		wantLinks(append(all[1:12:12], all[14])...)
	})
}

func TestAKickedPlayersDirectLinkEnds(t *testing.T) {
	t.Parallel()

	synctest.Test(t, func(t *testing.T) {
		s := simulate(t, peertest.Weather{})
		ada := s.join("ada", 0, peertest.Weather{}, Options{Maker: true})
		time.Sleep(time.Second)

		ben := s.join("ben", 1, peertest.Weather{}, Options{})
		ada.AllowDirect(true)
		ben.AllowDirect(true)
		waitForState(t, wire.Direct, ada, ben)

		// Ben's game does not hear of it, and so keeps its end up.
		s.streams.Stall("ben")
		time.Sleep(2 * time.Second)
		ada.Send(&wire.Order{Verb: wire.Kick, Player: ben.Identity().Player})
		time.Sleep(time.Second)

		if status := ada.Status(); status.Others != 0 || len(ada.Links())+len(ben.Links()) != 0 {
			t.Errorf("Ada has %+v and %d links, and Ben %d", status, len(ada.Links()), len(ben.Links()))
		}
	})
}
