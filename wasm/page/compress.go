package page

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"

	"github.com/andybalholm/brotli"
)

// brotliWindow is the base-2 logarithm of the largest window that browsers accept.
const brotliWindow = 24

// compress writes path.gz and, unless quick, path.br. The path holds the content's hash,
// so a file that is there is done. It returns the size of the smaller.
func compress(path string, content []byte, quick bool) (size int, err error) {
	if done, err := os.Stat(path + ".br"); err == nil {
		return int(done.Size()), nil
	}

	if quick {
		if done, err := os.Stat(path + ".gz"); err == nil {
			return int(done.Size()), nil
		}

		return writeGzip(path, content, gzip.BestSpeed)
	}

	// Brotli goes last, so that it also marks the gzip as the best one.
	if _, err := writeGzip(path, content, gzip.BestCompression); err != nil {
		return 0, err
	}

	var compressed bytes.Buffer

	writer := brotli.NewWriterOptions(&compressed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: brotliWindow})

	return writeThrough(writer, &compressed, path+".br", content)
}

func writeGzip(path string, content []byte, level int) (size int, err error) {
	var compressed bytes.Buffer

	writer, err := gzip.NewWriterLevel(&compressed, level)
	if err != nil {
		return 0, err
	}

	return writeThrough(writer, &compressed, path+".gz", content)
}

// writeThrough passes content through a compressor, and saves what that leaves in compressed.
func writeThrough(compressor io.WriteCloser, compressed *bytes.Buffer, path string, content []byte) (size int, err error) {
	_, err = compressor.Write(content)
	if err = errors.Join(err, compressor.Close()); err != nil {
		return 0, err
	}

	return compressed.Len(), writeFile(path, compressed.Bytes())
}
