package hub

import (
	"fmt"
	"slices"
	"time"

	"farshore/netplay/wire"
)

// chatWindow is the time in which a player may send [Limits.Chat] messages.
const chatWindow = 10 * time.Second

// say passes a member's words to everyone in an invited room, and elsewhere to those who hear their area.
func (m *member) say(text string) {
	r := m.room
	now := r.hub.clock()

	if reason := m.whyNotSay(text, now); reason != "" {
		m.connection.notify(reason)

		return
	}

	m.spoke = append(m.spoke, now)
	r.hub.counts.chats.Add(1)

	chat := &wire.Chat{Player: m.player.Player, Name: m.player.Profile.Name, Clock: now, Text: text}

	if r.kind == wire.Invited {
		r.tell(&news{Chat: chat})
	} else {
		r.publishIn(cellOf(&m.sight.eye), chat)
		r.sendAround(cellOf(&m.sight.eye), chat)
	}
}

func (m *member) whyNotSay(text string, now time.Duration) string {
	m.spoke = slices.DeleteFunc(m.spoke, func(then time.Duration) bool { return now-then >= chatWindow })

	switch most := m.room.hub.limits.Chat; {
	case text == "":
		return "That message has nothing in it."
	case !m.player.Arrived:
		return "Pick a character before you chat."
	case m.room.charter.Rules.Has(wire.NoChat) && m.player.Rank == guest:
		return "A moderator has switched chat off in this room."
	case wire.Length(text) > wire.MaxChatLength:
		return fmt.Sprintf("A message may have at most %d characters.", wire.MaxChatLength)
	case len(m.spoke) >= most:
		return fmt.Sprintf("That was not sent: you may send %d messages in %.0f seconds.", most, chatWindow.Seconds())
	default:
		return ""
	}
}
