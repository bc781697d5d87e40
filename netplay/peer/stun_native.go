//go:build !js

package peer

import (
	"net"

	"github.com/pion/stun/v4"
	"golang.org/x/time/rate"
)

// stunAnswersPerSecond keeps the port from being of use for reflecting traffic.
const stunAnswersPerSecond = 200

// stunSocket answers plain STUN requests, which pion's mux would drop, and passes on all other packets.
type stunSocket struct {
	net.PacketConn

	answers *rate.Limiter
}

func newSTUNSocket(socket net.PacketConn) *stunSocket {
	return &stunSocket{PacketConn: socket, answers: rate.NewLimiter(stunAnswersPerSecond, stunAnswersPerSecond)}
}

// ReadFrom is [net.PacketConn]'s.
func (s *stunSocket) ReadFrom(packet []byte) (size int, from net.Addr, err error) {
	for {
		size, from, err = s.PacketConn.ReadFrom(packet)
		if err != nil || !stun.IsMessage(packet[:size]) || !s.answer(packet[:size], from.(*net.UDPAddr)) {
			return size, from, err
		}
	}
}

// answer reports whether the packet is a plain request. One with a user's name is a link's check.
func (s *stunSocket) answer(packet []byte, asker *net.UDPAddr) bool {
	request := stun.Message{Raw: packet}
	if request.Decode() != nil || request.Type != stun.BindingRequest || request.Contains(stun.AttrUsername) {
		return false
	}

	answer, err := stun.Build(
		stun.NewTransactionIDSetter(request.TransactionID),
		stun.BindingSuccess,
		&stun.XORMappedAddress{IP: asker.IP, Port: asker.Port},
	)
	if err == nil && s.answers.Allow() {
		_, _ = s.WriteTo(answer.Raw, asker) // The asker repeats a lost request.
	}

	return true
}
