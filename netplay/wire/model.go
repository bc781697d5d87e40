package wire

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"hash"
	"slices"
	"strings"
)

const (
	// MaxModelSize bounds an imported model in its reduced form, in bytes.
	MaxModelSize = 2 << 20
	// PieceSize is the bytes in each piece of a model but the last. It is small, since chat and poses wait behind one.
	PieceSize = 16 << 10
	// MaxWishes is how many pieces a client may have asked for and not yet been given.
	MaxWishes = 2

	maxPieces   = MaxModelSize / PieceSize
	modelPrefix = "model:"
)

// ErrWrongModel refuses pieces that do not make the model that was asked for.
var ErrWrongModel = errors.New("the pieces do not make the model that has this hash")

// ModelHash names a model: it is the SHA-256 of its bytes.
type ModelHash [sha256.Size]byte

// Character returns the [Profile.Character] of someone who wears the model.
func (h ModelHash) Character() string {
	return modelPrefix + base64.RawURLEncoding.EncodeToString(h[:])
}

// IsModel reports whether a character's id claims to name a model.
func IsModel(character string) bool {
	return strings.HasPrefix(character, modelPrefix)
}

// ParseModel returns the hash in a character's id, if it holds one in its only spelling.
func ParseModel(character string) (hash ModelHash, ok bool) {
	data, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(character, modelPrefix))
	if err != nil || len(data) != len(hash) {
		return hash, false
	}

	hash = ModelHash(data)

	return hash, hash.Character() == character
}

// Model is an imported character in its reduced form, which this package does not read. It never changes.
type Model struct {
	Hash ModelHash
	Data []byte
}

// NewModel hashes data, which it keeps, and calls pause often.
func NewModel(data []byte, pause func()) *Model {
	digest := sha256.New()

	for piece := range slices.Chunk(data, PieceSize) {
		digest.Write(piece)
		pause()
	}

	return &Model{Hash: ModelHash(digest.Sum(nil)), Data: data}
}

// PieceCount returns how many pieces a model of a size has.
func PieceCount(size int) int {
	return (size + PieceSize - 1) / PieceSize
}

// Answer returns the piece that a wish is for, which is empty if this is another model, or nil.
func (m *Model) Answer(wish Wish) *Piece {
	if m == nil || m.Hash != wish.Hash || wish.Index >= PieceCount(len(m.Data)) {
		return &Piece{Wish: wish}
	}

	rest := m.Data[wish.Index*PieceSize:]

	return &Piece{Wish: wish, Size: len(m.Data), Data: rest[:min(len(rest), PieceSize)]}
}

// Wish asks for one piece of a model: a client asks the hub, and the hub asks the model's wearer.
type Wish struct {
	Hash  ModelHash
	Index int
}

func (*Wish) kind() kind { return kindWish }

func (m *Wish) code(c *coder) {
	c.bytes(m.Hash[:])
	c.count(&m.Index, maxPieces-1)
}

// Piece answers a Wish.
type Piece struct {
	Wish

	Size int // of the whole model; 0 if it is not to be had at present
	Data []byte
}

func (*Piece) kind() kind { return kindPiece }

func (m *Piece) code(c *coder) {
	m.Wish.code(c)
	c.count(&m.Size, MaxModelSize)

	if m.Size == 0 {
		return
	}

	length := min(m.Size-m.Index*PieceSize, PieceSize)
	c.require(length > 0 && (c.reading || length == len(m.Data)))

	if c.reading && length > 0 {
		m.Data = make([]byte, length)
	}

	c.bytes(m.Data)
}

// Assembly puts a model together, a piece at a time.
type Assembly struct {
	model  Model
	size   int
	digest hash.Hash
}

// NewAssembly returns one with no pieces.
func NewAssembly(hash ModelHash) *Assembly {
	return &Assembly{model: Model{Hash: hash}, digest: sha256.New()}
}

// Next returns the wish for the first piece that is missing.
func (a *Assembly) Next() Wish {
	return Wish{Hash: a.model.Hash, Index: len(a.model.Data) / PieceSize}
}

// Add takes the next piece, and returns the model once it is whole and has its hash.
func (a *Assembly) Add(piece *Piece) (*Model, error) {
	if a.size == 0 {
		a.size, a.model.Data = piece.Size, make([]byte, 0, piece.Size)
	}

	if piece.Wish != a.Next() || piece.Size != a.size {
		return nil, ErrWrongModel
	}

	a.model.Data = append(a.model.Data, piece.Data...)
	a.digest.Write(piece.Data)

	switch {
	case len(a.model.Data) < a.size:
		return nil, nil
	case ModelHash(a.digest.Sum(nil)) != a.model.Hash:
		return nil, ErrWrongModel
	default:
		return &a.model, nil
	}
}
