package ui

import (
	"strings"
	"unicode"
)

// isRightToLeft reports whether a letter is in the blocks of Hebrew, Arabic and their neighbours.
func isRightToLeft(letter rune) bool {
	return letter >= 0x0590 && letter <= 0x08ff || letter >= 0xfb1d && letter <= 0xfdff || letter >= 0xfe70 && letter <= 0xfefc
}

// needsOrdering reports whether any of a line reads from the right. The platform then lays all of it out.
func needsOrdering(line string) bool {
	return strings.ContainsFunc(line, isRightToLeft)
}

// beginsAtRight reports whether a text's first letter reads from the right.
func beginsAtRight(text string) bool {
	for _, letter := range text {
		if unicode.IsLetter(letter) {
			return isRightToLeft(letter)
		}
	}

	return false
}
