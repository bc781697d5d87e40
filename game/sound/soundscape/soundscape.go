// Package soundscape decides what the player hears. It reads the simulation, and tells a mixer.
package soundscape

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/game/sound"
	"farshore/game/sound/score"
	"farshore/game/world"
)

const (
	tickGain = 0.45
	// stormyGloom is the gloom from which the music is a storm's. Heavy rain has more, and light rain less.
	stormyGloom = 0.55
)

// A Soundscape is the sound of one game, outside its modes.
type Soundscape struct {
	// Effects may be set at any time, and until then only the ambience and the music are heard.
	Effects sound.Effects

	mixer    *sound.Mixer
	listener sound.Listener
	// island is the one that the listener is on or beside. Out at sea, ashore is false.
	island world.Island
	ashore bool

	shore, lava survey

	crowd crowd

	// others is how many other players there were in the last frame.
	others int
	// thundered is the number of the last flash that was heard.
	thundered int
}

// New returns a soundscape that plays on a mixer.
func New(mixer *sound.Mixer) *Soundscape {
	return &Soundscape{mixer: mixer, thundered: math.MinInt}
}

// Play is called once a frame, after the game has advanced.
func (s *Soundscape) Play(game *sim.Sim) {
	settings, air, shot := game.Settings(), game.Air(), game.View(game.Alpha())
	feet := game.Player().Place
	night := world.HourAt(game.Clock()).Night

	if settings.Muted {
		settings.Volume = 0
	}

	s.listener = sound.Listener{Position: Position(feet), Yaw: math.Atan2(shot.Eye.X-shot.Target.X, shot.Eye.Z-shot.Target.Z)}
	s.island, s.ashore = game.Land().IslandAt(feet.X, feet.Z)

	ambience := s.ambience(game, &air, night)
	ambience.Submerged = shot.Submerged

	s.mixer.SetVolume(settings.Volume)
	s.mixer.Listen(s.listener)
	s.mixer.SetAmbience(&ambience)
	s.mixer.SetMusic(settings.Music, mood(&air, night))

	for _, moment := range game.Cues() {
		s.playCue(game, moment)
	}

	s.playCrowd(game)
	s.playThunder(game, air.Lightning)

	if len(game.Others()) > s.others {
		s.mixer.Play(s.Effects.Arrival, 1)
	}

	s.others = len(game.Others())
}

// Position returns a place as a mixer takes it.
func Position(place world.Place) mgl64.Vec3 {
	return mgl64.Vec3{place.X, place.Y, place.Z}
}

func mood(air *world.Air, night float64) score.Mood {
	switch {
	case air.Gloom > stormyGloom:
		return score.Storm
	case night > 0.5:
		return score.Night
	default:
		return score.Day
	}
}

func (s *Soundscape) playCue(game *sim.Sim, moment cue.Cue) {
	effects, at := &s.Effects, Position(moment.Place)

	switch moment.Kind {
	case cue.Footstep:
		s.mixer.PlayAt(s.footstep(game, moment.Place), at, stepGain(moment.Strength))
	case cue.Land:
		s.mixer.PlayAt(effects.Landing, at, gmath.Lerp(0.4, 1, moment.Strength))
		s.mixer.PlayAt(s.footstep(game, moment.Place), at, 1)
	case cue.Splash:
		s.mixer.PlayAt(effects.Splash, at, gmath.Lerp(0.3, 1, moment.Strength))
	case cue.Stroke:
		s.mixer.PlayAt(effects.Stroke, at, gmath.Lerp(0.5, 1, moment.Strength))
	case cue.Jump:
		s.mixer.Play(effects.Jump, 1)
	case cue.TakeOff:
		s.mixer.Play(effects.TakeOff, 1)
	case cue.Click:
		s.mixer.Play(effects.Click, 1)
	case cue.Tick, cue.Errand:
		s.mixer.Play(effects.Click, tickGain)
	case cue.Pick:
		s.mixer.Play(effects.Pick, 1)
	case cue.Chat:
		s.mixer.Play(effects.Chat, 1)
	case cue.Shutter:
		s.mixer.Play(effects.Shutter, 1)
	default:
	}
}

// playThunder tells the mixer of each flash that is seen, in its first frame.
func (s *Soundscape) playThunder(game *sim.Sim, lightning float64) {
	flash := world.FlashAt(game.Land().Seed(), game.Clock())
	if lightning == 0 || flash.Brightness() == 0 || flash.Number == s.thundered {
		return
	}

	away := actor.Forward(flash.Yaw).Mulf(flash.Distance)
	s.mixer.Thunder(s.listener.Position.Add(mgl64.Vec3{away.X, 0, away.Y}), lightning)
	s.thundered = flash.Number
}
