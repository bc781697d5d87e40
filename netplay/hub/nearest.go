package hub

import "slices"

// nearest keeps the nearest few of all that it is offered, in order. Most offers cost one comparison.
type nearest[T any] struct {
	most int
	kept []ranked[T]
}

type ranked[T any] struct {
	item     T
	distance float64
}

func (n *nearest[T]) begin(most int) {
	clear(n.kept)
	n.most, n.kept = most, n.kept[:0]
}

func (n *nearest[T]) offer(item T, distance float64) {
	if len(n.kept) == n.most {
		if distance >= n.kept[n.most-1].distance {
			return
		}

		n.kept = n.kept[:n.most-1]
	}

	at, _ := slices.BinarySearchFunc(n.kept, distance, func(kept ranked[T], distance float64) int {
		if kept.distance <= distance {
			return -1
		}

		return 1
	})
	n.kept = slices.Insert(n.kept, at, ranked[T]{item, distance})
}
