package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/game/sound"
	"farshore/game/view/modeview"
	"farshore/game/world"
)

const (
	tickGain = 0.45
	// The shore is loudest at the sea's level, and a faint wind from shoreHeight up.
	shoreHeight, faintShore = 12, 0.45 // metres, and a gain
	// Steps sound of sand below sandLine and of stone above rockLine, in metres.
	sandLine, rockLine = 15, 45
)

// sounds turns the game's cues into sound. It is silent until its jobs have ended.
type sounds struct {
	mixer   *sound.Mixer
	effects sound.Effects
	shore   *sound.Sound
	voices  []modeview.Voice
	// others is how many other players there were in the last frame.
	others int
}

// synthesise makes the sounds as jobs.
func (s *sounds) synthesise(scheduler *jobs.Scheduler) {
	startJob(scheduler, sound.NewEffects, func(effects sound.Effects) { s.effects = effects })
	startJob(scheduler, sound.NewShore, func(shore *sound.Sound) { s.shore = shore })

	for _, mode := range ModeViews() {
		startJob(scheduler, mode.NewVoice, func(voice modeview.Voice) { s.voices = append(s.voices, voice) })
	}
}

// startJob makes something as a job, and then hands it over on the frame's goroutine.
func startJob[T any](scheduler *jobs.Scheduler, produce func(pause func()) T, take func(T)) {
	var product T

	scheduler.Start(func(pause func()) { product = produce(pause) }, func() { take(product) })
}

// play is called once a frame, after the game has advanced.
func (s *sounds) play(game *sim.Sim) {
	feet, shot := game.Player().Place, game.View(game.Alpha())

	s.mixer.SetVolume(game.Settings().Volume)
	s.mixer.Listen(sound.Listener{
		Position: mgl64.Vec3{feet.X, feet.Y, feet.Z},
		Yaw:      math.Atan2(shot.Eye.X-shot.Target.X, shot.Eye.Z-shot.Target.Z),
	})
	s.mixer.Loop(s.shore, gmath.LerpClamped(1, faintShore, (feet.Y-world.SeaLevel)/shoreHeight))

	for _, moment := range game.Cues() {
		s.mixer.Play(s.effect(moment))
	}

	if len(game.Others()) > s.others {
		s.mixer.Play(s.effects.Arrival, 1)
	}

	s.others = len(game.Others())

	for _, voice := range s.voices {
		voice.Play(game, s.mixer)
	}
}

// effect returns a cue's sound, which is nil for a mode's.
func (s *sounds) effect(moment cue.Cue) (effect *sound.Sound, gain float64) {
	switch moment.Kind {
	case cue.Footstep:
		return s.footstep(moment.Place), gmath.Lerp(0.55, 1, moment.Strength)
	case cue.Jump:
		return s.effects.Jump, 1
	case cue.Land:
		return s.effects.Landing, gmath.Lerp(0.4, 1, moment.Strength)
	case cue.TakeOff:
		return s.effects.TakeOff, 1
	case cue.Splash:
		return s.effects.Splash, gmath.Lerp(0.3, 1, moment.Strength)
	case cue.Stroke:
		return s.effects.StepWater, gmath.Lerp(0.5, 1, moment.Strength)
	case cue.Click:
		return s.effects.Click, 1
	case cue.Tick, cue.Errand:
		return s.effects.Click, tickGain
	case cue.Pick:
		return s.effects.Pick, 1
	default:
		return nil, 0
	}
}

func (s *sounds) footstep(place world.Place) *sound.Sound {
	switch {
	case place.Y < world.SeaLevel:
		return s.effects.StepWater
	case place.Y < sandLine:
		return s.effects.StepSand
	case place.Y > rockLine, math.Hypot(place.X, place.Z) < world.PlazaRadius:
		return s.effects.StepStone
	default:
		return s.effects.StepGrass
	}
}
