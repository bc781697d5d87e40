package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/sound/score"
)

const (
	voiceCount = 32
	// spareVoices are kept free by fading out the oldest sounds, since cutting one off would click.
	spareVoices = 6

	channels      = 2
	bytesPerFrame = channels * 4

	// absence is how long the game or the device may go without a call before it counts
	// as stopped, as in a hidden tab. Sounds are dropped then, not saved up.
	absence = 700 * time.Millisecond

	volumeEasing = 0.03 // seconds
	turnEasing   = 0.03 // seconds

	// Samples are untouched up to the knee, and bend from there towards the ceiling.
	limiterKnee    = 0.7
	limiterCeiling = 0.98
)

// A Mixer plays sounds on a fixed pool of voices, over the ambience and the music. It is safe
// for concurrent use, and no call waits for the sound device or allocates. A nil sound plays
// nothing, so the game need not wait for synthesis.
type Mixer struct {
	mutex  sync.Mutex
	studio studio
	// yaw is the one that the studio's listener is turning to.
	yaw float64
	// gain is on its way to volume.
	volume, gain float64

	voices [voiceCount]voice
	// turns says which take of each sound is next.
	turns        map[*Sound]int
	surroundings surroundings
	band         band
	depths       depths

	lastListen, lastRead time.Time
	// output is the last block, and unread the end of it.
	output [blockFrames * bytesPerFrame]byte
	unread []byte
}

// NewMixer returns a mixer at full volume. The seed decides its music, and all else that is left to chance.
func NewMixer(seed uint64) *Mixer {
	m := &Mixer{volume: 1, gain: 1, turns: map[*Sound]int{}}
	m.studio.chance, m.band.composer = NewNoise(seed), score.New(seed)
	m.studio.sines.fill()

	return m
}

// Listen places the ears. Call it every frame: when the calls stop, so does the sound.
func (m *Mixer) Listen(listener Listener) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.studio.listener.Position, m.yaw, m.lastListen = listener.Position, listener.Yaw, time.Now()
}

// SetVolume sets the master volume, from 0 to 1. It follows the ear, as a slider should:
// one half is a quarter of the amplitude. At 0, nothing is mixed.
func (m *Mixer) SetVolume(volume float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.volume = mgl64.Clamp(volume, 0, 1) * mgl64.Clamp(volume, 0, 1)
}

// SetAmbience eases the surroundings to a new state.
func (m *Mixer) SetAmbience(ambience *Ambience) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.surroundings.wanted = *ambience
}

// SetMusic fades the music on or off. It takes up the mood at its next bar.
func (m *Mixer) SetMusic(on bool, mood score.Mood) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.band.on, m.band.mood = on, mood
}

// Play plays a sound in both ears, and water doesn't muffle it. At a gain of 1 it is as loud as it was made.
func (m *Mixer) Play(sound *Sound, gain float64) {
	m.play(voice{sound: sound, gain: gain})
}

// PlayAt plays a sound from a place in the world, panned, and fading with distance.
func (m *Mixer) PlayAt(sound *Sound, position mgl64.Vec3, gain float64) {
	m.play(voice{sound: sound, gain: gain, placed: true, position: position})
}

// Thunder plays the rumble of lightning that strikes now, once it has travelled to the listener.
func (m *Mixer) Thunder(position mgl64.Vec3, gain float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	if time.Since(m.lastRead) <= absence {
		m.surroundings.thunder.add(position.Sub(m.studio.listener.Position), gain)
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

	started.speed = 1 + sound.PitchSpread*m.studio.chance.White()
	started.fader.last = started.gains(&m.studio.listener)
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

		if oldest == nil || playing.cursor > oldest.cursor {
			oldest = playing
		}
	}

	if busy > voiceCount-spareVoices {
		oldest.ending = true
	}
}

// Read renders the next of the mix, as little-endian float32 pairs of left and right. It gives
// a block at most, so that a device which reads ahead takes no more than it needs.
func (m *Mixer) Read(buffer []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	if len(m.unread) == 0 {
		m.renderBlock()
		m.unread = m.output[:]
	}

	length := copy(buffer, m.unread)
	m.unread = m.unread[length:]

	return length, nil
}

func (m *Mixer) renderBlock() {
	now, goal := time.Now(), m.volume

	if now.Sub(m.lastListen) > absence {
		goal = 0
	}

	if !m.lastRead.IsZero() && now.Sub(m.lastRead) > absence {
		m.gain = 0
	}

	if m.gain == 0 {
		m.voices, m.surroundings.thunder = [voiceCount]voice{}, thunder{}
	}

	before := m.gain
	m.lastRead = now
	m.studio.out = bus{}

	if approach(&m.gain, goal, volumeEasing); before > 0 || m.gain > 0 {
		m.mix()
	}

	m.encode(float32(before), float32(m.gain-before)/blockFrames)
}

func (m *Mixer) mix() {
	s := &m.studio
	s.listener.Yaw += math.Remainder(m.yaw-s.listener.Yaw, 2*math.Pi) * blockSeconds / turnEasing

	m.surroundings.mix(s)
	m.band.mix(s)
	m.mixVoices(true)
	m.depths.mix(s, m.surroundings.heard.Submerged)
	m.mixVoices(false)
}

func (m *Mixer) mixVoices(placed bool) {
	for index := range m.voices {
		if playing := &m.voices[index]; playing.sound != nil && playing.placed == placed {
			playing.mix(&m.studio)
		}
	}
}

func (m *Mixer) encode(gain, step float32) {
	out := &m.studio.out

	for index := range blockFrames {
		left, right := math.Float32bits(limit(out.left[index]*gain)), math.Float32bits(limit(out.right[index]*gain))
		binary.LittleEndian.PutUint64(m.output[index*bytesPerFrame:], uint64(left)|uint64(right)<<32)
		gain += step
	}
}

func limit(value float32) float32 {
	const room = limiterCeiling - limiterKnee

	switch {
	case value > limiterKnee:
		return limiterCeiling - room*room/(value-limiterKnee+room)
	case value < -limiterKnee:
		return room*room/(-value-limiterKnee+room) - limiterCeiling
	default:
		return value
	}
}
