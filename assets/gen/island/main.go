// Command island writes assets/heightmap.png. Run it from the repository's root.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"

	"github.com/quasilyte/gmath"

	"farshore/assets"
)

const (
	outputPath = "assets/heightmap.png"
	mapPixels  = 641
	// heightStep drops detail finer than 3 cm, which nobody sees and PNG cannot compress.
	heightStep = 16 // grey levels
)

func main() {
	if err := write(); err != nil {
		fmt.Fprintln(os.Stderr, "island:", err)
		os.Exit(1)
	}
}

func write() error {
	var file bytes.Buffer

	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, paint()); err != nil {
		return err
	}

	return os.WriteFile(outputPath, file.Bytes(), 0o644)
}

func paint() *image.Gray16 {
	shape := newShape()
	picture := image.NewGray16(image.Rect(0, 0, mapPixels, mapPixels))

	for row := range mapPixels {
		for column := range mapPixels {
			at := gmath.Vec{X: float64(column - mapPixels/2), Y: float64(row - mapPixels/2)}.Mulf(assets.HeightmapSpacing)
			steps := math.Round(max(shape.height(at), 0) * assets.HeightmapUnits / heightStep)

			picture.SetGray16(column, row, color.Gray16{Y: uint16(steps) * heightStep})
		}
	}

	return picture
}
