// Package chatlog keeps what has been said in a room, and what the player has
// said that the hub has not yet passed on. Its times are the game's own seconds.
package chatlog

import (
	"slices"

	"farshore/netplay/wire"
)

const (
	// MaxMessages is how many the log keeps.
	MaxMessages = 200
	// freshFor is how old a message may be when it arrives, and still get a bubble and a sound.
	freshFor = 3 // seconds

	// A bubble stays for bubbleTime, and characterTime more for each character, up to longestBubble.
	bubbleTime, characterTime, longestBubble = 4, 0.06, 12 // seconds
	// lingerTime is how much longer than its bubble a message stays on the screen in play.
	lingerTime = 6 // seconds
)

// Voice says whose a message is.
type Voice uint8

// The voices.
const (
	Other Voice = iota
	Own
	// Unsent is the player's own, which nobody else got.
	Unsent
)

// Message is one entry of the log.
type Message struct {
	// Serial counts from 1, and is never used again.
	Serial     int
	Player     wire.PlayerID
	Voice      Voice
	Name, Text string

	// Heard is when it arrived. Its bubble is up until Hushed, and it shows in play until Faded.
	Heard, Hushed, Faded float64
}

// Log is the latest messages, and how far back they are being read. Those who draw it change nothing.
type Log struct {
	messages []Message
	serial   int

	// Back is how many lines of text lie below the last one in view.
	Back float64
	// unread is how many messages have come since the reader went back. They wait, so that the page holds still.
	unread int
}

// Add enters a message that was said so many seconds ago, and reports whether it is fresh.
func (l *Log) Add(message Message, now, age float64) (fresh bool) {
	reading := min(longestBubble, bubbleTime+characterTime*float64(wire.Length(message.Text)))
	fresh = age < freshFor && message.Voice != Unsent

	l.serial++
	message.Serial, message.Heard, message.Hushed, message.Faded = l.serial, now, now, now+reading+lingerTime

	if fresh {
		message.Hushed += reading
	}

	if len(l.messages) == MaxMessages {
		l.messages = slices.Delete(l.messages, 0, 1)
	}

	l.messages = append(l.messages, message)

	if l.Back > 0 {
		l.unread++
	}

	return fresh
}

// Messages returns them all, the oldest first.
func (l *Log) Messages() []Message {
	return l.messages
}

// Page returns the messages that [Log.Back] counts from the end of.
func (l *Log) Page() []Message {
	return l.messages[:max(0, len(l.messages)-l.unread)]
}

// HasUnread reports whether messages have come while the reader was further back.
func (l *Log) HasUnread() bool {
	return l.unread > 0
}

// Scroll goes back by so many lines, or on if they are negative.
func (l *Log) Scroll(lines float64) {
	if l.Back = max(0, l.Back+lines); l.Back == 0 {
		l.unread = 0
	}
}

// Limit keeps the reader from going back by more lines than there are. Only the painter can count them.
func (l *Log) Limit(lines float64) {
	l.Scroll(min(0, lines-l.Back))
}

// Forget removes all that a player has said.
func (l *Log) Forget(player wire.PlayerID) {
	l.messages = slices.DeleteFunc(l.messages, func(message Message) bool { return message.Player == player })
}

// Clear empties the log.
func (l *Log) Clear() {
	*l = Log{serial: l.serial}
}
