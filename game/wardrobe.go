package game

import (
	"cmp"
	"slices"

	"farshore/assets/model"
	"farshore/game/jobs"
	"farshore/game/view"
)

// loadsAtOnce lets a heavy character load without holding up the rest, and the most wanted come first.
const loadsAtOnce = 2

// wardrobe loads the characters that the view finds missing, so that a large cast costs nothing until it is seen.
type wardrobe struct {
	cast      Cast
	scheduler *jobs.Scheduler
	view      *view.View

	looks fittingRoom

	started map[string]bool
	loading int
	// err is why a character failed.
	err error
	// report, if set, hears how each load ended, and returns true if it has dealt with that.
	report func(id string, loaded *model.Character, failure error) bool
}

// fetch starts on what the last frame missed.
func (w *wardrobe) fetch() {
	w.looks.fetch(w.view, w.scheduler)

	if work, done := w.view.Bleaching(); work != nil {
		w.scheduler.StartUrgent(work, done)
	}

	for _, id := range w.view.Missing() {
		if character := w.find(id); character != nil && !w.started[id] && w.loading < loadsAtOnce {
			w.load(character)
		}
	}
}

// find returns one of the cast, or nil.
func (w *wardrobe) find(id string) *Character {
	for index := range w.cast {
		if w.cast[index].ID == id {
			return &w.cast[index]
		}
	}

	return nil
}

// offer adds a character to load when it is seen. One with the id of another that has been seen takes its place now.
func (w *wardrobe) offer(character Character) {
	w.cast = slices.DeleteFunc(slices.Clone(w.cast), func(other Character) bool { return other.ID == character.ID })
	w.cast = append(w.cast, character)

	if w.started[character.ID] {
		w.load(&character)
	}
}

// put adds a character that has already loaded, in place of any other with its id. A draft is finished as a job.
func (w *wardrobe) put(character Character, figure *view.Figure) {
	if w.find(character.ID) == nil {
		w.cast = append(w.cast, character)
	}

	w.started[character.ID] = true
	w.view.AddFigure(character.ID, figure)

	startJob(w.scheduler, figure.Finished, func(finished *view.Figure) {
		if finished != figure && w.view.Figure(character.ID) == figure {
			w.view.AddFigure(character.ID, finished)
		}
	})
}

func (w *wardrobe) load(character *Character) {
	var (
		loaded  *model.Character
		figure  *view.Figure
		failure error
	)

	w.started[character.ID] = true
	w.loading++

	w.scheduler.Start(func(pause func()) {
		if loaded, failure = character.Load(pause); failure == nil {
			figure = view.NewFigure(loaded, pause)
		}
	}, func() {
		w.loading--

		if w.report == nil || !w.report(character.ID, loaded, failure) {
			w.err = cmp.Or(w.err, failure)
		}

		if figure != nil {
			w.view.AddFigure(character.ID, figure)
		}
	})
}
