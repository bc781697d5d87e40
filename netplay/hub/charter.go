package hub

import (
	"context"
	"encoding/json"
	"slices"

	"farshore/netplay/wire"
)

// charter is the record of who runs a room, and how. A room without one is open to all.
type charter struct {
	Maker wire.PlayerID `json:"maker,string,omitempty"`
	Rules wire.Rules    `json:"rules,omitempty"`
	Bans  []ban         `json:"bans,omitempty"`

	// Insiders are the keys, as keyOf gives them, of those who were there when the room was locked.
	Insiders []string `json:"insiders,omitempty"`
	// Secret is that of the link which has replaced the room's first, if one has.
	Secret string `json:"secret,omitempty"`
}

type ban struct {
	Player wire.PlayerID `json:"player,string"`
	Name   string        `json:"name"`
	Source string        `json:"source,omitempty"` // see Hub.disguise; empty if only the key is banned
}

func (c *charter) bans(id wire.PlayerID, source string) bool {
	return slices.ContainsFunc(c.Bans, func(kept ban) bool {
		return kept.Player == id || source != "" && kept.Source == source
	})
}

// newLink returns the room's present secret, if that is not the one behind a door.
func (c *charter) newLink(cameBy roomName) (secret wire.Secret, differs bool) {
	secret, replaced := wire.ParseSecret(c.Secret)

	return secret, replaced && nameOf(secret.Room()) != cameBy
}

// admits returns why someone may not enter by a door, or nil. Only a ban on their own key keeps a room's maker out.
func (c *charter) admits(who *presence, door roomName) error {
	_, isOldLink := c.newLink(door)

	switch {
	case c.keepsOut(who):
		return refuseForGood(reasonBanned)
	case who.Rank > guest:
		return nil
	case isOldLink:
		return refuseForGood("This room's link has been replaced. Ask for the new one.")
	case c.Rules.Has(wire.Locked) && !slices.Contains(c.Insiders, keyOf(who.Player)):
		return refuseForGood("This room is locked. Ask a moderator to unlock it.")
	default:
		return nil
	}
}

func (c *charter) keepsOut(who *presence) bool {
	return who.Rank == guest && c.bans(who.Player, who.Source) || who.Rank == maker && c.bans(who.Player, "")
}

// amend changes the room's charter on disk, and then here. The other hubs see it change.
func (r *room) amend(ctx context.Context, edit func(amended *charter, isNew bool) error) error {
	amended, revision, err := shelved[charter]{r.hub.backbone, shelfRooms, string(r.name) + ".charter"}.change(ctx, edit)
	if err == nil {
		r.locked(func() { r.adopt(&amended, revision) })
	}

	return err
}

// found makes the maker of an invitation the moderator of its room, if that is new.
func (r *room) found(ctx context.Context, asking *entrant) error {
	if r.kind != wire.Invited || !asking.hello.Maker {
		return nil
	}

	return r.amend(ctx, func(founded *charter, isNew bool) error {
		if !isNew {
			return errUnchanged
		}

		if !r.hub.gate.spend(asking.connection.from.source, newRooms, 1) {
			return refuseForGood(newRooms.refusal(&r.hub.limits))
		}

		founded.Maker = asking.hello.Key.Player()

		return nil
	})
}

func (r *room) hearCharter(record Record) {
	var stored charter

	if err := json.Unmarshal(record.Value, &stored); err != nil {
		// With its bans unknown, the room is safer shut. An owner can still enter.
		r.hub.log.Error("a room's damaged charter locks it", "key", record.Key, "error", err)

		stored = charter{Rules: wire.Locked}
	}

	r.adopt(&stored, record.Revision)
}

func (r *room) adopt(amended *charter, revision uint64) {
	if revision <= r.revision {
		return
	}

	r.charter, r.revision = *amended, revision
	r.reviewGhosts(r.hub.clock())

	for _, local := range r.members {
		if r.charter.keepsOut(&local.player.presence) {
			local.expel(reasonBanned)
		} else {
			r.tellStanding(local)
			local.connection.courier.review()
		}
	}
}

func (r *room) tellStanding(local *member) {
	standing := &wire.Standing{Rules: r.charter.Rules, Moderator: local.player.Rank > guest}

	if bans := r.charter.Bans; standing.Moderator {
		for _, kept := range bans[max(0, len(bans)-wire.MaxBansListed):] {
			standing.Bans = append(standing.Bans, wire.Banned{Player: kept.Player, Name: kept.Name})
		}
	}

	local.connection.outbox.send(standing)

	if secret, differs := r.charter.newLink(local.door); differs && !local.expelled {
		local.door = nameOf(secret.Room())
		local.connection.outbox.send(&wire.Relink{Secret: secret})
	}
}
