package wire

import "math"

const (
	// Version is the protocol's version. A hub refuses every other.
	Version = 1

	// MaxMessageSize bounds a message on the stream, in bytes.
	MaxMessageSize = 64 << 10

	// MaxPacketSize bounds a message on a data channel, in bytes. Larger ones
	// would be split, and stall when a part is lost.
	MaxPacketSize = 1100

	// StreamPath is where a hub takes WebSockets, relative to its address.
	StreamPath = "connect"
)

// Message is a pointer to one of this package's message types.
type Message interface {
	kind() kind
	code(c *coder)
}

// kind is a message's first byte.
type kind uint8

const (
	kindKnock kind = iota + 1
	kindRefusal
	kindChallenge
	kindHello
	kindWelcome
	kindHeartbeat
	kindMember
	kindLeft
	kindPoses
	kindBatch
	kindRelay
	kindSignal
	kindRoster
	kindGhost
	kindGhostGone
	kindFarewell
	kindChat
	kindNotice
	kindStanding
	kindOrder
	kindGathering
	kindRelink
	kindCode
	kindWish
	kindPiece
)

// blanks makes an empty message of each kind.
var blanks = [math.MaxUint8 + 1]func() Message{
	kindKnock:     func() Message { return new(Knock) },
	kindRefusal:   func() Message { return new(Refusal) },
	kindChallenge: func() Message { return new(Challenge) },
	kindHello:     func() Message { return new(Hello) },
	kindWelcome:   func() Message { return new(Welcome) },
	kindHeartbeat: func() Message { return new(Heartbeat) },
	kindMember:    func() Message { return new(Member) },
	kindLeft:      func() Message { return new(Left) },
	kindPoses:     func() Message { return new(Poses) },
	kindBatch:     func() Message { return new(Batch) },
	kindRelay:     func() Message { return new(Relay) },
	kindSignal:    func() Message { return new(Signal) },
	kindRoster:    func() Message { return new(Roster) },
	kindGhost:     func() Message { return new(Ghost) },
	kindGhostGone: func() Message { return new(GhostGone) },
	kindFarewell:  func() Message { return new(Farewell) },
	kindChat:      func() Message { return new(Chat) },
	kindNotice:    func() Message { return new(Notice) },
	kindStanding:  func() Message { return new(Standing) },
	kindOrder:     func() Message { return new(Order) },
	kindGathering: func() Message { return new(Gathering) },
	kindRelink:    func() Message { return new(Relink) },
	kindCode:      func() Message { return new(Code) },
	kindWish:      func() Message { return new(Wish) },
	kindPiece:     func() Message { return new(Piece) },
}

// Encode returns the message's bytes. It fails on a value that Decode would
// refuse. Several goroutines may encode one message at once.
func Encode(message Message) ([]byte, error) {
	const usualSize = 64 // bytes

	return encode(message, usualSize)
}

func encode(message Message, likelySize int) ([]byte, error) {
	writer := coder{data: append(make([]byte, 0, likelySize), byte(message.kind()))}
	message.code(&writer)

	if writer.err != nil {
		return nil, writer.err
	}

	return writer.data, nil
}

// Decode reads one whole message from untrusted bytes, which it does not keep.
// In the result every number is possible, and every name is clean.
func Decode(data []byte) (Message, error) {
	if len(data) > MaxMessageSize {
		return nil, ErrTooLarge
	}

	if len(data) == 0 || blanks[data[0]] == nil {
		return nil, ErrMalformed
	}

	message := blanks[data[0]]()
	reader := coder{reading: true, data: data[1:]}
	message.code(&reader)

	if len(reader.data) > 0 {
		reader.fail(ErrMalformed)
	}

	if reader.err != nil {
		return nil, reader.err
	}

	return message, nil
}
