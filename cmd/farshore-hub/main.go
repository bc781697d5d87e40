// Command farshore-hub serves the browser build, and keeps the world that players share.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"syscall"
)

// version is set by the linker.
var version = "dev"

const (
	exitFailure   = 1
	exitWrongCall = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.

	code := run(ctx, os.Args[1:], os.Getenv, os.Stdout, os.Stderr)

	stop()
	os.Exit(code)
}

// wrongCallError is a mistake in the command line, which ends with exitWrongCall.
type wrongCallError struct{ error }

// run is the whole command. It returns the exit code.
func run(ctx context.Context, arguments []string, getenv func(string) string, output, problems io.Writer) int {
	err := dispatch(ctx, arguments, getenv, output, problems)

	switch {
	case err == nil:
		return 0
	case errors.As(err, new(wrongCallError)):
		fmt.Fprintf(problems, "farshore-hub: %s (see --help)\n", withoutCredentials(err.Error()))

		return exitWrongCall
	default:
		fmt.Fprintf(problems, "farshore-hub: %v\n", err)

		return exitFailure
	}
}

// withoutCredentials cuts them from a complaint that quotes a misplaced URL.
func withoutCredentials(complaint string) string {
	return regexp.MustCompile(`[^\s"]*@`).ReplaceAllLiteralString(complaint, "…@")
}

func dispatch(ctx context.Context, arguments []string, getenv func(string) string, output, problems io.Writer) error {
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
	case call.ownerLink:
		return printOwnerLink(call, output)
	default:
		return serve(ctx, call, output, call.newLog(problems))
	}

	return nil
}
