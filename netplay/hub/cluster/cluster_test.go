package cluster_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"farshore/netplay/hub"
	"farshore/netplay/hub/cluster"
	"farshore/netplay/hub/hubtest"
)

const (
	rooms    hub.Shelf = "rooms"
	accounts hub.Shelf = "accounts"
)

func open(t *testing.T, options cluster.Options) *cluster.Backbone {
	t.Helper()

	backbone, err := cluster.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}

	t.Cleanup(backbone.Close)

	return backbone
}

// startOutside runs a NATS server on loopback, and returns its address.
func startOutside(t *testing.T, options *server.Options) string {
	t.Helper()

	options.Host, options.Port, options.NoSigs = "127.0.0.1", server.RANDOM_PORT, true
	options.JetStream, options.StoreDir = true, t.TempDir()

	outside, err := server.NewServer(options)
	if err != nil {
		t.Fatal(err)
	}

	outside.Start()
	t.Cleanup(outside.Shutdown)

	if !outside.ReadyForConnections(time.Minute) {
		t.Fatal("the server did not start")
	}

	return outside.Addr().String()
}

func must(t *testing.T, err error) {
	t.Helper()

	if err != nil {
		t.Fatal(err)
	}
}

func next[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()

	select {
	case value = <-from:
	case <-time.After(time.Minute):
		t.Fatal("nothing came")
	}

	return value
}

func TestNATSAndItsStandInKeepRecordsAlike(t *testing.T) {
	for name, backbone := range map[string]hub.Backbone{
		"embedded": open(t, cluster.Options{Folder: t.TempDir()}), "memory": hubtest.NewMemory().Node(t),
	} {
		t.Run(name+" stores", func(t *testing.T) { checkStoring(t, backbone) })
		t.Run(name+" has one winner", func(t *testing.T) { checkRacing(t, backbone) })
		t.Run(name+" watches", func(t *testing.T) { checkWatching(t, backbone) })
	}
}

func checkStoring(t *testing.T, backbone hub.Backbone) {
	ctx := t.Context()

	want := func(shelf hub.Shelf, value []byte, revision uint64) {
		t.Helper()

		got, err := backbone.Get(ctx, shelf, "a.b-1")
		if err != nil || !bytes.Equal(got.Value, value) || got.Revision != revision || revision != 0 && got.Key != "a.b-1" {
			t.Fatalf("got %.20q under %q at revision %d (%v), want %.20q at %d", got.Value, got.Key, got.Revision, err, value, revision)
		}
	}

	want(rooms, nil, 0)

	first, err := backbone.Swap(ctx, rooms, "a.b-1", []byte("one"), 0)
	must(t, err)
	want(rooms, []byte("one"), first)
	want(accounts, nil, 0)

	large := bytes.Repeat([]byte{0, 255}, 500<<10)

	second, err := backbone.Swap(ctx, rooms, "a.b-1", large, first)
	must(t, err)

	for _, stale := range []uint64{0, first, second + 1} {
		if _, err := backbone.Swap(ctx, rooms, "a.b-1", []byte("late"), stale); !errors.Is(err, hub.ErrChanged) {
			t.Errorf("a swap of revision %d, when it is %d: got %v", stale, second, err)
		}
	}

	want(rooms, large, second)

	must(t, backbone.Delete(ctx, rooms, "a.b-1"))
	must(t, backbone.Delete(ctx, rooms, "a.b-1"))
	want(rooms, nil, 0)

	third, err := backbone.Swap(ctx, rooms, "a.b-1", nil, 0)
	must(t, err)
	want(rooms, nil, third)

	if first == 0 || second <= first || third <= second {
		t.Errorf("the revisions are %d, %d and %d", first, second, third)
	}
}

func checkRacing(t *testing.T, backbone hub.Backbone) {
	var (
		writers sync.WaitGroup
		winners atomic.Int32
	)

	for range 8 {
		writers.Go(func() {
			if _, err := backbone.Swap(t.Context(), rooms, "prize", []byte("mine"), 0); err == nil {
				winners.Add(1)
			} else if !errors.Is(err, hub.ErrChanged) {
				t.Error(err)
			}
		})
	}

	if writers.Wait(); winners.Load() != 1 {
		t.Errorf("%d made the same new record", winners.Load())
	}
}

func checkWatching(t *testing.T, backbone hub.Backbone) {
	put := func(records ...string) {
		for _, record := range records {
			key, value, _ := strings.Cut(record, "=")
			must(t, backbone.Put(t.Context(), rooms, key, []byte(value)))
		}
	}

	heard := make(chan string, 16)
	hear := func(record hub.Record) { heard <- record.Key + "=" + string(record.Value) }

	put("w.1=old", "w.1=a", "w.2.x=b", "w.3=gone", "ww.1=other", "w=other")
	must(t, backbone.Delete(t.Context(), rooms, "w.3"))

	stopEmpty, err := backbone.Watch(t.Context(), accounts, "w", hear)
	must(t, err)

	defer stopEmpty()

	stop, err := backbone.Watch(t.Context(), rooms, "w", hear)
	must(t, err)

	defer stop()

	if len(heard) != 2 {
		t.Fatalf("Watch returned with %d records heard", len(heard))
	}

	got := slices.Sorted(slices.Values([]string{<-heard, <-heard}))

	must(t, backbone.Delete(t.Context(), rooms, "w.1"))
	put("w.4=c", "x.1=other", "w.2.x=d")

	if got = append(got, next(t, heard), next(t, heard)); fmt.Sprint(got) != "[w.1=a w.2.x=b w.4=c w.2.x=d]" {
		t.Errorf("heard %q", got)
	}
}

