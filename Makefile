# Written for GNU make 3.81, which macOS ships, and later.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
# Where `make run` serves the browser build when there is no display.
LISTEN ?= 127.0.0.1:8080
# What `make bench` measures. ARGS goes to the game, in `make run` and `make bench`.
SCENE ?= plaza
ARGS ?=

COMMANDS = ./cmd/farshore ./cmd/farshore-hub
BUILD_FLAGS = -trimpath -ldflags "-s -w -X main.version=$(VERSION)"
BUILD = CGO_ENABLED=0 go build $(BUILD_FLAGS) -o bin/

# The linter is kept out of go.mod, in a folder named for its version.
LINTER_VERSION = v2.15.0
LINTER_FOLDER = .tools/golangci-lint-$(LINTER_VERSION)
LINTER = $(LINTER_FOLDER)/golangci-lint$(shell go env GOEXE)

.PHONY: run test lint build install site quick-site bench bench-hub shots generate clean
.NOTPARALLEL:

# Plays: in a window if there is a display, or else in a browser.
run: quick-site
	@if scripts/has-display; then \
		$(BUILD) ./cmd/farshore && exec bin/farshore $(ARGS); \
	else \
		$(BUILD) ./cmd/farshore-hub && \
		echo "There is no display here. To play, open the address below in a browser." && \
		exec bin/farshore-hub --listen $(LISTEN); \
	fi

# Runs every check, or those named in STEPS. See docs/testing.md.
test: $(LINTER)
	@LINTER=$(LINTER) scripts/test $(STEPS)

lint:
	@$(MAKE) --no-print-directory test STEPS=lint

build: site
	$(BUILD) $(COMMANDS)

install: site
	CGO_ENABLED=0 go install $(BUILD_FLAGS) $(COMMANDS)

# Packs the browser build, which both commands embed.
site:
	go run ./wasm/pack

quick-site:
	@go run ./wasm/pack --quick

# Measures a scene natively and in Chromium.
bench: quick-site
	@$(BUILD) ./cmd/farshore
	@scripts/with-display bin/farshore bench $(SCENE) --json $(ARGS)
	@go run ./wasm/browserbench $(SCENE) $(ARGS)

# Measures the hub with bots, beside the baseline. It needs Linux and Node 20.
bench-hub:
	@$(BUILD) ./cmd/farshore-hub
	@CGO_ENABLED=0 go run ./game/bench/hubbench $(ARGS)

# Renders the README's gallery into docs/pictures.
shots:
	@CGO_ENABLED=0 scripts/with-display go run ./game/view/gallery $(ARGS)

# Rewrites the generated files under assets/.
generate:
	go run ./assets/gen/characters
	go run ./assets/gen/island

clean:
	git clean -dfqX bin .tools wasm/site/dist

$(LINTER):
	GOBIN="$(CURDIR)/$(LINTER_FOLDER)" CGO_ENABLED=0 \
		go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
