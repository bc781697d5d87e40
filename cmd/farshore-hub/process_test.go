package main

import (
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"farshore/netplay"
	"farshore/netplay/wire"
)

// TestMain lets the tests run this program as a hub or as a NATS server, so that they can kill it.
func TestMain(m *testing.M) {
	role := os.Getenv("TEST_ROLE")
	if role == "" {
		os.Exit(m.Run())
	}

	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)

		os.Exit(exitFailure) // The tests have died.
	}()

	if role == "hub" {
		main()
	}

	options, err := server.ProcessConfigFile(os.Args[1])
	if err != nil {
		panic(err)
	}

	node, err := server.NewServer(options)
	if err != nil {
		panic(err)
	}

	node.ConfigureLogger()
	node.Start()
	node.WaitForShutdown()
}

// transcript is all that a program has printed so far.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (p *transcript) Write(data []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()

	return p.text.Write(data)
}

func (p *transcript) String() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()

	return p.text.String()
}

// find waits for a pattern, and returns its one group.
func (p *transcript) find(t *testing.T, pattern string) string {
	t.Helper()

	var found []string

	eventually(t, pattern, func() bool {
		if strings.Contains(p.String(), "farshore-hub: ") {
			t.Fatal(p)
		}

		found = regexp.MustCompile(pattern).FindStringSubmatch(p.String())

		return found != nil
	})

	return found[1]
}

func newTranscript(t *testing.T) *transcript {
	said := &transcript{}

	t.Cleanup(func() {
		if t.Failed() {
			t.Log(said)
		}
	})

	return said
}

// eventually has a deadline only so that a failure ends.
func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()

	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()

	if err != nil {
		t.Fatal(err)
	}
}

type process struct {
	*transcript

	command *exec.Cmd
}

// startProcess runs in a folder, with nothing from the tests' environment.
func startProcess(t *testing.T, role, folder string, arguments ...string) *process {
	t.Helper()

	self, err := os.Executable()
	check(t, err)

	p := &process{transcript: newTranscript(t), command: exec.Command(self, arguments...)}
	p.command.Dir, p.command.Stdout, p.command.Stderr = folder, p.transcript, p.transcript
	p.command.Env = []string{"TEST_ROLE=" + role, "FARSHORE_LISTEN=127.0.0.1:0", "FARSHORE_METRICS=off"}

	_, err = p.command.StdinPipe()
	check(t, err)
	check(t, p.command.Start())
	t.Cleanup(p.kill)

	return p
}

func (p *process) kill() {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
}

func (p *transcript) url(t *testing.T) string {
	t.Helper()

	return p.find(t, `Farshore is open at (\S+)\n`)
}

// startInProcess runs the command on loopback. Stopping it returns its exit code.
func startInProcess(t *testing.T, data string, arguments ...string) (said *transcript, stop func() int) {
	t.Helper()

	ctx, interrupt := context.WithCancel(context.Background())
	exit := make(chan int, 1)
	said = newTranscript(t)

	go func() {
		exit <- run(ctx, arguments, environment(map[string]string{
			"FARSHORE_DATA": data, "FARSHORE_LISTEN": "127.0.0.1:0", "FARSHORE_METRICS": "127.0.0.1:0",
			"FARSHORE_PUBLIC_IP": "127.0.0.1", // or the public name would be looked up
		}), said, said)
	}()

	stop = sync.OnceValue(func() int {
		interrupt()

		return <-exit
	})
	t.Cleanup(func() { stop() })

	return said, stop
}

// fetch follows no redirect, and returns its target in place of the body.
func fetch(t *testing.T, transport http.RoundTripper, url string, header http.Header) (status int, body string) {
	t.Helper()

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	check(t, err)

	if request.Close = true; header != nil {
		request.Header = header
	}

	response, err := transport.RoundTrip(request)
	check(t, err)

	defer response.Body.Close() //nolint:errcheck // It has been read.

	if target := response.Header.Get("Location"); target != "" {
		return response.StatusCode, target
	}

	data, err := io.ReadAll(response.Body)
	check(t, err)

	return response.StatusCode, string(data)
}

// guest is a game without a picture, whose player stands at one place. Their name is their account.
type guest struct {
	*netplay.Client

	t *testing.T
}

func arrive(t *testing.T, url, name string, options netplay.Options) guest {
	options.Hub, options.Profile, options.StreamOnly = url, wire.Profile{Name: name, Character: "02"}, true
	copy(options.Keyring.Device[:], name)

	g := guest{netplay.Join(options), t}

	var game sync.WaitGroup

	game.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(time.Second / 60) {
			g.Publish(wire.Pose{X: float64(len(name))})
		}
	})

	t.Cleanup(func() {
		game.Wait()
		g.leave()
	})

	return g
}

func (g guest) leave() {
	g.Close()
	g.Wait()
}

func (g guest) sees(name string) (player wire.PlayerID) {
	g.t.Helper()

	eventually(g.t, name+" to be in view", func() bool {
		for _, other := range g.AppendOthers(nil) {
			if other.Profile.Name == name && other.Pose.X == float64(len(name)) {
				player = other.ID
			}
		}

		return player != 0
	})

	return player
}

func (g guest) seesGhost(name, note string) {
	g.t.Helper()

	eventually(g.t, name+"'s ghost", func() bool {
		for _, ghost := range g.Ghosts() {
			if ghost.Profile.Name == name && ghost.Note == note && ghost.Pose.X == float64(len(name)) {
				return true
			}
		}

		return false
	})
}

// leaveNote returns once the hub has acknowledged it.
func (g guest) leaveNote(note string) {
	g.t.Helper()
	g.SetFarewell(wire.Farewell{Note: note})

	eventually(g.t, "the note to be stored", func() bool {
		stored, isFarewell := g.NextNews().(*wire.Farewell)

		return isFarewell && stored.Note == note
	})
}

func (g guest) isTold(words string) {
	g.t.Helper()
	eventually(g.t, words, func() bool { return strings.Contains(g.Status().Reason, words) })
}

func (g guest) moderates(want bool) {
	g.t.Helper()
	eventually(g.t, "a change of rank", func() bool { return g.Standing().Moderator == want && g.Status().State > wire.Connecting })
}
