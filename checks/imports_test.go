package checks

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
)

const ebitengine = "github.com/hajimehoshi/ebiten/v2"

// heavyPackages each add from 50 kB to megabytes to the browser's download, which has no need of them.
var heavyPackages = []string{
	"net/http", "crypto/tls", "crypto/x509", "html/template",
	"github.com/pion", "github.com/spf13/pflag", "github.com/go-text/typesetting",
}

// A graph maps each of the project's packages to all that it links, directly or not.
type graph map[string][]string

func loadGraph(t *testing.T, built target, pattern string) graph {
	t.Helper()

	const format = `{{if and .Module .Module.Main}}{{.ImportPath}} {{join .Deps " "}}{{end}}`

	links := graph{}

	for _, line := range runGo(t, built.environment("0"), "list", "-deps", "-f", format, pattern) {
		names := strings.Fields(line)
		links[names[0]] = names[1:]
	}

	return links
}

// within reports whether a package is one of the roots, or under one.
func within(name string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		return name == root || strings.HasPrefix(name, root+"/")
	})
}

// modeOf returns the mode that a package belongs to, or nothing. A mode is a folder
// game/NAME whose view is game/NAME/NAMEview.
func (g graph) modeOf(name string) string {
	inGame, ok := strings.CutPrefix(name, "farshore/game/")
	mode, _, _ := strings.Cut(inGame, "/")

	if _, hasView := g[path.Join("farshore/game", mode, mode+"view")]; !ok || !hasView {
		return ""
	}

	return mode
}

// needsDisplay reports whether a package is one of the few that may link Ebitengine.
func (g graph) needsDisplay(name string) bool {
	if mode := g.modeOf(name); mode != "" {
		return within(name, path.Join("farshore/game", mode, mode+"view"))
	}

	return name == "farshore/game" || name == "farshore/wasm" || within(name,
		"farshore/game/view", "farshore/game/ui", "farshore/game/bench",
		"farshore/render3d/gpu", "farshore/input/device", "farshore/cmd/farshore", "farshore/mobile")
}

// brokenRule returns the rule that forbids one package to link another, if any does.
func (g graph) brokenRule(from, to string) string {
	switch {
	case to == ebitengine && !g.needsDisplay(from):
		return "only views, devices and the clients' entry points may link Ebitengine"
	case within(to, "farshore/game") &&
		within(from, "farshore/render3d", "farshore/input", "farshore/netplay", "farshore/assets"):
		return "the engine knows nothing of the game"
	case g.modeOf(from) != "" && g.modeOf(to) != "" && g.modeOf(from) != g.modeOf(to):
		return "no mode may link another"
	case from == "farshore/wasm" && within(to, heavyPackages...):
		return "it would add too much to the download"
	default:
		return ""
	}
}

func (g graph) violations() (found []string) {
	for _, from := range slices.Sorted(maps.Keys(g)) {
		for _, to := range g[from] {
			if rule := g.brokenRule(from, to); rule != "" {
				found = append(found, fmt.Sprintf("%s links %s: %s", from, to, rule))
			}
		}
	}

	return found
}

func TestImportsFollowTheLayout(t *testing.T) {
	for _, build := range []struct {
		target        target
		pattern, main string
	}{
		{target{"linux", "amd64"}, "./...", "farshore/cmd/farshore-hub"},
		{target{"windows", "amd64"}, "./...", "farshore/cmd/farshore-hub"},
		{target{"darwin", "arm64"}, "./...", "farshore/cmd/farshore-hub"},
		{target{"js", "wasm"}, "./wasm", "farshore/wasm"},
	} {
		t.Run(build.target.system, func(t *testing.T) {
			links := loadGraph(t, build.target, build.pattern)
			if links[build.main] == nil {
				t.Errorf("%s was not checked", build.main)
			}

			for _, violation := range links.violations() {
				t.Error(violation)
			}
		})
	}
}

func TestEachImportRuleCatchesItsBreach(t *testing.T) {
	for from, to := range map[string]string{
		"farshore/cmd/farshore-hub":   ebitengine,
		"farshore/game/sim":           ebitengine,
		"farshore/game/thunder":       ebitengine,
		"farshore/netplay/peer":       "farshore/game/world",
		"farshore/game/raid/raidview": "farshore/game/thunder",
		"farshore/wasm":               "net/http",
	} {
		links := graph{"farshore/game/thunder/thunderview": {ebitengine, "farshore/game/thunder"}, from: {to}}

		if found := links.violations(); len(found) != 1 {
			t.Errorf("%s linking %s gives %q", from, to, found)
		}
	}
}

func TestAHeavyModuleIsKeptFromTheBrowserWithAllItsPackages(t *testing.T) {
	const pion = "github.com/pion/webrtc/v4"

	if found := (graph{"farshore/wasm": {pion}, "farshore/cmd/farshore": {pion}}).violations(); len(found) != 1 {
		t.Errorf("want only the browser's link refused, got %q", found)
	}
}
