package main

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"farshore/assets"
)

func TestCommittedHeightmapIsTheGenerators(t *testing.T) {
	decoded, err := png.Decode(bytes.NewReader(assets.Heightmap))
	if err != nil {
		t.Fatal(err)
	}

	want := paint()

	got, ok := decoded.(*image.Gray16)
	if !ok || got.Rect != want.Rect {
		t.Fatalf("the heightmap is a %T of %v; run make generate", decoded, decoded.Bounds())
	}

	if !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the heightmap is not what its generator paints; run make generate")
	}
}
