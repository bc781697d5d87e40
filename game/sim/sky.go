package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/save"
	"farshore/game/world"
	"farshore/input"
)

const (
	// clockTolerance is how far the world's clock may stray from the room's before it is corrected.
	clockTolerance = 0.08 // seconds
	// Up to longestSlew is made good by running the clock faster or slower, by at most hardestSlew. More is leapt behind the curtain.
	longestSlew, hardestSlew = 3, 0.4 // seconds; a share of its pace

	// lateMorning is the latest that a new player arrives, however long they take over the start screen.
	lateMorning = world.Morning + 90 // seconds
	// clockInterval is how often the clock is saved, for a game that ends without warning.
	clockInterval = 20 * actor.StepsPerSecond // steps
	// latestClock bounds a saved clock, to what a room can be told.
	latestClock = 4e9 // seconds
)

// sky is the world's clock, and the weather as this player has it.
type sky struct {
	// clock is in the seconds that [world.HourAt] takes, as of the last step.
	clock float64
	// behind is the seconds that it has yet to gain, or if negative to lose.
	behind float64
	// leaping is true while the world fades out for a sudden change, and faded says how far, from 0 to 1.
	leaping bool
	faded   float64

	// roomClock is what the room's clock read as this frame began, if isShared.
	roomClock float64
	isShared  bool
	// isFirstDay is true for a new player, until they arrive.
	isFirstDay bool

	// chosen takes the place of the world's own weather if isChosen.
	chosen   world.Weather
	isChosen bool
	air      world.Air
}

// savedClock is the world's clock as the player left it. It is 0 if they never arrived.
type savedClock struct {
	Seconds float64 `json:"seconds"`
}

func clockSection() save.Section[savedClock] {
	return save.Section[savedClock]{Name: "clock", Version: 1}
}

func newSky(options *Options) sky {
	begun := sky{clock: world.Morning}

	switch {
	case options.Clock != nil:
		begun.clock = *options.Clock
	case options.Resume:
		saved := clockSection().Load(options.Store).Seconds

		if begun.isFirstDay = saved <= 0 || saved > latestClock; !begun.isFirstDay {
			begun.clock = saved
		}
	}

	begun.air = world.Forecast(options.Land.Seed(), begun.clock).Air()

	return begun
}

func (s *Sim) stepSky() {
	slew := gmath.Clamp(s.sky.behind, -hardestSlew*actor.StepSeconds, hardestSlew*actor.StepSeconds)
	s.sky.clock += actor.StepSeconds + slew
	s.sky.behind -= slew

	s.stepLeap()
	s.sky.air.Approach(s.Weather().Air(), actor.StepSeconds)
	s.raiseWaves()

	if s.clock.steps%clockInterval == clockInterval-1 {
		s.rememberClock()
	}
}

// stepLeap fades the world out, and then changes its time and air at once. It waits for a run to pause or end.
func (s *Sim) stepLeap() {
	sky := &s.sky

	if sky.faded > 0 || sky.leaping && (s.Paused() || !s.anyModeOn()) {
		sky.faded += actor.StepSeconds / departureTime
	}

	if sky.faded >= 1 {
		sky.clock += sky.behind
		sky.behind, sky.leaping, sky.faded = 0, false, 0
		sky.air = s.Weather().Air()
		s.journey.cuts++
	}
}

func (s *Sim) raiseWaves() {
	s.ground.SetSea(world.SeaAt(s.sky.clock, s.Air().Wind))
}

// aimAt sets about bringing the clock to one that reads so many seconds now.
func (s *sky) aimAt(seconds float64) {
	s.behind = seconds - s.clock
	s.leaping = s.leaping || math.Abs(s.behind) > longestSlew
}

// lapse moves the world on by seconds in which nothing was drawn, and which so need no hiding.
func (s *Sim) lapse(seconds float64) {
	s.sky.clock += seconds
	s.sky.air.Approach(s.Weather().Air(), math.Abs(seconds))
	s.raiseWaves()
}

func (s *Sim) hearOfTime() {
	s.sky.isShared = false

	if read := s.friends.room.Clock; read != nil {
		s.sky.roomClock, s.sky.isShared = read()
	}
}

// keepRoomTime follows the room's clock after a frame that was so many seconds too long to
// step through. It does so by events, so that a recording has them.
func (s *Sim) keepRoomTime(skipped float64) {
	if !s.sky.isShared {
		return
	}

	late := s.sky.roomClock - s.Clock() - s.sky.behind

	if lapse := min(late, skipped); lapse > 0 {
		late -= lapse
		s.Handle(&input.Event{Kind: input.KindLapse, Value: lapse})
	}

	if math.Abs(late) > clockTolerance {
		s.Handle(&input.Event{Kind: input.KindSky, Value: s.sky.clock + s.sky.behind + late})
	}
}

// greetTheMorning turns the day back for a new player who arrives alone and late.
func (s *Sim) greetTheMorning() {
	if s.sky.isFirstDay && !s.sky.isShared && s.sky.clock > lateMorning {
		s.Handle(&input.Event{Kind: input.KindSky, Value: world.Morning})
	}

	s.sky.isFirstDay = false
}

func (s *Sim) rememberClock() {
	if s.whereabouts.resumes && !s.sky.isFirstDay {
		clockSection().Save(s.saved.store, savedClock{Seconds: s.sky.clock + s.sky.behind})
	}
}

// SetSky puts the world's clock at a time, with a weather of the player's choice that has long set in.
func (s *Sim) SetSky(clock float64, weather world.Weather) {
	s.sky = sky{clock: clock, chosen: weather, isChosen: true, air: weather.Air()}
}

// Clock returns the world's clock to draw by, which gives the hour, the waves and the clouds.
func (s *Sim) Clock() float64 {
	return s.sky.clock + (s.Alpha()-1)*actor.StepSeconds
}
