package hub

import (
	"context"
	"fmt"
	"slices"

	"farshore/netplay/wire"
)

const (
	// maxBans keeps a charter within a backbone's limit on a record.
	maxBans = 500

	reasonBanned = "A moderator has banned you from this room."
	reasonKicked = "A moderator has sent you out of this room."
)

// order carries out what a moderator asks.
func (m *member) order(order *wire.Order) {
	r := m.room

	if m.player.Rank == guest {
		m.connection.notify("Only a moderator can do that.")

		return
	}

	r.hub.log.Info("a moderator's order", "room", r.name, "moderator", keyOf(m.player.Player), "order", describe(order))

	switch order.Verb {
	case wire.Kick, wire.Ban, wire.BanAddress:
		m.sanction(order)
	case wire.Pardon:
		m.amend(func(c *charter) error {
			c.Bans = slices.DeleteFunc(c.Bans, func(kept ban) bool { return kept.Player == order.Player })

			return nil
		})
	case wire.Impose:
		m.impose(order.Rules)
	case wire.Lift:
		m.lift(order.Rules)
	case wire.Gather:
		r.tell(&news{Call: &call{From: m.player.Player, Gathering: wire.Gathering{Name: m.player.Profile.Name, Pose: m.sight.eye}}})
	case wire.ReplaceLink:
		m.replaceLink()
	}
}

// describe puts an order in words, for the log.
func describe(order *wire.Order) string {
	verb := [...]string{"kick", "ban", "ban the address of", "pardon", "impose", "lift", "gather everyone", "replace the link"}[order.Verb]

	switch order.Verb {
	case wire.Kick, wire.Ban, wire.BanAddress, wire.Pardon:
		return verb + " " + keyOf(order.Player)
	case wire.Impose, wire.Lift:
		for bit, rule := range [...]string{"locked", "no-chat", "no-notes", "no-models", "no-building"} {
			if order.Rules.Has(1 << bit) {
				verb += " " + rule
			}
		}
	case wire.Gather, wire.ReplaceLink:
	}

	return verb
}

// decline tells a moderator, and the log, why their order is not carried out.
func (m *member) decline(reason string) {
	m.room.hub.log.Info("the order is declined", "room", m.room.name, "moderator", keyOf(m.player.Player), "reason", reason)
	m.connection.notify(reason)
}

func (m *member) amend(edit func(*charter) error) {
	m.connection.run(func(ctx context.Context) error {
		return m.room.amend(ctx, func(amended *charter, _ bool) error { return edit(amended) })
	})
}

// culprit returns what is known of a player who is in the room, or whose ghost is.
func (r *room) culprit(id wire.PlayerID) (who presence, known bool) {
	if present := r.players[id]; present != nil {
		return present.presence, true
	}

	kept := r.ghosts.traces[id]
	if kept == nil {
		return who, false
	}

	who = presence{Player: id, Profile: wire.Profile{Name: kept.Name}, Source: kept.Source}
	if id == r.charter.Maker {
		who.Rank = maker
	}

	return who, true
}

func (m *member) sanction(order *wire.Order) {
	who, known := m.room.culprit(order.Player)

	switch {
	case !known:
		m.decline("That player has gone, and left no ghost.")
	case who.Rank >= m.player.Rank:
		m.decline("That player is a moderator too.")
	case order.Verb == wire.Kick:
		m.sendAway(who.Player)
	case order.Verb == wire.Ban:
		m.ban(ban{Player: who.Player, Name: who.Profile.Name})
	default:
		m.ban(ban{Player: who.Player, Name: who.Profile.Name, Source: who.Source})
	}
}

func (m *member) sendAway(id wire.PlayerID) {
	r := m.room

	if r.players[id] != nil {
		r.tell(&news{Kick: id})
	} else {
		erased := &trace{Player: id, Seen: r.hub.clock().Milliseconds(), Erased: true}
		m.connection.run(func(ctx context.Context) error { return r.traceOf(id).put(ctx, erased) })
	}

	// They may come back, but not into a locked room.
	if r.charter.Rules.Has(wire.Locked) {
		m.amend(func(c *charter) error {
			c.Insiders = slices.DeleteFunc(c.Insiders, func(key string) bool { return key == keyOf(id) })

			return nil
		})
	}
}

func (m *member) ban(added ban) {
	m.amend(func(c *charter) error {
		c.Bans = slices.DeleteFunc(c.Bans, func(kept ban) bool { return kept.Player == added.Player })
		if len(c.Bans) >= maxBans {
			return notice(fmt.Sprintf("A room may have at most %d bans. Lift one first.", maxBans))
		}

		c.Bans = append(c.Bans, added)

		return nil
	})
}

func (m *member) impose(rules wire.Rules) {
	var present []string

	for id := range m.room.players {
		present = append(present, keyOf(id))
	}

	m.amend(func(c *charter) error {
		if rules.Has(wire.Locked) {
			c.Insiders = present
		}

		c.Rules |= rules

		return nil
	})
}

func (m *member) lift(rules wire.Rules) {
	m.amend(func(c *charter) error {
		if rules.Has(wire.Locked) {
			c.Insiders = nil
		}

		c.Rules &^= rules

		return nil
	})
}

// replaceLink draws the secret here: one that a client chose could be that of someone else's room.
func (m *member) replaceLink() {
	r := m.room

	switch {
	case r.kind != wire.Invited:
		m.decline("Only an invited room has a link to replace.")
	case !r.hub.gate.spend(m.connection.from.source, newRooms, 1):
		m.decline(newRooms.refusal(&r.hub.limits))
	default:
		m.connection.run(func(ctx context.Context) error { return r.relink(ctx, wire.NewSecret()) })
	}
}

func (r *room) relink(ctx context.Context, secret wire.Secret) error {
	if err := r.hub.doorTo(secret.Room()).put(ctx, &door{Room: r.name}); err != nil {
		return err
	}

	return r.amend(ctx, func(c *charter, _ bool) error {
		c.Secret = secret.Letters()

		return nil
	})
}

func (r *room) kick(id wire.PlayerID) {
	if local := r.members[id]; local != nil {
		local.expel(reasonKicked)
	}
}

func (m *member) expel(reason string) {
	m.expelled = true
	m.connection.end(refuseForGood(reason))
}

// call is a moderator's call to gather.
type call struct {
	From      wire.PlayerID
	Gathering wire.Gathering
}

func (r *room) gather(called *call) {
	for id, local := range r.members {
		if id != called.From {
			local.connection.outbox.send(&called.Gathering)
		}
	}
}
