package sim

import (
	"farshore/game/sim/chatlog"
	"farshore/game/sim/cue"
	"farshore/netplay/wire"
)

const (
	// chimeGap is the least time between two messages' sounds.
	chimeGap = 0.6 // seconds

	reasonNoHub = "The hub is out of reach."
	keptRemark  = " Your message is kept."
)

// chat hears the room's talk, and sends the player's.
type chat struct {
	sim    *Sim
	log    chatlog.Log
	outbox chatlog.Outbox
	// failure is why the last message was not sent, until another is tried.
	failure   string
	nextChime float64

	chatBox
}

func newChat(s *Sim) *chat {
	c := &chat{sim: s}
	c.addWidgets(s.widgets)

	return c
}

// Chat returns what has been said, for the log and the bubbles.
func (s *Sim) Chat() *chatlog.Log {
	return &s.chat.log
}

func (c *chat) hear(said *wire.Chat, network Network) {
	s := c.sim
	message := chatlog.Message{Player: said.Player, Name: s.tellApart(said.Player, said.Name), Text: said.Text}

	switch {
	case said.Player == network.Identity().Player:
		message.Voice = chatlog.Own
		c.outbox.Echoed(said.Text)
	case s.isMuted(said.Player):
		return
	}

	fresh := c.log.Add(message, s.Time(), (network.Clock() - said.Clock).Seconds())

	if fresh && s.Time() >= c.nextChime {
		c.nextChime = s.Time() + chimeGap
		s.cues.Signal(cue.Chat)
	}
}

// listen gives up on messages that the hub has not passed back. Call it after the news.
func (c *chat) listen() {
	if text, reason, overdue := c.outbox.Overdue(c.sim.Time()); overdue {
		c.fail(text, reason)
	}
}

// say sends what was typed, unless that is nothing but spaces.
func (c *chat) say(typed string) {
	message := wire.NewChat(typed)
	if message.Text == "" {
		return
	}

	c.sim.toast.withdraw(c.failure + keptRemark)
	c.failure = ""

	switch reason := c.obstacle(); {
	case reason != "":
		c.fail(message.Text, reason)
	case !c.sim.friends.network.Send(message):
		c.fail(message.Text, reasonNoHub)
	default:
		c.outbox.Await(message.Text, c.sim.Time())
	}
}

// obstacle returns why nothing can be said now, if that is known.
func (c *chat) obstacle() string {
	switch standing := &c.sim.company.standing; {
	case c.sim.friends.network == nil:
		return "You are playing alone. Invite a friend from the menu."
	case c.sim.friends.status.State < wire.InRoom:
		return reasonNoHub
	case standing.Rules.Has(wire.NoChat) && !standing.Moderator:
		return "A moderator has switched chat off in this room."
	default:
		return ""
	}
}

// fail says why a message was not sent, and keeps it for the next time that the field is empty.
func (c *chat) fail(text, reason string) {
	s := c.sim
	c.failure = reason

	c.outbox.Keep(text)
	c.log.Add(chatlog.Message{Voice: chatlog.Unsent, Name: "Not sent", Text: text}, s.Time(), 0)
	s.toast.withdraw(reason)
	s.Reply(reason + keptRemark)
}

func (c *chat) isLingering(message chatlog.Message) bool {
	return c.sim.Time() < message.Faded
}
