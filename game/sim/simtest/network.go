package simtest

import (
	"time"

	"farshore/netplay/wire"
)

// Network is a [sim.Network] that says what a test has put in it, and keeps what it is told.
type Network struct {
	Others   []wire.Other
	Haunting []wire.Ghost
	Listed   []wire.Listing
	News     []wire.Message
	State    wire.Status
	Self     wire.Identity
	Rules    wire.Standing
	Now      time.Duration

	Pose     wire.Pose
	Profile  wire.Profile
	Farewell wire.Farewell
	Direct   []bool
	Sent     []wire.Message
}

// Publish keeps the pose.
func (n *Network) Publish(pose wire.Pose) { n.Pose = pose }

// SetProfile keeps the profile.
func (n *Network) SetProfile(profile wire.Profile) { n.Profile = profile }

// SetFarewell keeps the farewell.
func (n *Network) SetFarewell(farewell wire.Farewell) { n.Farewell = farewell }

// AllowDirect keeps every answer.
func (n *Network) AllowDirect(allow bool) { n.Direct = append(n.Direct, allow) }

// Send keeps the message, unless the state is one with no hub.
func (n *Network) Send(message wire.Message) bool {
	if n.State.State < wire.InRoom {
		return false
	}

	n.Sent = append(n.Sent, message)

	return true
}

// AppendOthers appends Others.
func (n *Network) AppendOthers(others []wire.Other) []wire.Other { return append(others, n.Others...) }

// Ghosts returns Haunting.
func (n *Network) Ghosts() []wire.Ghost { return n.Haunting }

// Roster returns Listed.
func (n *Network) Roster() []wire.Listing { return n.Listed }

// Status returns State.
func (n *Network) Status() wire.Status { return n.State }

// Identity returns Self.
func (n *Network) Identity() wire.Identity { return n.Self }

// Standing returns Rules.
func (n *Network) Standing() wire.Standing { return n.Rules }

// Clock returns Now.
func (n *Network) Clock() time.Duration { return n.Now }

// NextNews takes the first of News.
func (n *Network) NextNews() (next wire.Message) {
	if len(n.News) > 0 {
		next, n.News = n.News[0], n.News[1:]
	}

	return next
}
