package world

import "math/rand/v2"

// Dice makes the choices for one square of a grid. Its arithmetic is on
// integers, so a square gets the same rolls on every processor.
type Dice struct {
	source rand.PCG
}

// NewDice returns the dice of a square that is the same in every world.
func NewDice(column, row int) Dice {
	return newSeededDice(0, column, row)
}

func newSeededDice(seed uint64, column, row int) Dice {
	const spread = 0x9e3779b97f4a7c15 // odd, so that neighbours start far apart

	var dice Dice

	dice.source.Seed((uint64(column)+seed*spread)*spread, uint64(row)*spread)

	return dice
}

// Roll returns a whole number from 0 to sides - 1.
func (d *Dice) Roll(sides int) int {
	return int(d.source.Uint64() % uint64(sides))
}

// Between returns a number from low up to high.
func (d *Dice) Between(low, high float64) float64 {
	const steps = 1 << 16

	return low + (high-low)*float64(d.Roll(steps))/steps
}
