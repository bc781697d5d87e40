package game

import (
	"slices"

	"farshore/assets/avatar"
	"farshore/assets/model"
	"farshore/game/islanders"
	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/view"
)

// fittingRoom builds the looks that the view finds missing, one at a time: players' first, which the view drops again, and then islanders'.
type fittingRoom struct {
	// tailor is made by the first job, and is touched only by jobs.
	tailor *model.Tailor
	// queue is served to its end before it is filled again, so that someone who keeps changing holds nobody up.
	queue []string
	busy  bool
	// islander is the latest job on an islander's look, which a player's must wait for.
	islander *jobs.Job
}

// fetch starts on the next look that is still wanted.
func (r *fittingRoom) fetch(shown *view.View, scheduler *jobs.Scheduler) {
	if r.busy {
		if slices.ContainsFunc(shown.Missing(), sim.IsLook) {
			scheduler.Hurry(r.islander)
		}

		return
	}

	r.queue = slices.DeleteFunc(r.queue, func(id string) bool { return !slices.Contains(shown.Missing(), id) })

	if len(r.queue) == 0 {
		r.queue = slices.DeleteFunc(append(r.queue, shown.Missing()...), func(id string) bool { return !sim.IsLook(id) })
	}

	if len(r.queue) > 0 {
		r.start(r.queue[0], shown, scheduler)
		r.queue = slices.Delete(r.queue, 0, 1)
	} else if index, ok := shown.MissingIslander(); ok && !shown.WantsDrafts() {
		r.startIslander(index, shown, scheduler)
	}
}

func (r *fittingRoom) startIslander(index int, shown *view.View, scheduler *jobs.Scheduler) {
	r.busy = true

	r.islander = startJob(scheduler, func(pause func()) *view.Figure {
		character := r.dress(islanders.Look(index), pause)
		if character == nil {
			return nil
		}

		return view.NewExtra(character, pause)
	}, func(figure *view.Figure) {
		r.busy = false

		shown.AddIslander(index, figure)
	})
}

func (r *fittingRoom) start(id string, shown *view.View, scheduler *jobs.Scheduler) {
	var figure *view.Figure

	r.busy = true

	start, finish := scheduler.Start, view.NewFigure

	switch {
	case shown.WantsDrafts():
		start, finish = scheduler.StartUrgent, view.NewDraft
	case len(r.queue) <= mostUrgent:
		// A few friends come before the scenery, but not a crowd.
		start = scheduler.StartUrgent
	}

	start(func(pause func()) {
		if character := r.build(id, pause); character != nil {
			figure = finish(character, pause)
		}
	}, func() {
		r.busy = false

		shown.AddFigure(id, figure)
	})
}

// build returns nil for a look that cannot be made, whose wearer is then drawn as the default character.
func (r *fittingRoom) build(id string, pause func()) *model.Character {
	look, ok := sim.ParseLook(id)
	if !ok {
		return nil
	}

	return r.dress(look, pause)
}

func (r *fittingRoom) dress(look avatar.Look, pause func()) *model.Character {
	if r.tailor == nil {
		tailor, err := model.NewTailor(pause)
		if err != nil {
			return nil
		}

		r.tailor = tailor
	}

	return r.tailor.Dress(look, pause)
}