func TestNewsReachesTheOtherHubsInOrder(t *testing.T) {
	memory := hubtest.NewMemory()
	outside := cluster.Options{URLs: startOutside(t, &server.Options{}), Replicas: 1}

	for name, pair := range map[string][2]hub.Backbone{
		"outside": {open(t, outside), open(t, outside)}, "memory": {memory.Node(t), memory.Node(t)},
	} {
		heard, echoes := make(chan string, 16), make(chan string, 16)

		pair[0].Subscribe("a", func(data []byte) { echoes <- string(data) })
		pair[1].Subscribe("a", func(data []byte) { heard <- "a" + string(data) })
		pair[1].Subscribe("a.b", func(data []byte) { heard <- "b" + string(data) })
		pair[1].Subscribe("c", func(data []byte) { heard <- "c" + string(data) })()

		// An answer shows that the server has the subscriptions.
		_, err := pair[1].Get(t.Context(), rooms, "none")
		must(t, err)

		for index, subject := range []string{"a.b", "c", "a", "d", "a.b"} {
			pair[0].Publish(subject, fmt.Append(nil, index))
		}

		got := next(t, heard) + next(t, heard) + next(t, heard)

		pair[1].Publish("a", []byte("reply"))

		if reply := next(t, echoes); got != "b0a2b4" || reply != "reply" {
			t.Errorf("%s: heard %s, and the sender %q", name, got, reply)
		}
	}
}

func TestAFolderServesOneHubAtATime(t *testing.T) {
	folder := t.TempDir()
	first := open(t, cluster.Options{Folder: folder})

	if _, err := cluster.Embed(folder); !errors.Is(err, cluster.ErrInUse) {
		t.Errorf("the second got %v", err)
	}

	must(t, first.Put(t.Context(), rooms, "kept", []byte("yes")))
	first.Close()

	if _, err := first.Watch(t.Context(), rooms, "a", nil); err == nil || first.Put(t.Context(), rooms, "late", nil) == nil {
		t.Error("a closed backbone still works")
	}

	if got, err := open(t, cluster.Options{Folder: folder}).Get(t.Context(), rooms, "kept"); string(got.Value) != "yes" {
		t.Errorf("the next got %q, %v", got.Value, err)
	}
}

func TestAServerThatCannotStartSaysWhy(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "jetstream"), nil, 0o600))

	if _, err := cluster.Embed(folder); err == nil || !strings.Contains(err.Error(), "not a directory") {
		t.Errorf("got %v", err)
	}
}

func TestTheFirstReleasesFolderOpens(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(filepath.Join(folder, "jetstream", "$G", "streams"), os.DirFS("testdata/streams-1")))

	backbone := open(t, cluster.Options{Folder: folder})

	if got, err := backbone.Get(t.Context(), rooms, "sample.charter"); string(got.Value) != `{"rules":3}` {
		t.Errorf("got %q, %v", got.Value, err)
	}
}

func TestANearlyFullDiskTakesOnlyWhatKeepsTheHubGoing(t *testing.T) {
	ctx, backbone := t.Context(), open(t, cluster.Options{Folder: t.TempDir()})

	revision, err := backbone.Swap(ctx, rooms, "charter", []byte("open"), 0)
	must(t, err)

	backbone.PretendFree(63 << 20)

	_, swapErr := backbone.Swap(ctx, accounts, "new", nil, 0)
	if err := backbone.Put(ctx, rooms, "new", nil); !errors.Is(err, hub.ErrFull) || !errors.Is(swapErr, hub.ErrFull) {
		t.Errorf("new records got %v and %v", err, swapErr)
	}

	hubtest.Listen(t, "127.0.0.1:0", hub.Options{Backbone: backbone})

	revision, err = backbone.Swap(ctx, rooms, "charter", []byte("a ban"), revision)
	must(t, err)

	backbone.PretendFree(15 << 20)

	if _, err := backbone.Swap(ctx, rooms, "charter", nil, revision); !errors.Is(err, hub.ErrFull) {
		t.Errorf("the last reserve was used: %v", err)
	}

	hubtest.Listen(t, "127.0.0.1:0", hub.Options{Backbone: backbone})
	must(t, backbone.Delete(ctx, rooms, "charter"))
}

func TestAnOutsideClusterAtItsLimitIsFull(t *testing.T) {
	backbone := open(t, cluster.Options{URLs: startOutside(t, &server.Options{JetStreamMaxStore: 1 << 20}), Replicas: 1})

	var err error

	for index := 0; err == nil && index < 5; index++ {
		err = backbone.Put(t.Context(), rooms, fmt.Sprint(index), make([]byte, 600<<10))
	}

	if !errors.Is(err, hub.ErrFull) {
		t.Errorf("got %v", err)
	}
}

func TestNoErrorRepeatsACredential(t *testing.T) {
	address := startOutside(t, &server.Options{Username: "hub", Password: "hush/hush"})

	open(t, cluster.Options{URLs: " nats://hub:hush%2Fhush@" + address + ", ", Replicas: 1})

	for urls, words := range map[string]string{
		"nats://hub:hush@HERE":        "Authorization",
		"nats://hub:hush%2Fhush@HERE": "replicas: 3",
		"nats://hub:hush/hush@HERE":   "%-escapes",
		"nats://hush/hush@HERE":       "%-escapes",
		"nats://hush#hush@HERE":       "%-escapes",
		"nats://hush,hush@HERE":       "%-escapes",
		"nats://hub:hush%hush@HERE":   "%-escapes",
		"nats://hub:hush@HERE:port":   "%-escapes",
	} {
		_, err := cluster.Open(t.Context(), cluster.Options{URLs: strings.Replace(urls, "HERE", address, 1)})

		if said := fmt.Sprint(err); !strings.Contains(said, words) || strings.Contains(said, "hush") {
			t.Errorf("%s: got %v", urls, err)
		}
	}
}
