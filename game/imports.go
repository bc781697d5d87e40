package game

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/assets/model"
	"farshore/game/library"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/view"
)

// imports carries the player's own models between the ways in, the library, the stage and the simulation.
type imports struct {
	library *library.Library
	// kept has the library's models by character id.
	kept map[string]library.Model

	sim   *sim.Sim
	stage *Stage

	// offers has what drops and the picker find, off the frame's goroutine.
	offers chan offer
	// closePicker is set while a desktop's picker is open.
	closePicker context.CancelFunc

	// waiting is the models still to import. They go one at a time, and busy is true during the first.
	waiting []library.Model
	busy    bool
	// news is what the player has yet to be told.
	news   []string
	warned warned

	// choosing is true while the player has the row before them.
	choosing bool
}

type offer struct {
	models []library.Model
	err    error
	picked bool
}

// openImports also returns the characters that were kept.
func openImports(dataDirectory string, store *save.Store) (*imports, Cast) {
	i := &imports{
		library: library.Open(dataDirectory), kept: map[string]library.Model{}, offers: make(chan offer, 1),
		warned: loadWarned(store), choosing: true,
	}

	models, err := i.library.List()
	if err != nil {
		i.tell("Your own characters can't all be listed: %v.", err)
	}

	var cast Cast

	for _, kept := range models {
		character := fromLibrary(kept)
		cast, i.kept[character.ID] = append(cast, character), kept
	}

	return i, cast
}

func fromLibrary(kept library.Model) Character {
	return Character{
		Character: sim.FileCharacter(kept.Name),
		Load: func(pause func()) (*model.Character, error) {
			loaded, err := kept.Load(pause)
			if err != nil {
				return nil, err
			}

			// Of a model that was put in the folder, only a missing file is worth a warning.
			if !loaded.Incomplete {
				loaded.Warnings = nil
			}

			return loaded.Character, nil
		},
	}
}

func (i *imports) connect(game *sim.Sim, stage *Stage) {
	i.sim, i.stage = game, stage
	stage.wardrobe.report = i.report
}

// update runs in every frame.
func (i *imports) update() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() {
			models, err := findDropped(dropped)
			i.offers <- offer{models: models, err: err}
		}()
	}

	select {
	case offered := <-i.offers:
		if offered.picked {
			i.stopPicking()
		}

		i.take(offered.models, offered.err)
	default:
	}

	i.watchRow()

	if len(i.waiting) > 0 && !i.busy {
		i.begin(i.waiting[0])
	}

	i.stage.importing = i.busy
	i.sim.ShowLoading(slices.Contains(i.stage.view.Missing(), i.sim.Chosen()))

	if len(i.news) > 0 && i.stage.raised {
		i.sim.Alert(i.news...)
		i.news = nil
	}
}

// watchRow looks for models that were put in the folder, each time that the player comes back to the row.
func (i *imports) watchRow() {
	wasChoosing := i.choosing
	i.choosing = i.sim.Choosing() && ebiten.IsFocused()

	if i.choosing && !wasChoosing {
		i.discover()
	}
}

func (i *imports) discover() {
	known := slices.Collect(maps.Values(i.kept))

	startJob(i.stage.scheduler, func(pause func()) []library.Model {
		found, _ := i.library.Discover(known, pause) // The player hears of trouble with the folder at the start.

		return found
	}, func(found []library.Model) {
		for _, kept := range found {
			character := fromLibrary(kept)

			if _, imported := i.kept[character.ID]; !imported {
				i.kept[character.ID] = kept
				i.stage.wardrobe.offer(character)
				i.sim.AddCharacter(character.Character)
			}
		}
	})
}

// pick opens the file picker, unless it is open. An old browser never says that its picker
// was cancelled, but then no browser opens two.
func (i *imports) pick() {
	if i.closePicker != nil && runtime.GOOS != "js" {
		return
	}

	var ctx context.Context

	ctx, i.closePicker = context.WithCancel(context.Background()) //nolint:gosec // stopPicking calls it.

	go func() {
		models, err := findPicked(ctx)
		i.offers <- offer{models: models, err: err, picked: true}
	}()
}

