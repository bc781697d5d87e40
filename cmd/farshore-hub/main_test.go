package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"farshore/netplay"
	"farshore/netplay/hub"
	"farshore/netplay/wire"
)

func environment(variables map[string]string) func(string) string {
	return func(name string) string { return variables[name] }
}

func takePort(t *testing.T) string {
	t.Helper()

	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = taken.Close() })

	return taken.Addr().String()
}

func TestCallsThatEndAtOnce(t *testing.T) {
	taken := takePort(t)

	for _, test := range []struct {
		arguments string
		code      int
		words     string
	}{
		{"--version", 0, "farshore-hub dev"},
		{"--help", 0, "--trusted-proxy CIDR"},
		{"owner-link -h", 0, "--replace"},
		{"--colour", 2, "--colour"},
		{"--listen", 2, "--listen"},
		{"--listen 8080", 2, "like :8080"},
		{"--listen :99999", 2, "99999"},
		{"--metrics 9464", 2, "--metrics"},
		{"--public-url ftp://x", 2, "--public-url"},
		{"--domain localhost", 2, "--domain"},
		{"--domain 192.0.2.1", 2, "--domain"},
		{"--domain a.example:443", 2, "--domain"},
		{"--trusted-proxy 10.0.0.0/33", 2, "10.0.0.0/8"},
		{"--max-connections 0", 2, "from 1 to"},
		{"--nats nats://a:hush/hush@127.0.0.1:0", 2, "%-escapes"},
		{"--nats nats://127.0.0.1:0 nats://a:hush@127.0.0.1:0", 2, "unexpected"},
		{"-nats=nats://a:hush@127.0.0.1:0", 2, "unknown"},
		{"serve", 2, `"serve"`},
		{"--replace", 2, "owner-link"},
		{"owner-link", 1, "no hub has run"},
		{"--listen " + taken, 1, taken},
		{"--metrics " + taken, 1, "--metrics"},
	} {
		var output, problems strings.Builder

		getenv := environment(map[string]string{"FARSHORE_DATA": t.TempDir(), "FARSHORE_LISTEN": "127.0.0.1:0"})
		code := run(t.Context(), strings.Fields(test.arguments), getenv, &output, &problems)

		said, other := output.String(), problems.String()
		if code != 0 {
			said, other = other, said
		}

		if code != test.code || !strings.Contains(said, test.words) || strings.Contains(said, "hush") ||
			other != "" || code != 0 && strings.Count(said, "\n") != 1 {
			t.Errorf("%s: exit %d, output %q, problems %q", test.arguments, code, &output, &problems)
		}
	}
}

func TestAFlagWinsOverItsVariable(t *testing.T) {
	c, err := parseCall([]string{"--trusted-proxy", "10.0.0.0/8, ::1", "--trusted-proxy=127.0.0.1"}, environment(map[string]string{
		"FARSHORE_TRUSTED_PROXY": "0.0.0.0/0", "FARSHORE_DOMAIN": " https://Bücher.Example/\r", "FARSHORE_MAX_CHAT": "3",
		"FARSHORE_NATS": "nats://a:hush@b", "FARSHORE_VERSION": "1.2",
	}))
	check(t, err)

	got := fmt.Sprintln(c.proxies, c.listen, c.publicURL, c.limits.Chat, c.nats, c.version)
	if got != "[10.0.0.0/8 ::1/128 127.0.0.1/32] :443 https://xn--bcher-kva.example/ 3 nats://a:hush@b false\n" || strings.Contains(c.usage, "hush") {
		t.Errorf("got %s%s", got, c.usage)
	}

	if _, err := parseCall(nil, environment(map[string]string{"FARSHORE_MAX_CHAT": "many"})); !strings.Contains(fmt.Sprint(err), "FARSHORE_MAX_CHAT") {
		t.Errorf("a bad variable gives %v", err)
	}
}

