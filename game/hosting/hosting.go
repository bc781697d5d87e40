// Package hosting owns the hub that runs inside the game, on a desktop or a phone.
// Nothing in the browser build imports it.
package hosting

import (
	"cmp"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"strconv"

	"farshore/game/meeting"
	"farshore/game/save"
	"farshore/netplay/hub"
	"farshore/netplay/hub/cluster"
	"farshore/netplay/wire"
)

// ErrInUse is returned while another copy of the game hosts from the same data directory.
var ErrInUse = errors.New("another copy of Farshore is hosting your room. Close it, or give this one its own folder with --data")

// Host is a way to host.
type Host struct {
	// Data is the game's data directory; empty means the usual one.
	Data string
	// Site is the browser build, for guests with nothing installed.
	Site http.Handler
	// Address is where to listen, if not at [hub.HostAddress]. Its port holds until one has been saved.
	Address string
}

// room is what makes the hosted room the same one each time.
type room struct {
	// Secret is the room's first, by which the hub knows it even after its link has been replaced.
	Secret string `json:"secret"`
	Port   uint16 `json:"port"`
	Seed   uint64 `json:"seed"`
}

func roomSection() save.Section[room] {
	return save.Section[room]{Name: "hosting", Version: 1}
}

// Open is [meeting.Options.Host]. It reopens the room that was hosted before, or makes one in the present world.
func (h *Host) Open(present wire.World) (*meeting.Hosted, error) {
	folder, err := save.Directory(h.Data)
	if err != nil {
		return nil, err
	}

	backbone, err := cluster.Embed(filepath.Join(folder, "hub"))
	if errors.Is(err, cluster.ErrInUse) {
		return nil, ErrInUse
	} else if err != nil {
		return nil, err
	}

	// The room is read afresh under the hub's lock, since another copy may have made it after this one began.
	hosted, err := h.serve(save.Open(folder), backbone, present)
	if err != nil {
		backbone.Close()
	}

	return hosted, err
}

func (h *Host) serve(store *save.Store, backbone *cluster.Backbone, present wire.World) (*meeting.Hosted, error) {
	kept := roomSection().Load(store)

	secret, ok := wire.ParseSecret(kept.Secret)
	if !ok {
		secret, kept.Seed = wire.NewSecret(), present.Seed
	}

	// The player moderates whichever of their accounts they come as.
	owner := wire.NewSecret()

	server, err := hub.Host(h.addressAt(kept.Port), secret, hub.Options{
		Backbone: backbone, Site: h.Site, Owner: owner, Seed: &kept.Seed, Generator: present.Generator, Dawn: present.Dawn,
	})
	if err != nil {
		return nil, err
	}

	roomSection().Save(store, room{Secret: secret.Letters(), Port: uint16(server.Port()), Seed: kept.Seed})

	if err := store.Close(); err != nil {
		server.Close()

		return nil, err
	}

	return &meeting.Hosted{
		Invitation: wire.Invitation{Hub: server.LocalURL(), Secret: secret}, Owner: owner,
		Moved: kept.Port != 0 && int(kept.Port) != server.Port(),
		Close: func() {
			server.Close()
			backbone.Close()
		},
	}, nil
}

func (h *Host) addressAt(port uint16) string {
	address := cmp.Or(h.Address, hub.HostAddress)

	if host, _, err := net.SplitHostPort(address); err == nil && port != 0 {
		return net.JoinHostPort(host, strconv.Itoa(int(port)))
	}

	return address
}
