package world

import "math"

const (
	// flashTurn is the seconds of a storm that hold one flash.
	flashTurn = 6.0
	// FlashSeconds is how long a flash takes to fade.
	FlashSeconds = 0.7
	// flashRest is the least time between two flashes. It keeps them far under three a second.
	flashRest = 2.0 // seconds
)

// Flash is one stroke of far lightning. It is in the same part of the sky for everyone.
type Flash struct {
	// Number tells it from the others, and gives it its shape.
	Number int
	// Age is the seconds since it struck. It is negative before then.
	Age float64
	// Yaw and Distance, in metres, lead to it from the player.
	Yaw, Distance float64
}

// FlashAt returns the flash whose turn it is at a time of a world's clock, should there be a storm.
func FlashAt(seed uint64, seconds float64) Flash {
	number := int(math.Floor(seconds / flashTurn))
	dice := newSeededDice(seed, number, math.MaxInt32)

	return Flash{
		Number:   number,
		Age:      seconds - float64(number)*flashTurn - dice.Between(0, flashTurn-flashRest),
		Yaw:      dice.Between(-math.Pi, math.Pi),
		Distance: dice.Between(420, 1100),
	}
}

// Brightness rises at once to 1 as the flash strikes, and only falls after that.
func (f *Flash) Brightness() float64 {
	if f.Age < 0 || f.Age > FlashSeconds {
		return 0
	}

	left := 1 - f.Age/FlashSeconds

	return left * left
}
