package sim

import (
	"strings"

	"farshore/netplay/wire"
)

// herald keeps the news of the room's rules, and of the player's rank, to one notice.
type herald struct {
	// rules and moderator are as the player has been told.
	rules     wire.Rules
	moderator bool

	// text is the last notice. It covers the rules in changed, and the rank if ranked is true.
	text    string
	changed wire.Rules
	ranked  bool
}

// tellOfStanding says what has changed, to a player who is in the room and past the start screen.
func (s *Sim) tellOfStanding(inRoom bool) {
	h, standing := &s.company.herald, &s.company.standing
	changed, ranked := h.rules^standing.Rules, h.moderator != standing.Moderator

	if !inRoom {
		s.toast.withdraw(h.text)

		return
	}

	if s.start.open || changed == 0 && !ranked {
		return
	}

	if s.toast.has(h.text) {
		changed, ranked = changed|h.changed, ranked || h.ranked
	}

	// That page shows the rules itself.
	if s.Screen() == ScreenRules {
		changed = 0
	}

	outdated := h.text
	*h = herald{rules: standing.Rules, moderator: standing.Moderator, changed: changed, ranked: ranked}

	if h.text = h.compose(); h.text == "" {
		s.toast.withdraw(outdated)
	} else {
		s.revise(outdated, h.text)
	}
}

func (h *herald) compose() string {
	var sentences []string

	switch {
	case h.ranked && h.moderator:
		sentences = append(sentences, "You moderate this room")
	case h.ranked:
		sentences = append(sentences, "You no longer moderate this room")
	}

	switch {
	case (h.changed & h.rules).Has(wire.Locked):
		sentences = append(sentences, "The room is locked")
	case h.changed.Has(wire.Locked):
		sentences = append(sentences, "The room is open to newcomers")
	}

	sentences = appendSwitched(sentences, h.changed&h.rules, "off")
	sentences = appendSwitched(sentences, h.changed&^h.rules, "on")

	return strings.Join(sentences, ". ")
}

// appendSwitched adds a sentence such as "Chat and building are off", if there are any such rules.
func appendSwitched(sentences []string, rules wire.Rules, state string) []string {
	var things []string

	for _, allowed := range switchable() {
		switch {
		case allowed.rule == wire.Locked, !rules.Has(allowed.rule):
		case len(things) == 0:
			things = append(things, allowed.text)
		default:
			things = append(things, strings.ToLower(allowed.text))
		}
	}

	switch last := len(things) - 1; {
	case last < 0:
		return sentences
	case last > 0:
		return append(sentences, strings.Join(things[:last], ", ")+" and "+things[last]+" are "+state)
	case rules.Has(wire.NoNotes | wire.NoModels):
		return append(sentences, things[0]+" are "+state)
	default:
		return append(sentences, things[0]+" is "+state)
	}
}
