package wire

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
)

// The errors for text that is no recovery code, by its length or by its letters. Neither quotes it.
var (
	ErrRecoveryCode     = errors.New("that is not a whole recovery code, which has 32 letters and digits")
	ErrRecoveryMistyped = errors.New("that recovery code is mistyped: check each letter and digit")
)

const (
	recoveryCheckSize = 4  // bytes
	recoveryLength    = 32 // characters
)

// Key is the public half of an Ed25519 key: a hub's, or a player's on one hub.
type Key [ed25519.PublicKeySize]byte

// Player returns the ID that others know the key's holder by.
func (k Key) Player() PlayerID {
	sum := hashOf("farshore player", k[:])

	return PlayerID(binary.LittleEndian.Uint64(sum[:]))
}

// Keyring is a device's accounts. Each hub gets one of its own, which tells it nothing of the rest.
type Keyring struct {
	Device Secret
	// Recovered has the accounts that recovery codes brought, by their hub. A client only reads it.
	Recovered map[Key]Account
}

// Account returns who the player is on a hub.
func (k Keyring) Account(hub Key) Account {
	if account, recovered := k.Recovered[hub]; recovered {
		return account
	}

	sum := hashOf("farshore account", k.Device[:], hub[:])

	return Account(sum[:len(Account{})])
}

// Account is the secret that a player's key on one hub is made from.
type Account [16]byte

// String hides the secret from whatever prints it by accident.
func (Account) String() string {
	return "(account)"
}

// PrivateKey returns the key that signs for the account on a hub.
func (a Account) PrivateKey(hub Key) ed25519.PrivateKey {
	seed := hashOf("farshore key", a[:], hub[:])

	return ed25519.NewKeyFromSeed(seed[:])
}

// RecoveryCode returns the account as eight groups of four characters, for a player to write down.
func (a Account) RecoveryCode() string {
	const groupSize = 4

	check := hashOf("farshore recovery", a[:])
	letters := secretEncoding().AppendEncode(nil, slices.Concat(a[:], check[:recoveryCheckSize]))

	return strings.ToUpper(string(bytes.Join(slices.Collect(slices.Chunk(letters, groupSize)), []byte("-"))))
}

// ParseRecoveryCode forgives letter case, spaces and dashes, and 0, 1 and 8 for O, I and B.
func ParseRecoveryCode(text string) (Account, error) {
	text = strings.ToLower(strings.Map(readableRune, text[:min(len(text), maxPastedBytes)]))
	text = strings.NewReplacer(" ", "", "-", "", "–", "", "—", "", "0", "o", "1", "i", "8", "b").Replace(text)

	if Length(text) != recoveryLength {
		return Account{}, ErrRecoveryCode
	}

	data, err := secretEncoding().DecodeString(text)
	if err != nil || len(data) != len(Account{})+recoveryCheckSize {
		return Account{}, ErrRecoveryMistyped
	}

	account := Account(data)
	if check := hashOf("farshore recovery", account[:]); !bytes.HasSuffix(data, check[:recoveryCheckSize]) {
		return Account{}, ErrRecoveryMistyped
	}

	return account, nil
}

// hashOf begins with the hash's purpose, so that none can stand in for another.
func hashOf(purpose string, parts ...[]byte) [sha256.Size]byte {
	return sha256.Sum256(slices.Concat([]byte(purpose), []byte{0}, slices.Concat(parts...)))
}
