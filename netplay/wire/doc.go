// Package wire owns what players and hubs say to each other: the plain types
// that the game shares with the network, their binary form, and invitations.
// It opens no connection, so the simulation can import it.
//
// docs/protocol.md gives every message byte by byte.
package wire
