package render3d

import (
	"cmp"
	"math"
	"slices"
)

// What a collapse costs beyond its change of shape, as a share of the edge's length.
const (
	skinPenalty  = 0.25 // between points that follow wholly different joints
	colorPenalty = 0.1  // between black and white
)

// typicalSpan is the width, in deviations, of a part that may move by one deviation.
const typicalSpan = 3.65

// steadiestTurn is the cosine of the most that a collapse may turn a face.
const steadiestTurn = 0.2

// sortedTogether is how many collapses can be sorted between two pauses.
const sortedTogether = 4096

// collapseWithin makes every collapse that strays no further than deviation.
func (r *reducer) collapseWithin(deviation float64) {
	var cheap []uint32

	for {
		cheap = r.appendCheap(cheap[:0], deviation*deviation)
		if len(cheap) == 0 {
			return
		}

		// All are within the deviation, so their order matters only among neighbours.
		for batch := range slices.Chunk(cheap, sortedTogether) {
			r.collapseCheapestFirst(batch)
		}
	}
}

func (r *reducer) collapseCheapestFirst(points []uint32) {
	slices.SortFunc(points, func(a, b uint32) int {
		return cmp.Or(cmp.Compare(r.points[a].cost, r.points[b].cost), cmp.Compare(a, b))
	})

	for count, index := range points {
		pauseSometimes(count, r.pause)

		if !r.points[index].stale {
			r.collapse(index, r.points[index].target)
		}
	}
}

func (r *reducer) appendCheap(cheap []uint32, limit float64) []uint32 {
	r.sweep(func(index uint32, point *reducerPoint) {
		if point.stale {
			r.chooseTarget(index)
		}

		if point.cost <= limit {
			cheap = append(cheap, index)
		}
	})

	return cheap
}

// thinWithin makes one round of collapses within deviation, each as soon as it is found. That
// spares costing the neighbours that a collapse makes stale, which is most of the work of collapseWithin.
func (r *reducer) thinWithin(deviation float64) {
	r.sweep(func(_ uint32, point *reducerPoint) {
		point.due, point.stale = point.stale, false
	})

	r.sweep(func(index uint32, point *reducerPoint) {
		if point.stale {
			return
		}

		if point.due {
			r.chooseTarget(index)
		}

		if point.cost <= deviation*deviation {
			r.collapse(index, point.target)
		}
	})
}

// sweep visits the points that still have faces, and forgets the others.
func (r *reducer) sweep(visit func(index uint32, point *reducerPoint)) {
	live := r.live[:0]

	for count, index := range r.live {
		pauseSometimes(count, r.pause)

		if point := r.points[index]; len(point.faces) > 0 {
			live = append(live, index)
			visit(index, point)
		}
	}

	r.live = live
}

// candidate is a neighbour onto which a point could collapse.
type candidate struct {
	target uint32
	cost   float64
}

// chooseTarget finds the neighbour onto which a point collapses most cheaply.
func (r *reducer) chooseTarget(index uint32) {
	point := r.points[index]
	point.cost = math.Inf(1)
	point.stale = false

	r.listCandidates(index)
	slices.SortFunc(r.candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })

	for _, next := range r.candidates {
		if !r.foldsOver(index, next.target) {
			point.target, point.cost = next.target, next.cost

			return
		}
	}
}

func (r *reducer) listCandidates(index uint32) {
	r.candidates = r.candidates[:0]

	for _, faceIndex := range r.points[index].faces {
		f := &r.faces[faceIndex]
		side := f.sideOf(index)

		for step := 1; step <= 2; step++ {
			otherSide := (side + step) % 3
			target := f.points[otherSide]

			if !slices.ContainsFunc(r.candidates, func(known candidate) bool { return known.target == target }) {
				r.candidates = append(r.candidates, candidate{target: target, cost: r.cost(f, side, otherSide)})
			}
		}
	}
}

// cost returns the squared deviation of moving one corner of a face onto
// another. What the eye sees is how far the surface moves times how wide the
// moving part is, so small details go long before a large outline bends.
func (r *reducer) cost(f *face, fromSide, toSide int) float64 {
	from, to := r.points[f.points[fromSide]], r.points[f.points[toSide]]
	recolouring := r.paints[f.paints[fromSide]].color.Sub(r.paints[f.paints[toSide]].color).Len()
	penalty := skinPenalty*from.influence.distance(&to.influence) + colorPenalty*float64(recolouring)
	smear := penalty * penalty * from.at.Sub(to.at).LenSqr() * from.quadric.weight

	// Only the error that the collapse adds counts: what the two have already is paid for.
	merged := from.quadric
	merged.add(&to.quadric)
	added := max(0, merged.least(to.at)-from.error-to.error)

	return math.Sqrt(added+smear) / typicalSpan
}

// distance returns the share of weight that two influences do not have in common.
func (i *Influence) distance(other *Influence) float64 {
	if *i == *other {
		return 0
	}

	var common float32

	for slot, joint := range i.Joints {
		if otherSlot := slices.Index(other.Joints[:], joint); otherSlot >= 0 {
			common += min(i.Weights[slot], other.Weights[otherSlot])
		}
	}

	return float64(1 - common)
}

// foldsOver reports whether a collapse would turn a face too far.
func (r *reducer) foldsOver(from, to uint32) bool {
	for _, index := range r.points[from].faces {
		f := &r.faces[index]
		if f.sideOf(to) >= 0 {
			continue
		}

		moved := f.points
		moved[f.sideOf(from)] = to
		before, after := r.areaVector(f.points), r.areaVector(moved)

		if before.Dot(after) < steadiestTurn*before.Len()*after.Len() {
			return true
		}
	}

	return false
}

// collapse moves one point onto another. The faces between them go.
func (r *reducer) collapse(from, to uint32) {
	faces := r.points[from].faces
	r.points[from].faces = nil

	kept := r.points[to]
	kept.quadric.add(&r.points[from].quadric)
	kept.error = kept.quadric.least(kept.at)

	for _, index := range kept.faces {
		r.markStale(&r.faces[index])
	}

	for _, index := range faces {
		f := &r.faces[index]
		f.gone = f.sideOf(to) >= 0
		r.markStale(f)
	}

	for _, index := range faces {
		if f := &r.faces[index]; f.gone {
			r.unlink(index)
		} else {
			r.moveCorner(f, from, to, faces)
			r.points[to].faces = append(r.points[to].faces, index)
		}
	}
}

func (r *reducer) markStale(f *face) {
	for _, index := range f.points {
		r.points[index].stale = true
	}
}

// moveCorner moves a face's corner along an edge. It takes its new look from a
// vanishing face on its own side of any seam, and without one keeps its old look.
func (r *reducer) moveCorner(f *face, from, to uint32, around []uint32) {
	side := f.sideOf(from)
	oldPaint, oldNormal := f.paints[side], f.normals[side]
	f.points[side] = to

	for _, index := range around {
		vanishing := &r.faces[index]
		if !vanishing.gone {
			continue
		}

		fromSide, toSide := vanishing.sideOf(from), vanishing.sideOf(to)

		if vanishing.paints[fromSide] == oldPaint {
			f.paints[side] = vanishing.paints[toSide]
		}

		if vanishing.normals[fromSide] == oldNormal {
			f.normals[side] = vanishing.normals[toSide]
		}
	}
}

func (r *reducer) unlink(faceIndex uint32) {
	r.facesLeft--

	for _, index := range r.faces[faceIndex].points {
		point := r.points[index]
		point.faces = slices.DeleteFunc(point.faces, func(other uint32) bool { return other == faceIndex })
	}
}
