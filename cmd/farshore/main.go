// Command farshore plays the game on a desktop, replays recordings and runs benchmarks.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"
)

// version is set by the linker.
var version = "dev"

// The exit statuses.
const (
	succeeded = 0
	failed    = 1
	wrongCall = 2
)

// command is one way to call the program.
type command struct {
	usage string
	flags *pflag.FlagSet
	run   func(arguments []string, output io.Writer) error
}

// usageError is a mistake in the call, and not in carrying it out.
type usageError struct {
	error
}

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(arguments []string, output, errorOutput io.Writer) int {
	chosen, arguments := choose(arguments)

	err := chosen.execute(arguments, output)
	if err == nil {
		return succeeded
	}

	fmt.Fprintln(errorOutput, "farshore:", err)

	if errors.As(err, &usageError{}) {
		return wrongCall
	}

	return failed
}

func choose(arguments []string) (chosen *command, rest []string) {
	return benchCommand(), arguments[1:]
}

func (c *command) execute(arguments []string, output io.Writer) error {
	help := c.flags.BoolP("help", "h", false, "show this help")
	showVersion := c.flags.Bool("version", false, "show the version")

	c.flags.SetOutput(io.Discard)
	c.flags.SortFlags = false

	if err := c.flags.Parse(arguments); err != nil {
		return usageError{err}
	}

	switch {
	case *help:
		_, err := fmt.Fprintf(output, "%s\n\n%s", c.usage, c.flags.FlagUsages())

		return err
	case *showVersion:
		_, err := fmt.Fprintln(output, "farshore", version)

		return err
	default:
		return c.run(c.flags.Args(), output)
	}
}
