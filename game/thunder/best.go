package thunder

import "farshore/game/save"

// record is the mode's saved section.
type record struct {
	BestSeconds float64 `json:"bestSeconds"`
}

func recordSection() save.Section[record] {
	return save.Section[record]{Name: "thunder", Version: 1, Merge: func(stored, saved record) record {
		return record{BestSeconds: max(stored.BestSeconds, saved.BestSeconds)}
	}}
}

// best is the personal best.
type best struct {
	store          *save.Store
	seconds, saved float64

	// counts is true if this run may set the record, and beaten once it has.
	counts, beaten bool
}

func loadBest(store *save.Store) best {
	seconds := max(0, recordSection().Load(store).BestSeconds)

	return best{store: store, seconds: seconds, saved: seconds}
}

func (b *best) begin(counts bool) {
	b.counts, b.beaten = counts, false
}

// reach notes that the run has lasted so many seconds.
func (b *best) reach(seconds float64) {
	if b.counts && seconds > b.seconds {
		b.seconds, b.beaten = seconds, true
	}
}

// keep saves the best if it has risen.
func (b *best) keep() {
	if b.seconds > b.saved {
		b.saved = b.seconds
		recordSection().Save(b.store, record{BestSeconds: b.seconds})
	}
}
