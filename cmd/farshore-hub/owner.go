package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"farshore/netplay/wire"
)

// ownerInterval is how soon a running hub notices a new owner link.
const ownerInterval = time.Second

// folder is a hub's data folder. Beside the world, it has the owner link's two halves.
type folder string

func (f folder) ownerFile() string   { return filepath.Join(string(f), "owner") }
func (f folder) addressFile() string { return filepath.Join(string(f), "address") }

func (f folder) readOwner() (wire.Secret, error) {
	letters, err := os.ReadFile(f.ownerFile())
	if err != nil {
		return wire.Secret{}, err
	}

	if len(letters) == 0 {
		return wire.Secret{}, fs.ErrNotExist // It was being made when the power failed.
	}

	secret, valid := wire.ParseSecret(strings.ToLower(strings.Trim(string(letters), "\uFEFF \t\r\n")))
	if !valid {
		return secret, fmt.Errorf("%s is damaged: make a new one with owner-link --replace", f.ownerFile())
	}

	return secret, nil
}

func (f folder) ensureOwner() (wire.Secret, error) {
	secret, err := f.readOwner()
	if errors.Is(err, fs.ErrNotExist) {
		return f.replaceOwner()
	}

	return secret, err
}

// replaceOwner writes in place. A file that root renamed there would be one that the hub's user can't read.
func (f folder) replaceOwner() (wire.Secret, error) {
	secret := wire.NewSecret()

	file, err := os.OpenFile(f.ownerFile(), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return secret, err
	}

	length, err := file.WriteString(secret.Letters() + "\n")

	return secret, cmp.Or(err, file.Truncate(int64(length)), file.Sync(), file.Close())
}

// keepAddress notes where the hub is, for owner-link, which may be run without the hub's flags.
func (f folder) keepAddress(url string) error {
	return atomic.WriteFile(f.addressFile(), strings.NewReader(url+"\n"))
}

// followOwner keeps the hub to the secret in the file. While that can't be read, the hub has no owner.
func (s *service) followOwner(ctx context.Context) {
	for wasReadable := true; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(ownerInterval):
		}

		secret, err := folder(s.data).readOwner()
		if err != nil && wasReadable {
			s.log.Error("the hub has no owner", "error", err)
		}

		wasReadable = err == nil

		s.server.ReplaceOwner(secret)
	}
}

func printOwnerLink(call *call, output io.Writer) error {
	data := folder(call.data)

	// A link made in the wrong folder would look right, and do nothing.
	address, err := os.ReadFile(data.addressFile())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("no hub has run in %s: start it once, or name its folder with --data", data)
	} else if err != nil {
		return err
	}

	get := data.ensureOwner
	if call.replace {
		get = data.replaceOwner
	}

	secret, err := get()
	if err != nil {
		return err
	}

	link := cmp.Or(call.publicURL, strings.TrimSpace(string(address))) + "#owner=" + secret.Letters()

	if call.json {
		return json.NewEncoder(output).Encode(struct {
			Link string `json:"link"`
		}{link})
	}

	_, err = fmt.Fprintln(output, link)

	return err
}
