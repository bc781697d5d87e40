package wire

import (
	"crypto/rand"
	"encoding/base32"
	"errors"
	"strings"
	"unicode"
)

// Why text is not an invitation. Neither error quotes it, since it may hold
// most of a secret.
var (
	ErrNoInvitation     = errors.New("this is not an invitation: the link has no #invite= part")
	ErrBrokenInvitation = errors.New("the invitation is cut short or mistyped: copy the whole link again")
)

const (
	invitationMark = "#invite="
	maxPastedBytes = 4096
	secretLetters  = 26 // in base 32
)

// Secret is 128 random bits, such as those that admit a player to an invited room.
type Secret [16]byte

// NewSecret draws a secret.
func NewSecret() Secret {
	var secret Secret

	_, _ = rand.Read(secret[:]) // It never fails.

	return secret
}

// Room returns the room that the secret opens.
func (s Secret) Room() Room {
	return hashedRoom(Invited, s[:])
}

// String hides the secret from whatever prints it by accident.
func (Secret) String() string {
	return "(secret)"
}

// Letters returns the secret as it stands in a link.
func (s Secret) Letters() string {
	return secretEncoding().EncodeToString(s[:])
}

// ParseSecret reads what [Secret.Letters] writes.
func ParseSecret(letters string) (secret Secret, ok bool) {
	data, err := secretEncoding().DecodeString(letters)
	if err != nil || len(data) != len(secret) {
		return secret, false
	}

	return Secret(data), true
}

// Invitation is all that a friend needs to join an invited room.
type Invitation struct {
	Hub    string // the hub's URL
	Secret Secret
}

// Link returns the invitation as a link to share or store. The secret is in the
// fragment, which browsers send to no server.
func (i Invitation) Link() string {
	return strings.TrimRight(i.Hub, "/") + "/" + i.Fragment()
}

// Fragment returns the end of the link, from its "#" on.
func (i Invitation) Fragment() string {
	return invitationMark + i.Secret.Letters()
}

// ParseInvitation finds the invitation in pasted text. It forgives words and
// punctuation around the link, spaces and line breaks inside it, letter case
// and a missing scheme.
func ParseInvitation(pasted string) (Invitation, error) {
	if len(pasted) > maxPastedBytes {
		return Invitation{}, ErrNoInvitation
	}

	pasted = strings.Map(readableRune, pasted)

	for at, letter := range pasted {
		if letter != '#' {
			continue
		}

		fragment := strings.ToLower(withoutSpaces(pasted[at:]))
		if letters, found := strings.CutPrefix(fragment, invitationMark); found {
			return newInvitation(trailingAddress(pasted[:at]), letters)
		}
	}

	return Invitation{}, ErrNoInvitation
}

func newInvitation(address, letters string) (Invitation, error) {
	secret, ok := ParseSecret(letters[:min(len(letters), secretLetters)])
	if !ok {
		return Invitation{}, ErrBrokenInvitation
	}

	hub, err := ParseHub(address)
	if err != nil {
		return Invitation{}, ErrBrokenInvitation
	}

	return Invitation{Hub: hub.String(), Secret: secret}, nil
}

// trailingAddress returns the address that ends the text: all from the last
// word with a scheme on, or else the last word.
func trailingAddress(text string) string {
	if at := strings.LastIndex(text, "://"); at >= 0 {
		// An address may hold another, in its query.
		word := strings.LastIndexByte(text[:at], ' ') + 1
		at = word + strings.Index(text[word:], "://")
		before := strings.TrimRightFunc(text[:at], unicode.IsLetter)

		return withoutSpaces(text[len(before):])
	}

	text = strings.TrimSpace(text)
	word := text[strings.LastIndexByte(text, ' ')+1:]

	return strings.TrimLeft(word, `<("'“‘«`)
}

func withoutSpaces(text string) string {
	return strings.ReplaceAll(text, " ", "")
}

func secretEncoding() *base32.Encoding {
	return base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)
}
