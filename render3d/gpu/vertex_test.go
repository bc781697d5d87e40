//go:build display

package gpu_test

import (
	"testing"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/render3d"
)

func TestVertexHasEbitenginesLayout(t *testing.T) {
	ours := render3d.Vertex{X: 1, Y: 2, U: 3, V: 4, R: 5, G: 6, B: 7, A: 8, InverseDepth: 9, Sun: 10, Up: 11, Eye: 12}
	want := ebiten.Vertex{
		DstX: 1, DstY: 2, SrcX: 3, SrcY: 4, ColorR: 5, ColorG: 6, ColorB: 7, ColorA: 8,
		Custom0: 9, Custom1: 10, Custom2: 11, Custom3: 12,
	}

	if unsafe.Sizeof(ours) != unsafe.Sizeof(want) {
		t.Fatalf("a vertex takes %d bytes, and Ebitengine's %d", unsafe.Sizeof(ours), unsafe.Sizeof(want))
	}

	if got := *(*ebiten.Vertex)(unsafe.Pointer(&ours)); got != want {
		t.Errorf("Ebitengine reads %+v", got)
	}
}
