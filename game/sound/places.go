package sound

// fountain is a jet that spatters into its basin.
type fountain struct {
	spray   hiss
	spurt   Wander
	bubbles bubbles
}

func (f *fountain) mix(s *studio, gains ears) {
	spurt := s.drift(&f.spurt, 9)

	f.spray.patter(s, 2500, around(s.chance.Between(1500, 3200), 1.3), gains.times(0.013+0.008*spurt))
	f.bubbles.mix(s, 60, 600, 1900, gains.times(0.022))
}

// lava rumbles, spits, and bursts in slow, thick bubbles.
type lava struct {
	rumble, crackle hiss
	heave           Wander
	bubbles         bubbles
}

func (l *lava) mix(s *studio, gains ears) {
	heave := s.drift(&l.heave, 1.1)

	l.rumble.flow(s, below(110+170*heave, 1.1), gains.times(0.018+0.016*heave))
	l.crackle.patter(s, 22, below(s.chance.Between(700, 2200), 3), gains.times(0.004))
	l.bubbles.mix(s, 4, 110, 260, gains.times(0.06))
}

// gate hums in octaves and fifths of D, which suit every key that the music plays in.
// Each is a little out of tune, and comes and goes by itself.
type gate struct {
	tones  [5]tone
	swells [5]Wander
	fader  fader
}

func (g *gate) mix(s *studio, gains ears) {
	if gains.isSilent() && g.fader.last.isSilent() {
		return
	}

	clear(s.scratch[:])

	for index, hertz := range [...]float64{146.5, 147.4, 220.2, 587.9, 880.9} {
		swell := s.drift(&g.swells[index], 0.4)
		g.tones[index].add(s, hertz, (0.2+swell*swell)*0.03/float64(index+2))
	}

	g.fader.add(&s.out, &s.scratch, gains)
}
