package world

import "math"

// Limit is how far the world reaches from the plaza, each way: 100,000 km. Within it, the
// squares of a grid as fine as 5 cm can be counted in the 32 bits of an int on a phone.
const Limit = 1e8 // metres

// WithinLimit reports whether a point is in the world. One that is not a number is not.
func WithinLimit(x, z float64) bool {
	return math.Abs(x) <= Limit && math.Abs(z) <= Limit
}
