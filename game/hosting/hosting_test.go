package hosting_test

import (
	"errors"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"farshore/game/hosting"
	"farshore/game/meeting"
	"farshore/netplay"
	"farshore/netplay/wire"
)

func open(t *testing.T, directory string, seed uint64) *meeting.Hosted {
	t.Helper()

	hosted, err := (&hosting.Host{Data: directory, Address: "127.0.0.1:0"}).Open(wire.World{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}

	hosted.Close = sync.OnceFunc(hosted.Close)
	t.Cleanup(hosted.Close)

	return hosted
}

func join(t *testing.T, hosted *meeting.Hosted, options netplay.Options) *netplay.Client {
	t.Helper()

	options.Hub, options.StreamOnly = hosted.Invitation.Hub, true
	client := netplay.Join(options)

	t.Cleanup(func() {
		client.Close()
		client.Wait()
	})

	return client
}

// waitFor has a deadline only so that a failure ends.
func waitFor(t *testing.T, what string, condition func() bool) {
	t.Helper()

	for deadline := time.Now().Add(90 * time.Second); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func TestTheRoomReopensWithItsLinkWorldAndGhosts(t *testing.T) {
	directory := t.TempDir()
	first := open(t, directory, 7)
	room := first.Invitation.Secret.Room()

	host := join(t, first, netplay.Options{Room: room, Owner: first.Owner})
	guest := join(t, first, netplay.Options{Room: room, Profile: wire.Profile{Name: "Ben", Character: "01"}})

	waitFor(t, "the host to see Ben", func() bool {
		host.Publish(wire.Pose{})
		guest.Publish(wire.Pose{X: 20})

		return host.Status().Others == 1
	})
	host.Close()
	guest.Close()
	first.Close()

	second := open(t, directory, 8)
	if second.Invitation != first.Invitation || second.Moved {
		t.Fatalf("the link was %s, and is now %s", first.Invitation.Link(), second.Invitation.Link())
	}

	host = join(t, second, netplay.Options{Room: room, Owner: second.Owner})

	waitFor(t, "Ben's ghost, and the host's rank", func() bool {
		for _, ghost := range host.Ghosts() {
			if ghost.Profile.Name == "Ben" {
				return host.Standing().Moderator
			}
		}

		return false
	})

	if world, _ := host.World(); world.Seed != 7 {
		t.Errorf("the world's seed is %d", world.Seed)
	}

	stranger := join(t, second, netplay.Options{})
	waitFor(t, "the public room to be refused", func() bool { return strings.Contains(stranger.Status().Reason, "invitation only") })
}

func TestASecondCopyOfTheGameIsToldOfTheFirst(t *testing.T) {
	directory := t.TempDir()
	open(t, directory, 7)

	if _, err := (&hosting.Host{Data: directory, Address: "127.0.0.1:0"}).Open(wire.World{}); !errors.Is(err, hosting.ErrInUse) {
		t.Errorf("it is told %v", err)
	}
}

func TestARoomOfTheFirstFormatOpensEvenIfItsPortIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}

	t.Cleanup(func() { _ = taken.Close() })

	sample, err := os.ReadFile("testdata/hosting-1/hosting.json")
	if err != nil {
		t.Fatal(err)
	}

	directory, port := t.TempDir(), (&url.URL{Host: taken.Addr().String()}).Port()
	if err := os.WriteFile(filepath.Join(directory, "hosting.json"), []byte(strings.Replace(string(sample), "8764", port, 1)), 0o600); err != nil {
		t.Fatal(err)
	}

	hosted := open(t, directory, 7)
	host := join(t, hosted, netplay.Options{Room: wire.Secret([]byte("0123456789abcdef")).Room()})

	waitFor(t, "a welcome", func() bool { return host.Status().State == wire.InRoom })

	if world, _ := host.World(); world.Seed != 482113907 || !hosted.Moved {
		t.Errorf("the seed is %d, and having moved is %v", world.Seed, hosted.Moved)
	}
}
