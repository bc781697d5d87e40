package main

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/pflag"

	"farshore/assets/model"
	"farshore/game/view/posesheet"
)

const inspectUsage = `Usage: farshore inspect FILE [flags]

Tells a character's author what the game makes of a .glb or .gltf file: its size,
its clips, and which of them plays each action. Only --png needs a display.`

func inspectCommand() *command {
	var (
		results results
		moment  model.Moment
	)

	flags := pflag.NewFlagSet("inspect", pflag.ContinueOnError)
	flags.IntVar(&moment.Clip, "clip", 0, "measure the pose in the clip of this `INDEX`, counted from 0, and not at rest")
	flags.Float32Var(&moment.Seconds, "time", 0, "how many `SECONDS` into that clip")
	results.addFlags(flags, "a sheet of poses")

	return newCommand(flags, inspectUsage, func(arguments []string, output io.Writer) error {
		switch {
		case len(arguments) != 1:
			return usageError{errors.New("inspect takes one model file")}
		case moment.Clip < 0:
			return usageError{errors.New("--clip counts from 0")}
		case moment.Seconds < 0 || math.IsNaN(float64(moment.Seconds)):
			return usageError{errors.New("--time must be 0 or more seconds")}
		case flags.Changed("clip"):
			return runInspect(arguments[0], &moment, &results, output)
		case flags.Changed("time"):
			return usageError{errors.New("--time needs --clip")}
		default:
			return runInspect(arguments[0], nil, &results, output)
		}
	})
}

func runInspect(path string, moment *model.Moment, results *results, output io.Writer) error {
	report, err := model.Inspect(path, moment)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}

	if results.picturePath != "" {
		picture, err := posesheet.Draw(report, moment)
		if err != nil {
			return explainDisplay(err)
		}

		if err := results.savePicture(picture); err != nil {
			return err
		}
	}

	return results.print(output, report)
}
