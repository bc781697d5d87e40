package render3d

import (
	"image"
	"math"
)

// Phantom makes an instance see-through as a whole. All of a scene's phantoms make one layer, in which
// only the nearest surface shows. The zero value leaves an instance as its materials have it.
type Phantom struct {
	// Opacity is above 0, and at most 1.
	Opacity float32
	// Pallor is how far its colours give way to a pale light of its own, from 0 to 1.
	Pallor float32
	// IsInWater has it fade on the far side of Waterline, which is a height relative to the camera.
	IsInWater bool
	Waterline float32
}

// PhantomList is the triangles of a picture's phantoms. Its batches are as those of a [DrawList].
type PhantomList struct {
	Depth, Surfaces []*Batch
	// After is how many of the picture's own surfaces are drawn before the layer:
	// all that are not translucent or additive, and what is translucent beyond the last phantom.
	After int
}

// Bounds returns a rectangle that holds every pixel of the phantoms. It may reach beyond the picture.
func (l *PhantomList) Bounds() image.Rectangle {
	var left, top, right, bottom float32 = math.MaxInt16, math.MaxInt16, 0, 0

	for _, batch := range l.Surfaces {
		for index := range batch.Vertices {
			vertex := &batch.Vertices[index]
			left, right = min(left, vertex.X), max(right, vertex.X)
			top, bottom = min(top, vertex.Y), max(bottom, vertex.Y)
		}
	}

	return image.Rectangle{Min: image.Pt(int(left), int(top)), Max: image.Pt(int(right)+1, int(bottom)+1)}
}

// phantomPools is a worker's share of the phantoms.
type phantomPools struct {
	depth, surfaces batchPool
	// furthest is the depth of the furthest of them.
	furthest float32
}

func (p *phantomPools) reset() {
	p.depth.reset()
	p.surfaces.reset()
	p.furthest = 0
}

// batchesFor returns where a phantom at a depth puts a surface, and that surface's depth.
func (p *phantomPools) batchesFor(material *Material, phantom Phantom, depth float32) (*Batch, *batchPool) {
	p.furthest = max(p.furthest, depth)

	return p.surfaces.sharedAs(material, phantom, 0), &p.depth
}

// collectPhantoms follows the sorting of the picture's own surfaces.
func (p *Pipeline) collectPhantoms() {
	list, furthest := &p.list.Phantoms, float32(0)
	*list = PhantomList{Depth: list.Depth[:0], Surfaces: list.Surfaces[:0]}

	for _, worker := range p.workers {
		list.Depth = worker.phantoms.depth.appendTo(list.Depth)
		list.Surfaces = worker.phantoms.surfaces.appendTo(list.Surfaces)
		furthest = max(furthest, worker.phantoms.furthest)
	}

	for _, batch := range p.list.Surfaces {
		if surface := batch.Material.Surface; surface > Translucent || surface == Translucent && -batch.turn < furthest {
			break
		}

		list.After++
	}
}
