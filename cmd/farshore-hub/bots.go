package main

import (
	"context"
	"errors"
	"io"
)

// runBots is the bots subcommand. Its arguments are those after "bots".
func runBots(context.Context, []string, io.Writer) error {
	return errors.New("this build has no bots")
}
