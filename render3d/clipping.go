package render3d

// polygon is a triangle on its way through the guards, each of which can add a corner.
type polygon struct {
	corners [3 + clipPlanes]clipCorner
	count   int
}

// clipCorner is a corner before the division by depth, where edges are still straight.
type clipCorner struct {
	x, y, depth float32
	// shares says how much of each of the triangle's own corners it is made of, times that corner's depth.
	shares [3]float32
}

// emitClipped appends what lies inside the guards of the triangles that cross
// them, to each batch. The corners are lit if the first batch has a material.
func (w *worker) emitClipped(level *level, image *projection, batches ...*Batch) {
	var shape polygon

	for _, index := range w.crossing {
		triangle := &level.trianglePoints[index]
		shape.set(triangle, w.points)

		beyond := w.outside[triangle[0]] | w.outside[triangle[1]] | w.outside[triangle[2]]

		for guard := range image.guards {
			if beyond&(1<<guard) != 0 {
				shape.clip(&image.guards[guard])
			}
		}

		if shape.count >= 3 && shape.facesCamera() {
			w.emitPolygon(&shape, level, &level.triangleCorners[index], batches)
		}
	}
}

func (w *worker) emitPolygon(shape *polygon, level *level, corners *triangle, batches []*Batch) {
	var (
		sources  [3]Vertex
		vertices [len(shape.corners)]Vertex
	)

	if batches[0].Material != nil {
		w.shade(sources[:], level, corners[:], w.points)
	}

	for index := range shape.count {
		vertices[index] = shape.corners[index].vertex(&sources)
	}

	for _, batch := range batches {
		first := uint32(len(batch.Vertices))
		batch.Vertices = append(batch.Vertices, vertices[:shape.count]...)

		for fan := uint32(2); fan < uint32(shape.count); fan++ {
			batch.Indices = append(batch.Indices, first, first+fan-1, first+fan)
		}
	}
}

func (p *polygon) set(triangle *triangle, points []screenPoint) {
	p.count = len(triangle)

	for side, index := range triangle {
		point := &points[index]
		depth := 1 / point.inverseDepth

		p.corners[side] = clipCorner{x: point.x * depth, y: point.y * depth, depth: depth}
		p.corners[side].shares[side] = depth
	}
}

// clip cuts off what is outside a guard, as Sutherland and Hodgman do.
func (p *polygon) clip(guard *plane) {
	before := *p
	p.count = 0

	for index := range before.count {
		from, to := &before.corners[index], &before.corners[(index+1)%before.count]
		fromDistance := guard.distance(from.x, from.y, from.depth)
		toDistance := guard.distance(to.x, to.y, to.depth)

		// Cutting from the inside outward gives both triangles of an edge the very same point.
		switch {
		case fromDistance >= 0 && toDistance >= 0:
			p.add(*from)
		case fromDistance >= 0:
			p.add(*from)
			p.add(from.toward(to, fromDistance/(fromDistance-toDistance)))
		case toDistance >= 0:
			p.add(to.toward(from, toDistance/(toDistance-fromDistance)))
		}
	}
}

// add appends a corner. Only rounding in a sliver could offer too many, and those are dropped.
func (p *polygon) add(corner clipCorner) {
	if p.count < len(p.corners) {
		p.corners[p.count] = corner
		p.count++
	}
}

func (p *polygon) facesCamera() bool {
	var twiceArea float32

	for index := range p.count {
		from, to := &p.corners[index], &p.corners[(index+1)%p.count]
		twiceArea += (from.x*to.y - to.x*from.y) / (from.depth * to.depth)
	}

	return twiceArea < 0
}

func (c *clipCorner) toward(other *clipCorner, fraction float32) clipCorner {
	return clipCorner{
		x:      c.x + (other.x-c.x)*fraction,
		y:      c.y + (other.y-c.y)*fraction,
		depth:  c.depth + (other.depth-c.depth)*fraction,
		shares: Mix(c.shares, other.shares, fraction),
	}
}

// vertex mixes the triangle's own vertices, with their depths traded for its own.
func (c *clipCorner) vertex(sources *[3]Vertex) Vertex {
	inverseDepth := 1 / c.depth
	result := Vertex{X: c.x * inverseDepth, Y: c.y * inverseDepth, InverseDepth: inverseDepth}

	for side := range sources {
		source, share := &sources[side], c.shares[side]*inverseDepth

		result.U += source.U * share
		result.V += source.V * share
		result.R += source.R * share
		result.G += source.G * share
		result.B += source.B * share
		result.A += source.A * share
		result.Sun += source.Sun * share
		result.Up += source.Up * share
		result.Eye += source.Eye * share
	}

	return result
}
