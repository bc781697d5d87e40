package sound

import (
	_ "embed"
	"syscall/js"
	"time"
)

//go:embed speaker.js
var speakerScript string

const (
	// longestFeed is the most blocks that are handed over at once: half a second.
	longestFeed = SampleRate / 2 / blockFrames
	// longestFast is how long the queue waits for a frame to feed it.
	longestFast = 40 * time.Millisecond
)

// A Speaker plays a mixer through Web Audio.
//
// Oto fetches sound in pieces twice as long as the frame that they must outlast, and buffers one more.
// Lasting 100 ms that way would delay sounds by over half a second, so this queues a little in each frame.
type Speaker struct {
	mixer        *Mixer
	wanted, play js.Value
	// bytes is the script's copy of samples.
	bytes   js.Value
	samples [longestFeed * blockFrames * bytesPerFrame]byte
	// hunger feeds the queue between frames that are far apart. The thread is mostly idle then, waiting for the GPU.
	hunger *time.Ticker
}

// Connect starts playing a mixer from the player's first click, tap or key, even one made before now.
// With no device the game is silent.
func Connect(mixer *Mixer) *Speaker {
	script := js.Global().Get("Function").New("sampleRate", "capacity", speakerScript).Invoke(SampleRate, longestFeed*blockFrames)

	s := &Speaker{mixer: mixer, wanted: script.Get("wanted"), play: script.Get("play"), bytes: script.Get("bytes")}
	s.hunger = time.NewTicker(longestFast)

	go func() {
		for range s.hunger.C {
			s.Feed()
		}
	}()

	return s
}

// Feed is called once a frame, and mixes what the device will need before the next.
func (s *Speaker) Feed() {
	const fewest = 2 // blocks: each piece costs the browser a node

	s.hunger.Reset(longestFast)

	blocks := min(s.wanted.Invoke().Int()/blockFrames, longestFeed)
	if blocks < fewest {
		return
	}

	length := 0

	for range blocks {
		read, _ := s.mixer.Read(s.samples[length:]) // A mixer never fails.
		length += read
	}

	js.CopyBytesToJS(s.bytes, s.samples[:length])
	s.play.Invoke(length / bytesPerFrame)
}