func TestEveryLimitHasAFlag(t *testing.T) {
	c, err := parseCall(nil, func(name string) string {
		if strings.HasPrefix(name, "FARSHORE_MAX_") {
			return "77"
		}

		return ""
	})
	check(t, err)

	for field := range reflect.TypeFor[hub.Limits]().Fields() {
		if reflect.ValueOf(c.limits).FieldByIndex(field.Index).Int() != 77 {
			t.Errorf("no flag sets %s", field.Name)
		}
	}
}

func TestRoomsNamedLikeSubjectsAreOrdinaryAndCounted(t *testing.T) {
	said, stop := startInProcess(t, t.TempDir(), "--public-url", "play.example")
	url, names := said.url(t), []string{"*", ">", "a.b", "a"}

	var watchers []guest

	for _, name := range names {
		room, err := wire.NamedRoom(name)
		check(t, err)

		watcher, leaver := arrive(t, url, "w"+name, netplay.Options{Room: room}), arrive(t, url, name, netplay.Options{Room: room})
		watcher.sees(name)
		leaver.leave()

		watchers = append(watchers, watcher)
	}

	for index, watcher := range watchers {
		if watcher.seesGhost(names[index], ""); len(watcher.Ghosts()) != 1 || len(watcher.AppendOthers(nil)) != 0 {
			t.Errorf("room %s has %v and %v", names[index], watcher.Ghosts(), watcher.AppendOthers(nil))
		}
	}

	_, metrics := fetch(t, http.DefaultTransport, said.find(t, `url=(\S+/metrics)`), nil)

	for _, line := range []string{"\nfarshore_players 4\n", "\nfarshore_rooms 4\n", "\ngo_goroutines ", "\nprocess_cpu_seconds_total "} {
		if !strings.Contains(metrics, line) {
			t.Errorf("the metrics lack %q", line)
		}
	}

	if _, public := fetch(t, http.DefaultTransport, url+"metrics", nil); strings.Contains(public, "go_goroutines") {
		t.Error("the metrics are public")
	}

	if code := stop(); code != 0 || !strings.Contains(said.String(), "Friends can join at https://play.example/\n") {
		t.Errorf("exit %d", code)
	}
}

func TestATakenUsualPortDoesNotStopTheMetrics(t *testing.T) {
	c, err := parseCall([]string{"--listen", "127.0.0.1:0", "--data", t.TempDir()}, environment(nil))
	check(t, err)

	c.metrics = takePort(t)
	said := newTranscript(t)

	ctx, interrupt := context.WithCancel(t.Context())
	interruptWhenOpen := writerFunc(interrupt)

	check(t, serve(ctx, c, interruptWhenOpen, c.newLog(said)))

	if address := said.find(t, `url=http://(\S+)/metrics`); address == c.metrics {
		t.Errorf("the metrics are at %s", address)
	}
}

type writerFunc func()

func (f writerFunc) Write(data []byte) (int, error) {
	f()

	return len(data), nil
}

func TestGuessesAreCountedForEachPlayerBehindADeclaredProxy(t *testing.T) {
	for flag, secondsStatus := range map[string]int{"--trusted-proxy=127.0.0.1": http.StatusNotFound, "--log-json": http.StatusTooManyRequests} {
		said, _ := startInProcess(t, t.TempDir(), flag)

		guess := func(from string) int {
			status, _ := fetch(t, http.DefaultTransport, said.url(t)+wire.NewCode(), http.Header{"X-Forwarded-For": {from}})

			return status
		}

		invented := 0

		eventually(t, "a refusal", func() bool {
			invented++

			return guess(fmt.Sprintf("10.0.0.%d, 192.0.2.1", invented)) == http.StatusTooManyRequests
		})

		if second := guess("192.0.2.2"); invented > 20 || second != secondsStatus || strings.Contains(said.String(), "192.0.2") {
			t.Errorf("%s: refused at guess %d, and a second player got %d", flag, invented, second)
		}
	}
}

