package quality

import (
	"math"
	"testing"
)

const highest, start, fair = 7, 5, 3

// machine is a model of a computer that the governor runs on.
type machine struct {
	*Governor

	// cost is a frame's work at level 0, of which fixed does not grow with the level. Both are seconds.
	cost, fixed float64
	hertz       float64 // the display's; 0 for one that never waits

	seconds float64
	changes int
	// slow is the seconds spent under 20 frames a second.
	slow float64
}

func newMachine(cost, fixed, hertz float64) *machine {
	return &machine{Governor: NewGovernor(Ladder{Start: start, Fair: fair, Highest: highest}), cost: cost, fixed: fixed, hertz: hertz}
}

func (m *machine) frame() float64 {
	work := m.fixed + (m.cost-m.fixed)*math.Pow(1.5, float64(m.Level()))
	if m.hertz == 0 {
		return work
	}

	return math.Ceil(work*m.hertz) / m.hertz
}

func (m *machine) run(seconds float64) {
	for end := m.seconds + seconds; m.seconds < end; {
		frame, before := m.frame(), m.Level()
		m.seconds += frame
		m.Observe(frame)

		if frame > 1.0/20 {
			m.slow += frame
		}

		if m.Level() != before {
			m.changes++
		}
	}
}

func TestWithoutAGPUTheGameIsPlayableWithinTwoSeconds(t *testing.T) {
	for _, cost := range []float64{0.012, 0.02, 0.03, 0.04} {
		software := newMachine(cost, 0.008, 0)
		software.run(2)

		if software.frame() > 1.0/20 {
			t.Errorf("at %v s for the lowest level, level %d takes %.3f s", cost, software.Level(), software.frame())
		}

		software.run(298)

		if software.slow > 6 {
			t.Errorf("at %v s for the lowest level, %.1f s of five minutes were slow", cost, software.slow)
		}
	}
}

func TestAPlayableGameKeepsAFairPicture(t *testing.T) {
	modest := newMachine(0.01, 0, 0) // 30 a second at the fair level
	modest.run(60)

	if modest.Level() != fair {
		t.Errorf("the level is %d", modest.Level())
	}
}

func TestAPassingLoadCostsASlowMachineNoLevel(t *testing.T) {
	software := newMachine(0.02, 0.008, 0)
	software.run(5)

	settled := software.Level()
	software.cost = 0.028
	software.run(0.6)
	software.cost = 0.02

	if settled == 0 || software.Level() != settled {
		t.Errorf("the level went from %d to %d", settled, software.Level())
	}
}

func TestAFastMachineClimbsToTheTop(t *testing.T) {
	for _, hertz := range []float64{30, 50, 60, 144} {
		fast := newMachine(0.0003, 0, hertz)
		fast.run(6)

		if fast.Level() != highest {
			t.Errorf("on a %v Hz display the level is %d", hertz, fast.Level())
		}

		settled := fast.changes
		fast.run(120)

		if fast.changes != settled {
			t.Errorf("on a %v Hz display the level went on changing", hertz)
		}
	}
}

func TestHitchesAndAbsencesChangeNothing(t *testing.T) {
	fast := newMachine(0.0003, 0, 60)
	fast.run(10)

	for wait := range 40 {
		for _, pauses := range [][]float64{{0.3}, {0.25, 0.4}, {600}} {
			for _, pause := range pauses {
				if fast.Observe(pause); fast.Level() != highest {
					t.Fatalf("after frames of %v s the level is %d", pauses, fast.Level())
				}
			}

			fast.run(0.5 + float64(wait)/60)
		}
	}
}

func TestALevelThatIsTooSlowIsTriedEverMoreRarely(t *testing.T) {
	middling := newMachine(0.002, 0, 60) // level 5 keeps up with the display, and 6 does not
	middling.run(300)

	early := middling.changes
	middling.run(300)

	if late := middling.changes - early; early > 14 || late > 2 || middling.Level() != 5 {
		t.Errorf("the level changed %d times and then %d, and ended at %d", early, late, middling.Level())
	}
}

func TestThePictureRecoversOnceTheMachineIsFree(t *testing.T) {
	busy := newMachine(0.06, 0, 60)
	busy.run(20)

	if busy.Level() != 0 {
		t.Fatalf("on a busy machine the level is %d", busy.Level())
	}

	busy.cost = 0.0003
	busy.run(15)

	if busy.Level() != highest {
		t.Errorf("the level has come back to %d", busy.Level())
	}
}
