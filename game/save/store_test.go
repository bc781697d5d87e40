//go:build !js

package save_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
	"go.uber.org/goleak"
	"golang.org/x/text/encoding/unicode"

	"farshore/game/save"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m)
}

type settings struct {
	Name   string  `json:"name"`
	Volume float64 `json:"volume"`
}

func settingsSection() save.Section[settings] {
	return save.Section[settings]{Name: "settings", Version: 1, Default: settings{Name: "Guest", Volume: 1}}
}

// A folder is a data directory under test.
type folder struct {
	t    *testing.T
	path string
}

func newFolder(t *testing.T) folder {
	return folder{t: t, path: t.TempDir()}
}

func (f folder) read(name string) string {
	f.t.Helper()

	content, err := os.ReadFile(filepath.Join(f.path, name))
	if err != nil {
		f.t.Fatal(err)
	}

	return string(content)
}

func (f folder) write(name, content string) {
	f.t.Helper()

	if err := os.WriteFile(filepath.Join(f.path, name), []byte(content), 0o600); err != nil {
		f.t.Fatal(err)
	}
}

// save plays one game that saves the settings, and returns what the player was told.
func (f folder) save(value settings) string {
	f.t.Helper()

	store := save.Open(f.path)
	settingsSection().Load(store)
	settingsSection().Save(store, value)
	closeStore(f.t, store)

	return notices(store)
}

// expect starts a game, and checks its settings and that each notice has its words.
func (f folder) expect(want settings, words ...string) {
	f.t.Helper()

	store := save.Open(f.path)
	if got := settingsSection().Load(store); got != want {
		f.t.Errorf("loaded %+v, want %+v", got, want)
	}

	told := notices(store)
	if len(words) == 0 && told != "" {
		f.t.Errorf("the player is told %q", told)
	}

	for _, word := range words {
		if !strings.Contains(told, word) {
			f.t.Errorf("the player is told %q, with no %q", told, word)
		}
	}
}

func notices(store *save.Store) (all string) {
	for text, ok := store.Notice(); ok; text, ok = store.Notice() {
		all += text + "\n"
	}

	return all
}

func closeStore(t *testing.T, store *save.Store) {
	t.Helper()

	if err := store.Close(); err != nil {
		t.Error(err)
	}
}

func TestSettingsAreThereNextTime(t *testing.T) {
	data := folder{t: t, path: filepath.Join(t.TempDir(), "new", "Zoë's game")}
	data.expect(settings{"Guest", 1})
	data.save(settings{"Ada", 0})
	data.expect(settings{"Ada", 0})
}

func TestFormatOneOpensForEver(t *testing.T) {
	data := newFolder(t)
	if err := os.CopyFS(data.path, os.DirFS("testdata/format-1")); err != nil {
		t.Fatal(err)
	}

	data.expect(settings{"Zoë", 0.25})
}

func TestFilesFromNotepadOpen(t *testing.T) {
	text := "{\r\n\t\"format\": 1, \"version\": 1,\r\n\t\"data\": {\"name\": \"Zoë\"}\r\n}\r\n"

	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}

	for _, file := range []string{text, "\uFEFF" + text, wide} {
		data := newFolder(t)
		data.write("settings.json", file)
		data.expect(settings{"Zoë", 1})
	}
}

func TestADamagedSaveIsKeptAndTheLastGoodOneOpens(t *testing.T) {
	data := newFolder(t)
	data.save(settings{"First", 1})
	data.save(settings{"Ada", 0.5})

	damages := []string{"", `{"format": 1, "vers`, "\x00\x00", "{}", `{"format":1,"version":1,"data":{"volume":"loud"}}`}

	for index, damage := range damages {
		data.write("settings.json", damage)
		data.expect(settings{"Ada", 0.5}, fmt.Sprintf("settings.damaged-%d.json", index+1), "last good")
		data.expect(settings{"Ada", 0.5})
	}

	for index, damage := range damages {
		if kept := data.read(fmt.Sprintf("settings.damaged-%d.json", index+1)); kept != damage {
			t.Errorf("%q was kept as %q", damage, kept)
		}
	}
}

func TestADamagedBackupIsKeptToo(t *testing.T) {
	data := newFolder(t)
	data.write("settings.json", "one")
	data.write("settings.backup.json", "two")
	data.expect(settings{"Guest", 1}, "damaged")
	data.save(settings{"Ada", 1})

	if kept := data.read("settings.damaged-1.json") + data.read("settings.damaged-2.json"); kept != "twoone" {
		t.Errorf("kept %q", kept)
	}
}

