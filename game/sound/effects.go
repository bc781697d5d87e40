package sound

// Effects holds the sounds of the game outside its modes. They are balanced against each
// other at a gain of 1. The zero value is silent.
type Effects struct {
	StepStone, StepGravel, StepGrass, StepSand, StepSnow, StepWater *Sound
	Jump, Landing, TakeOff, Splash, Stroke                          *Sound
	// Click is for any control, Pick for choosing a character, Arrival for a friend's.
	Click, Pick, Arrival, Shutter *Sound
	// Chat is for something said.
	Chat *Sound
}

const (
	bodyReach  = 7 // metres
	stepTakes  = 4
	stepSpread = 0.08
)

// NewEffects synthesises the effects.
func NewEffects(pause func()) Effects {
	step := func(seed uint64, take func(*Noise, func()) Wave) *Sound {
		takes := Takes(stepTakes, seed, func(noise *Noise) Wave { return take(noise, pause) })

		return &Sound{Takes: takes, PitchSpread: stepSpread, Reach: bodyReach}
	}

	single := func(wave Wave, spread float64) *Sound {
		return &Sound{Takes: []Wave{wave}, PitchSpread: spread, Reach: bodyReach}
	}

	return Effects{
		StepStone:  step(1, stoneStep),
		StepGrass:  step(2, grassStep),
		StepSand:   step(3, sandStep),
		StepWater:  step(4, waterStep),
		StepGravel: step(10, gravelStep),
		StepSnow:   step(11, snowStep),
		Stroke:     step(12, stroke),
		Jump:       single(jump(NewNoise(5), pause), 0.05),
		Landing:    single(landing(NewNoise(6), pause), 0.05),
		TakeOff:    single(takeOff(NewNoise(8), pause), 0.04),
		Splash:     single(splash(NewNoise(9), pause), 0.1),
		Click:      single(click(pause), 0.02),
		Shutter:    single(shutter(NewNoise(13), pause), 0),
		Pick:       single(Melody(0.3, 0.07, 0.22, pause, 12, 16, 19, 24), 0),
		Chat:       single(Melody(0.12, 0.06, 0.08, pause, 19, 24), 0.02),
		Arrival:    single(Melody(0.25, 0.16, 0.3, pause, 7, 14), 0),
	}
}

// Melody chimes notes one after another, and lets them ring out. They are semitones above
// middle C; spacing and decay are seconds.
func Melody(peak, spacing, decay float64, pause func(), notes ...int) Wave {
	hertz := make([]float64, len(notes))
	for index, note := range notes {
		hertz[index] = Note(note)
	}

	return Render(spacing*float64(len(notes))+5*decay, peak, pause, func(t float64) (sum float64) {
		for index := range hertz {
			sum += Chime(t-spacing*float64(index), hertz[index], decay)
		}

		return sum
	})
}

// stoneStep is the knock of a heel, and a lighter one of the toe.
func stoneStep(noise *Noise, pause func()) Wave {
	var knock, grit Filter

	pitch, toe := noise.Between(750, 1050), noise.Between(0.035, 0.05)

	return Render(0.16, 0.16, pause, func(t float64) float64 {
		contact := Envelope(t, 0.001, 0.009) + 0.35*Envelope(t-toe, 0.002, 0.012)

		return 0.3*Glide(t, 210, 120, 0.02)*Envelope(t, 0.002, 0.018) +
			2.5*knock.Band(noise.White()*contact, pitch, 3) +
			0.4*grit.Band(noise.White()*contact, 3200, 1)
	})
}

// grassStep is a soft thud under a rustle.
func grassStep(noise *Noise, pause func()) Wave {
	var rustle, soften Filter

	pitch := noise.Between(2000, 2900)

	return Render(0.24, 0.11, pause, func(t float64) float64 {
		blades := rustle.Band(0.4*noise.White()+2*noise.Sparks(1500), pitch, 0.8)

		return 0.3*Glide(t, 150, 80, 0.02)*Envelope(t, 0.005, 0.025) + soften.Low(blades, 6000)*Envelope(t, 0.018, 0.04)
	})
}

// sandStep is a slow crunch that dulls as the foot sinks.
func sandStep(noise *Noise, pause func()) Wave {
	var crunch, soften Filter

	pitch := noise.Between(1100, 1500)

	return Render(0.28, 0.15, pause, func(t float64) float64 {
		grains := crunch.Band(0.3*noise.White()+3*noise.Sparks(900), pitch*(1-1.5*t), 0.9)

		return 0.12*Sine(t, 95)*Envelope(t, 0.008, 0.025) + soften.Low(grains, 3500)*Envelope(t, 0.035, 0.045)
	})
}

