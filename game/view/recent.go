package view

// mostRecent is how many of one kind of passing thing are kept.
const mostRecent = 16

// recent keeps the latest things of a kind. Once it is full, the newest replaces the oldest.
type recent[Thing any] struct {
	things [mostRecent]Thing
	count  int
}

func (r *recent[Thing]) add(next Thing) {
	r.things[r.count%mostRecent] = next
	r.count++
}

// all returns them in no order.
func (r *recent[Thing]) all() []Thing {
	return r.things[:min(r.count, mostRecent)]
}
