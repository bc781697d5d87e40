// Package album owns the pictures that the player takes: it makes PNG files of
// them, in a folder on a desktop and as downloads in a browser.
package album

import (
	"bytes"
	"image"
	"image/png"
	"time"
)

// Keep saves a picture that was taken at a moment, and returns a sentence for the player on where it is.
// data is the directory of saved data, or empty for the usual one. It calls pause as it encodes.
func Keep(picture *image.RGBA, taken time.Time, data string, pause func()) (where string, err error) {
	file := pausingBuffer{pause: pause}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}

	if err := encoder.Encode(&file, picture); err != nil {
		return "", err
	}

	return deliver(file.Bytes(), taken.Format("farshore-2006-01-02-150405"), data)
}

// pausingBuffer gives way at each write, which is the only hold on an encoder.
type pausingBuffer struct {
	bytes.Buffer

	pause func()
}

func (b *pausingBuffer) Write(data []byte) (int, error) {
	b.pause()

	return b.Buffer.Write(data)
}
