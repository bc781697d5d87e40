package hub

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"time"

	"farshore/netplay/wire"
)

// account is the record of a player's key. It keeps a second key from taking the same short ID.
type account struct {
	Key     []byte `json:"key"`
	Created int64  `json:"created"` // milliseconds from 1970

	// Owner is the hash of the owner link's secret that the player has shown. A new link ends their rank.
	Owner []byte `json:"owner,omitempty"`

	// These are a wire.Persona: the player as they last played.
	Name      string `json:"name,omitempty"`
	Character string `json:"character,omitempty"`
	Note      string `json:"note,omitempty"`
}

// personaInterval is the least time between two writes of a player's persona, but for the one as they leave.
const personaInterval = 2 * time.Second

func (a *account) persona() wire.Persona {
	return wire.Persona{Profile: wire.Profile{Name: a.Name, Character: a.Character}, Note: a.Note}
}

func (h *Hub) accountOf(player wire.PlayerID) shelved[account] {
	return shelved[account]{h.backbone, shelfAccounts, keyOf(player)}
}

// signIn finds or opens the account of a hello's key. It returns its persona, and whether it is an owner's.
func (h *Hub) signIn(ctx context.Context, from *visitor, hello *wire.Hello) (persona wire.Persona, isOwner bool, err error) {
	secret := *h.owner.Load()
	hasOwners := secret != wire.Secret{}
	claims := hasOwners && subtle.ConstantTimeCompare(hello.Owner[:], secret[:]) == 1
	mark := sha256.Sum256(secret[:])

	signed, _, err := h.accountOf(hello.Key.Player()).change(ctx, func(known *account, isNew bool) error {
		switch {
		case isNew && !h.gate.spend(from.source, newKeys, 1):
			return refuseForGood(newKeys.refusal(&h.limits))
		case isNew:
			*known = account{Key: hello.Key[:], Created: h.clock().Milliseconds()}
		case !bytes.Equal(known.Key, hello.Key[:]):
			return refuseForGood("Another player on this hub has this key's number.")
		case !claims || bytes.Equal(known.Owner, mark[:]):
			return errUnchanged
		}

		if claims {
			known.Owner = mark[:]
		}

		return nil
	})

	return signed.persona(), hasOwners && bytes.Equal(signed.Owner, mark[:]), err
}

// remembrance returns the errand that stores the member's persona with their account, or nil if that is
// as it was. Someone who has not left the start screen keeps the one that they had.
func (m *member) remembrance(leaving bool) errand {
	now := wire.Persona{Profile: m.player.Profile, Note: m.legacy.farewell.Note}
	if m.player.poses == 0 || now == m.legacy.persona {
		return nil
	}

	clock := m.room.hub.clock()
	if !leaving && clock-m.legacy.remembered < personaInterval {
		return nil
	}

	m.legacy.persona, m.legacy.remembered = now, clock
	place := m.room.hub.accountOf(m.player.Player)

	return func(ctx context.Context) error {
		_, _, err := place.change(ctx, func(known *account, isNew bool) error {
			if isNew || known.persona() == now {
				return errUnchanged
			}

			known.Name, known.Character, known.Note = now.Profile.Name, now.Profile.Character, now.Note

			return nil
		})

		return err
	}
}
