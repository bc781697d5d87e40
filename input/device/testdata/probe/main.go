// Probe is a slow game that prints its input events, one JSON object a line. F2 gives
// it a text field, which Backspace empties and Enter leaves; F3 copies the field's text.
package main

import (
	"encoding/json"
	"log"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/input"
	"farshore/input/device"
)

// frameTime is long enough for a whole click or tap to fall inside one frame.
const frameTime = 100 * time.Millisecond

type probe struct {
	devices *device.Devices
	field   input.TextFocus
	output  *json.Encoder
}

func (p *probe) Update() error {
	time.Sleep(frameTime)

	for _, event := range p.devices.Poll(p.field) {
		if err := p.apply(event); err != nil {
			return err
		}

		if err := p.output.Encode(event); err != nil {
			return err
		}
	}

	return nil
}

func (p *probe) apply(event input.Event) error {
	switch {
	case event.Down && (event.Code == "F2" || event.Code == "NumpadEnter"):
		p.field = input.TextFocus{Active: true, Before: "Ada", X: 20, Y: 20, Width: 200, Height: 40}
	case event.Down && event.Code == "F3":
		return device.Copy(p.field.Before)
	case event.Down && event.Code == "Backspace":
		p.field.Before = ""
	case event.Down && event.Code == "Enter":
		p.field.Active = false
	case event.Kind == input.KindText && event.Edit.Kind == input.EditInsert:
		p.field.Before += event.Edit.Text
	case event.Kind == input.KindText && event.Edit.Kind == input.EditReplace:
		p.field.Before, p.field.After = event.Edit.Before+event.Edit.Text, event.Edit.After
	}

	return nil
}

func (p *probe) Draw(*ebiten.Image) {}

func (p *probe) Layout(width, height int) (int, int) { return width, height }

func (p *probe) LayoutF(width, height float64) (float64, float64) {
	return p.devices.Layout(width, height)
}

func main() {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetWindowSize(640, 480)
	ebiten.SetWindowTitle("Probe")

	if err := ebiten.RunGame(&probe{devices: device.New(), output: json.NewEncoder(os.Stdout)}); err != nil {
		log.Fatal(err)
	}
}
