package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/spf13/pflag"

	"farshore/game"
	"farshore/game/hosting"
	"farshore/game/meeting"
	"farshore/game/save"
	"farshore/game/ui"
	"farshore/input/device"
	"farshore/netplay/wire"
	"farshore/wasm/site"
)

const playUsage = `Usage: farshore [flags] [INVITE-LINK] [CHARACTER.glb]
       farshore inspect FILE [flags]
       farshore replay FILE [flags]
       farshore bench SCENE [flags]

Plays Farshore. With no arguments it needs no server and no network.
The link may be an invitation, a short address with its code, a hub's owner link,
or a place copied from the map. Put it in quotes.
Each of the other commands has its own --help.`

// The window's size, and its least, in device-independent pixels.
const (
	windowWidth, windowHeight = 1280, 720
	leastWidth, leastHeight   = 320, 320
)

// playOptions is what the player asked for.
type playOptions struct {
	meeting                       meeting.Options
	name, data, record, character string
}

func playCommand() *command {
	var options playOptions

	flags := pflag.NewFlagSet("play", pflag.ContinueOnError)
	flags.StringVar(&options.name, "name", "", "the `NAME` that others see")
	flags.StringVar(&options.meeting.Hub, "hub", "", "meet others on the hub at `URL`")
	flags.StringVar(&options.meeting.Room, "room", "", "join the hub's `ROOM`, not its public one")
	flags.StringVar(&options.data, "data", "", "keep saved data in `DIR`")
	flags.StringVar(&options.record, "record", "", "record the game in `FILE`, for farshore replay")

	return newCommand(flags, playUsage, func(arguments []string, output io.Writer) error {
		if err := options.take(arguments); err != nil {
			return err
		}

		return play(&options, output)
	})
}

// take sorts the arguments into the character and the link, which stray spaces may have split.
func (o *playOptions) take(arguments []string) error {
	var words []string

	for _, argument := range arguments {
		_, missing := os.Stat(argument)

		switch extension := strings.ToLower(filepath.Ext(argument)); {
		case missing == nil && o.character != "":
			return usageError{errors.New("give one character, not two")}
		case missing == nil:
			o.character = argument
		case !strings.Contains(argument, "://") && slices.Contains([]string{".glb", ".gltf", ".vrm"}, extension):
			return fmt.Errorf("cannot read the character %s: %w", argument, errors.Unwrap(missing))
		default:
			words = append(words, argument)
		}
	}

	o.meeting.Link = strings.Join(words, " ")

	switch _, isShort := wire.ParseShortAddress(o.meeting.Link); {
	case strings.Count(o.meeting.Link, "#") > 1:
		return usageError{errors.New("give one invitation, not two")}
	case len(words) > 0 && !isShort && !strings.ContainsAny(o.meeting.Link, ":?#"):
		return usageError{fmt.Errorf("%q is not a command, a character's file or an invitation: see farshore --help", words[0])}
	default:
		return nil
	}
}

func play(options *playOptions, output io.Writer) (err error) {
	store := save.Open(options.data)
	host := hosting.Host{Data: options.data, Site: site.Embedded()}
	options.meeting.Store, options.meeting.Host = store, host.Open

	meet, err := meeting.New(options.meeting)
	if err != nil {
		return usageError{err}
	}

	begin := game.Options{Meeting: meet, Store: store, Data: options.data, Name: options.name, CanQuit: true}
	begin.Copy = func(text string) error { return copyOrPrint(text, output) }

	if options.record != "" {
		var file *os.File

		if file, err = os.Create(options.record); err != nil {
			return fmt.Errorf("cannot record: %w", err)
		}

		defer func() { err = cmp.Or(err, file.Close()) }()

		begin.Record = file
	}

	played, err := game.New(begin)
	if err != nil {
		return err
	}

	if options.character != "" {
		played.Import(options.character)
	}

	// The first signal ends the game as Quit does. A second one kills it.
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	context.AfterFunc(interrupted, stop)
	context.AfterFunc(interrupted, played.Quit)
	dressWindow()

	return explainDisplay(played.Run())
}

// copyOrPrint leaves the player a way to the text on a desktop with no clipboard tool.
func copyOrPrint(text string, output io.Writer) error {
	if device.Copy(text) == nil {
		return nil
	}

	fmt.Fprintln(output, text)

	return errors.New("no clipboard tool worked (on Linux, install xclip), so it is printed in the terminal")
}

func dressWindow() {
	ebiten.SetWindowTitle("Farshore")
	ebiten.SetWindowIcon([]image.Image{ui.Emblem(16), ui.Emblem(32), ui.Emblem(48), ui.Emblem(128)})
	ebiten.SetWindowSize(windowWidth, windowHeight)
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
}

// explainDisplay says what the errors of Ebitengine's window system mean. They have no type of their own.
func explainDisplay(err error) error {
	if err != nil && (strings.HasPrefix(err.Error(), "ui: ") || strings.HasPrefix(err.Error(), "glfw: ")) {
		return fmt.Errorf("cannot open a window: this needs a display with OpenGL (%w)", err)
	}

	return err
}
