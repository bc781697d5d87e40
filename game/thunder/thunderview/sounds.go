package thunderview

import (
	"math"

	"farshore/game/sound"
)

// sounds holds Thunder Mode's sounds, balanced against the base game's at a gain of 1.
// The zero value is silent.
type sounds struct {
	// warning is a crackle that rises for warningSeconds. Start it that long before the strike.
	warning *sound.Sound
	clap    *sound.Sound
	hit     *sound.Sound
	newBest *sound.Sound
}

const (
	warningSeconds = 0.8 // the shortest warning that the rules give
	warningReach   = 5   // metres: only the rings that threaten the player stand out
	clapReach      = 18  // metres
	clapTakes      = 3
)

// newSounds synthesises the sounds.
func newSounds(pause func()) sounds {
	warnings := sound.Takes(2, 11, func(noise *sound.Noise) sound.Wave { return warningCrackle(noise, pause) })
	claps := sound.Takes(clapTakes, 12, func(noise *sound.Noise) sound.Wave { return thunderclap(noise, pause) })

	return sounds{
		warning: &sound.Sound{Takes: warnings, Reach: warningReach},
		clap:    &sound.Sound{Takes: claps, PitchSpread: 0.12, Reach: clapReach},
		hit:     &sound.Sound{Takes: []sound.Wave{hitZap(sound.NewNoise(13), pause)}, Reach: warningReach},
		newBest: &sound.Sound{Takes: []sound.Wave{bestFanfare(pause)}, Reach: warningReach},
	}
}

// warningCrackle is static that grows denser and brighter over a climbing hum.
func warningCrackle(noise *sound.Noise, pause func()) sound.Wave {
	var static, fizz sound.Filter

	return sound.Render(warningSeconds, 0.34, pause, func(t float64) float64 {
		charge := t / warningSeconds
		cycles := 150*t + 220*t*charge*charge
		hum := sound.Sine(cycles, 1) + 0.5*sound.Sine(cycles, 2) + 0.35*sound.Sine(cycles, 3)

		return (0.3+0.7*charge)*static.Band(5*noise.Sparks(50+700*charge*charge), 1500+2200*charge, 1.5) +
			0.5*charge*charge*fizz.Band(noise.White(), 1200+3000*charge, 5) +
			0.12*charge*hum
	})
}

// thunderclap is a tearing crack, the boom of its shock wave, and a rumble that rolls away
// and darkens, as sound from ever farther up the bolt arrives.
func thunderclap(noise *sound.Noise, pause func()) sound.Wave {
	const seconds = 3.4

	var (
		crack, tear, body, rumble sound.Filter
		roll, flutter             sound.Wander
	)

	echo, boomHertz := noise.Between(0.03, 0.075), noise.Between(42, 56)

	return sound.Render(seconds, 0.7, pause, func(t float64) float64 {
		brightness := 1 / (1 + 7*t)
		rolling, fluttering := roll.Next(noise, 5), flutter.Next(noise, 28)
		fade := min(t/0.08, 1) * (1 - t/seconds) * (1 - t/seconds)

		snap := sound.Envelope(t, 0.001, 0.022) + 0.6*sound.Envelope(t-echo, 0.001, 0.035)
		sum := 1.8 * snap * crack.Low(noise.White(), 7500*brightness)
		sum += 7 * sound.Envelope(t, 0.004, 0.17) * tear.Band(noise.Sparks(2500*brightness), 500+2600*brightness, 0.7)
		sum += 3 * sound.Envelope(t, 0.015, 0.5) * (0.3 + fluttering) * body.Low(noise.White(), 260+900*brightness)
		sum += 9 * fade * (0.3 + rolling*rolling) * rumble.Low(noise.White(), 100+130*rolling)

		if boom := sound.Envelope(t, 0.004, 0.14); boom > 0 {
			sum += 0.7 * boom * sound.Glide(t, 150, boomHertz, 0.05)
		}

		// Saturation gives weight, and overtones that small speakers can play.
		return sum / math.Sqrt(1+sum*sum)
	})
}

// hitZap is a buzzing shock that dives in pitch, over a blow to the body.
func hitZap(noise *sound.Noise, pause func()) sound.Wave {
	var buzz, sizzle sound.Filter

	return sound.Render(0.6, 0.5, pause, func(t float64) float64 {
		shock := math.Tanh(5*sound.Glide(t, 1100, 90, 0.09)) * (0.7 + 0.3*sound.Sine(t, 42))

		return 0.7*buzz.Low(shock, 3500)*sound.Envelope(t, 0.003, 0.11) +
			2*sizzle.Band(noise.Sparks(1800), 3800, 1)*sound.Envelope(t, 0.01, 0.11) +
			0.8*sound.Glide(t, 160, 55, 0.04)*sound.Envelope(t, 0.003, 0.07)
	})
}

// bestFanfare runs up a major chord on soft brass, and holds it under a chime.
func bestFanfare(pause func()) sound.Wave {
	const finale = 0.48 // seconds

	notes := []struct{ start, hertz, decay float64 }{
		{0, sound.Note(7), 0.07},
		{0.12, sound.Note(12), 0.07},
		{0.24, sound.Note(16), 0.07},
		{0.36, sound.Note(19), 0.07},
		{finale, sound.Note(24), 0.35},
		{finale, sound.Note(16), 0.35},
		{finale, sound.Note(7), 0.35},
	}
	sparkle := sound.Note(31)

	return sound.Render(2.3, 0.4, pause, func(t float64) float64 {
		sum := 0.35 * sound.Chime(t-finale-0.12, sparkle, 0.3)

		for _, note := range notes {
			// A tone that bends its own phase grows brighter as it grows louder, as brass does.
			if loudness := sound.Envelope(t-note.start, 0.02, note.decay); loudness > 0 {
				sum += loudness * math.Sin(2*math.Pi*note.hertz*t+1.3*loudness*sound.Sine(t, note.hertz))
			}
		}

		return sum
	})
}
