package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"farshore/game"
	"farshore/game/replay"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/world"
)

const replayUsage = `Usage: farshore replay FILE [flags]

Plays a recording through the real input mapping and simulation, offline and as
fast as it can, and prints the final state. Only --png needs a display.`

func replayCommand() *command {
	var (
		results results
		data    string
	)

	flags := pflag.NewFlagSet("replay", pflag.ContinueOnError)
	results.addFlags(flags, "the last frame")
	flags.StringVar(&data, "data", "", "read and change the saved data in `DIR`; without it, none is touched")

	return newCommand(flags, replayUsage, func(arguments []string, output io.Writer) error {
		if len(arguments) != 1 {
			return usageError{errors.New("replay takes one recording")}
		}

		store := save.InMemory()
		if data != "" {
			store = save.Open(data)
		}

		state, err := runReplay(arguments[0], store, &results)
		if err := cmp.Or(err, store.Close()); err != nil {
			return err
		}

		return results.print(output, state)
	})
}

func runReplay(path string, store *save.Store, results *results) (state replay.State, err error) {
	land, err := world.Load()
	if err != nil {
		return state, err
	}

	file, err := os.Open(path)
	if err != nil {
		return state, err
	}
	defer file.Close() //nolint:errcheck // It is only read.

	cast := game.BuiltInCast()

	played, err := replay.Open(file, replay.Options{Land: land, Roster: cast.Roster(), Store: store, Islanders: results.picturePath != ""})
	if err != nil {
		return state, fmt.Errorf("%s: %w", path, err)
	}

	state = played.Finish()

	if results.picturePath != "" {
		err = saveLastFrame(played.Sim(), cast, results)
	}

	return state, cmp.Or(err, played.Sim().Close())
}

func saveLastFrame(played *sim.Sim, cast game.Cast, results *results) error {
	stage, err := game.NewStage(played.Land(), played, cast)
	if err != nil {
		return err
	}

	picture, err := stage.Picture()
	if err != nil {
		return explainDisplay(err)
	}

	return results.savePicture(picture)
}
