package render3d

import (
	"cmp"
	"slices"
	"sync"
)

// Pipeline turns scenes into draw lists. It allocates only while its buffers grow.
// It is not safe for concurrent use.
type Pipeline struct {
	workers []*worker
	jobs    []func() // one for each worker after the first, made once so that starting it allocates nothing
	running sync.WaitGroup

	frame frame
	list  DrawList
}

// frame is what all workers read while they draw one scene.
type frame struct {
	scene   *Scene
	picture projection
	shadows []projection
}

// NewPipeline returns a pipeline that works on so many threads, the caller's among them.
func NewPipeline(threads int) *Pipeline {
	pipeline := &Pipeline{}

	for index := range threads {
		pipeline.workers = append(pipeline.workers, &worker{frame: &pipeline.frame})

		if index > 0 {
			pipeline.jobs = append(pipeline.jobs, func() {
				pipeline.work(index)
				pipeline.running.Done()
			})
		}
	}

	return pipeline
}

// Run returns the scene's draw list, which is valid until the next call.
func (p *Pipeline) Run(scene *Scene) *DrawList {
	p.frame.set(scene)
	p.running.Add(len(p.jobs))

	for _, job := range p.jobs {
		go job()
	}

	p.work(0)
	p.running.Wait()
	p.collect()
	p.collectPhantoms()

	return &p.list
}

func (f *frame) set(scene *Scene) {
	f.scene = scene
	f.picture = scene.Camera.projection()
	f.shadows = f.shadows[:0]

	if scene.Light.ShadowTexels > 0 {
		for square := range ShadowSquares {
			f.shadows = append(f.shadows, scene.Light.shadowProjection(square))
		}
	}
}

// work draws one worker's share. Instances are dealt out like cards, which
// spreads the load and keeps the order of triangles the same from frame to frame.
func (p *Pipeline) work(index int) {
	worker := p.workers[index]
	worker.reset()

	instances := p.frame.scene.Instances
	for next := index; next < len(instances); next += len(p.workers) {
		worker.draw(&instances[next], next)
	}
}

func (p *Pipeline) collect() {
	list := &p.list
	list.reset()

	for _, worker := range p.workers {
		for square := range worker.shadows {
			list.Shadows[square] = worker.shadows[square].appendTo(list.Shadows[square])
		}

		list.Depth = worker.depth.appendTo(list.Depth)
		list.Surfaces = worker.surfaces.appendTo(list.Surfaces)
	}

	slices.SortStableFunc(list.Surfaces, func(a, b *Batch) int {
		return cmp.Or(cmp.Compare(a.Material.Surface, b.Material.Surface), cmp.Compare(a.turn, b.turn))
	})
}
