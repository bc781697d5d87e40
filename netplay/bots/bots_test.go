//go:build !js

package bots

import (
	"context"
	"math"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"farshore/area"
	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m)
}

func hillside(x, _ float64) (y float64, move uint8) {
	return x / 10, 1
}

func TestACrowdCountsItsBytesEitherWayAndThoseWhoAreTurnedAway(t *testing.T) {
	const players, leastPoseBytes = 6, 10

	for name, streamOnly := range map[string]bool{"data channels": false, "WebSockets": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()

			server := hubtest.Listen(t, "127.0.0.1:0", hub.Options{Limits: hub.Limits{Connections: players}})
			for !server.HasUDP() {
				server = hubtest.Listen(t, "127.0.0.1:0", hub.Options{Limits: hub.Limits{Connections: players}})
			}

			report, err := Run(t.Context(), Options{
				Hub: server.LocalURL(), Players: players + 1, Duration: time.Second, Footing: hillside, StreamOnly: streamOnly,
			})
			if err != nil {
				t.Fatal(err)
			}

			if report.Joined != players || !strings.Contains(report.Refusal, "full") || report.Dropped != 0 ||
				report.PlayersSeen != (Range{players - 1, players - 1}) || (report.Transports.WebSocket == players) != streamOnly {
				t.Errorf("got %+v", report)
			}

			bytes := float64(report.BytesDown) * players * report.Seconds
			if report.Latency.Samples == 0 || bytes < leastPoseBytes*float64(report.Latency.Samples) {
				t.Errorf("%.0f bytes brought %d poses", bytes, report.Latency.Samples)
			}
		})
	}
}

func TestBotsWhoLoseTheHubAreDropped(t *testing.T) {
	t.Parallel()

	server := hubtest.Listen(t, "127.0.0.1:0", hub.Options{})

	crowd, err := newCrowd(Options{Hub: server.LocalURL(), Players: 3, Footing: hillside, StreamOnly: true})
	if err != nil {
		t.Fatal(err)
	}

	t.Cleanup(crowd.playing.Wait)

	joined, _ := crowd.gather(t.Context(), t.Context())
	server.Close()

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()

	for crowd.measure(ctx, joined).Dropped != 3 {
		if !sleep(ctx, pollInterval) {
			t.Fatal("not all three count as dropped")
		}
	}
}

func TestThePlazaIsTheBaselinesCrowd(t *testing.T) {
	// The baseline's player 7, after 2 s, is 3.149 m out at an angle of 17.752.
	path := Plaza.path(7, 100, hillside)
	pose, next := path.at(2), path.at(2.001)

	if math.Hypot(pose.X-3.149*math.Cos(17.752), pose.Z-3.149*math.Sin(17.752)) > 0.005 || pose.Y != pose.X/10 {
		t.Errorf("they are at %+v", pose)
	}

	east, south := (next.X-pose.X)*1000, (next.Z-pose.Z)*1000
	if math.Hypot(east+1.5*math.Sin(pose.Yaw), south+1.5*math.Cos(pose.Yaw)) > 0.005 {
		t.Errorf("they face %v and go (%v, %v)", pose.Yaw, east, south)
	}
}

func TestASpreadCrowdFillsManyAreasAndCrossesBorders(t *testing.T) {
	filled, crossers := map[area.Area]bool{}, 0

	for number := range 1000 {
		path := Spread.path(number, 1000, hillside)
		first, last := path.at(0), path.at(60)
		filled[area.At(first.X, first.Z)] = true

		if area.At(first.X, first.Z) != area.At(last.X, last.Z) {
			crossers++
		}
	}

	if len(filled) < 250 || crossers < 500 {
		t.Errorf("%d areas hold bots, and %d are in another after a minute", len(filled), crossers)
	}
}
