package thunder

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/mode"
	"farshore/game/sim/cue"
	"farshore/game/world"
)

const (
	// firstOwed brings a run's first ring after a second, not two.
	firstOwed = 0.5 // strikes
	// mostOwed bounds how many strikes, put off as unfair, are made up for later.
	mostOwed = 3

	// volleyShare is the part of the peak's strikes that is saved up to fall together.
	volleyShare = 0.3
	leastVolley = 3 // strikes
)

// storm makes the strikes and lets them fall.
type storm struct {
	ground *actor.Ground
	player *actor.Body
	cues   *cue.Queue
	random gmath.Rand

	strikes  []Strike
	scorches []Scorch

	// owed is the strikes that are due, saved those put by for the next volley,
	// and volley those of the present one that are yet to be placed.
	owed, saved float64
	volley      int

	aim aim
}

func newStorm(host mode.Host) storm {
	s := storm{
		ground: host.Ground, player: host.Player, cues: host.Cues,
		strikes: make([]Strike, 0, MaxStrikes), scorches: make([]Scorch, 0, MaxScorches),
	}
	s.random.SetSeed(host.Seed)

	return s
}

// calm removes every strike, ready for another run.
func (s *storm) calm() {
	s.strikes = s.strikes[:0]
	s.owed, s.saved, s.volley, s.aim = firstOwed, 0, 0, aim{}
}

// advance ages everything by a step, and returns how many bolts struck.
func (s *storm) advance() (struck int) {
	for index := range s.scorches {
		s.scorches[index].Age += actor.StepSeconds
	}

	s.scorches = slices.DeleteFunc(s.scorches, func(mark Scorch) bool { return mark.Age >= ScorchTime })

	for index := range s.strikes {
		strike := &s.strikes[index]
		strike.Age += actor.StepSeconds

		if strike.Phase == Ring && strike.StepsLeft() <= 0 {
			s.land(strike)
			struck++
		}
	}

	s.strikes = slices.DeleteFunc(s.strikes, func(old Strike) bool { return old.Phase == Bolt && old.Age >= BoltTime })

	return struck
}

func (s *storm) land(strike *Strike) {
	strike.Phase, strike.Age = Bolt, 0
	s.cues.Add(CueStrike, strike.Place, 1)

	if strike.Place.Y > world.SeaLevel {
		s.scorches = slices.Delete(s.scorches, 0, max(0, len(s.scorches)+1-MaxScorches))
		s.scorches = append(s.scorches, Scorch{Place: strike.Place, Seed: strike.Seed})
	}

	hit := actor.Hit{From: actor.SpotOf(strike.Place), KnockBack: knockBack, KnockDown: knockDown}

	if strike.Clearance(s.player.Spot()) < 0 && s.player.Hurt(hit) {
		s.cues.Add(cue.Hit, s.player.Place, 1)
	}
}

// brew adds the rings that are due, at most one in a step.
func (s *storm) brew(level Level) {
	s.aim.watch(s.player)

	due := level.Rate * actor.StepSeconds
	putBy := due * volleyShare * level.Difficulty
	s.owed, s.saved = min(s.owed+due-putBy, mostOwed), s.saved+putBy

	// A volley fills the sky to its limit.
	room := level.AtOnce - len(s.strikes)
	if s.volley == 0 && room >= leastVolley && s.saved >= float64(room) {
		s.volley, s.saved = room, s.saved-float64(room)
	}

	switch {
	case room <= 0:
	case s.volley > 0:
		if s.scatter(level) {
			s.volley--
		}
	case s.owed >= 1 && s.placeOne(level):
		s.owed--
	}
}

func (s *storm) placeOne(level Level) bool {
	if s.aim.isDue(level) && s.hunt(level) {
		return true
	}

	return s.scatter(level)
}

// place adds a ring if that leaves the player a way out, and reports whether it did.
func (s *storm) place(spot gmath.Vec, warning float64) bool {
	place := s.player.Place
	place.X, place.Y, place.Z = spot.X, s.ground.Surface(spot), spot.Y

	// Whole steps, so that the ring's picture closes just as the bolt strikes.
	warning = float64(actor.Steps(warning)) / actor.StepsPerSecond
	s.strikes = append(s.strikes, Strike{Place: place, Warning: warning, Seed: s.random.Uint32()})

	if !hasWayOut(s.ground, *s.player, s.strikes) {
		s.strikes = s.strikes[:len(s.strikes)-1]

		return false
	}

	s.cues.Add(CueWarning, place, 1)

	return true
}
