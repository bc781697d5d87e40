package wire

// State is how a player is connected to the others.
type State uint8

// The states, from no connection to the best one.
const (
	Alone      State = iota // no hub was named, or it cannot be reached
	Connecting              // a first attempt to reach the hub, or to come back, is under way
	InRoom                  // in the room, with nobody else to see
	Relayed                 // at least one other is seen through the hub
	Direct                  // every other is seen over a direct link
)

// String returns the state in words fit for the HUD.
func (s State) String() string {
	return [...]string{"alone", "connecting", "in the room", "relayed", "direct"}[s]
}

// Identity is who the player is on a hub. Hub is set once the hub has proved itself, even if it
// then refuses them, and the rest once it has welcomed them.
type Identity struct {
	Hub    Key
	Player PlayerID
	// OneRoom is [Welcome.OneRoom].
	OneRoom bool
	// Known is [Welcome.Known], from when they first came.
	Known Persona

	// Returning is true if the player had a ghost in the room when they first came. Resume is then where it stood.
	Returning bool
	Resume    Pose
}

// Status is what the interface tells a player about the network.
// Its zero value describes a game with no network.
type Status struct {
	State  State
	Others int // players in view, not counting those still on the start screen

	// Redialling is true while a player who has lost the room is trying to get back into it.
	Redialling bool

	// Channel is true while poses travel to and from the hub on a data channel, and not on the stream.
	Channel bool

	// AskDirect is true while the player should be asked whether to link
	// directly with the others, which shows them this device's address.
	AskDirect bool

	// Reason is a sentence for the player on why the hub is out of reach or
	// refused them. It is empty when all is well.
	Reason string
}
