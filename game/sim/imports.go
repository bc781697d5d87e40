package sim

import (
	"slices"

	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
)

const (
	importButtonWidth = 96
	// importButtonsEnd is how far across the screen the two buttons reach.
	importButtonsEnd = widget.Margin + 2*importButtonWidth + widget.Gap
)

// FileCharacter returns the character from the player's own file with a name.
func FileCharacter(name string) Character {
	return Character{ID: filePrefix + name, Title: name}
}

// importer is the start screen's Import and Remove, and the question before a removal.
type importer struct {
	sim      *Sim
	onRemove func(id string)

	// busy is true while a model is being read.
	busy bool
	// loading is true while the chosen character has yet to appear.
	loading bool
	// asking is true while the question is up, about the character in doubt.
	asking bool
	doubt  Character

	add, remove, progress              *widget.Widget
	scrim, panel, title, text, no, yes *widget.Widget
}

// addButtons puts the two buttons in the focus's order. They are there with any roster,
// and without a picker, so that a replay's keys land as they did in play.
func (i *importer) addButtons(s *Sim, options *Options) {
	i.sim, i.onRemove = s, options.Remove
	i.add = s.widgets.Add(widget.Widget{Kind: widget.Button, Name: "start.import", Text: "Import…", OnUse: options.Import})
	i.remove = s.widgets.Add(widget.Widget{Kind: widget.Button, Name: "start.remove", Text: "Remove", OnUse: i.ask})
}

// addOverlays adds what lies over the rest of the screen.
func (i *importer) addOverlays(set *widget.Set) {
	i.progress = set.Add(widget.Widget{Kind: widget.Pill, Name: "import.progress", Tone: widget.Accent})
	i.scrim = set.Add(widget.Widget{Kind: widget.Scrim, Name: "remove.scrim", OnUse: i.dismiss})
	i.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "remove.panel"})
	i.title = set.Add(widget.Widget{Kind: widget.Label, Name: "remove.title", Size: widget.Heading})
	i.text = set.Add(widget.Widget{Kind: widget.Label, Name: "remove.text", Tone: widget.Muted})
	i.no = set.Add(widget.Widget{Kind: widget.Primary, Name: "remove.no", Text: "Keep", Default: true, OnUse: i.dismiss})
	i.yes = set.Add(widget.Widget{Kind: widget.Button, Name: "remove.yes", Text: "Remove", Tone: widget.Danger, OnUse: i.confirm})
}

func (i *importer) layoutButtons() {
	chosen := i.sim.start.row.chosen().ID
	i.remove.Disabled = !IsFile(chosen) && !IsLook(chosen)
	i.add.Show(widget.Box(widget.Margin, widget.Margin, importButtonWidth, widget.Target))
	i.remove.Show(widget.Box(importButtonsEnd-importButtonWidth, widget.Margin, importButtonWidth, widget.Target))
}

func (i *importer) layoutOverlays() {
	const width, textHeight = 380, 30

	screen := i.sim.screen

	switch {
	case !i.busy:
	case i.sim.Screen() == ScreenStart:
		i.progress.Show(i.sim.start.title.Box)
	default:
		i.progress.Show(widget.Across(screen, hudHeight+widget.Gap, width, widget.Target))
	}

	if !i.asking {
		return
	}

	i.scrim.Show(widget.Box(0, 0, screen.X, screen.Y))
	i.panel.Show(widget.Dialog(screen, width, headingHeight+textHeight+2*widget.Gap+widget.Target))

	stack := widget.Inside(i.panel.Box)
	i.title.Show(stack.Row(headingHeight))
	i.text.Show(stack.Row(textHeight))
	stack.Grid(2, i.no, i.yes)
}

// ask records the question, since a replay lacks the player's files and finds Remove disabled.
func (i *importer) ask() {
	if recorder := i.sim.recorder; recorder != nil {
		recorder.Record(i.sim.clock.recordedTime(), input.Event{Kind: input.KindRemoval, Down: true}, false)
	}

	i.show(true)
}

func (i *importer) show(asking bool) {
	i.asking, i.doubt = asking && i.sim.start.open, i.sim.start.row.chosen()
	i.title.Text = "Remove " + i.doubt.Title + "?"
	i.text.Text = "Your own file is not deleted."
	i.sim.start.letGo()

	if IsLook(i.doubt.ID) {
		i.text.Text = "This look will be gone for good."
	}

	// The focus would otherwise go back to the last answer.
	if i.asking {
		i.sim.widgets.Focus(i.no)
	}
}

func (i *importer) press(keys input.Keys) {
	if keys.Has(input.Cancel) {
		i.dismiss()
	} else {
		i.sim.navigate(keys)
	}
}

func (i *importer) dismiss() {
	i.asking = false
}

func (i *importer) confirm() {
	i.dismiss()

	if IsLook(i.doubt.ID) {
		i.sim.maker.forget(i.doubt.ID)
	} else if i.onRemove != nil {
		i.sim.RemoveCharacter(i.doubt.ID)
		i.onRemove(i.doubt.ID)
	}
}

// ShowImporting tells the player that a model with a name is being read, or with none that no more is.
func (s *Sim) ShowImporting(name string) {
	if s.importer.busy = name != ""; s.importer.busy {
		s.importer.progress.Text = "Importing " + name + "…"
	}
}

// ShowLoading says whether the model of the character in the middle of the row is still being read.
func (s *Sim) ShowLoading(loading bool) {
	s.importer.loading = loading
}

// Chosen returns the id of the character in the middle of the row, or in play the player's own.
func (s *Sim) Chosen() string {
	if s.start.open {
		return s.start.row.chosen().ID
	}

	return s.Profile().Character
}

// Become offers a character, and makes it the player's at once, on any screen.
func (s *Sim) Become(character Character) {
	row := &s.start.row
	row.add(character)
	row.jumpTo(row.indexOf(character.ID))

	s.saved.profile.Character = character.ID
	profileSection().Save(s.saved.store, s.saved.profile)
	s.cues.Signal(cue.Pick)
}

// RemoveCharacter takes one out of the row. A player who was that one becomes the first.
func (s *Sim) RemoveCharacter(id string) {
	s.start.row.remove(id)
}

// Alert shows messages before any others, cutting the present one short.
func (s *Sim) Alert(texts ...string) {
	toast := s.toast
	waiting := toast.waiting

	// One that has only just come up gets another turn.
	if toast.isUnread() {
		waiting = slices.Insert(waiting, 0, toast.pill.Text)
	}

	toast.left, toast.waiting = 0, nil

	for _, text := range slices.Concat(texts, waiting) {
		s.Toast(text)
	}
}
