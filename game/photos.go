package game

import (
	"image"
	"slices"
	"sync"
	"time"

	"farshore/game/album"
	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/input/device"
)

// mostUnsaved bounds the memory that pictures hold while they wait to be encoded.
const mostUnsaved = 4

// photos takes the pictures that the player asks for, and saves them as jobs.
type photos struct {
	game  *sim.Sim
	stage *Stage
	// data is [Options.Data].
	data string

	unsaved int
	// saving lets a game that quits finish its files.
	saving sync.WaitGroup
}

// update is called once a frame, after the game has advanced.
func (p *photos) update(devices *device.Devices) {
	switch {
	case !slices.ContainsFunc(p.game.Cues(), func(moment cue.Cue) bool { return moment.Kind == cue.Shutter }):
	case !p.stage.raised:
		p.game.Reply("There is nothing to take a picture of yet.")
	case p.unsaved == mostUnsaved:
		p.game.Reply("Still saving your last pictures. Try again in a moment.")
	default:
		p.save(p.stage.snapshot(devices.FullSize()))
	}
}

// isBusy reports whether pictures make frames cost more than the world's does.
func (p *photos) isBusy() bool {
	return p.unsaved > 0
}

func (p *photos) save(picture *image.RGBA) {
	var (
		message string
		err     error
	)

	taken := time.Now()

	p.unsaved++
	p.saving.Add(1)
	p.game.Reply("Saving the picture…")

	p.stage.scheduler.StartUrgent(func(pause func()) {
		defer p.saving.Done()

		if message, err = album.Keep(picture, taken, p.data, pause); err != nil {
			message = "Could not save the picture: " + err.Error()
		}
	}, func() {
		p.unsaved--
		p.game.Reply(message)
	})
}
