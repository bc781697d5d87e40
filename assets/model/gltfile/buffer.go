package gltfile

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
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
		return nil, fmt.Errorf("buffer view %d lies outside its buffer", view)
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

	// Exporters differ on whether they escape a name, and Windows ones write backslashes.
	name, err := url.PathUnescape(uri)
	if err != nil {
		name = uri
	}

	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, fmt.Errorf("the model refers to %.80q, which is outside its own folder", uri)
	}

	return f.neighbour(name)
}

func (f *File) neighbour(name string) ([]byte, error) {
	if f.neighbours == nil {
		return nil, fmt.Errorf("the model needs the file %.80q, which did not come with it", name)
	}

	data, err := ReadFile(f.neighbours, name, MaxBytes-f.size)
	f.size += len(data)

	return data, err
}

// ReadFile reads an ordinary file, or returns ErrTooLarge if it has more than limit bytes.
func ReadFile(folder fs.FS, name string, limit int) ([]byte, error) {
	info, err := fs.Stat(folder, name)

	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the file %.80q is missing", name)
	case err != nil:
		return nil, unreadable(name, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%.80q is not an ordinary file", name)
	case info.Size() > int64(limit):
		return nil, ErrTooLarge
	}

	file, err := folder.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}

	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)

	if err := errors.Join(err, file.Close()); err != nil {
		return nil, unreadable(name, err)
	}

	return data, nil
}

func unreadable(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}

	return fmt.Errorf("the file %.80q cannot be read: %w", name, err)
}
