package render3d

// batchPool lends batches for one frame. A material gets the batch that it had
// before, whose buffers are already the right size.
type batchPool struct {
	batches []*Batch
}

func (p *batchPool) reset() {
	for _, batch := range p.batches {
		if len(batch.Indices) == 0 {
			batch.Material = nil
		}

		batch.reset()
	}
}

// batchFor returns where an object at some depth puts its triangles. Objects
// share a batch, unless they are translucent and so have to be sorted.
func (p *batchPool) batchFor(material *Material, depth float32) *Batch {
	shared := material.Surface != Translucent
	if shared {
		depth = 0
	}

	var spare *Batch

	for _, batch := range p.batches {
		if batch.Material == material && (shared || len(batch.Indices) == 0) {
			batch.depth = depth

			return batch
		}

		if batch.Material == nil && spare == nil {
			spare = batch
		}
	}

	if spare == nil {
		spare = &Batch{}
		p.batches = append(p.batches, spare)
	}

	spare.Material = material
	spare.depth = depth

	return spare
}
