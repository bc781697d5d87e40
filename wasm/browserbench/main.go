// Browserbench runs `farshore bench` in Chromium, on a fresh build of the game, and prints
// its JSON.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/profiler"
	"github.com/chromedp/chromedp"
	"github.com/spf13/pflag"

	"farshore/wasm/browsertest"
)

const (
	patience = 15 * time.Minute
	glbName  = "character.glb"
)

type options struct {
	// query is what the page is asked for.
	query         url.Values
	width, height int

	glb, png, profile, angle, program string
}

func main() {
	chosen, err := parseOptions(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "browserbench:", err)
		os.Exit(2)
	}

	var command command

	bench(&command, chosen)
	command.exit()
}

func parseOptions(arguments []string) (options, error) {
	chosen := options{query: url.Values{}}
	flags := pflag.NewFlagSet("browserbench SCENE", pflag.ExitOnError)

	flags.IntVar(&chosen.width, "width", 1280, "the picture's width")
	flags.IntVar(&chosen.height, "height", 720, "the picture's height")
	flags.StringVar(&chosen.glb, "glb", "", "the character's file")
	flags.StringVar(&chosen.png, "png", "", "save a screenshot of the page, as the run leaves it")
	flags.StringVar(&chosen.profile, "profile", "", "save a .cpuprofile for Chromium's DevTools; it slows the run")
	flags.StringVar(&chosen.angle, "angle", "swiftshader", "what draws WebGL: swiftshader, or default for the GPU")
	flags.StringVar(&chosen.program, "package", "farshore/wasm", "the main package to build")
	flags.Bool("json", true, "the result is always JSON")

	for _, name := range []string{"avatars", "frames", "warmup", "quality", "detail", "png-frame"} {
		flags.Func(name, "as for farshore bench", func(value string) error {
			chosen.query.Set(name, value)

			return nil
		})
	}

	if err := flags.Parse(arguments); err != nil {
		return chosen, err
	}

	if flags.NArg() != 1 {
		return chosen, fmt.Errorf("name one scene, not %d", flags.NArg())
	}

	chosen.query.Set("bench", flags.Arg(0))
	chosen.query.Set("width", strconv.Itoa(chosen.width))
	chosen.query.Set("height", strconv.Itoa(chosen.height))

	if chosen.glb != "" {
		chosen.query.Set("glb", glbName)
		_, err := os.Stat(chosen.glb)

		return chosen, err
	}

	return chosen, nil
}

func bench(command *command, chosen options) {
	address := browsertest.Serve(command, handler(command, chosen))
	browser := browsertest.Launch(command,
		chromedp.Flag("use-angle", chosen.angle), chromedp.Flag("enable-gpu", chosen.angle != "swiftshader"))

	page := browser.NewPage(browsertest.Screen{Width: chosen.width, Height: chosen.height, PixelRatio: 1})
	page.Patience = patience
	page.Open(address + "/?" + chosen.query.Encode())

	if chosen.profile != "" {
		browsertest.Call(page, profiler.Enable, cdp.Empty{})
		browsertest.Call(page, profiler.Start, cdp.Empty{})
	}

	result := browsertest.Evaluate[json.RawMessage](page, "window.farshoreBench")

	if chosen.profile != "" {
		profile, err := json.Marshal(browsertest.Call(page, profiler.Stop, cdp.Empty{}).Profile)
		command.check(err)
		command.check(os.WriteFile(chosen.profile, profile, 0o644))
	}

	if chosen.png != "" {
		command.check(os.WriteFile(chosen.png, page.Screenshot(), 0o644))
	}

	var indented bytes.Buffer

	command.check(json.Indent(&indented, result, "", "  "))
	fmt.Println(&indented)
}

func handler(command *command, chosen options) http.Handler {
	site := browsertest.Site(command, chosen.program)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/"+glbName {
			http.ServeFile(w, r, chosen.glb)
		} else {
			site.ServeHTTP(w, r)
		}
	})
}

// A command stands where the harness expects a test.
type command struct {
	cleanups []func()
	status   int
}

func (c *command) Helper() {}

func (c *command) Cleanup(cleanup func()) {
	c.cleanups = append(c.cleanups, cleanup)
}

func (c *command) Errorf(format string, arguments ...any) {
	fmt.Fprintf(os.Stderr, "browserbench: "+format+"\n", arguments...)

	c.status = 1
}

func (c *command) Fatalf(format string, arguments ...any) {
	c.Errorf(format, arguments...)
	c.exit()
}

func (c *command) check(err error) {
	if err != nil {
		c.Fatalf("%v", err)
	}
}

func (c *command) exit() {
	for _, cleanup := range slices.Backward(c.cleanups) {
		cleanup()
	}

	os.Exit(c.status)
}
