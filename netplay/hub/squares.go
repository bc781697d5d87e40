package hub

import (
	"fmt"
	"slices"

	"farshore/area"
	"farshore/netplay/wire"
)

// cell names an area of a realm.
type cell struct {
	realm uint8
	area  area.Area
}

func cellOf(pose *wire.Pose) cell {
	return cell{realm: pose.Realm, area: area.At(pose.X, pose.Z)}
}

// square is an area that someone on this hub hears.
type square struct {
	stop func() // ends the subscription

	listeners int
	players   []*player
	// unpublished are this tick's poses of this hub's players.
	unpublished []wire.StampedPose
}

func (r *room) subjectOf(where cell) string {
	return fmt.Sprintf("area.%s.%d.%d.%d", r.name, where.realm, where.area.X, where.area.Z)
}

// lookFrom moves a member's nine areas after them.
func (r *room) lookFrom(listener *member, pose *wire.Pose) {
	sight := &listener.sight
	sight.eye = *pose

	if !sight.held.Follow(pose.X, pose.Z) && sight.cells != nil && sight.cells[0].realm == pose.Realm {
		return
	}

	before := sight.cells
	sight.cells = nil

	for _, held := range sight.held.Areas() {
		sight.cells = append(sight.cells, cell{realm: pose.Realm, area: held})
	}

	// Those that stay are heard twice for a moment, and so without a break.
	r.startHearing(sight.cells)
	r.stopHearing(before)
}

func (r *room) startHearing(cells []cell) {
	for _, heard := range cells {
		if r.squares[heard] == nil {
			opened := &square{}
			opened.stop = r.subscribe(r.subjectOf(heard), func(data []byte) { r.hearSquare(heard, data) })
			r.squares[heard] = opened
		}

		r.squares[heard].listeners++
	}
}

func (r *room) stopHearing(cells []cell) {
	for _, heard := range cells {
		left := r.squares[heard]
		if left.listeners--; left.listeners > 0 {
			continue
		}

		for _, unseen := range left.players {
			unseen.square = nil
		}

		left.stop()
		delete(r.squares, heard)
	}
}

// hearSquare takes what another hub has published in an area.
func (r *room) hearSquare(heard cell, data []byte) {
	message, err := wire.Decode(data)
	if err != nil {
		r.hub.log.Warn("an unreadable message from another hub", "error", err)
	}

	switch message := message.(type) {
	case *wire.Chat:
		r.sendAround(heard, message)
	case *wire.Poses:
		for index := range message.List {
			stamped := &message.List[index]

			// A pose that crosses a border comes on both subjects.
			if mover := r.players[stamped.Player]; mover != nil && r.members[stamped.Player] == nil && mover.latest != *stamped {
				r.place(mover, stamped)
			}
		}
	}
}

// spread places one of this hub's players, and queues their pose for the other hubs. On
// crossing a border, those who hear only the area behind are told too, and so lose sight of them.
func (r *room) spread(mover *player, stamped *wire.StampedPose) {
	if behind, ahead := cellOf(&mover.latest.Pose), cellOf(&stamped.Pose); mover.poses > 0 && behind != ahead {
		r.publishPosesIn(behind)
		r.publishIn(behind, &wire.Poses{List: []wire.StampedPose{*stamped}})
	}

	r.place(mover, stamped)
	mover.square.unpublished = append(mover.square.unpublished, *stamped)
}

func (r *room) place(mover *player, stamped *wire.StampedPose) {
	mover.previous, mover.latest = mover.latest, *stamped
	mover.poses++

	r.file(mover, r.squares[cellOf(&stamped.Pose)])
}

// file moves a player to a square, or with nil to none.
func (r *room) file(mover *player, to *square) {
	if from := mover.square; from != to {
		if from != nil {
			from.players = slices.DeleteFunc(from.players, func(there *player) bool { return there == mover })
		}

		if to != nil {
			to.players = append(to.players, mover)
		}

		mover.square = to
	}
}

func (r *room) publishPoses() {
	for where := range r.squares {
		r.publishPosesIn(where)
	}
}

func (r *room) publishPosesIn(where cell) {
	if heard := r.squares[where]; heard != nil {
		for poses := range slices.Chunk(heard.unpublished, wire.MaxPosesPerMessage) {
			r.publishIn(where, &wire.Poses{List: poses})
		}

		heard.unpublished = heard.unpublished[:0]
	}
}

func (r *room) publishIn(where cell, message wire.Message) {
	if data, err := wire.Encode(message); err == nil {
		r.hub.backbone.Publish(r.subjectOf(where), data)
	}
}

// sendAround sends words to the members who hear an area.
func (r *room) sendAround(where cell, chat *wire.Chat) {
	for _, listener := range r.members {
		if slices.Contains(listener.sight.cells, where) {
			listener.overhear(chat)
		}
	}
}
