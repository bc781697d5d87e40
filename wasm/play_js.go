package main

import (
	"net/url"
	"syscall/js"

	"farshore/game"
	"farshore/game/meeting"
	"farshore/game/save"
	"farshore/input"
)

func play(page js.Value, query url.Values) error {
	window, store := js.Global(), save.Open("")

	meet, notice := meeting.NewOrAlone(meeting.Options{
		Store:      store,
		Page:       window.Get("location").Get("href").String(),
		Confirm:    func(question string) bool { return window.Call("confirm", question).Bool() },
		SetAddress: func(address string) { window.Get("history").Call("replaceState", nil, "", address) },
		Navigate:   func(address string) { window.Get("location").Call("assign", address) },
	})

	options := game.Options{
		HasNoGPU: drawsInSoftware(),
		Meeting:  meet, Store: store, Name: query.Get("name"), Notice: notice,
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
