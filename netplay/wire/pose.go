package wire

// Pose is where a player is and what their body is doing.
type Pose struct {
	X, Y, Z float64 // metres, at the feet; y is up
	Yaw     float64 // radians; 0 faces north (-z), growing to the left

	Speed         float64 // metres a second along the ground
	VerticalSpeed float64 // metres a second, upwards

	// MoveTime is the seconds since Move began. It starts again from 0 when
	// the same move does, which is how a one-shot animation is replayed.
	MoveTime float64

	Move  uint8 // the game's own number for idle, walk, down and so on
	Realm uint8 // 0 is the island's world
}

// Other is another player, as they should be drawn now.
type Other struct {
	ID PlayerID

	// Slot is below MaxOthers, and is this player's alone while they stay.
	// Whoever keeps state by slot starts it afresh when the slot's ID changes.
	Slot int

	Profile Profile
	Pose    Pose
}

// PlayerID names one player's visit to a room. It is never 0.
type PlayerID uint32

// MaxOthers is the size of the pool that remote players come from.
const MaxOthers = 99
