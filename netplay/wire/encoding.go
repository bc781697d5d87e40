package wire

const (
	// Version is the protocol's version. A hub refuses every other.
	Version = 1

	// MaxMessageSize bounds a message on the stream, in bytes.
	MaxMessageSize = 64 << 10

	// MaxPacketSize bounds a message on a direct link, in bytes. Larger ones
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
	kindHello kind = iota + 1
	kindRefusal
	kindWelcome
	kindHeartbeat
	kindMember
	kindLeft
	kindPoses
	kindRelay
	kindSignal
)

func (k kind) newMessage() Message {
	switch k {
	case kindHello:
		return new(Hello)
	case kindRefusal:
		return new(Refusal)
	case kindWelcome:
		return new(Welcome)
	case kindHeartbeat:
		return new(Heartbeat)
	case kindMember:
		return new(Member)
	case kindLeft:
		return new(Left)
	case kindPoses:
		return new(Poses)
	case kindRelay:
		return new(Relay)
	case kindSignal:
		return new(Signal)
	default:
		return nil
	}
}

// Encode returns the message's bytes. It fails on a value that Decode would
// refuse. Several goroutines may encode one message at once.
func Encode(message Message) ([]byte, error) {
	const usualSize = 64 // bytes

	writer := coder{data: append(make([]byte, 0, usualSize), byte(message.kind()))}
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

	if len(data) == 0 {
		return nil, ErrMalformed
	}

	message := kind(data[0]).newMessage()
	if message == nil {
		return nil, ErrMalformed
	}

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
