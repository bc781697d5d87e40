// Command farshore plays the game on a desktop, inspects models, replays recordings and runs benchmarks.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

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
	name, usage string
	flags       *pflag.FlagSet
	run         func(arguments []string, output io.Writer) error

	help, showVersion bool
}

// newCommand adds the flags that every command has to its own.
func newCommand(flags *pflag.FlagSet, usage string, run func(arguments []string, output io.Writer) error) *command {
	c := &command{name: flags.Name(), usage: usage, flags: flags, run: run}

	flags.BoolVarP(&c.help, "help", "h", false, "show this help")
	flags.BoolVar(&c.showVersion, "version", false, "show the version")
	flags.SetOutput(io.Discard)
	flags.SortFlags = false

	return c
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

	fmt.Fprintln(errorOutput, "farshore:", strings.Join(strings.Fields(err.Error()), " "))

	if errors.As(err, &usageError{}) {
		return wrongCall
	}

	return failed
}

// choose finds the command's name, which flags may stand before, and takes it out. With none, the game is played.
func choose(arguments []string) (chosen *command, rest []string) {
	for _, named := range []*command{inspectCommand(), replayCommand(), benchCommand()} {
		at := slices.Index(arguments, named.name)

		if at >= 0 && named.onlyFlags(arguments[:at]) {
			return named, slices.Delete(slices.Clone(arguments), at, at+1)
		}
	}

	return playCommand(), arguments
}

// onlyFlags reports whether the words are whole flags of the command's, with their values.
func (c *command) onlyFlags(words []string) bool {
	return c.flags.Parse(words) == nil && c.flags.NArg() == 0
}

func (c *command) execute(arguments []string, output io.Writer) error {
	if err := c.flags.Parse(arguments); err != nil {
		return usageError{err}
	}

	switch {
	case c.help:
		_, err := fmt.Fprintf(output, "%s\n\n%s", c.usage, c.flags.FlagUsages())

		return err
	case c.showVersion:
		_, err := fmt.Fprintln(output, "farshore", version)

		return err
	default:
		return c.run(c.flags.Args(), output)
	}
}
