package save

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// keyPrefix keeps the game's files apart from those of other pages on the same origin.
const keyPrefix = "farshore/"

// localStorage is a medium in the browser. Each write is atomic, and the browser
// decides when it reaches the disk.
type localStorage struct{}

func platformMedium(string) medium {
	return localStorage{}
}

func (l localStorage) read(name string) ([]byte, error) {
	item, err := l.call("getItem", name)
	if err != nil {
		return nil, err
	}

	if item.IsNull() {
		return nil, fs.ErrNotExist
	}

	return []byte(item.String()), nil
}

func (l localStorage) write(name string, file []byte) error {
	_, err := l.call("setItem", name, string(file))

	return err
}

func (l localStorage) remove(name string) error {
	_, err := l.call("removeItem", name)

	return err
}

// locked takes no lock: local storage has none, and a change is over in one task.
func (localStorage) locked(change func() error) error {
	return change()
}

// call calls a method of the storage, turning what the browser throws into an error.
func (localStorage) call(method, name string, arguments ...any) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			if thrown.Get("name").String() == "QuotaExceededError" {
				err = errors.New("the browser's storage is full")
			} else {
				err = errStorageBlocked
			}
		default:
			panic(thrown)
		}
	}()

	// A blocked storage throws from its getter, and only a call's exceptions can be recovered.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return js.Value{}, errStorageBlocked
	}

	return storage.Call(method, append([]any{keyPrefix + name}, arguments...)...), nil
}

var errStorageBlocked = errors.New("the browser does not let this page store anything")
