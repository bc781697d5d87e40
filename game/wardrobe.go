package game

import (
	"cmp"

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
}

// fetch starts on what the last frame missed.
func (w *wardrobe) fetch() {
	w.looks.fetch(w.view, w.scheduler)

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

func (w *wardrobe) load(character *Character) {
	var (
		figure  *view.Figure
		failure error
	)

	w.started[character.ID] = true
	w.loading++

	w.scheduler.Start(func(pause func()) {
		loaded, err := character.Load(pause)
		if failure = err; err == nil {
			figure = view.NewFigure(loaded, pause)
		}
	}, func() {
		w.loading--
		w.err = cmp.Or(w.err, failure)

		if figure != nil {
			w.view.AddFigure(character.ID, figure)
		}
	})
}
