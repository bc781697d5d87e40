// Package label reads the words in the names that artists and exporters give to clips and bones.
package label

import (
	"strings"
	"unicode"
)

// longest is how many bytes of a name are read.
const longest = 200

// Words splits a name at punctuation, digits and capitals, into words in lower case.
// RThigh, r_thigh and R-THIGH.001 all give r and thigh.
func Words(name string) []string {
	var spaced strings.Builder

	letters := []rune(" " + name[:min(len(name), longest)] + " ")

	for index := 1; index < len(letters)-1; index++ {
		before, letter, after := letters[index-1], letters[index], letters[index+1]

		if !unicode.IsLetter(letter) || unicode.IsUpper(letter) && (unicode.IsLower(before) || unicode.IsLower(after)) {
			spaced.WriteByte(' ')
		}

		if unicode.IsLetter(letter) {
			spaced.WriteRune(unicode.ToLower(letter))
		}
	}

	return strings.Fields(spaced.String())
}

// Lists reports whether a word is in a list that spaces separate.
func Lists(list, word string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}

	return false
}
