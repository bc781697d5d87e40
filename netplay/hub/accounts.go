package hub

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/subtle"

	"farshore/netplay/wire"
)

// account is the record of a player's key. It keeps a second key from taking the same short ID.
type account struct {
	Key     []byte `json:"key"`
	Created int64  `json:"created"` // milliseconds from 1970

	// Owner is the hash of the owner link's secret that the player has shown. A new link ends their rank.
	Owner []byte `json:"owner,omitempty"`
}

// signIn finds or opens the account of a hello's key, and reports whether it is an owner's.
func (h *Hub) signIn(ctx context.Context, from *visitor, hello *wire.Hello) (isOwner bool, err error) {
	secret := *h.owner.Load()
	hasOwners := secret != wire.Secret{}
	claims := hasOwners && subtle.ConstantTimeCompare(hello.Owner[:], secret[:]) == 1
	mark := sha256.Sum256(secret[:])

	place := shelved[account]{h.backbone, shelfAccounts, keyOf(hello.Key.Player())}

	signed, _, err := place.change(ctx, func(known *account, isNew bool) error {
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

	return hasOwners && bytes.Equal(signed.Owner, mark[:]), err
}
