package wire

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxNameLength is in characters as a reader counts them (graphemes).
	MaxNameLength = 24

	// MaxRoomNameLength is counted in the same way.
	MaxRoomNameLength = 64

	maxCharacterLength = 64

	// maxGraphemeBytes holds the longest emoji sequence, and stops a tower of
	// combining marks from passing as one character.
	maxGraphemeBytes = 36

	// maxTextBytes is how much of a text is looked at: more than the longest chat message can have.
	maxTextBytes = 20 << 10
)

// Profile is how a player appears to others.
type Profile struct {
	Name      string
	Character string // a character's id, such as "01", or what [ModelHash.Character] returns
}

// Clean returns the profile as others will receive it.
func (p *Profile) Clean() Profile {
	return Profile{
		Name:      CleanName(p.Name),
		Character: cleanText(p.Character, maxCharacterLength),
	}
}

func (p *Profile) code(c *coder) {
	c.readable(&p.Name, MaxNameLength)
	c.readable(&p.Character, maxCharacterLength)
}

// Persona is what goes with an account from one device to another.
type Persona struct {
	Profile Profile
	Note    string
}

func (p *Persona) code(c *coder) {
	p.Profile.code(c)
	c.readable(&p.Note, MaxNoteLength)
}

// CleanName is the one rule for players' names: valid UTF-8 in NFC, with no
// control or direction-changing characters, single spaces between words and
// none at the ends, cut to MaxNameLength. Cleaning twice changes nothing.
// The result may be empty.
func CleanName(name string) string {
	return cleanText(name, MaxNameLength)
}

// Length counts a text's characters as a reader does, and as every limit here does.
func Length(text string) int {
	return uniseg.GraphemeClusterCount(text)
}

func cleanText(text string, maxLength int) string {
	if len(text) <= maxLength && isPlain(text) {
		return text
	}

	text = text[:min(len(text), maxTextBytes)]
	text = strings.Map(readableRune, text)
	text = norm.NFC.String(text)
	text = singleSpaced(text)

	rest, state := text, -1

	for length := 0; length < maxLength && rest != ""; length++ {
		grapheme, after, _, next := uniseg.FirstGraphemeClusterInString(rest, state)
		if len(grapheme) > maxGraphemeBytes {
			break
		}

		rest, state = after, next
	}

	return singleSpaced(text[:len(text)-len(rest)])
}

// isPlain reports whether a text is printable ASCII, with single spaces between its words. Such
// a text is clean, which spares most of the names in a large room's roster Unicode's tables.
func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) &&
		!strings.Contains(text, "  ") && strings.TrimSpace(text) == text
}

func singleSpaced(text string) string {
	return strings.Join(strings.Fields(text), " ")
}

// readableRune drops what could hide or reorder text. Joiners stay, because
// emoji and several scripts need them.
func readableRune(r rune) rune {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'

	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		return -1
	case r == unicode.ReplacementChar, r == zeroWidthSpace, r == byteOrderMark:
		return -1
	default:
		return r
	}
}
