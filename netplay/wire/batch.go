package wire

import "time"

// maxBatchLength is more poses than a packet can hold.
const maxBatchLength = 128

// Seat is a short name for a player, between one hub and one client; see [Member].
type Seat uint8

// SeatedPose is a pose in a batch.
type SeatedPose struct {
	Seat  Seat
	Clock time.Duration // when it held, on the room's clock
	Pose  Pose
}

// Batch is a tick's poses from the hub. It depends on no earlier batch, since any may be lost.
type Batch struct {
	// Clock and Origin are what the poses' times and places are counted from. Every pose is in the origin's realm.
	Clock  time.Duration
	Origin Spot
	List   []SeatedPose
}

func (*Batch) kind() kind { return kindBatch }

func (m *Batch) code(c *coder) {
	c.clock(&m.Clock)
	m.Origin.code(c)
	sized(c, &m.List, maxBatchLength)

	now := m.Clock.Milliseconds()

	for i := range m.List {
		seated := &m.List[i]

		c.byte((*uint8)(&seated.Seat))
		age := c.integer(now-seated.Clock.Milliseconds(), now-maxClock, now)
		store(c, &seated.Clock, time.Duration(now-age)*time.Millisecond)
		store(c, &seated.Pose.Realm, m.Origin.Realm)
		seated.Pose.codeFrom(c, &m.Origin)
	}
}

// Packets encodes the batch as messages within MaxPacketSize: one, unless its numbers are unusually large.
func (m *Batch) Packets() ([][]byte, error) {
	data, err := encode(m, MaxPacketSize)
	if err != nil || len(data) <= MaxPacketSize {
		return [][]byte{data}, err
	}

	var packets [][]byte

	for _, half := range [][]SeatedPose{m.List[:len(m.List)/2], m.List[len(m.List)/2:]} {
		more, err := (&Batch{Clock: m.Clock, Origin: m.Origin, List: half}).Packets()
		if err != nil {
			return nil, err
		}

		packets = append(packets, more...)
	}

	return packets, nil
}
