//go:build !js

package sound

import (
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// mixAhead is how much of the mix waits for the device. It must cover the most that
	// the device takes at once.
	mixAhead     = 60 * time.Millisecond
	deviceBuffer = 40 * time.Millisecond
)

// A Speaker plays a mixer on the sound device.
type Speaker struct {
	// player is held because oto stops one that is collected.
	player atomic.Pointer[oto.Player]
}

// Connect starts playing a mixer, and returns at once. With no device the game is silent.
// A program may call it once.
func Connect(mixer *Mixer) *Speaker {
	speaker := &Speaker{}

	go func() {
		hushDrivers()

		device, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate:      SampleRate,
			ChannelCount:    channels,
			Format:          oto.FormatFloat32LE,
			BufferSize:      deviceBuffer,
			ApplicationName: "Farshore",
		})
		if err != nil {
			return
		}

		<-ready

		if device.Err() != nil {
			return
		}

		player := device.NewPlayer(mixer)
		player.SetBufferSize(int(mixAhead*SampleRate/time.Second) * bytesPerFrame)
		player.Play()
		speaker.player.Store(player)
	}()

	return speaker
}

// Feed is called once a frame. Here the device reads on a thread of its own, and needs nothing.
func (*Speaker) Feed() {}