func ownerLink(t *testing.T, data string, flags ...string) (hubURL string, secret wire.Secret) {
	t.Helper()

	var (
		said    transcript
		printed struct{ Link string }
	)

	run(t.Context(), append([]string{"--data", data, "owner-link", "--json"}, flags...), environment(nil), &said, &said)

	err := json.Unmarshal([]byte(said.String()), &printed)
	hubURL, letters, _ := strings.Cut(printed.Link, "#owner=")

	secret, valid := wire.ParseSecret(letters)
	if err != nil || !valid {
		t.Fatalf("owner-link printed %q", &said)
	}

	return hubURL, secret
}

func TestAReplacedOwnerLinkLosesItsPowersWhileTheHubRuns(t *testing.T) {
	data := t.TempDir()
	said, stop := startInProcess(t, data, "--log-level", "debug")
	said.url(t)

	url, old := ownerLink(t, data)
	thief := arrive(t, url, "thief", netplay.Options{Owner: old})
	thief.moderates(true)

	_, replaced := ownerLink(t, data, "--replace")

	thief.moderates(false)
	arrive(t, url, "host", netplay.Options{Owner: replaced}).moderates(true)
	stop()

	file, err := os.Stat(filepath.Join(data, "owner"))
	check(t, err)

	if _, again := ownerLink(t, data); again != replaced || file.Mode().Perm() != 0o600 {
		t.Errorf("the secret has changed, or its file has the mode %v", file.Mode())
	}

	if strings.Contains(said.String(), old.Letters()) || strings.Contains(said.String(), replaced.Letters()) {
		t.Error("a secret is in the log")
	}
}

func TestGhostsOutlastAHubThatIsKilledOrStopped(t *testing.T) {
	t.Parallel()

	// With no home and no --data, the world is kept in the working directory.
	folder := t.TempDir()
	killed := startProcess(t, "hub", folder)

	ann := arrive(t, killed.url(t), "Ann", netplay.Options{})
	arrive(t, killed.url(t), "Benny", netplay.Options{Farewell: wire.Farewell{NoGhost: true}}).sees("Ann")
	ann.leaveNote("Back soon")

	second := startProcess(t, "hub", folder)
	if _ = second.command.Wait(); second.command.ProcessState.ExitCode() != 1 || !strings.Contains(second.String(), "another hub is using") {
		t.Errorf("a second hub on the folder ended with %v", second.command.ProcessState)
	}

	killed.kill()
	ann.leave()

	stopped := startProcess(t, "hub", folder)
	cleo := arrive(t, stopped.url(t), "Cleo", netplay.Options{})
	cleo.seesGhost("Ann", "Back soon")

	check(t, stopped.command.Process.Signal(syscall.SIGTERM))
	check(t, stopped.command.Wait())
	cleo.leave()

	arrive(t, startProcess(t, "hub", folder).url(t), "Dee", netplay.Options{}).seesGhost("Cleo", "")
}

func TestThePublicNamesAddressesOutlastAFailedLookup(t *testing.T) {
	answers := [][]string{{"127.0.1.1", "::ffff:192.0.2.1", "2001:db8::1"}, {}, {"192.0.2.2"}}
	addresses := &publicAddresses{name: "play.example", log: slog.New(slog.DiscardHandler)}

	addresses.lookup = func(context.Context, string, string) (found []netip.Addr, _ error) {
		for _, text := range answers[0] {
			found = append(found, netip.MustParseAddr(text))
		}

		answers = answers[1:]

		return found, nil
	}

	for _, want := range []string{"[192.0.2.1 2001:db8::1]", "[192.0.2.1 2001:db8::1]", "[192.0.2.2]"} {
		if addresses.refresh(t.Context()); fmt.Sprint(addresses.get()) != want {
			t.Errorf("got %v, want %s", addresses.get(), want)
		}
	}
}
