package main

import (
	"net/url"
	"syscall/js"

	"farshore/game"
	"farshore/game/meeting"
	"farshore/game/save"
	"farshore/input"
)

func play(page js.Value, address *url.URL) error {
	window := js.Global()

	meet, err := meeting.New(meeting.Options{
		Page:        window.Get("location").Get("href").String(),
		Confirm:     func(question string) bool { return window.Call("confirm", question).Bool() },
		SetFragment: func(fragment string) { window.Get("history").Call("replaceState", nil, "", fragment) },
	})
	if err != nil {
		return err
	}

	options := game.Options{
		Meeting: meet, Store: save.Open(""), Name: address.Query().Get("name"),
		Ready: func() { page.Call("ready") },
	}

	if window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		options.Device = input.Touchscreen
	}

	played, err := game.New(options)
	if err != nil {
		return err
	}

	return played.Run()
}
