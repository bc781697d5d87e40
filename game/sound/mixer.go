package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/go-gl/mathgl/mgl64"
)

const (
	voiceCount = 32
	// spareVoices are kept free by fading out the oldest sounds, since cutting one off would click.
	spareVoices = 6

	channels      = 2
	bytesPerFrame = channels * 4
	blockFrames   = 256 // gains are set once a block, and slide along it

	// absence is how long the game or the device may go without a call before it counts
	// as stopped, as in a hidden tab. Sounds are dropped then, not saved up.
	absence = 500 * time.Millisecond

	// Samples are untouched up to the knee, and bend from there towards the ceiling.
	limiterKnee    = 0.7
	limiterCeiling = 0.98
)

// A Listener is the player's ears.
type Listener struct {
	Position mgl64.Vec3
	// Yaw is 0 facing north, and grows to the left.
	Yaw float64
}

// A Mixer plays sounds on a fixed pool of voices. It is safe for concurrent use, and no
// call waits for the sound device or allocates. A nil sound plays nothing, so the game
// need not wait for synthesis.
type Mixer struct {
	mutex    sync.Mutex
	voices   [voiceCount]voice
	listener Listener
	volume   float64
	chance   *Noise
	// turns says which take of each sound is next.
	turns map[*Sound]int

	lastListen, lastRead time.Time
	block                [blockFrames * channels]float32

	// player is held because oto stops one that is collected.
	player *oto.Player
}

// NewMixer returns a mixer at full volume, which is not yet connected to a device.
func NewMixer() *Mixer {
	return &Mixer{volume: 1, chance: NewNoise(1), turns: map[*Sound]int{}}
}

// Listen places the ears. Call it every frame: when the calls stop, so does the sound.
func (m *Mixer) Listen(listener Listener) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.listener, m.lastListen = listener, time.Now()
}

// SetVolume sets the master volume, from 0 to 1. It follows the ear, as a slider should:
// one half is a quarter of the amplitude.
func (m *Mixer) SetVolume(volume float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.volume = mgl64.Clamp(volume, 0, 1) * mgl64.Clamp(volume, 0, 1)
}

// Play plays a sound in both ears. At a gain of 1 it is as loud as it was made.
func (m *Mixer) Play(sound *Sound, gain float64) {
	m.play(voice{sound: sound, gain: gain})
}

// PlayAt plays a sound from a place in the world, panned, and fading with distance.
func (m *Mixer) PlayAt(sound *Sound, position mgl64.Vec3, gain float64) {
	m.play(voice{sound: sound, gain: gain, placed: true, position: position})
}

// Loop keeps a sound going around the listener, and eases it to a gain; 0 ends it. Call
// it as often as you like. Its first take must come from [RenderLoop].
func (m *Mixer) Loop(sound *Sound, gain float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	for index := range m.voices {
		if playing := &m.voices[index]; playing.looping && playing.sound == sound {
			playing.gain = gain

			return
		}
	}

	if free := m.freeVoice(); sound != nil && gain > 0 && free != nil {
		*free = voice{sound: sound, wave: sound.Takes[0], gain: gain, looping: true}
	}
}

func (m *Mixer) play(started voice) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	sound := started.sound
	if sound == nil || time.Since(m.lastRead) > absence {
		return
	}

	free := m.freeVoice()
	if free == nil {
		return
	}

	started.wave = sound.Takes[m.turns[sound]]
	m.turns[sound] = (m.turns[sound] + 1) % len(sound.Takes)

	started.speed = 1 + sound.PitchSpread*m.chance.White()
	started.left, started.right = started.gains(m.listener, m.volume)
	*free = started

	m.makeRoom()
}

func (m *Mixer) freeVoice() *voice {
	for index := range m.voices {
		if m.voices[index].sound == nil {
			return &m.voices[index]
		}
	}

	return nil
}

func (m *Mixer) makeRoom() {
	var oldest *voice

	busy := 0

	for index := range m.voices {
		playing := &m.voices[index]
		if playing.sound == nil || playing.ending {
			continue
		}

		busy++

		if !playing.looping && (oldest == nil || playing.cursor > oldest.cursor) {
			oldest = playing
		}
	}

	if busy > voiceCount-spareVoices {
		oldest.ending = true
	}
}

// Read renders the next of the mix, as little-endian float32 pairs of left and right.
func (m *Mixer) Read(buffer []byte) (int, error) {
	written := 0

	for len(buffer)-written >= bytesPerFrame {
		frames := min(blockFrames, (len(buffer)-written)/bytesPerFrame)
		m.renderBlock(buffer[written:][:frames*bytesPerFrame])
		written += frames * bytesPerFrame
	}

	return written, nil
}

func (m *Mixer) renderBlock(output []byte) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.lastRead = time.Now()
	gameStopped := m.lastRead.Sub(m.lastListen) > absence

	block := m.block[:len(output)/4]
	clear(block)

	for index := range m.voices {
		playing := &m.voices[index]

		switch {
		case playing.sound == nil:
		case playing.looping && gameStopped:
			playing.mixLoop(block, 0)
		case playing.looping:
			playing.mixLoop(block, m.volume)
		default:
			playing.ending = playing.ending || gameStopped
			playing.mixOnce(block, m.listener, m.volume)
		}
	}

	for index, value := range block {
		binary.LittleEndian.PutUint32(output[4*index:], math.Float32bits(limit(value)))
	}
}

func limit(value float32) float32 {
	const room = limiterCeiling - limiterKnee

	switch {
	case value > limiterKnee:
		return limiterCeiling - room*room/(value-limiterKnee+room)
	case value < -limiterKnee:
		return -limit(-value)
	default:
		return value
	}
}
