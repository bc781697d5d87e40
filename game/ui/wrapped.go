package ui

import (
	"strings"

	"github.com/rivo/uniseg"

	"farshore/game/sim/chatlog"
)

// wrappedKey names a message at one width, after an indent.
type wrappedKey struct {
	serial        int
	width, indent float64
}

// wrappedLines remembers where messages break, since measuring other scripts is slow.
type wrappedLines map[wrappedKey][]string

// of returns a message's lines. The first is shorter by the indent, and may be empty.
func (w wrappedLines) of(message *chatlog.Message, width, indent float64, with *pen) []string {
	key := wrappedKey{serial: message.Serial, width: width, indent: indent}

	lines, ok := w[key]
	if !ok {
		if len(w) >= 3*chatlog.MaxMessages {
			clear(w)
		}

		lines = with.breakLines(message.Text, width, indent)
		w[key] = lines
	}

	return lines
}

// breakLines wraps text of any length without shrinking it. A line ends at a space,
// unless that would leave over half of it empty, as in a script that has few.
func (p *pen) breakLines(text string, width, indent float64) (lines []string) {
	for room := width - indent; text != ""; room = width {
		line := p.prefix(text, room)

		if line != text {
			if space := strings.LastIndexByte(text[:len(line)+1], ' '); space > len(line)/2 {
				line = text[:space]
			}
		}

		if line == "" && room == width {
			line, _, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
		}

		lines = append(lines, line)
		text = strings.TrimLeft(text[len(line):], " ")
	}

	return lines
}
