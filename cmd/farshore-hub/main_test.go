package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

func environment(variables map[string]string) func(string) string {
	return func(name string) string { return variables[name] }
}

func TestCallsThatEndAtOnce(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close() //nolint:errcheck // The test is over with it.

	for _, test := range []struct {
		arguments string
		code      int
		words     string
	}{
		{"--version", 0, "farshore-hub dev"},
		{"--help", 0, "--public-url URL"},
		{"--colour", 2, "--colour"},
		{"--listen", 2, "--listen"},
		{"--listen 8080", 2, "like :8080"},
		{"--listen :99999", 2, "99999"},
		{"--listen 127.0.0.1:0 --public-url ftp://x", 2, "--public-url"},
		{"serve", 2, `"serve"`},
		{"--listen " + taken.Addr().String(), 1, taken.Addr().String()},
	} {
		var output, problems strings.Builder

		getenv := environment(map[string]string{"FARSHORE_DATA": t.TempDir(), "FARSHORE_LISTEN": "overridden"})
		code := run(t.Context(), strings.Fields(test.arguments), getenv, &output, &problems)

		said, other := output.String(), problems.String()
		if code != 0 {
			said, other = other, said
		}

		if code != test.code || !strings.Contains(said, test.words) || other != "" || code != 0 && strings.Count(said, "\n") != 1 {
			t.Errorf("%s: exit %d, output %q, problems %q", test.arguments, code, &output, &problems)
		}
	}
}

func TestTheHubServesAtTheAddressThatItPrints(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()

	printed, output := io.Pipe()
	exit := make(chan int, 1)
	getenv := environment(map[string]string{"FARSHORE_DATA": t.TempDir(), "FARSHORE_LISTEN": "127.0.0.1:0", "FARSHORE_PUBLIC_URL": "play.example"})

	go func() {
		exit <- run(ctx, nil, getenv, output, output)

		_ = output.Close()
	}()

	lines := bufio.NewReader(printed)
	first, _ := lines.ReadString('\n')
	second, _ := lines.ReadString('\n')

	response, err := http.Get(strings.TrimSpace(strings.TrimPrefix(first, "Farshore is open at")) + "healthz")
	if err != nil {
		t.Fatalf("after %q: %v", first, err)
	}

	_ = response.Body.Close()

	interrupt()

	_, _ = io.Copy(io.Discard, lines)

	if code := <-exit; code != 0 || response.StatusCode != http.StatusOK || !strings.Contains(second, "https://play.example/") {
		t.Errorf("exit %d, health %s, and the second line %q", code, response.Status, second)
	}
}
