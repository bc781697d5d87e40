package game

import (
	"slices"

	"farshore/game/save"
)

// warned is the ids of the characters whose missing files the player has been told of.
type warned struct {
	store *save.Store

	Characters []string `json:"characters"`
}

func warnedSection() save.Section[warned] {
	return save.Section[warned]{Name: "warned", Version: 1}
}

func loadWarned(store *save.Store) warned {
	return warned{store: store, Characters: warnedSection().Load(store).Characters}
}

func (w *warned) has(id string) bool {
	return slices.Contains(w.Characters, id)
}

func (w *warned) add(id string) {
	if !w.has(id) {
		w.save(append(slices.Clone(w.Characters), id))
	}
}

func (w *warned) remove(id string) {
	if index := slices.Index(w.Characters, id); index >= 0 {
		w.save(slices.Delete(slices.Clone(w.Characters), index, index+1))
	}
}

// save takes a new list, since the store may still be writing the old one.
func (w *warned) save(characters []string) {
	w.Characters = characters
	warnedSection().Save(w.store, *w)
}
