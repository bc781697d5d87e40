// Package input turns what a player does into what the game understands.
//
// Devices and recordings produce [Event] values. [Bindings] say which virtual
// [Key] each physical control presses, touch gestures press the same keys, and
// a [Mapper] gathers the result for one step of the simulation.
//
// The package needs no display and knows nothing of the game's rules.
package input
