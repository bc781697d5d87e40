package sim

import (
	"time"

	"farshore/netplay/wire"
)

// Network is the player's connection to a room, as a netplay.Client gives it. No method may block.
type Network interface {
	Publish(pose wire.Pose)
	SetProfile(profile wire.Profile)
	SetFarewell(farewell wire.Farewell)
	AllowDirect(allow bool)
	Send(message wire.Message) bool

	AppendOthers(others []wire.Other) []wire.Other
	Ghosts() []wire.Ghost
	Roster() []wire.Listing
	Status() wire.Status
	Identity() wire.Identity
	Standing() wire.Standing
	Clock() time.Duration
	NextNews() wire.Message
}

// hearNews takes the messages that have come since the last frame.
func (s *Sim) hearNews(network Network) {
	for news := network.NextNews(); news != nil; news = network.NextNews() {
		switch news := news.(type) {
		case *wire.Notice:
			s.Reply(news.Text)
			s.chat.outbox.Refused(news.Text, s.Time())
		case *wire.Chat:
			s.chat.hear(news, network)
		case *wire.Gathering:
			s.company.summons = news
		case *wire.Farewell:
			s.menu.ghost.hear(news)
		case *wire.Relink, *wire.Code:
			s.hearOfLinks(news)
		}
	}
}
