package wire

import "time"

// MaxChatLength is in characters, as [Length] counts them.
const MaxChatLength = 500

// Chat is something said. A client sends the text alone, and hears it back with the rest filled in.
type Chat struct {
	Player PlayerID
	Name   string
	Clock  time.Duration // when, on the room's clock
	Text   string
}

// NewChat returns text as a message to send. One that is too long stays so, for the hub to refuse and not to cut.
func NewChat(text string) *Chat {
	return &Chat{Text: cleanText(text, MaxChatLength+1)}
}

func (*Chat) kind() kind { return kindChat }

func (m *Chat) code(c *coder) {
	c.player(&m.Player)
	c.readable(&m.Name, MaxNameLength)
	c.clock(&m.Clock)
	c.readable(&m.Text, MaxChatLength+1)
}

// Notice is a sentence from the hub for one player, mostly on why something that they asked for was not done.
type Notice struct {
	Text string
}

func (*Notice) kind() kind { return kindNotice }

func (m *Notice) code(c *coder) {
	c.readable(&m.Text, maxSentenceLength)
}
