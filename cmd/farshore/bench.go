package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"farshore/assets"
	"farshore/game"
	"farshore/game/bench"
)

const benchUsage = `Usage: farshore bench SCENE [flags]

Times the frames of a scene. plaza is the crowd that the Three.js baseline also
draws; thunder is the real game, played by a bot at the height of the storm.`

func benchCommand() *command {
	var (
		options bench.Options
		results results
	)

	flags := pflag.NewFlagSet("bench", pflag.ContinueOnError)
	flags.AddGoFlagSet(options.Flags())
	results.addFlags(flags, "a frame")

	return newCommand(flags, benchUsage, func(arguments []string, output io.Writer) error {
		if len(arguments) != 1 {
			return usageError{fmt.Errorf("bench takes one scene: %s", strings.Join(bench.Scenes(), " or "))}
		}

		options.Scene = arguments[0]
		options.WantPicture = results.picturePath != ""

		return runBench(&options, &results, output)
	})
}

func runBench(options *bench.Options, results *results, output io.Writer) error {
	if err := options.Check(); err != nil {
		return usageError{err}
	}

	character := game.BuiltIn(assets.DefaultCharacter)
	if options.GLB != "" {
		character = game.FromFile(options.GLB)
	}

	report, err := bench.Run(options, character)
	if err != nil {
		return explainDisplay(err)
	}

	if options.WantPicture {
		if err := results.savePicture(report.Picture); err != nil {
			return err
		}
	}

	return results.print(output, report)
}
