package netplay

import (
	"slices"
	"time"

	"farshore/netplay/wire"
)

// maxNews is how much may wait for a game that has stopped, as in a hidden tab. The oldest is dropped.
const maxNews = 100

// society is what the session tells the game of the room, beyond who is in view. Its slices are replaced, never changed.
type society struct {
	identity wire.Identity
	standing wire.Standing
	roster   []wire.Listing
	ghosts   []wire.Ghost
	news     []wire.Message
}

// Identity returns who the player is on the hub.
func (c *Client) Identity() wire.Identity {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.society.identity
}

// Standing returns the room's rules, and whether the player moderates it. Its bans must not be changed.
func (c *Client) Standing() wire.Standing {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.society.standing
}

// Roster returns the others in the whole room who have left the start screen, in the order
// in which they were first heard of. It is the same slice until there is a change, and must not be changed.
func (c *Client) Roster() []wire.Listing {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.society.roster
}

// Ghosts returns the nearest ghosts, at most wire.MaxGhosts, and none of a player who is in view.
// It is the same slice until there is a change, and must not be changed.
func (c *Client) Ghosts() []wire.Ghost {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.society.ghosts
}

// Clock returns the time on the room's clock, which stamps ghosts and chat.
func (c *Client) Clock() time.Duration {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	return c.clock.at(c.now())
}

// NextNews takes the oldest message that waits for the game, or returns nil: a Chat,
// a Notice, a Gathering, a Relink, a Code, or a Farewell that the hub has stored.
func (c *Client) NextNews() wire.Message {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	if len(c.society.news) == 0 {
		return nil
	}

	next := c.society.news[0]
	c.society.news = slices.Delete(c.society.news, 0, 1)

	return next
}

// Send sends a Chat, an Order or a Code. It reports false, and keeps nothing, while the hub is out of reach.
func (c *Client) Send(message wire.Message) bool {
	data, err := wire.Encode(message)

	c.mutex.Lock()
	defer c.mutex.Unlock()

	if err != nil || c.state != wire.InRoom {
		return false
	}

	c.unsent = append(c.unsent, data)
	c.wakeSession()

	return true
}

// SetFarewell says what the player leaves behind. The hub stores each change, so
// give a note once it is finished. Calling it with the same in every frame costs nothing.
func (c *Client) SetFarewell(farewell wire.Farewell) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	if farewell != c.farewell {
		c.farewell = farewell
		c.wakeSession()
	}
}

func (s *society) announce(message wire.Message) {
	if len(s.news) == maxNews {
		s.news = slices.Delete(s.news, 0, 1)
	}

	s.news = append(s.news, message)
}