// gravelStep is a dry scuff on trodden earth, with a few loose stones.
func gravelStep(noise *Noise, pause func()) Wave {
	var stones, earth Filter

	pitch := noise.Between(1700, 2400)

	return Render(0.2, 0.15, pause, func(t float64) float64 {
		return 3*stones.Band(noise.Sparks(700), pitch, 1.4)*Envelope(t, 0.008, 0.04) +
			1.6*earth.Low(noise.White(), 520)*Envelope(t, 0.003, 0.022)
	})
}

// snowStep is a creak: grains that give way in quick jerks, rising in pitch as they pack.
func snowStep(noise *Noise, pause func()) Wave {
	var creak, crust Filter

	pitch, jerks := noise.Between(600, 800), noise.Between(55, 75)

	return Render(0.3, 0.14, pause, func(t float64) float64 {
		grains := noise.Sparks(2200) * (0.6 + 0.4*Sine(t, jerks))

		return (3*creak.Band(grains, pitch*(1+2*t), 3) + 0.45*crust.Band(grains, 2600, 1.5)) * Envelope(t, 0.09, 0.04)
	})
}

// stroke is an arm drawn through the water, and the drips after it.
func stroke(noise *Noise, pause func()) Wave {
	var pull, drips Filter

	pitch := noise.Between(420, 560)

	return Render(0.6, 0.13, pause, func(t float64) float64 {
		return pull.Band(noise.White(), pitch*(1+3*t), 1.8)*Envelope(t, 0.12, 0.09) +
			2.5*drips.Band(noise.Sparks(90), 1900, 9)*Envelope(t-0.12, 0.1, 0.1)
	})
}

// waterStep is a slosh with a few bubbles, each of which rises in pitch as it surfaces.
func waterStep(noise *Noise, pause func()) Wave {
	var (
		slosh   Filter
		bubbles [5]struct{ start, hertz float64 }
	)

	for index := range bubbles {
		bubbles[index].start, bubbles[index].hertz = noise.Between(0.02, 0.22), noise.Between(450, 1300)
	}

	return Render(0.45, 0.16, pause, func(t float64) float64 {
		sum := 1.4 * slosh.Band(noise.White(), 900+5000*t, 1.2) * Envelope(t, 0.03, 0.07)

		for _, bubble := range bubbles {
			if age := t - bubble.start; age > 0 {
				sum += 0.2 * Glide(age, bubble.hertz, 2*bubble.hertz, 0.06) * Envelope(age, 0.003, 0.018)
			}
		}

		return sum
	})
}

// jump is a light upward hop in a puff of air.
func jump(noise *Noise, pause func()) Wave {
	var air Filter

	return Render(0.28, 0.17, pause, func(t float64) float64 {
		return Glide(t, 190, 520, 0.1)*Envelope(t, 0.012, 0.05) +
			1.2*air.Band(noise.White(), 600+5000*t, 1.5)*Envelope(t, 0.04, 0.045)
	})
}

// landing is a thud with a scuff, which is what a phone's speaker can play of it.
func landing(noise *Noise, pause func()) Wave {
	var scuff Filter

	return Render(0.3, 0.3, pause, func(t float64) float64 {
		return Glide(t, 190, 65, 0.03)*Envelope(t, 0.003, 0.045) + 2.2*scuff.Low(noise.White(), 1100)*Envelope(t, 0.004, 0.035)
	})
}

// takeOff is a rush of air that rises.
func takeOff(noise *Noise, pause func()) Wave {
	var air Filter

	return Render(0.9, 0.2, pause, func(t float64) float64 {
		return 2*air.Band(noise.White(), 350+2600*t, 2)*Envelope(t, 0.12, 0.14) + 0.15*Glide(t, 220, 660, 0.3)*Envelope(t, 0.06, 0.12)
	})
}

// splash is a plunge, and the spray that falls back after it.
func splash(noise *Noise, pause func()) Wave {
	var body, spray Filter

	return Render(1, 0.3, pause, func(t float64) float64 {
		return 0.5*Glide(t, 240, 80, 0.05)*Envelope(t, 0.004, 0.06) +
			2*body.Low(noise.White(), 2400-1900*t)*Envelope(t, 0.012, 0.11) +
			spray.Band(0.3*noise.White()+2*noise.Sparks(500), 2800, 0.9)*Envelope(t-0.1, 0.08, 0.13)
	})
}

// click is a small wooden tick.
func click(pause func()) Wave {
	return Render(0.09, 0.18, pause, func(t float64) float64 {
		return Glide(t, 1300, 820, 0.008)*Envelope(t, 0.001, 0.012) + 0.25*Sine(t, 2460)*Envelope(t, 0.001, 0.005)
	})
}

// shutter is a camera's blind, which opens and closes.
func shutter(noise *Noise, pause func()) Wave {
	var opening, closing Filter

	return Render(0.2, 0.2, pause, func(t float64) float64 {
		return opening.Band(noise.White()*Envelope(t, 0.001, 0.008), 2900, 2.5) +
			1.3*closing.Band(noise.White()*Envelope(t-0.075, 0.001, 0.013), 1700, 2.5)
	})
}
