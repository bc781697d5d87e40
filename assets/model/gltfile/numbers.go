package gltfile

import "bytes"

// withoutZeroFractions rewrites numbers such as 3.0 as 3. JSON and JavaScript
// see no difference, but Go takes only the second as an integer.
func withoutZeroFractions(text []byte) []byte {
	var (
		result          = make([]byte, 0, len(text))
		quoted, escaped bool
	)

	for at := 0; at < len(text); at++ {
		letter := text[at]

		switch {
		case escaped:
			escaped = false
		case letter == '\\':
			escaped = true
		case letter == '"':
			quoted = !quoted
		case letter == '.' && !quoted:
			if after := bytes.TrimLeft(text[at+1:], "0"); len(after) > 0 && (after[0] < '1' || after[0] > '9') {
				at = len(text) - len(after) - 1

				continue
			}
		}

		result = append(result, letter)
	}

	return result
}
