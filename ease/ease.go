// Package ease owns the one curve by which things start and stop gently.
package ease

// Smooth eases a share from 0 to 1 in and out.
func Smooth[Number float32 | float64](share Number) Number {
	return share * share * (3 - 2*share)
}

// Ramp rises smoothly from 0 to 1 as value goes from one end to the other, either way round.
func Ramp[Number float32 | float64](from, to, value Number) Number {
	return Smooth(min(max((value-from)/(to-from), 0), 1))
}
