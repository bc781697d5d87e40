package hub

import (
	"errors"
	"net"

	"github.com/pion/stun/v4"
	"golang.org/x/time/rate"
)

// stunAnswersPerSecond keeps the port from being of use for reflecting traffic.
const stunAnswersPerSecond = 200

// serveSTUN tells each asker its address as the hub sees it, until the socket
// is closed. Two browsers, or two players behind routers, need that to link.
func serveSTUN(socket net.PacketConn) {
	const largestPacket = 1500 // bytes

	answers := rate.NewLimiter(stunAnswersPerSecond, stunAnswersPerSecond)
	packet := make([]byte, largestPacket)

	for {
		size, from, err := socket.ReadFrom(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}

		asker, isUDP := from.(*net.UDPAddr)
		if err != nil || !isUDP {
			continue
		}

		if answer := answerSTUN(packet[:size], asker); answer != nil && answers.Allow() {
			_, _ = socket.WriteTo(answer, asker) // The asker repeats a lost request.
		}
	}
}

func answerSTUN(packet []byte, asker *net.UDPAddr) []byte {
	request := stun.Message{Raw: packet}
	if request.Decode() != nil || request.Type != stun.BindingRequest {
		return nil
	}

	answer, err := stun.Build(
		stun.NewTransactionIDSetter(request.TransactionID),
		stun.BindingSuccess,
		&stun.XORMappedAddress{IP: asker.IP, Port: asker.Port},
	)
	if err != nil {
		return nil
	}

	return answer.Raw
}
