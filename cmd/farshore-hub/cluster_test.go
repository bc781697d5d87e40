package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"farshore/netplay"
	"farshore/netplay/hub"
	"farshore/netplay/hub/cluster"
	"farshore/netplay/wire"
)

// natsCluster is three processes, by their servers' names.
type natsCluster struct {
	nodes map[string]*process
	urls  map[string]string
}

func startCluster(t *testing.T) *natsCluster {
	c := &natsCluster{nodes: map[string]*process{}, urls: map[string]string{}}
	ports := freePorts(t, 3)

	for index, port := range ports {
		name, folder := fmt.Sprint("n", index), t.TempDir()

		check(t, os.WriteFile(filepath.Join(folder, "nats.conf"), fmt.Appendf(nil, `
			server_name: %s
			listen: "127.0.0.1:-1"
			authorization { user: hub, password: hush }
			jetstream { store_dir: ".", sync_interval: always }
			cluster { name: test, listen: "%s", routes: ["nats://%s"] }
		`, name, port, strings.Join(ports, `", "nats://`)), 0o600))

		c.nodes[name] = startProcess(t, "nats", folder, "nats.conf")
	}

	for name, node := range c.nodes {
		c.urls[name] = "nats://hub:hush@" + node.find(t, `client connections on (\S+)\n`)
	}

	return c
}

func freePorts(t *testing.T, count int) (addresses []string) {
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		check(t, err)

		defer listener.Close() //nolint:errcheck // Nothing came to it.

		addresses = append(addresses, listener.Addr().String())
	}

	return addresses
}

// leaderOf returns the name of a stream's leader, and the URL of another server.
func (c *natsCluster) leaderOf(t *testing.T, stream string) (leader, other string) {
	connection, err := nats.Connect(c.urls["n0"])
	check(t, err)

	defer connection.Close()

	streams, err := jetstream.New(connection)
	check(t, err)

	eventually(t, "three replicas", func() bool {
		found, err := streams.Stream(t.Context(), stream)
		if err != nil || len(found.CachedInfo().Cluster.Replicas) != 2 {
			return false
		}

		leader, other = found.CachedInfo().Cluster.Leader, c.urls[found.CachedInfo().Cluster.Replicas[0].Name]

		return leader != ""
	})

	return leader, other
}

// watchAcrossAFailure starts so many watches that every server has some. What it returns writes, and waits for all to hear.
func watchAcrossAFailure(t *testing.T, url string) (writeAndHear func()) {
	const watches = 12

	backbone, err := cluster.Open(t.Context(), cluster.Options{URLs: url})
	check(t, err)
	t.Cleanup(backbone.Close)

	var heard atomic.Int32

	for range watches {
		_, err := backbone.Watch(t.Context(), "ghosts", "probe", func(hub.Record) { heard.Add(1) })
		check(t, err)
	}

	return func() {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()

		_, err := backbone.Swap(ctx, "ghosts", "probe.1", nil, 0)
		check(t, err)
		eventually(t, "every watch to hear once", func() bool { return heard.Load() == watches })
	}
}

func TestTwoHubsLoseNothingWhenAServerAndAHubAreKilled(t *testing.T) {
	t.Parallel()

	servers, room := startCluster(t), netplay.Options{Room: wire.NewSecret().Room()}

	west := startProcess(t, "hub", t.TempDir(), "--nats", servers.urls["n0"], "--log-level", "debug")
	west.url(t)

	// The server to die leads the ghosts' stream, and is the only one that the east hub is told of.
	doomed, survivor := servers.leaderOf(t, "farshore-ghosts")
	east := startProcess(t, "hub", t.TempDir(), "--nats", servers.urls[doomed], "--log-level", "debug")
	writeAndHear := watchAcrossAFailure(t, survivor)

	maker := arrive(t, east.url(t), "Maker", netplay.Options{Room: room.Room, Maker: true})
	maker.moderates(true)

	ann, benny, rogue := arrive(t, west.url(t), "Ann", room), arrive(t, west.url(t), "Benny", room), arrive(t, west.url(t), "Rogue", room)
	id := maker.sees("Benny")

	ann.sees("Maker")
	maker.Send(&wire.Order{Verb: wire.Ban, Player: maker.sees("Rogue")})
	rogue.isTold("banned")
	ann.leaveNote("Gone")
	ann.leave()
	maker.seesGhost("Ann", "Gone")
	benny.leaveNote("Cut off")

	west.kill()
	servers.nodes[doomed].kill()
	benny.leave()

	maker.leaveNote("During the election")
	writeAndHear()
	maker.seesGhost("Benny", "Cut off")

	north := startProcess(t, "hub", t.TempDir(), "--nats", survivor)
	cleo := arrive(t, north.url(t), "Cleo", room)

	cleo.sees("Maker")
	cleo.seesGhost("Ann", "Gone")
	arrive(t, north.url(t), "Rogue", room).isTold("banned")

	if arrive(t, north.url(t), "Benny", room); maker.sees("Benny") != id {
		t.Error("Benny is someone else on another hub")
	}

	maker.leave()
	cleo.seesGhost("Maker", "During the election")
	arrive(t, north.url(t), "Maker", room).moderates(true)
	wantHealthToFollow(t, north, servers)

	if said := west.String() + east.String() + north.String(); strings.Contains(said, "hush") {
		t.Error("a log has the password")
	}
}

func wantHealthToFollow(t *testing.T, watched *process, servers *natsCluster) {
	hasStatus := func(want int) func() bool {
		return func() bool {
			status, _ := fetch(t, http.DefaultTransport, watched.url(t)+"healthz", nil)

			return status == want
		}
	}

	eventually(t, "good health", hasStatus(http.StatusOK))

	for _, node := range servers.nodes {
		node.kill()
	}

	eventually(t, "bad health", hasStatus(http.StatusServiceUnavailable))
}
