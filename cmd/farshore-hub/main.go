// Command farshore-hub serves the browser build and introduces players.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"farshore/game/world"
	"farshore/netplay/hub"
	"farshore/netplay/hub/cluster"
	"farshore/wasm/site"
)

// version is set by the linker.
var version = "dev"

const (
	exitFailure   = 1
	exitWrongCall = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, os.Args[1:], os.Getenv, os.Stdout, os.Stderr)

	stop()
	os.Exit(code)
}

// wrongCallError is a mistake in the command line, which ends with exitWrongCall.
type wrongCallError struct{ error }

// run is the whole command. It returns the exit code.
func run(ctx context.Context, arguments []string, getenv func(string) string, output, problems io.Writer) int {
	err := dispatch(ctx, arguments, getenv, output)

	switch {
	case err == nil:
		return 0
	case errors.As(err, new(wrongCallError)):
		fmt.Fprintf(problems, "farshore-hub: %v (see --help)\n", err)

		return exitWrongCall
	default:
		fmt.Fprintf(problems, "farshore-hub: %v\n", err)

		return exitFailure
	}
}

func dispatch(ctx context.Context, arguments []string, getenv func(string) string, output io.Writer) error {
	if len(arguments) > 0 && arguments[0] == "bots" {
		return runBots(ctx, arguments[1:], output)
	}

	call, err := parseCall(arguments, getenv)

	switch {
	case err != nil:
		return wrongCallError{err}
	case call.help:
		fmt.Fprint(output, call.usage)
	case call.version:
		fmt.Fprintln(output, "farshore-hub", version)
	default:
		return serve(ctx, call, output)
	}

	return nil
}

func serve(ctx context.Context, call call, output io.Writer) error {
	backbone, err := cluster.Embed(call.data)
	if err != nil {
		return err
	}
	defer backbone.Close()

	server, err := hub.Listen(call.listen, hub.Options{
		Backbone: backbone, Site: site.Embedded(), PublicURL: call.publicURL, Generator: world.GeneratorVersion, Morning: world.Morning * time.Second,
	})
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use: choose another port with --listen", call.listen)
	}

	if err != nil {
		return err
	}
	defer server.Close()

	announce(server, output)

	select {
	case <-ctx.Done():
		return nil
	case err := <-server.Failed():
		return err
	}
}

func announce(server *hub.Server, output io.Writer) {
	fmt.Fprintln(output, "Farshore is open at", server.LocalURL())

	if url, _ := server.URL(); url != server.LocalURL() {
		fmt.Fprintln(output, "Friends can join at", url)
	}

	if !server.HasUDP() {
		fmt.Fprintf(output, "UDP port %d is taken, so fewer players will link directly.\n", server.Port())
	}
}
