package thunderview

import (
	"slices"

	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/game/sound"
	"farshore/game/sound/soundscape"
	"farshore/game/thunder"
	"farshore/game/view/modeview"
)

// startGain makes the clap that opens a run a distant one.
const startGain = 0.35

// voice plays the storm.
type voice struct {
	sounds sounds
	// crackling has the seeds of the last rings whose warning has begun.
	crackling [2 * thunder.MaxStrikes]uint32
	next      int
}

func newVoice(pause func()) modeview.Voice {
	return &voice{sounds: newSounds(pause)}
}

func (v *voice) Play(game *sim.Sim, mixer *sound.Mixer) {
	for _, moment := range game.Cues() {
		switch moment.Kind {
		case thunder.CueStart:
			mixer.Play(v.sounds.clap, startGain)
		case thunder.CueStrike:
			mixer.PlayAt(v.sounds.clap, soundscape.Position(moment.Place), 1)
		case cue.Hit:
			mixer.Play(v.sounds.hit, 1)
		case thunder.CueOver:
			if moment.Strength > 0 {
				mixer.Play(v.sounds.newBest, 1)
			}
		}
	}

	if storm, ok := sim.ModeOf[*thunder.Mode](game); ok {
		v.warn(storm.Strikes(), mixer)
	}
}

// warn starts each ring's crackle so that it ends as the bolt strikes.
func (v *voice) warn(strikes []thunder.Strike, mixer *sound.Mixer) {
	for index := range strikes {
		ring := &strikes[index]

		if ring.Phase == thunder.Ring && ring.Warning-ring.Age <= warningSeconds && !slices.Contains(v.crackling[:], ring.Seed) {
			v.crackling[v.next] = ring.Seed
			v.next = (v.next + 1) % len(v.crackling)
			mixer.PlayAt(v.sounds.warning, soundscape.Position(ring.Place), 1)
		}
	}
}
