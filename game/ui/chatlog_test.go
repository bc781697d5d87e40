//go:build !js

package ui

import (
	"math"
	"strings"
	"testing"

	"farshore/game/sim/chatlog"
	"farshore/game/sim/simtest"
	"farshore/game/sim/widget"
	"farshore/game/view"
	"farshore/netplay/wire"
)

// talk returns a frame with an open log of five lines, in which two players side by side have said things by turns.
func talk(texts ...string) *Frame {
	frame := frameOf(1, &widget.Widget{Kind: widget.Log, On: true, Box: widget.Box(10, 400, 300, 5.6*widget.LogLine)})
	frame.Chat, frame.Seconds = &chatlog.Log{}, 1
	frame.Tags = []view.Tag{{Player: 0, Name: "Ada", X: 0.5, Y: 0.5, Opacity: 1}, {Player: 1, Name: "Bo", X: 0.52, Y: 0.5, Opacity: 1}}

	for index, text := range texts {
		frame.Chat.Add(chatlog.Message{Player: wire.PlayerID(index % 2), Name: frame.Tags[index%2].Name, Text: text}, 0, 0)
	}

	return frame
}

func TestTheLongestMessageWrapsWholeInAnyScript(t *testing.T) {
	with := newTestPainter(t).chatPen()

	for _, text := range []string{
		strings.Repeat("word ", 99) + "words", strings.Repeat("W", 500), strings.Repeat("海", 500), strings.Repeat("שלום, ", 83) + "12",
	} {
		lines := with.breakLines(text, 200, 150)
		simtest.Equal(t, "the letters", strings.ReplaceAll(strings.Join(lines, ""), " ", ""), strings.ReplaceAll(text, " ", ""))
		simtest.Near(t, "the first line's width", with.width(lines[0]), 25, 25)

		for _, line := range lines {
			simtest.Near(t, "a line's width", with.width(line), 100, 100.01)
		}
	}
}

func TestALineWithRightToLeftWordsIsLaidOutWhole(t *testing.T) {
	const line = "שלום, 3 cats!"

	painter := newTestPainter(t)
	painter.canvas.begin(1)
	painter.canvas.write(line, laptop(), new(painter.chatPen()))

	simtest.Equal(t, "the corners drawn", len(painter.canvas.vertices), 4)
	simtest.Equal(t, "its beginning at the right", beginsAtRight("3 "+line), true)
	simtest.Equal(t, "that of one that quotes it", beginsAtRight("I said "+line), false)
}

func TestTheLogScrollsBackAsFarAsItsFirstLine(t *testing.T) {
	painter, frame := newTestPainter(t), talk(strings.Fields("1 2 3 4 5 6 7 8")...)

	painter.compose(frame, laptop())
	simtest.Equal(t, "the depth at first", painter.LogDepth(), math.Inf(1))

	frame.Chat.Scroll(50)
	painter.compose(frame, laptop())
	frame.Chat.Limit(painter.LogDepth())
	simtest.Equal(t, "the lines gone back", frame.Chat.Back, 3)
}

func TestTheClosedLogShowsALongMessagesBeginning(t *testing.T) {
	painter, frame := newTestPainter(t), talk("First "+strings.Repeat("word ", 90), "Short")
	lines := painter.gatherLines(frame.Chat, 300, 3, false)

	simtest.Equal(t, "the lines", len(lines), 3)
	simtest.Equal(t, "the top one having the speaker and the first word", lines[2].indent > 0 && strings.HasPrefix(lines[2].text, "First"), true)
	simtest.Equal(t, "the marks of a cut", [3]bool{lines[0].cut, lines[1].cut, lines[2].cut}, [3]bool{false, true, false})
}

func TestASteadyFrameOfTalkAllocatesNothing(t *testing.T) {
	painter, frame := newTestPainter(t), talk("Hello", strings.Repeat("海", 500), "שלום 👋")

	simtest.Equal(t, "the allocations", testing.AllocsPerRun(5, func() { painter.compose(frame, laptop()) }), 0)
}
