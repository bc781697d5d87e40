package hub

import (
	"context"
	"maps"
	"slices"
	"sync"

	"farshore/netplay/wire"
)

// maxBacklog is how many bytes may wait for one client, poses aside.
const maxBacklog = 512 << 10

// outbox is what waits to be written to one client. Adding to it never blocks,
// so a slow client holds up nobody: only each player's newest pose is kept, and
// too much of anything else ends the stream.
type outbox struct {
	end    context.CancelCauseFunc
	filled chan struct{}

	mutex    sync.Mutex
	messages [][]byte
	backlog  int // bytes in messages
	poses    map[wire.PlayerID]wire.StampedPose
}

func newOutbox(end context.CancelCauseFunc) *outbox {
	return &outbox{end: end, filled: make(chan struct{}, 1), poses: map[wire.PlayerID]wire.StampedPose{}}
}

// send queues a message that must arrive, in order. It does not keep it.
func (o *outbox) send(message wire.Message) {
	data, err := wire.Encode(message)
	if err != nil {
		o.end(err)

		return
	}

	o.mutex.Lock()
	defer o.mutex.Unlock()

	if o.backlog+len(data) > maxBacklog {
		o.end(refuseForNow("The connection to the hub is too slow."))

		return
	}

	o.messages = append(o.messages, data)
	o.backlog += len(data)
	o.announce()
}

func (o *outbox) sendPose(pose wire.StampedPose) {
	o.mutex.Lock()
	defer o.mutex.Unlock()

	o.poses[pose.Player] = pose
	o.announce()
}

func (o *outbox) dropPose(player wire.PlayerID) {
	o.mutex.Lock()
	defer o.mutex.Unlock()

	delete(o.poses, player)
}

func (o *outbox) announce() {
	select {
	case o.filled <- struct{}{}:
	default:
	}
}

// take empties the outbox. The messages are to be written before the poses,
// as they introduce the players.
func (o *outbox) take() (messages [][]byte, poses []wire.StampedPose) {
	o.mutex.Lock()
	defer o.mutex.Unlock()

	messages = o.messages
	poses = slices.AppendSeq(make([]wire.StampedPose, 0, len(o.poses)), maps.Values(o.poses))

	o.messages = nil
	o.backlog = 0
	clear(o.poses)

	return messages, poses
}
