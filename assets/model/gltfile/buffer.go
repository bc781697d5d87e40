package gltfile

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
)

// view returns the bytes of a buffer view, and its stride.
func (f *File) view(index int) (data []byte, stride int, err error) {
	view, err := Entry(f.BufferViews, index, "buffer view")
	if err != nil {
		return nil, 0, err
	}

	if packed, found := f.compressed[index]; found {
		data, err = f.unpack(packed, index)
	} else {
		data, err = f.slice(index, view.Buffer, view.ByteOffset, view.ByteLength)
	}

	return data, view.ByteStride, err
}

// slice returns a range of a buffer. view names it in the error.
func (f *File) slice(view, buffer, offset, length int) ([]byte, error) {
	data, err := f.buffer(buffer)
	if err != nil {
		return nil, err
	}

	if offset < 0 || length < 0 || length > len(data)-offset {
		return nil, Damaged(fmt.Sprintf("buffer view %d lies outside its buffer", view))
	}

	return data[offset:][:length], nil
}

// buffer reads a buffer on its first use. Its real length counts, not the declared one.
func (f *File) buffer(index int) ([]byte, error) {
	buffer, err := Entry(f.Buffers, index, "buffer")
	if err != nil {
		return nil, err
	}

	if buffer.URI == "" {
		return f.chunk, nil
	}

	if buffer.Data == nil {
		buffer.Data, err = f.resource(buffer.URI)
	}

	return buffer.Data, err
}

// resource returns the contents of a data URI, or of a file under the model's folder.
func (f *File) resource(uri string) ([]byte, error) {
	if strings.HasPrefix(uri, "data:") {
		_, encoded, _ := strings.Cut(uri, ",")

		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
		if err != nil {
			return nil, errors.New("data that is embedded in the file is damaged")
		}

		return data, nil
	}

	if scheme, _, found := strings.Cut(uri, "//"); found && slices.Contains([]string{"", "http:", "https:", "ftp:"}, strings.ToLower(scheme)) {
		return nil, fmt.Errorf("%.80q is on the network, and the game never fetches a model's files from there", uri)
	}

	// Exporters differ on whether they escape a name, and Windows ones write backslashes.
	name, err := url.PathUnescape(uri)
	if err != nil {
		name = uri
	}

	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, fmt.Errorf("the file %.80q is outside the model's own folder, where the game does not look", uri)
	}

	return f.neighbour(name)
}

func (f *File) neighbour(name string) ([]byte, error) {
	if !f.hasNeighbour(name) {
		return nil, fmt.Errorf("the file %.80q is missing, so drop or choose it together with the model", name)
	}

	data, err := ReadFile(f.neighbours, name, MaxBytes-f.size)
	f.size += len(data)

	return data, err
}

func (f *File) hasNeighbour(name string) bool {
	if f.neighbours == nil {
		return false
	}

	_, err := fs.Stat(f.neighbours, name)

	return !errors.Is(err, fs.ErrNotExist)
}

// ReadFile reads an ordinary file, or returns ErrTooLarge if it has more than limit bytes.
func ReadFile(folder fs.FS, name string, limit int) ([]byte, error) {
	info, err := fs.Stat(folder, name)

	switch {
	case err != nil:
		return nil, Unreadable(name, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%.80q is a folder or a device, not a file", name)
	case info.Size() > int64(limit):
		return nil, ErrTooLarge
	}

	file, err := folder.Open(name)
	if err != nil {
		return nil, Unreadable(name, err)
	}

	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)

	if err := errors.Join(err, file.Close()); err != nil {
		return nil, Unreadable(name, err)
	}

	return data, nil
}

// Unreadable says in plain words why the system would not give a file.
func Unreadable(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}

	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the file %.80q is missing", name)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("the game does not have permission to read the file %.80q", name)
	case strings.Contains(err.Error(), "path escapes"): // package os does not export this error
		return fmt.Errorf("the file %.80q is a link that leads out of the model's own folder", name)
	default:
		return fmt.Errorf("the file %.80q cannot be read (%w)", name, err)
	}
}
