package hub

import (
	"context"
	"sync"

	"farshore/netplay/wire"
)

// maxBacklog is how many bytes may wait for one client, poses aside.
const maxBacklog = 512 << 10

// outbox is what waits to be written to one client. Adding to it never blocks,
// so a slow client holds up nobody: only the newest batch of poses is kept, and
// too much of anything else ends the stream.
type outbox struct {
	end    context.CancelCauseFunc
	filled chan struct{}

	mutex    sync.Mutex
	messages [][]byte
	backlog  int // bytes in messages
	poses    [][]byte
}

func newOutbox(end context.CancelCauseFunc) *outbox {
	return &outbox{end: end, filled: make(chan struct{}, 1)}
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

func (o *outbox) sendPoses(packets [][]byte) {
	o.mutex.Lock()
	defer o.mutex.Unlock()

	o.poses = packets
	o.announce()
}

func (o *outbox) announce() {
	select {
	case o.filled <- struct{}{}:
	default:
	}
}

// take empties the outbox. The poses come last, as the messages introduce their players.
func (o *outbox) take() [][]byte {
	o.mutex.Lock()
	defer o.mutex.Unlock()

	taken := o.poses
	if o.messages != nil {
		taken = append(o.messages, taken...)
	}

	o.messages, o.poses, o.backlog = nil, nil, 0

	return taken
}
