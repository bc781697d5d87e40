package hub

import (
	"context"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/netip"
)

// format is the version of all that a hub stores.
const format = 1

// identity is the record that makes a hub the same one after a restart, and all the hubs of a cluster one.
type identity struct {
	Format int    `json:"format"`
	Seed   []byte `json:"seed"` // of its Ed25519 key
}

func loadKey(ctx context.Context, backbone Backbone) (ed25519.PrivateKey, error) {
	stored, _, err := shelved[identity]{backbone, shelfHub, "identity"}.change(ctx, func(own *identity, isNew bool) error {
		if !isNew {
			return errUnchanged
		}

		*own = identity{Format: format, Seed: make([]byte, ed25519.SeedSize)}
		_, err := rand.Read(own.Seed)

		return err
	})

	switch {
	case err != nil:
		return nil, fmt.Errorf("reading the hub's key: %w", err)
	case stored.Format > format:
		return nil, fmt.Errorf("a newer Farshore stored this world, in format %d: update this one, which reads format %d", stored.Format, format)
	case len(stored.Seed) != ed25519.SeedSize:
		return nil, fmt.Errorf("the hub's stored key has %d bytes, not %d: restore a backup", len(stored.Seed), ed25519.SeedSize)
	default:
		return ed25519.NewKeyFromSeed(stored.Seed), nil
	}
}

// disguise returns what stands for an address in news and records, or nothing for loopback.
// A proxy there has none either, or a ban on one player's address would keep everyone out.
func (h *Hub) disguise(source netip.Prefix) string {
	const kept = 12 // bytes

	if !source.IsValid() || source == loopbackProxy() {
		return ""
	}

	mac := hmac.New(sha256.New, h.key.Seed())
	mac.Write([]byte(source.String()))

	return fmt.Sprintf("%x", mac.Sum(nil)[:kept])
}
