package wire

import (
	"crypto/rand"
	"math/big"
	"strings"
	"time"
)

const (
	// CodeLife is how long a short code is good for.
	CodeLife = 10 * time.Minute

	// CodeLength is in letters and digits.
	CodeLength = 6

	// codeLetters leaves out those that are taken for others on a projector.
	codeLetters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

	maxEndingSize = 1024 // bytes
)

// Code asks a hub for a short code, and is its answer. For CodeLife, HUB/CODE redirects to HUB/ENDING.
type Code struct {
	Ending string // the query and the fragment of a link to the hub
	Code   string // empty from a client
}

func (*Code) kind() kind { return kindCode }

func (m *Code) code(c *coder) {
	c.text(&m.Ending, maxEndingSize)
	c.require(m.Ending == "" || m.Ending[0] == '?' || m.Ending[0] == '#')
	c.require(!strings.ContainsFunc(m.Ending, func(r rune) bool { return r <= ' ' || r > '~' }))
	c.text(&m.Code, CodeLength)
	c.require(strings.Trim(m.Code, codeLetters) == "")
}

// NewCode draws a short code.
func NewCode() string {
	var code [CodeLength]byte

	for i := range code {
		letter, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeLetters)))) // It never fails.
		code[i] = codeLetters[letter.Int64()]
	}

	return string(code[:])
}

// ParseCode reads a short code as people type it: in either case, and perhaps with a space or a dash.
func ParseCode(text string) (code string, ok bool) {
	code = strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(text))

	return code, len(code) == CodeLength && strings.Trim(code, codeLetters) == ""
}
