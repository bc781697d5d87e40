// Package browsertest drives Chromium for tests and benchmarks: separate players' pages,
// emulated phones, and real key, mouse and touch events.
//
// Anything that goes wrong fails the test, an error on a page's console included.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"

	"github.com/chromedp/chromedp"
)

// T is the part of testing.TB that the package needs.
type T interface {
	Helper()
	Cleanup(func())
	Errorf(format string, arguments ...any)
	Fatalf(format string, arguments ...any)
}

// A Browser is a running Chromium, which ends with the test.
type Browser struct {
	t   T
	ctx context.Context
}

// Launch starts a headless Chromium that draws WebGL in software, and whose WebRTC works
// on loopback. FARSHORE_CHROMIUM names the program if it is not on the PATH. Options
// override its flags.
func Launch(t T, options ...chromedp.ExecAllocatorOption) *Browser {
	t.Helper()

	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findChromium(t)),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("use-gl", "angle"),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("ignore-gpu-blocklist", true),
		chromedp.Flag("allow-loopback-in-peer-connection", true),
		chromedp.Flag("disable-features", "Translate,WebRtcHideLocalIpsWithMdns"),
	}, options)

	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)

	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)

	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}

	return &Browser{t: t, ctx: ctx}
}

// findChromium looks where scripts/test does.
func findChromium(t T) string {
	t.Helper()

	names := []string{"chromium", "chromium-browser", "google-chrome"}
	if chosen := os.Getenv("FARSHORE_CHROMIUM"); chosen != "" {
		names = []string{chosen}
	}

	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}

	t.Fatalf("found none of %q: install Chromium, or set FARSHORE_CHROMIUM to its path", names)

	return ""
}
