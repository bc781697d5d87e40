package hub

import (
	"context"
	"time"

	"farshore/netplay/wire"
)

const (
	// A player's trace is stored this often while they play, so that a hub that is killed leaves
	// their ghost not far from them, and not much older than it should be.
	checkpointWhileMoving = 15 * time.Second
	checkpointAtRest      = 5 * time.Minute
)

// trace is the record of where a player last was in a room. It is their ghost while they are not there.
type trace struct {
	Player wire.PlayerID `json:"player,string"`
	Seen   int64         `json:"seen"` // milliseconds from 1970

	// Left is false if the player was still there when it was stored.
	Left bool `json:"left,omitempty"`
	// Erased is true if there is to be no ghost. The rest is then empty.
	Erased bool `json:"erased,omitempty"`

	Name      string `json:"name,omitempty"`
	Character string `json:"character,omitempty"`
	Note      string `json:"note,omitempty"`
	Source    string `json:"source,omitempty"` // see Hub.disguise

	Realm uint8   `json:"realm,omitempty"`
	X     float64 `json:"x,omitempty"`
	Y     float64 `json:"y,omitempty"`
	Z     float64 `json:"z,omitempty"`
	Yaw   float64 `json:"yaw,omitempty"`
}

func (t *trace) pose() wire.Pose {
	return wire.Pose{Realm: t.Realm, X: t.X, Y: t.Y, Z: t.Z, Yaw: t.Yaw}
}

func (t *trace) seen() time.Duration {
	return time.Duration(t.Seen) * time.Millisecond
}

func (r *room) traceOf(id wire.PlayerID) shelved[trace] {
	return shelved[trace]{r.hub.backbone, shelfGhosts, string(r.name) + "." + keyOf(id)}
}

// legacy is what a member will leave behind.
type legacy struct {
	farewell wire.Farewell
	// latest is the last trace made for this stream, or zero.
	latest trace
	// allowed and denied say whether their address has been charged for a ghost, or could not be.
	allowed, denied bool

	// persona is what their account holds, and remembered when this stream last wrote that.
	persona    wire.Persona
	remembered time.Duration
}

// checkpoint stores the member's trace on their first pose, and from time to time after that.
func (m *member) checkpoint() {
	age := m.room.hub.clock() - m.legacy.latest.seen()
	if age < checkpointWhileMoving {
		return
	}

	if stood := m.legacy.latest.pose(); age >= checkpointAtRest || stood.DistanceSquared(&m.player.latest.Pose) > 1 {
		m.connection.runQuietly(m.bequest(false))
	}
}

func (m *member) sayFarewell(farewell *wire.Farewell) {
	m.legacy.farewell = *farewell
	store := m.bequest(false)

	m.connection.run(func(ctx context.Context) error {
		if store != nil {
			if err := store(ctx); err != nil {
				return err
			}
		}

		m.connection.outbox.send(farewell)

		return nil
	})
}

// bequest returns the errand that stores the member's trace as it is now, or nil if there is nothing to store.
func (m *member) bequest(leaving bool) errand {
	id, pose := m.player.Player, &m.player.latest.Pose
	hasTrace := m.room.ghosts.traces[id] != nil || m.legacy.allowed
	wantsNone := m.legacy.farewell.NoGhost || m.expelled

	made := trace{Player: id, Seen: m.room.hub.clock().Milliseconds(), Left: leaving, Erased: wantsNone}

	if !wantsNone {
		// Someone who has not left the start screen keeps the ghost that they had.
		if m.player.poses == 0 || !hasTrace && !m.affordsGhost() {
			return nil
		}

		made.Name, made.Character = m.player.Profile.Name, m.player.Profile.Character
		made.Note, made.Source = m.legacy.farewell.Note, m.player.Source
		made.Realm, made.X, made.Y, made.Z, made.Yaw = pose.Realm, pose.X, pose.Y, pose.Z, pose.Yaw
	}

	m.legacy.latest = made

	if wantsNone && !hasTrace {
		return nil
	}

	return func(ctx context.Context) error { return m.room.traceOf(id).put(ctx, &made) }
}

// affordsGhost charges the member's address for a new ghost, once.
func (m *member) affordsGhost() bool {
	if hub := m.room.hub; !m.legacy.denied {
		m.legacy.allowed = hub.gate.spend(m.connection.from.source, newGhosts, 1)

		if m.legacy.denied = !m.legacy.allowed; m.legacy.denied {
			m.connection.notify("You will leave no ghost. " + newGhosts.refusal(&hub.limits))
		}
	}

	return m.legacy.allowed
}
