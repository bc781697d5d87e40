package hub

import (
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/stdnet"
)

// networkAddress returns the address that a friend on the local network is
// likeliest to reach, or the zero Addr.
func networkAddress() netip.Addr {
	return likeliestAddress(listInterfaces())
}

func listInterfaces() []*transport.Interface {
	// Unlike the standard library, pion can list interfaces on Android.
	network, err := stdnet.NewNet()
	if err != nil {
		return nil
	}

	interfaces, _ := network.Interfaces()

	return interfaces
}

// interfaceAddresses returns all of this machine's addresses.
func interfaceAddresses() (all []netip.Addr) {
	for _, own := range listInterfaces() {
		all = append(all, addressesOf(own)...)
	}

	return all
}

func addressesOf(own *transport.Interface) (parsed []netip.Addr) {
	addresses, _ := own.Addrs()

	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			parsed = append(parsed, prefix.Addr())
		}
	}

	return parsed
}

func likeliestAddress(interfaces []*transport.Interface) netip.Addr {
	const working = net.FlagUp | net.FlagRunning

	var best netip.Addr

	bestScore := -1

	for _, candidate := range interfaces {
		for _, address := range addressesOf(candidate) {
			if !address.IsGlobalUnicast() || candidate.Flags&working != working {
				continue
			}

			if score := likelihood(&candidate.Interface, address); score > bestScore {
				best = address
				bestScore = score
			}
		}
	}

	return best
}

// likelihood prefers real hardware, then IPv4, then a private range.
func likelihood(on *net.Interface, address netip.Addr) int {
	score := 0

	for _, merit := range []bool{!isVirtual(on), address.Is4(), address.IsPrivate()} {
		score *= 2

		if merit {
			score++
		}
	}

	return score
}

// isVirtual recognises the interfaces of containers, virtual machines, VPNs and
// mobile data, which have private addresses that lead to no friend.
func isVirtual(on *net.Interface) bool {
	prefixes := []string{
		"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "lxc", "lxd", "podman", "cni",
		"tun", "utun", "tap", "wg", "tailscale", "zt", "rmnet", "pdp_ip",
	}

	return on.Flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(prefixes, func(prefix string) bool {
		return strings.HasPrefix(strings.ToLower(on.Name), prefix)
	})
}
