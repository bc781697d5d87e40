package jobs

import (
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"
)

// patience bounds a wait that should end at once, even on a busy machine.
const patience = 30 * time.Second

func TestMain(tests *testing.M) {
	goleak.VerifyTestMain(tests)
}

// onEachPlatform runs a test with one thread for jobs, and in slices as a browser does.
func onEachPlatform(t *testing.T, test func(*testing.T, *Scheduler)) {
	t.Run("threads", func(t *testing.T) { test(t, &Scheduler{threads: make(chan struct{}, 1)}) })
	t.Run("slices", func(t *testing.T) { test(t, &Scheduler{}) })
}

func TestFinishRunsEveryJobAndThoseTheyStart(t *testing.T) {
	scheduler := New()

	var results []int

	for number := range 3 {
		var square int

		scheduler.Start(func(pause func()) {
			pause()

			square = number * number
		}, func() {
			scheduler.Start(func(func()) {}, func() { results = append(results, square) })
		})
	}

	if !scheduler.Finish() || !slices.Equal(results, []int{0, 1, 4}) {
		t.Errorf("the jobs gave %v", results)
	}

	if scheduler.Finish() {
		t.Error("jobs are left after Finish")
	}
}

func TestEndlessJobHoldsUpNeitherFramesNorOtherJobs(t *testing.T) {
	onEachPlatform(t, func(t *testing.T, scheduler *Scheduler) {
		var endings []string

		release := make(chan struct{})

		scheduler.Start(func(pause func()) {
			for {
				select {
				case <-release:
					return
				default:
					pause()
				}
			}
		}, func() { endings = append(endings, "long") })

		scheduler.Advance()
		scheduler.Start(func(pause func()) { pause() }, func() { endings = append(endings, "short") })

		for start := time.Now(); len(endings) == 0 && time.Since(start) < patience; time.Sleep(time.Millisecond) {
			scheduler.Advance()
		}

		close(release)
		scheduler.Finish()

		if !slices.Equal(endings, []string{"short", "long"}) {
			t.Errorf("the jobs ended as %v", endings)
		}
	})
}

func TestSliceEndsAtTheFirstPauseAfterItsTime(t *testing.T) {
	scheduler := &Scheduler{}
	steps := 0

	for range 2 {
		scheduler.Start(func(pause func()) {
			for range 3 {
				steps++

				time.Sleep(2 * frameSlice)
				pause()
			}
		}, func() {})
	}

	for frame := range 4 {
		if steps != frame {
			t.Errorf("%d frames took %d steps, each longer than a slice", frame, steps)
		}

		scheduler.Advance()
	}

	if scheduler.Finish(); steps != 6 {
		t.Errorf("the jobs took %d steps in all, want 6", steps)
	}
}

func TestIdleFrameAllocatesNothing(t *testing.T) {
	onEachPlatform(t, func(t *testing.T, scheduler *Scheduler) {
		if allocations := testing.AllocsPerRun(10, scheduler.Advance); allocations != 0 {
			t.Errorf("it allocates %v times", allocations)
		}
	})
}

func TestAnUrgentJobHasEverySliceUntilItEnds(t *testing.T) {
	var turns []string

	// Each turn outlasts its slice.
	takeTurns := func(name string) Work {
		return func(pause func()) {
			for range 2 {
				turns = append(turns, name)

				time.Sleep(2 * frameSlice)
				pause()
			}
		}
	}

	scheduler := &Scheduler{}
	scheduler.Start(takeTurns("plain"), func() {})
	late := scheduler.Start(takeTurns("hurried"), func() {})
	scheduler.StartUrgent(takeTurns("urgent"), func() {})
	scheduler.Advance()
	scheduler.Advance()
	scheduler.Hurry(late)
	scheduler.Advance()
	scheduler.Advance()
	scheduler.Finish()

	if !slices.Equal(turns, []string{"urgent", "urgent", "hurried", "hurried", "plain", "plain"}) {
		t.Errorf("the turns were %v", turns)
	}
}
