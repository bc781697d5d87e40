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

// batchFor returns where an instance, with its number in the scene and its
// depth, puts its triangles. Instances share a batch, which is drawn in the turn
// of the first of them, unless they are translucent and so have to be sorted.
func (p *batchPool) batchFor(material *Material, number int, depth float32) *Batch {
	shared := material.Surface != Translucent

	turn := -depth
	if shared {
		turn = float32(number)
	}

	var spare *Batch

	for _, batch := range p.batches {
		if batch.Material == material && (shared || len(batch.Indices) == 0) {
			if len(batch.Indices) == 0 {
				batch.turn = turn
			}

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
	spare.turn = turn

	return spare
}