func (i *imports) stopPicking() {
	if i.closePicker != nil {
		i.closePicker()
		i.closePicker = nil
	}
}

func (i *imports) take(models []library.Model, err error) {
	if err != nil {
		i.tell("Nothing was imported: %v.", err)
	}

	if len(models) > 0 && models[0].IsPicture() {
		i.takePictures(models)
	} else {
		i.waiting = append(i.waiting, models...)
	}
}

// takePictures imports the character in view once more, with textures that it was missing or with a skin.
func (i *imports) takePictures(pictures []library.Model) {
	if wearer, found := i.kept[i.sim.Chosen()]; found {
		i.waiting = append(i.waiting, wearer.Given(pictures...))
	} else {
		i.tell("%.60s can't be used: a picture is a texture for an imported character. Choose one first.", pictures[0].File)
	}
}

// begin loads a model, and keeps it only if that succeeds.
func (i *imports) begin(offered library.Model) {
	var (
		loaded          *library.Loaded
		figure          *view.Figure
		kept            library.Model
		failure, unkept error
	)

	i.busy = true
	i.sim.ShowImporting(offered.Name)

	i.stage.scheduler.StartUrgent(func(pause func()) {
		if loaded, failure = offered.Load(pause); failure == nil {
			figure = view.NewQuickFigure(loaded.Character, pause)
			kept, unkept = i.library.Keep(loaded, pause)
		}
	}, func() {
		i.waiting, i.busy = slices.Delete(i.waiting, 0, 1), false
		i.sim.ShowImporting("")

		switch {
		case failure != nil:
			i.tell("%.60s can't be used: %v.", offered.Culprit(), failure)

			return
		case unkept != nil:
			i.tell("%s can't be saved, and will be gone when you leave: %v.", loaded.Name(), unkept)
			i.wear(Loaded(sim.FileCharacter(loaded.Name()+" (not saved)"), loaded.Character), figure)
		default:
			character := fromLibrary(kept)
			i.kept[character.ID] = kept
			i.wear(character, figure)

			if loaded.Incomplete {
				i.warned.add(character.ID)
			} else {
				i.warned.remove(character.ID)
			}
		}

		i.warn(loaded.Name(), loaded.Warnings)
	})
}

func (i *imports) wear(character Character, figure *view.Figure) {
	i.stage.wardrobe.put(character, figure)
	i.sim.Become(character.Character)
}

// warn shows the first few of the loader's warnings.
func (i *imports) warn(name string, warnings []string) {
	const most = 3

	for _, warning := range warnings[:min(len(warnings), most)] {
		i.tell("%s: %s", name, warning)
	}
}

// report tells how the loading of a kept model went, and reports whether the character was one.
// One that failed leaves the row, but its file is left alone.
func (i *imports) report(id string, loaded *model.Character, failure error) bool {
	kept, found := i.kept[id]

	switch {
	case !found:
	case failure != nil:
		i.tell("%.60s can't be used: %v.", kept.File, failure)
		i.sim.RemoveCharacter(id)
	case len(loaded.Warnings) > 0 && !i.warned.has(id):
		i.warned.add(id)
		i.warn(kept.Name, loaded.Warnings)
	}

	return found
}

// remove deletes a character that the player has taken out of the row.
func (i *imports) remove(id string) {
	kept, found := i.kept[id]
	if !found {
		return
	}

	var failure error

	i.stage.scheduler.Start(func(pause func()) { failure = i.library.Remove(kept, pause) }, func() {
		if failure != nil {
			i.tell("%s can't be removed: %v.", kept.Name, failure)
			i.sim.AddCharacter(sim.FileCharacter(kept.Name))
		} else {
			delete(i.kept, id)
			i.warned.remove(id)
			i.tell("%s was removed.", kept.Name)
		}
	})
}

func (i *imports) tell(format string, details ...any) {
	i.news = append(i.news, strings.ToValidUTF8(fmt.Sprintf(format, details...), "?"))
}
