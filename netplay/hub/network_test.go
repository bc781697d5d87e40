package hub

import (
	"net"
	"testing"

	"github.com/pion/transport/v5"
)

func TestFriendsAreGivenTheHomeNetworksAddress(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning

	card := func(name string, flags net.Flags, addresses ...string) *transport.Interface {
		made := transport.NewInterface(net.Interface{Name: name, Flags: flags})
		for _, address := range addresses {
			ip := net.ParseIP(address)
			made.AddAddress(&net.IPNet{IP: ip, Mask: net.CIDRMask(120, 128)})
		}

		return made
	}

	machine := []*transport.Interface{
		card("lo", up|net.FlagLoopback, "127.0.0.1"),
		card("eth0", net.FlagUp, "192.168.5.5"),
		card("docker0", up, "172.17.0.1"),
		card("work", up|net.FlagPointToPoint, "10.8.0.2"),
		card("wlan0", up, "fe80::1", "fd00::7", "169.254.3.3", "192.168.1.20"),
	}

	if got := likeliestAddress(machine); got.String() != "192.168.1.20" {
		t.Errorf("got %v", got)
	}

	if got := likeliestAddress(machine[:2]); got.IsValid() {
		t.Errorf("with the cable out, got %v", got)
	}
}
