//go:build android || ios

package mobile

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2/mobile"

	"farshore/game"
	"farshore/game/hosting"
	"farshore/game/meeting"
	"farshore/game/save"
	"farshore/input"
	"farshore/wasm/site"
)

// running is the app's one game. The bindings can reach it only through the package.
var running struct {
	sync.Mutex

	game  *game.Game
	store *save.Store
}

// Start begins the game, with its saved data in a folder of the app's own. link is
// the invitation that opened the app, or empty. Once it has succeeded, it does nothing.
func Start(dataDirectory, link string) error {
	running.Lock()
	defer running.Unlock()

	if running.game != nil {
		return nil
	}

	store := save.Open(dataDirectory)
	host := hosting.Host{Data: dataDirectory, Site: site.Embedded()}

	meet, err := meeting.New(meeting.Options{Link: link, Store: store, Host: host.Open})
	if err != nil {
		return err
	}

	played, err := game.New(game.Options{Meeting: meet, Store: store, Data: dataDirectory, Device: input.Touchscreen})
	if err != nil {
		return err
	}

	running.game, running.store = played, store
	mobile.SetGame(played)

	return nil
}

// SetSuspended says that the app has left the screen, or come back. It returns
// once all that is saved is in storage, since the system may now end the app.
func SetSuspended(suspended bool) error {
	running.Lock()
	defer running.Unlock()

	if running.game == nil {
		return nil
	}

	running.game.Devices().SetSuspended(suspended)

	return running.store.Flush()
}

// CancelTouches says that the system has taken over the touches in progress.
// Call it before Ebitengine's view hears of that.
func CancelTouches() {
	running.Lock()
	defer running.Unlock()

	if running.game != nil {
		running.game.Devices().CancelTouches()
	}
}
