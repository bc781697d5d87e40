//go:build !js

package device

import (
	"image"
	"runtime"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"farshore/input"
)

// textInput connects the focused field to the system's input method.
type textInput struct {
	devices  *Devices
	composer textinput.Composer

	// told is the field as the game last described it, and field the same with the
	// edits sent since, which the game may not have applied yet.
	told, field input.TextFocus
	composition string
	// replaced says that the input method changed text around the caret in this frame.
	replaced bool
}

func (t *textInput) start(devices *Devices) {
	t.devices = devices
	t.composer = textinput.Composer{
		OnNewSession:  t.describeField,
		OnComposition: t.compose,
		OnCommit:      t.commit,
		OnEndByUser:   func() { t.send(input.Edit{Kind: input.EditEnd}) },
	}
}

// poll reports edits, and whether the input method took this frame's key presses.
func (t *textInput) poll(focus input.TextFocus) (keysTaken bool) {
	changed, opened := focus != t.told, focus.Active && !t.told.Active
	t.told = focus

	if !focus.Active {
		t.composer.Cancel()
		t.field = focus

		return false
	}

	// The session is stale if the game edited the field itself, or moved its caret.
	stale := changed && (focus.Before != t.field.Before || focus.After != t.field.After)

	if changed {
		t.field = focus
	}

	wasComposing := t.composition != ""
	t.replaced = false

	// After an error the composer opens a new session at the next frame.
	handled, _ := t.composer.Update()

	// No session was open to take what was typed since the field opened.
	if opened && !handled && t.field == focus {
		t.insertTyped()
	}

	// Cancelling any sooner would lose what was typed in this frame.
	if stale && t.composition == "" {
		t.composer.Cancel()
		_, _ = t.composer.Update()
	}

	if shortcutIsPressed(ebiten.KeyV) {
		go t.paste()
	}

	if shortcutIsPressed(ebiten.KeyA) {
		for _, down := range [...]bool{true, false} {
			t.devices.queue.push(input.Event{Kind: input.KindKey, Time: t.devices.Now(), Code: input.SelectAll, Down: down})
		}
	}

	return handled && (wasComposing || t.composition != "" || t.replaced)
}

// anticipate passes on what was typed in the same frame as an Enter, for the field
// that it may open. After a held key, those letters are likelier its repeats.
func (t *textInput) anticipate(afterHeldKey bool) {
	if !afterHeldKey && (inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)) {
		t.insertTyped()
	}
}

func (t *textInput) insertTyped() {
	if typed := string(ebiten.AppendInputChars(nil)); typed != "" {
		t.field.Before += typed
		t.send(input.Edit{Kind: input.EditInsert, Text: typed})
	}
}

func (t *textInput) describeField() *textinput.SessionOptions {
	ratio, field := t.devices.pixelRatio, t.field

	return &textinput.SessionOptions{
		CaretBounds: image.Rect(
			int(field.X*ratio), int(field.Y*ratio),
			int(field.X*ratio)+1, int((field.Y+field.Height)*ratio)),
		TextBeforeCaret: field.Before,
		TextAfterCaret:  field.After,
	}
}

func (t *textInput) compose(composition *textinput.Composition) {
	if text := composition.Text(); text != t.composition {
		t.composition = text
		t.send(input.Edit{Kind: input.EditCompose, Text: text})
	}
}

func (t *textInput) commit(commit *textinput.Commit) {
	edit := input.Edit{Kind: input.EditInsert, Text: commit.Text()}

	if replacedBefore, replacedAfter := commit.IsSurroundingTextReplaced(); replacedBefore || replacedAfter {
		t.field.Before, t.field.After = commit.SurroundingText()
		edit.Kind, edit.Before, edit.After = input.EditReplace, t.field.Before, t.field.After
		t.replaced = !commit.HasPassthroughKey()
	}

	t.field.Before += edit.Text
	t.send(edit)
}

// paste runs beside the game, since reading the clipboard may start a program. A
// clipboard that can't be read pastes nothing.
func (t *textInput) paste() {
	if text, err := clipboard.ReadAll(); err == nil {
		t.send(input.Edit{Kind: input.EditInsert, Text: text})
	}
}

func (t *textInput) send(edit input.Edit) {
	t.devices.queue.push(editEvent(edit, t.devices.Now()))
}

func shortcutIsPressed(key ebiten.Key) bool {
	modifier := ebiten.KeyControl
	if runtime.GOOS == "darwin" {
		modifier = ebiten.KeyMeta
	}

	// Windows reports AltGr as Control with Alt.
	return inpututil.IsKeyJustPressed(key) && ebiten.IsKeyPressed(modifier) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
}
