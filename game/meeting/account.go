package meeting

import (
	"cmp"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"farshore/game/link"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/netplay/wire"
)

var errNoHub = errors.New("join a room first, since a code holds for one hub")

// Account is [sim.Lobby.Account].
func (m *Meeting) Account() sim.Account {
	hub, known := m.hubKey()
	if !known {
		return sim.Account{}
	}

	return sim.Account{Code: m.keys.keyring().Account(hub).RecoveryCode(), Others: len(m.keys.accountsOn(hub)) - 1}
}

// Recover is [sim.Lobby.Recover].
func (m *Meeting) Recover(code string) error {
	account, err := wire.ParseRecoveryCode(code)
	if err != nil {
		return err
	}

	hub, known := m.hubKey()
	if !known {
		return errNoHub
	}

	m.become(hub, account)

	return nil
}

// SwitchAccount is [sim.Lobby.SwitchAccount].
func (m *Meeting) SwitchAccount() {
	if hub, known := m.hubKey(); known {
		accounts := m.keys.accountsOn(hub)
		m.become(hub, accounts[(slices.Index(accounts, m.keys.keyring().Account(hub))+1)%len(accounts)])
	}
}

func (m *Meeting) become(hub wire.Key, account wire.Account) {
	if left := m.keys.keyring().Account(hub); left != account {
		m.change = sim.AccountChange{From: playerOf(left, hub), To: playerOf(account, hub)}

		// It closes itself, so disconnect must not.
		m.client.Vanish()
		m.client = nil
	}

	m.keys.choose(hub, account)
	keysSection().Save(m.options.Store, m.keys)
	m.enter(m.venue, &link.Place{By: m.inviter})
	m.change = sim.AccountChange{}
}

func playerOf(account wire.Account, hub wire.Key) wire.PlayerID {
	return wire.PublicKey(account.PrivateKey(hub)).Player()
}

func (m *Meeting) hubKey() (hub wire.Key, known bool) {
	if m.client != nil {
		hub = m.client.Identity().Hub
	}

	return hub, hub != wire.Key{}
}

// keys is the saved form of the device's accounts. Nothing is ever taken out of it.
type keys struct {
	// Devices are the secrets that accounts are made from. The first is in use. There
	// are more only if several copies of the game first ran at the same moment.
	Devices []string `json:"devices"`
	// Choices are the accounts that the player has changed to, the latest last.
	Choices []choice `json:"choices,omitempty"`
}

type choice struct {
	Hub  string `json:"hub"`  // its key, in hexadecimal
	Code string `json:"code"` // the account's recovery code
	// Time is in milliseconds from 1970. It decides between two copies of the game.
	Time int64 `json:"time"`
}

func keysSection() save.Section[keys] {
	return save.Section[keys]{Name: "keys", Version: 1, Merge: func(stored, saved keys) keys {
		for _, device := range saved.Devices {
			if !slices.Contains(stored.Devices, device) {
				stored.Devices = append(stored.Devices, device)
			}
		}

		for _, chosen := range saved.Choices {
			stored.add(chosen)
		}

		return stored
	}}
}

// loadKeys makes and saves the device's secret the first time.
func loadKeys(store *save.Store) keys {
	loaded := keysSection().Load(store)

	if len(loaded.secrets()) == 0 {
		loaded.Devices = append(loaded.Devices, wire.NewSecret().Letters())
		keysSection().Save(store, loaded)
	}

	return loaded
}

// secrets leaves out any that has been damaged.
func (k *keys) secrets() (secrets []wire.Secret) {
	for _, letters := range k.Devices {
		if secret, ok := wire.ParseSecret(letters); ok {
			secrets = append(secrets, secret)
		}
	}

	return secrets
}

func (k *keys) keyring() wire.Keyring {
	keyring := wire.Keyring{Device: k.secrets()[0], Recovered: map[wire.Key]wire.Account{}}

	for _, chosen := range k.Choices {
		if hub, account, ok := chosen.parse(); ok {
			keyring.Recovered[hub] = account
		}
	}

	return keyring
}

// accountsOn returns all that the player has been on a hub, in an order that choosing one does not change.
func (k *keys) accountsOn(hub wire.Key) (accounts []wire.Account) {
	for _, secret := range k.secrets() {
		accounts = append(accounts, wire.Keyring{Device: secret}.Account(hub))
	}

	for _, chosen := range k.Choices {
		if on, account, ok := chosen.parse(); ok && on == hub {
			accounts = append(accounts, account)
		}
	}

	slices.SortFunc(accounts, func(a, b wire.Account) int { return slices.Compare(a[:], b[:]) })

	return slices.Compact(accounts)
}

// choose makes an account the player's on a hub.
func (k *keys) choose(hub wire.Key, account wire.Account) {
	chosen := choice{Hub: hex.EncodeToString(hub[:]), Code: account.RecoveryCode(), Time: time.Now().UnixMilli()}

	if count := len(k.Choices); count > 0 {
		chosen.Time = max(chosen.Time, k.Choices[count-1].Time+1)
	}

	k.add(chosen)
}

func (k *keys) add(chosen choice) {
	if index := slices.IndexFunc(k.Choices, func(old choice) bool { return old.Hub == chosen.Hub && old.Code == chosen.Code }); index >= 0 {
		k.Choices[index].Time = max(k.Choices[index].Time, chosen.Time)
	} else {
		k.Choices = append(k.Choices, chosen)
	}

	slices.SortStableFunc(k.Choices, func(a, b choice) int { return cmp.Compare(a.Time, b.Time) })
}

func (c *choice) parse() (hub wire.Key, account wire.Account, ok bool) {
	key, keyErr := hex.DecodeString(c.Hub)
	account, codeErr := wire.ParseRecoveryCode(c.Code)

	if keyErr != nil || codeErr != nil || len(key) != len(hub) {
		return hub, account, false
	}

	return wire.Key(key), account, true
}
