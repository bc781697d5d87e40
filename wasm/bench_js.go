package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"syscall/js"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/game"
	"farshore/game/bench"
	"farshore/game/sim"
)

func runBench(page js.Value, query url.Values) error {
	options, err := benchOptions(query)
	if err != nil {
		return err
	}

	character := game.BuiltIn(assets.DefaultCharacter)

	if options.GLB != "" {
		loaded, err := fetchCharacter(options.GLB)
		if err != nil {
			return fmt.Errorf("%s: %w", options.GLB, err)
		}

		character = game.Loaded(sim.Character{ID: "file:glb"}, loaded)
	}

	page.Call("ready")

	report, err := bench.Run(options, character)
	if err != nil {
		return err
	}

	text, err := json.Marshal(report)
	if err != nil {
		return err
	}

	page.Call("benchDone", string(text))

	return nil
}

func benchOptions(query url.Values) (*bench.Options, error) {
	options := &bench.Options{Scene: query.Get("bench")}
	flags := options.Flags()

	for name := range query {
		if flags.Lookup(name) == nil {
			continue
		}

		if err := flags.Set(name, query.Get(name)); err != nil {
			return nil, fmt.Errorf("%s=%s: %w", name, query.Get(name), err)
		}
	}

	return options, options.Check()
}

func fetchCharacter(address string) (*model.Character, error) {
	data, err := fetch(address)
	if err != nil {
		return nil, err
	}

	return model.Load(data, nil, func() {})
}
