// Package jobs owns long work, such as building meshes, so that it never holds up a frame.
package jobs

import (
	"iter"
	"runtime"
	"slices"
	"time"
)

// frameSlice is how long jobs may run in each frame where there are no threads.
const frameSlice = 2 * time.Millisecond

// Work is a job's body. It must call pause about once a millisecond, and share
// nothing with the frame until it has ended.
type Work func(pause func())

// Scheduler runs jobs. Call its methods from the frame's goroutine only.
type Scheduler struct {
	// threads holds a token for each running job. It is nil where jobs run in slices.
	threads  chan struct{}
	pending  []*Job
	deadline time.Time // of the current slice; zero for none
}

// Job is one that has been started.
type Job struct {
	done func()
	// urgent keeps the job at the front where jobs run in slices.
	urgent bool
	// advance runs the job, or looks in on it, and reports whether it has ended.
	advance func(wait bool) bool
}

// New returns the scheduler that suits the platform. A browser has one thread
// and no pre-emption, so there jobs take a slice of each frame.
func New() *Scheduler {
	if runtime.GOARCH == "wasm" {
		return &Scheduler{}
	}

	return &Scheduler{threads: make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1))}
}

// Start begins a job. After work has ended, Advance or Finish calls done.
func (s *Scheduler) Start(work Work, done func()) *Job {
	next := &Job{done: done}

	if s.threads == nil {
		next.advance = s.inSlices(work)
	} else {
		next.advance = onThread(work, s.threads)
	}

	s.pending = append(s.pending, next)

	return next
}

// StartUrgent is Start for a job that the player is waiting on. It has a thread of
// its own, or where there are none, every slice until it ends.
func (s *Scheduler) StartUrgent(work Work, done func()) *Job {
	next := &Job{done: done}

	if s.threads == nil {
		next.advance, next.urgent = s.inSlices(work), true
	} else {
		next.advance = onThread(work, make(chan struct{}, 1))
	}

	s.pending = slices.Insert(s.pending, 0, next)

	return next
}

// Hurry is for a job that something urgent has come to wait behind. Where there are no threads, it gets every slice until it ends.
func (s *Scheduler) Hurry(job *Job) {
	if at := slices.Index(s.pending, job); at >= 0 && s.threads == nil && !job.urgent {
		job.urgent = true
		s.pending = slices.Insert(slices.Delete(s.pending, at, at+1), 0, job)
	}
}

// Advance gives the jobs their share of a frame.
func (s *Scheduler) Advance() {
	s.AdvanceFor(frameSlice)
}

// AdvanceFor is Advance with a longer slice, for a frame that has time to give.
func (s *Scheduler) AdvanceFor(slice time.Duration) {
	if len(s.pending) > 0 {
		s.deadline = time.Now().Add(max(slice, frameSlice))
		s.advanceAll(false)
	}
}

// Finish runs every job to its end, and those that their endings start.
// It reports whether there were any.
func (s *Scheduler) Finish() bool {
	busy := len(s.pending) > 0
	s.deadline = time.Time{}

	for len(s.pending) > 0 {
		s.advanceAll(true)
	}

	return busy
}

// advanceAll visits each job once, or as many as the slice has time for. One
// that has not ended goes to the back, so that a long job starves no other.
func (s *Scheduler) advanceAll(wait bool) {
	for range len(s.pending) {
		first := s.pending[0]
		s.pending = slices.Delete(s.pending, 0, 1)

		switch {
		case first.advance(wait):
			first.done()
		case first.urgent:
			s.pending = slices.Insert(s.pending, 0, first)
		default:
			s.pending = append(s.pending, first)
		}

		if s.threads == nil && s.sliceIsOver() {
			return
		}
	}
}

func (s *Scheduler) sliceIsOver() bool {
	return !s.deadline.IsZero() && time.Now().After(s.deadline)
}

func (s *Scheduler) inSlices(work Work) func(wait bool) bool {
	resume, _ := iter.Pull(func(yield func(struct{}) bool) {
		work(func() {
			if s.sliceIsOver() {
				yield(struct{}{})
			}
		})
	})

	return func(bool) bool {
		_, paused := resume()

		return !paused
	}
}

func onThread(work Work, threads chan struct{}) func(wait bool) bool {
	ended := make(chan struct{})

	go func() {
		threads <- struct{}{}

		// Handing the token back at each pause lets short jobs pass a long one.
		work(func() {
			<-threads
			threads <- struct{}{}
		})

		<-threads
		close(ended)
	}()

	return func(wait bool) bool {
		if wait {
			<-ended
		}

		select {
		case <-ended:
			return true
		default:
			return false
		}
	}
}