func TestDamageDoneWhilePlayingIsNotOverwritten(t *testing.T) {
	data := newFolder(t)
	store := save.Open(data.path)
	settingsSection().Load(store)

	data.write("settings.json", "half an edit")
	settingsSection().Save(store, settings{"Ada", 1})
	closeStore(t, store)

	data.expect(settings{"Ada", 1})

	if kept := data.read("settings.damaged-1.json"); kept != "half an edit" {
		t.Errorf("kept %q", kept)
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	for _, newer := range []string{
		`{"format": 1, "version": 2, "data": {"volume": [1, 1]}}`,
		`{"version": "changed", "format": 2}`,
	} {
		data := newFolder(t)
		data.write("settings.json", newer)
		data.expect(settings{"Guest", 1}, "newer")

		if told := data.save(settings{"Ada", 1}); strings.Count(told, "newer") != 1 {
			t.Errorf("the player is told %q", told)
		}

		if file := data.read("settings.json"); file != newer {
			t.Errorf("%s became %s", newer, file)
		}
	}
}

func TestUnknownSectionsAndFieldsSurvive(t *testing.T) {
	data := newFolder(t)
	data.write("raid.json", "from a mode that is not built in")
	data.write("settings.json", `{"format": 1, "version": 1, "data": {"seed": 9007199254740993}}`)
	data.save(settings{"Ada", 1})

	if data.read("raid.json") != "from a mode that is not built in" || !strings.Contains(data.read("settings.json"), "9007199254740993") {
		t.Errorf("left %s and %s", data.read("raid.json"), data.read("settings.json"))
	}
}

func TestOldVersionsAreUpgradedStepByStep(t *testing.T) {
	data := newFolder(t)
	data.write("settings.json", `{"format": 1, "version": 1, "data": {"call1": "Ada"}}`)

	section := settingsSection()
	section.Version = 3
	section.Upgrade = func(from int, old json.RawMessage) (json.RawMessage, error) {
		names := []string{1: "call1", 2: "call2", 3: "name"}

		return bytes.ReplaceAll(old, []byte(names[from]), []byte(names[from+1])), nil
	}

	if got := section.Load(save.Open(data.path)); got.Name != "Ada" {
		t.Errorf("loaded %+v", got)
	}
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	data := newFolder(t)
	first, second := save.Open(data.path), save.Open(data.path)
	settingsSection().Load(first)
	settingsSection().Load(second)

	var playing sync.WaitGroup

	playing.Go(func() {
		for turn := range 20 {
			settingsSection().Save(first, settings{fmt.Sprint("Ada ", turn), 1})
			closeStore(t, first)
		}
	})
	playing.Go(func() {
		for turn := range 20 {
			settingsSection().Save(second, settings{"Guest", float64(turn)})
			closeStore(t, second)
		}
	})
	playing.Wait()

	data.expect(settings{"Ada 19", 19})
}

func TestAnotherCopyCannotLowerABest(t *testing.T) {
	best := save.Section[float64]{Name: "best", Version: 1, Merge: math.Max}
	path := t.TempDir()

	for _, seconds := range []float64{50, 20} {
		store := save.Open(path)
		best.Save(store, seconds)
		closeStore(t, store)
	}

	if got := best.Load(save.Open(path)); got != 50 {
		t.Errorf("the best is %v", got)
	}
}

func TestSavingDoesNotWaitForTheDisk(t *testing.T) {
	data := newFolder(t)

	lock := flock.New(filepath.Join(data.path, "lock"))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}

	store := save.Open(data.path)
	for volume := range 1000 {
		settingsSection().Save(store, settings{"Ada", float64(volume)})
	}

	data.expect(settings{"Guest", 1})

	if err := lock.Unlock(); err != nil {
		t.Fatal(err)
	}

	closeStore(t, store)
	data.expect(settings{"Ada", 999})
}

func TestAFailedSaveIsReportedAndTriedAgain(t *testing.T) {
	parent := newFolder(t)
	parent.write("data", "a file where the directory should be")

	data := folder{t: t, path: filepath.Join(parent.path, "data")}
	store := save.Open(data.path)
	settingsSection().Save(store, settings{"Ada", 1})

	if err := store.Close(); err == nil || !strings.Contains(notices(store), "Could not save your settings") {
		t.Errorf("closing gave %v, and no notice", err)
	}

	if got := settingsSection().Load(store); got.Name != "Ada" {
		t.Errorf("the game plays on with %+v", got)
	}

	if err := os.Remove(data.path); err != nil {
		t.Fatal(err)
	}

	closeStore(t, store)
	data.expect(settings{"Ada", 1})
}

func TestALoadedValueSharesNothing(t *testing.T) {
	section := save.Section[map[string]int]{Name: "counts", Version: 1, Default: map[string]int{"jumps": 1}}
	store := save.InMemory()
	section.Load(store)["jumps"] = 2

	if section.Default["jumps"] != 1 || section.Load(store)["jumps"] != 1 {
		t.Error("changing a loaded map changed the default or the store")
	}
}
