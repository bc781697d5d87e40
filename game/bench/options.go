// Package bench measures frames of a scene, by the same code on every platform.
// It owns the scenes, their options and the report.
package bench

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"farshore/render3d"
)

// frameSeconds is how much of a scene's time passes in each frame, however long drawing takes.
const frameSeconds = 1.0 / 60

// Scenes lists what can be measured: the plaza, and each route through the real game.
func Scenes() []string {
	scenes := []string{"plaza"}

	for _, kind := range routeKinds() {
		scenes = append(scenes, kind.name)
	}

	return scenes
}

// Options say what to measure.
type Options struct {
	Scene          string
	GLB            string // a path, or in a browser a URL; empty for the default character
	Avatars        int
	Frames, Warmup int
	Width, Height  int
	Quality        string
	Detail         string
	// PictureFrame is the frame to keep, counted from the first warm-up frame. -1 is the scene's default.
	PictureFrame int
	WantPicture  bool
}

// Flags returns the flags that set the options. A browser's query parameters have the same names.
// They are the standard library's, since pflag would add 60 kB to the download.
func (o *Options) Flags() *flag.FlagSet {
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)

	flags.StringVar(&o.GLB, "glb", "", "the character's `FILE`")
	flags.IntVar(&o.Avatars, "avatars", 100, "how many characters stand in the plaza scene")
	flags.IntVar(&o.Frames, "frames", 120, "how many frames are timed")
	flags.IntVar(&o.Warmup, "warmup", 30, "how many frames are drawn first")
	flags.IntVar(&o.Width, "width", 1280, "the picture's width in pixels")
	flags.IntVar(&o.Height, "height", 720, "the picture's height in pixels")
	flags.StringVar(&o.Quality, "quality", "medium", "low, medium or high")
	flags.StringVar(&o.Detail, "detail", "auto", "auto, or full to turn level of detail off")
	flags.IntVar(&o.PictureFrame, "png-frame", -1, "the frame to save, counted from the first warm-up frame")
	flags.Lookup("png-frame").DefValue = "0 for plaza, otherwise the middle one"

	return flags
}

// Check returns an error that names the first option with an impossible value.
func (o *Options) Check() error {
	for _, err := range []error{
		checkChoice("the scene", o.Scene, Scenes()),
		checkChoice("--quality", o.Quality, []string{"low", "medium", "high"}),
		checkChoice("--detail", o.Detail, []string{"auto", "full"}),
		checkRange("--avatars", o.Avatars, 0, 2000),
		checkRange("--frames", o.Frames, 1, 100_000),
		checkRange("--warmup", o.Warmup, 0, 100_000),
		checkRange("--width", o.Width, 16, 4096),
		checkRange("--height", o.Height, 16, 4096),
		checkRange("--png-frame", o.pictureFrame(), 0, o.Warmup+o.Frames-1),
	} {
		if err != nil {
			return err
		}
	}

	return nil
}

func checkChoice(name, value string, choices []string) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s must be one of %s, not %q", name, strings.Join(choices, ", "), value)
	}

	return nil
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", name, least, most, value)
	}

	return nil
}

func (o *Options) pictureFrame() int {
	switch {
	case o.PictureFrame != -1:
		return o.PictureFrame
	case o.Scene == "plaza":
		return 0
	default:
		return o.Warmup + o.Frames/2
	}
}

func (o *Options) tolerance() float32 {
	if o.Detail == "full" {
		return 0
	}

	return render3d.DefaultTolerance
}
