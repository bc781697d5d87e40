package sim

import (
	"cmp"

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
	// failure is why the hub did not pass the last message on, and apology the notice of the last that was not sent.
	// Both last until another is tried.
	failure, apology string
	nextChime        float64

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

// forgetWords drops all that the player has written, so that none of it reaches another room.
func (c *chat) forgetWords() {
	c.forgetFailure()
	c.outbox, c.offered = chatlog.Outbox{}, ""
	c.field.Text, c.field.Composing, c.field.Caret = "", "", 0
}

func (c *chat) forgetFailure() {
	c.sim.toast.withdraw(c.apology)
	c.failure, c.apology = "", ""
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
		c.failure = reason
		c.fail(text, reason)
	}
}

// say sends what was typed, unless that is nothing but spaces.
func (c *chat) say(typed string) {
	message := wire.NewChat(typed)
	if message.Text == "" {
		return
	}

	c.forgetFailure()

	switch reason := c.obstacle(); {
	case reason != "":
		c.fail(message.Text, reason)
	case !c.sim.friends.network.Send(message):
		c.fail(message.Text, cmp.Or(c.sim.trouble(), reasonNoHub))
	default:
		c.outbox.Await(message.Text, c.sim.Time())
	}
}

// obstacle returns why nothing can be said now, if that is known.
func (c *chat) obstacle() string {
	switch {
	case c.sim.friends.network == nil:
		return cmp.Or(c.sim.trouble(), "You are playing alone. Invite a friend from the menu.")
	case c.sim.friends.status.State < wire.InRoom:
		return cmp.Or(c.sim.trouble(), reasonNoHub)
	case c.isOff():
		return "A moderator has switched chat off in this room."
	default:
		return ""
	}
}

// isOff reports whether the room's rules keep the player from speaking.
func (c *chat) isOff() bool {
	standing := &c.sim.company.standing

	return standing.Rules.Has(wire.NoChat) && !standing.Moderator
}

// fail says why a message was not sent, and keeps it for the next time that the field is empty.
func (c *chat) fail(text, reason string) {
	s := c.sim
	c.apology = reason + keptRemark

	c.outbox.Keep(text)
	c.log.Add(chatlog.Message{Voice: chatlog.Unsent, Name: "Not sent", Text: text}, s.Time(), 0)
	s.toast.withdraw(reason)
	s.Reply(c.apology)
}

func (c *chat) isLingering(message chatlog.Message) bool {
	return c.sim.Time() < message.Faded
}
