package library

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"
	"testing/fstest"
)

// The database has one store. A key is a model's file name, and its value a Map of file names to bytes.
const (
	databaseName    = "farshore-characters"
	databaseVersion = 1
	storeName       = "models"
)

var errBlocked = errors.New("the browser does not let this page store anything")

// shelf is the browser's IndexedDB.
type shelf struct{}

func newShelf(string) shelf {
	return shelf{}
}

func (s shelf) list() (models []Model, err error) {
	keys, err := transact("readonly", func(store js.Value) js.Value { return store.Call("getAllKeys") })
	if errors.Is(err, errBlocked) {
		return nil, nil // Nothing was ever kept, and the player hears why when they import.
	} else if err != nil {
		return nil, err
	}

	for index := range keys.Length() {
		models = append(models, s.model(keys.Index(index).String()))
	}

	return models, nil
}

func (shelf) model(file string) Model {
	return newModel(file, func(use func(fs.FS, string) error) error { return use(&record{key: file}, file) })
}

// put returns [fs.ErrExist] if the name is taken.
func (s shelf) put(file string, files map[string][]byte) (Model, error) {
	_, err := transact("readwrite", func(store js.Value) js.Value { return store.Call("add", mapOf(files), file) })

	return s.model(file), err
}

// add puts more files in a model's record.
func (shelf) add(kept Model, files map[string][]byte) error {
	old := &record{key: kept.place}
	if err := old.fetch(); err != nil {
		return err
	}

	for name, file := range old.files {
		files[name] = file.Data
	}

	_, err := transact("readwrite", func(store js.Value) js.Value { return store.Call("put", mapOf(files), kept.place) })

	return err
}

func mapOf(files map[string][]byte) js.Value {
	value := js.Global().Get("Map").New()

	for name, data := range files {
		array := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		value.Call("set", name, array)
	}

	return value
}

func (shelf) remove(kept Model) error {
	_, err := transact("readwrite", func(store js.Value) js.Value { return store.Call("delete", kept.place) })

	return err
}

// record is one model's files, fetched when the first is opened.
type record struct {
	key   string
	files fstest.MapFS
}

// Open blocks the first time.
func (r *record) Open(name string) (fs.File, error) {
	if r.files == nil {
		if err := r.fetch(); err != nil {
			return nil, err
		}
	}

	return r.files.Open(name)
}

func (r *record) fetch() error {
	value, err := transact("readonly", func(store js.Value) js.Value { return store.Call("get", r.key) })
	if err != nil {
		return err
	}

	if value.IsUndefined() {
		return fs.ErrNotExist
	}

	r.files = fstest.MapFS{}
	entries := js.Global().Get("Array").Call("from", value)

	for index := range entries.Length() {
		name, array := entries.Index(index).Index(0), entries.Index(index).Index(1)
		data := make([]byte, array.Length())
		js.CopyBytesToGo(data, array)
		r.files[name.String()] = &fstest.MapFile{Data: data}
	}

	return nil
}

// transact makes one request, and returns its result once the transaction has been committed.
func transact(mode string, ask func(store js.Value) js.Value) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errBlocked
		default:
			panic(thrown)
		}
	}()

	database, err := openDatabase()
	if err != nil {
		return result, err
	}
	defer database.Call("close")

	transaction := database.Call("transaction", storeName, mode)
	request := ask(transaction.Call("objectStore", storeName))

	if !succeeds(transaction, "oncomplete", "onabort") {
		return result, explain(transaction.Get("error"))
	}

	return request.Get("result"), nil
}

func openDatabase() (js.Value, error) {
	// A blocked storage may throw from its getter, and only a call's exceptions can be recovered.
	factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")
	if !factory.Truthy() {
		return factory, errBlocked
	}

	request := factory.Call("open", databaseName, databaseVersion)

	create := js.FuncOf(func(js.Value, []js.Value) any {
		return request.Get("result").Call("createObjectStore", storeName)
	})
	defer create.Release()

	request.Set("onupgradeneeded", create)

	if !succeeds(request, "onsuccess", "onerror") {
		return request, errBlocked
	}

	return request.Get("result"), nil
}

// succeeds waits for one of two handlers to be called, and reports whether it was the first.
func succeeds(target js.Value, success, failure string) bool {
	outcome := make(chan bool, 1)

	handler := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		outcome <- "on"+arguments[0].Get("type").String() == success

		return nil
	})
	defer handler.Release()

	target.Set(success, handler)
	target.Set(failure, handler)

	return <-outcome
}

func explain(failure js.Value) error {
	if !failure.Truthy() {
		return errBlocked
	}

	switch name := failure.Get("name").String(); name {
	case "ConstraintError":
		return fs.ErrExist
	case "QuotaExceededError":
		return errors.New("the browser's storage is full")
	default:
		return fmt.Errorf("the browser's storage failed (%s)", name)
	}
}
