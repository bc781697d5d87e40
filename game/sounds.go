package game

import (
	"math/rand/v2"

	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/sound"
	"farshore/game/sound/soundscape"
	"farshore/game/view/modeview"
)

// sounds joins the soundscape and the modes' voices to the sound device. The zero value is silent.
type sounds struct {
	mixer   *sound.Mixer
	speaker *sound.Speaker
	scape   *soundscape.Soundscape
	voices  []modeview.Voice
}

// begin starts the ambience and the music at once, and makes the other sounds as jobs.
func (s *sounds) begin(scheduler *jobs.Scheduler) {
	s.mixer = sound.NewMixer(rand.Uint64())
	s.speaker, s.scape = sound.Connect(s.mixer), soundscape.New(s.mixer)

	startJob(scheduler, sound.NewEffects, func(effects sound.Effects) { s.scape.Effects = effects })

	for _, mode := range ModeViews() {
		startJob(scheduler, mode.NewVoice, func(voice modeview.Voice) { s.voices = append(s.voices, voice) })
	}
}

// startJob makes something as a job, and then hands it over on the frame's goroutine.
func startJob[T any](scheduler *jobs.Scheduler, produce func(pause func()) T, take func(T)) *jobs.Job {
	var product T

	return scheduler.Start(func(pause func()) { product = produce(pause) }, func() { take(product) })
}

// play is called once a frame, after the game has advanced.
func (s *sounds) play(game *sim.Sim) {
	if s.mixer == nil {
		return
	}

	s.scape.Play(game)

	for _, voice := range s.voices {
		voice.Play(game, s.mixer)
	}

	s.speaker.Feed()
}
