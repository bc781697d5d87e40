package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"

	"github.com/spf13/pflag"
)

// results is where a command's report and picture go.
type results struct {
	asJSON      bool
	picturePath string
}

func (r *results) addFlags(flags *pflag.FlagSet, picture string) {
	flags.BoolVar(&r.asJSON, "json", false, "print one JSON value")
	flags.StringVar(&r.picturePath, "png", "", "save "+picture+" as `FILE`")
}

func (r *results) print(output io.Writer, report fmt.Stringer) error {
	if r.asJSON {
		return json.NewEncoder(output).Encode(report)
	}

	_, err := fmt.Fprintln(output, report)

	return err
}

func (r *results) savePicture(picture image.Image) error {
	var file bytes.Buffer

	if err := png.Encode(&file, picture); err != nil {
		return err
	}

	return os.WriteFile(r.picturePath, file.Bytes(), 0o644)
}
