package device

import (
	"fmt"
	"strings"
	"syscall/js"
	"unicode/utf16"
	"unicode/utf8"

	"farshore/input"
)

// echoPatience is how long the game has to apply an edit, in seconds, before the
// element is given the game's text.
const echoPatience = 0.1

// composingKey is the keyCode of a key that an input method took. Safari marks the Enter that ends a composition only so.
const composingKey = 229

// textInput mirrors the focused field in an invisible <input>, so that the browser
// does the editing: input methods, autocorrection, paste and the on-screen keyboard.
//
// Ebitengine's exp/textinput is not used here. It calls eval, and waits for one more
// click or key before it starts, so the first letter typed would be lost.
type textInput struct {
	page    *platform
	element js.Value

	// focus is the field as the game last described it.
	focus input.TextFocus
	// before and after are the element's text on either side of its caret.
	before, after string
	composing     bool
	// composition is the end of before that is unfinished input, and underlined that which the game was last told of.
	composition, underlined string

	// Enter may open a field, which the page learns of within so many pollsToWait. early is what was typed since the last one.
	pollsToWait int
	early       string

	// edited is set until the game is handed an edit, and settledAt is when it will
	// have applied it.
	edited    bool
	settledAt float64
}

func (t *textInput) start(page *platform) {
	t.page = page
	t.element = page.document.Call("createElement", "input")

	for name, value := range map[string]string{
		"aria-label": "Text", "autocomplete": "off", "enterkeyhint": "done", "spellcheck": "false", "tabindex": "-1",
	} {
		t.element.Call("setAttribute", name, value)
	}

	t.place(input.TextFocus{})
	page.document.Get("body").Call("append", t.element)

	page.listen("input", t.report)
	page.listen("keyup", t.report) // for a caret that moved
	page.listen("compositionstart", func(js.Value, float64) { t.composing = true })
	page.listen("compositionupdate", func(event js.Value, _ float64) { t.composition = event.Get("data").String() })
	page.listen("compositionend", func(event js.Value, time float64) {
		t.composing, t.composition = false, ""
		t.report(event, time)
	})
	page.listen("focusout", t.end)
}

// takes reports whether a key press is the element's to handle rather than the game's.
func (t *textInput) takes(event js.Value, code string) bool {
	if !t.focus.Active {
		return false
	}

	if input.LeavesField(code) {
		return event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == composingKey
	}

	switch code {
	case "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End":
		// A field whose text is all selected is described as empty, so only the game can act.
		return t.before != "" || t.after != ""
	default:
		return true
	}
}

// anticipate takes the keys that are the game's, so that no letter is lost between Enter and the field that it opens.
func (t *textInput) anticipate(event js.Value, code string, time float64) {
	switch letter := event.Get("key").String(); {
	case t.focus.Active:
	case code == "Enter", code == "NumpadEnter":
		t.pollsToWait = 2
	case t.pollsToWait > 0 && utf8.RuneCountInString(letter) == 1:
		t.early += letter
		t.page.devices.queue.push(editEvent(input.Edit{Text: letter}, time))
	}
}

func (t *textInput) poll(focus input.TextFocus, now float64) {
	was, early := t.focus, t.early
	t.focus, t.early, t.pollsToWait = focus, "", max(0, t.pollsToWait-1)

	if t.edited {
		t.edited, t.settledAt = false, now+echoPatience
	}

	switch {
	case focus.Active && !was.Active:
		t.focus.Before += early
		t.place(focus)
		t.fill()
		t.takeFocus()
	case was.Active && !focus.Active:
		t.element.Call("blur")
	case focus.Active:
		if focus.X != was.X || focus.Y != was.Y {
			t.place(focus)
		}

		// The game refused some of the text, or changed it.
		if now >= t.settledAt && !t.composing && (focus.Before != t.before || focus.After != t.after) {
			t.fill()
		}
	}
}

// touchEnded brings up the keyboard after a tap on the focused field. Safari shows it
// only for a focus that is taken during such an event.
func (t *textInput) touchEnded(x, y float64) {
	field := t.focus
	if !field.Active || x < field.X || x > field.X+field.Width || y < field.Y || y > field.Y+field.Height {
		return
	}

	t.focus.Active = false // This blur is not the player's.
	t.element.Call("blur")
	t.focus.Active = true
	t.takeFocus()
}

func (t *textInput) takeFocus() {
	t.element.Call("focus", map[string]any{"preventScroll": true})
}

// place lays the element over the field, where an input method opens its candidates.
// Safari zooms the page to any text smaller than 16 px.
func (t *textInput) place(field input.TextFocus) {
	t.element.Get("style").Set("cssText", fmt.Sprintf(
		"position:fixed; left:%.0fpx; top:%.0fpx; width:%.0fpx; height:%.0fpx;"+
			"padding:0; border:0; font-size:16px; opacity:0; pointer-events:none",
		field.X, field.Y, field.Width, field.Height))
}

// fill gives the element the game's text and caret.
func (t *textInput) fill() {
	t.before, t.after = t.focus.Before, t.focus.After
	caret := len(utf16.Encode([]rune(t.before)))

	t.element.Set("value", t.before+t.after)
	t.element.Call("setSelectionRange", caret, caret)
}

// report tells the game how the element's text or caret has changed, if it has.
func (t *textInput) report(_ js.Value, time float64) {
	if !t.focus.Active {
		return
	}

	units := utf16.Encode([]rune(t.element.Get("value").String()))
	caret := min(t.element.Get("selectionEnd").Int(), len(units))
	before, after := string(utf16.Decode(units[:caret])), string(utf16.Decode(units[caret:]))

	finished := strings.TrimSuffix(before, t.composition)
	underlined := before[len(finished):]

	if before == t.before && after == t.after && underlined == t.underlined {
		return
	}

	t.before, t.after, t.underlined, t.edited = before, after, underlined, true
	t.page.devices.queue.push(editEvent(input.Edit{Kind: input.EditReplace, Before: finished, After: after}, time))

	if underlined != "" {
		t.page.devices.queue.push(editEvent(input.Edit{Kind: input.EditCompose, Text: underlined}, time))
	}
}

// end tells the game that the player closed the on-screen keyboard. The element also
// loses the focus with the window, but then gets it back.
func (t *textInput) end(event js.Value, time float64) {
	if t.focus.Active && event.Get("target").Equal(t.element) && t.page.document.Call("hasFocus").Bool() {
		t.page.devices.queue.push(editEvent(input.Edit{Kind: input.EditEnd}, time))
	}
}
