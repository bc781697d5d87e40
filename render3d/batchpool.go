package render3d

// batchVertices is where a batch counts as full. Ebitengine passes over a batch
// three times on its way to the GPU, which is quickest while that fits in the
// processor's cache, and then merges neighbours into one draw call anyway.
const batchVertices = 4096

// batchPool lends batches for one frame. A material gets the batches that it had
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

// shared returns a batch with room for an instance, by its number in the scene.
// A material's batches are all drawn in the turn of its first instance. In a
// pool of depth or shadow batches, material is nil.
func (p *batchPool) shared(material *Material, number int) *Batch {
	return p.sharedAs(material, Phantom{}, number)
}

// sharedAs is shared for a phantom, which shares only with its like.
func (p *batchPool) sharedAs(material *Material, phantom Phantom, number int) *Batch {
	turn := float32(number)

	for _, batch := range p.batches {
		if batch.Material != material || len(batch.Indices) == 0 || batch.Phantom != phantom {
			continue
		}

		if len(batch.Vertices) < batchVertices {
			return batch
		}

		turn = batch.turn
	}

	batch := p.fresh(material, turn)
	batch.Phantom = phantom

	return batch
}

// fresh returns an empty batch, which is drawn in the given turn.
func (p *batchPool) fresh(material *Material, turn float32) *Batch {
	batch := p.findEmpty(material)
	if batch == nil {
		batch = p.findEmpty(nil)
	}

	if batch == nil {
		batch = &Batch{}
		p.batches = append(p.batches, batch)
	}

	batch.Material, batch.turn = material, turn

	return batch
}

func (p *batchPool) findEmpty(material *Material) *Batch {
	for _, batch := range p.batches {
		if batch.Material == material && len(batch.Indices) == 0 {
			return batch
		}
	}

	return nil
}

// appendTo appends the batches that hold any triangles.
func (p *batchPool) appendTo(batches []*Batch) []*Batch {
	for _, batch := range p.batches {
		if len(batch.Indices) > 0 {
			batches = append(batches, batch)
		}
	}

	return batches
}
