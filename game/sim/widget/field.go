package widget

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"farshore/input"
)

// bytesPerCharacter bounds a field's text, since a character may stack any number of marks.
const bytesPerCharacter = 32

// Editing returns the text field that has the focus, or nil.
func (s *Set) Editing() *Widget {
	if s.focus == nil || s.focus.Kind != Field {
		return nil
	}

	return s.focus
}

// TextFocus describes the focused field to the platform's text input.
func (s *Set) TextFocus() input.TextFocus {
	field := s.Editing()
	if field == nil {
		return input.TextFocus{}
	}

	focus := input.TextFocus{Active: true, X: field.Box.Min.X, Y: field.Box.Min.Y}
	focus.Width, focus.Height = field.Box.Width(), field.Box.Height()
	focus.Before, focus.After = field.around()

	return focus
}

// Type takes a key or text event, and reports whether it belongs to a focused field.
func (s *Set) Type(event *input.Event) bool {
	field := s.Editing()

	switch {
	case field == nil:
		return false
	case event.Kind == input.KindText && event.Edit.Kind == input.EditEnd:
		s.Focus(nil)
	case event.Kind == input.KindText:
		field.edit(event.Edit)
	case event.Kind == input.KindKey && event.Down && !input.LeavesField(event.Code):
		field.editKey(event.Code)
	default:
		return false
	}

	return true
}

// around returns the text that typing keeps, before and after the caret.
func (w *Widget) around() (before, after string) {
	if w.Selected {
		return "", ""
	}

	caret := min(w.Caret, len(w.Text))

	return w.Text[:caret], w.Text[caret:]
}

func (w *Widget) edit(edit input.Edit) {
	before, after := w.around()
	w.Composing = ""

	switch {
	case edit.Kind == input.EditReplace:
		w.splice("", edit.Before+edit.Text, printable(edit.After))
	case edit.Text == "":
	case edit.Kind == input.EditCompose:
		w.splice(before, "", after)
		w.Composing = fit(printable(edit.Text), w.Limit)
	default:
		w.splice(before, edit.Text, after)
	}
}

// splice makes the text of three parts, with as much of the middle one as fits
// and the caret after it.
func (w *Widget) splice(before, typed, after string) {
	after = fit(after, w.Limit)
	before = fit(before+printable(typed), w.Limit-uniseg.GraphemeClusterCount(after))

	w.Text, w.Caret, w.Selected = before+after, len(before), false
}

func (w *Widget) editKey(code string) {
	before, after := w.around()
	next, _, _, _ := uniseg.FirstGraphemeClusterInString(after, -1)

	switch {
	case code == "Backspace":
		w.splice(withoutLast(before), "", after)
	case code == "Delete":
		w.splice(before, "", after[len(next):])
	case code == "End", code == "ArrowRight" && w.Selected:
		w.Caret, w.Selected = len(w.Text), false
	case code == input.SelectAll:
		w.Selected = true
	case code == "Home":
		w.Caret, w.Selected = 0, false
	case code == "ArrowLeft":
		w.Caret, w.Selected = len(withoutLast(before)), false
	case code == "ArrowRight":
		w.Caret += len(next)
	}
}

// endEditing keeps unfinished input, as the player last saw it.
func (w *Widget) endEditing() {
	w.edit(input.Edit{Text: w.Composing})
	w.Selected = false
	w.use()
}

// printable drops what a line of text can't hold, and turns line breaks into spaces.
func printable(text string) string {
	return strings.Map(func(letter rune) rune {
		switch {
		case unicode.IsSpace(letter):
			return ' '
		case unicode.IsControl(letter), letter == unicode.ReplacementChar:
			return -1
		default:
			return letter
		}
	}, text)
}

// fit returns the start of a text, of at most so many characters as a reader counts them.
func fit(text string, characters int) string {
	end := 0

	for range characters {
		next, _, _, _ := uniseg.FirstGraphemeClusterInString(text[end:], -1)
		if end+len(next) > characters*bytesPerCharacter {
			break
		}

		end += len(next)
	}

	return text[:end]
}

func withoutLast(text string) string {
	return fit(text, uniseg.GraphemeClusterCount(text)-1)
}
