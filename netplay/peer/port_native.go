//go:build !js

package peer

import (
	"net"
	"net/netip"

	"github.com/pion/ice/v4"
)

// Port is a hub's one UDP port. It takes the hub's end of any number of links, and tells whoever
// else asks by STUN their address, which two browsers, or two players behind routers, need to link.
type Port struct {
	socket net.PacketConn
	mux    *ice.UDPMuxDefault
}

// NewPort serves on a socket, which is the port's to close.
func NewPort(socket net.PacketConn) *Port {
	mux := ice.NewUDPMuxDefault(ice.UDPMuxParams{UDPConn: newSTUNSocket(socket), Logger: silence().NewLogger("port")})

	return &Port{socket: socket, mux: mux}
}

// Number returns the port's number.
func (p *Port) Number() int {
	return p.address().Port
}

// Close ends every link on the port.
func (p *Port) Close() {
	_ = p.mux.Close() // It never fails.
}

func (p *Port) address() *net.UDPAddr {
	return p.socket.LocalAddr().(*net.UDPAddr)
}

// Berth is the place of one link on a port. That end is ICE-lite: it only answers the other's checks.
type Berth struct {
	ice.UDPMux

	port      *Port
	addresses []net.Addr
}

// Berth returns a place for a link whose other end can reach the port at some addresses, which need not be
// this machine's own. The first of IPv4 and the first of IPv6 are its candidates, and no others are given away.
func (p *Port) Berth(addresses []netip.Addr) *Berth {
	berth := &Berth{UDPMux: p.mux, port: p}
	offered := map[int]bool{}

	for _, address := range addresses {
		if address.IsValid() && !offered[address.BitLen()] {
			offered[address.BitLen()] = true
			berth.addresses = append(berth.addresses, &net.UDPAddr{IP: address.AsSlice(), Port: p.Number()})
		}
	}

	return berth
}

// GetListenAddresses is [ice.UDPMux]'s.
func (b *Berth) GetListenAddresses() []net.Addr {
	return b.addresses
}

// GetConn is [ice.UDPMux]'s. A mux that is bound to one address would refuse any other.
func (b *Berth) GetConn(user string, address net.Addr) (net.PacketConn, error) {
	if own := b.port.address(); !own.IP.IsUnspecified() {
		address = own
	}

	return b.UDPMux.GetConn(user, address)
}
