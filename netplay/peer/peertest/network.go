//go:build !js

// Package peertest is a bad network for links to cross: pion's vnet, with weather. It runs on testing/synctest's clock too.
package peertest

import (
	"bytes"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"testing"
	"time"

	"github.com/pion/logging"
	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/vnet"
)

// leastDelay keeps a packet from arriving in the instant of its cause, on a clock that stands still meanwhile.
const leastDelay = 777 * time.Microsecond

// Weather is what befalls each packet on its way. The zero value delivers them all, within a millisecond.
type Weather struct {
	Delay            time.Duration
	Jitter           time.Duration // up to this much more, which reorders packets
	Loss, Duplicates float64       // shares of all packets
}

// Poor is a far, lossy network, on which motion should be smooth.
func Poor() Weather {
	return Weather{Delay: 150 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.10}
}

// Dreadful is the worst in which the game should be usable.
func Dreadful() Weather {
	return Weather{Delay: 150 * time.Millisecond, Jitter: 150 * time.Millisecond, Loss: 0.25, Duplicates: 0.10}
}

// Blocked lets nothing through.
func Blocked() Weather {
	return Weather{Loss: 1}
}

// Network is machines that reach each other by UDP.
type Network struct {
	t      testing.TB
	router *vnet.Router
	seed   uint64
	last   netip.Addr // given to a machine
}

// NewNetwork returns a network that lasts until the test ends.
func NewNetwork(t testing.TB, seed uint64) *Network {
	t.Helper()

	router, err := vnet.NewRouter(&vnet.RouterConfig{CIDR: "10.0.0.0/24", LoggerFactory: logging.NewDefaultLoggerFactory()})
	must(t, err)
	must(t, router.Start())
	t.Cleanup(func() { must(t, router.Stop()) })

	return &Network{t: t, router: router, seed: seed, last: netip.MustParseAddr("10.0.0.0")}
}

func must(t testing.TB, err error) {
	t.Helper()

	if err != nil {
		t.Fatal(err)
	}
}

// Machine is a [transport.Net], whose weather befalls what it sends.
type Machine struct {
	transport.Net

	Address netip.Addr

	mutex   sync.Mutex
	weather Weather
	random  *rand.Rand
}

// Add returns a new machine, which the others can look up by its name.
func (n *Network) Add(name string, weather Weather) *Machine {
	n.t.Helper()
	n.last = n.last.Next()

	card, err := vnet.NewNet(&vnet.NetConfig{StaticIPs: []string{n.last.String()}})
	must(n.t, err)
	must(n.t, n.router.AddNet(card))
	must(n.t, n.router.AddHost(name, n.last.String()))

	return &Machine{Net: card, Address: n.last, weather: weather, random: rand.New(rand.NewPCG(n.seed, uint64(n.last.As4()[3])))}
}

// SetWeather changes the weather for the packets that are yet to be sent.
func (m *Machine) SetWeather(weather Weather) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.weather = weather
}

// ListenUDP is [transport.Net]'s.
func (m *Machine) ListenUDP(network string, address *net.UDPAddr) (transport.UDPConn, error) {
	opened, err := m.Net.ListenUDP(network, address)
	if err != nil {
		return nil, err
	}

	return &socket{UDPConn: opened, machine: m}, nil
}

// journeys returns how long each copy of a packet that arrives takes.
func (m *Machine) journeys() (delays []time.Duration) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	if m.random.Float64() < m.weather.Loss {
		return nil
	}

	for _, chance := range [...]float64{1, m.weather.Duplicates} {
		if m.random.Float64() < chance {
			delays = append(delays, max(leastDelay, m.weather.Delay+time.Duration(m.random.Float64()*float64(m.weather.Jitter))))
		}
	}

	return delays
}

type socket struct {
	transport.UDPConn

	machine *Machine
}

// WriteTo is [net.PacketConn]'s.
func (s *socket) WriteTo(packet []byte, to net.Addr) (int, error) {
	kept := bytes.Clone(packet)

	for _, delay := range s.machine.journeys() {
		time.AfterFunc(delay, func() { _, _ = s.UDPConn.WriteTo(kept, to) }) // The socket may have closed since.
	}

	return len(packet), nil
}
