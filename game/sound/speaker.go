package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// mixAhead is how much of the mix waits for the device. It must cover the most that
	// the device takes at once.
	mixAhead = 60 * time.Millisecond

	deviceBuffer = 40 * time.Millisecond
	// browserBuffer is longer, since there the mix is fetched between frames. On plain
	// http it must be a power of two of samples, or oto panics; oto rounds it down.
	browserBuffer = 2048*time.Second/SampleRate + time.Microsecond
)

// Connect starts playing the mix on the sound device, and returns at once. A browser
// starts at the player's first click, tap or key. With no device the game is silent.
// Only one mixer in a program can be connected.
func (m *Mixer) Connect() {
	options := &oto.NewContextOptions{
		SampleRate:      SampleRate,
		ChannelCount:    channels,
		Format:          oto.FormatFloat32LE,
		BufferSize:      deviceBuffer,
		ApplicationName: "Farshore",
	}

	if runtime.GOOS == "js" {
		options.BufferSize = browserBuffer
	}

	go func() {
		hushDrivers()

		device, ready, err := oto.NewContext(options)
		if err != nil {
			return
		}

		<-ready

		if device.Err() != nil {
			return
		}

		player := device.NewPlayer(m)
		player.SetBufferSize(int(mixAhead*SampleRate/time.Second) * bytesPerFrame)
		player.Play()

		m.mutex.Lock()
		defer m.mutex.Unlock()

		m.player = player
	}()
}
