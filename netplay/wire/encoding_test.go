package wire_test

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"farshore/netplay/wire"
)

// examples pairs each message with its bytes, worked out from docs/protocol.md.
func examples() map[string]wire.Message {
	const player = "0900000000000000"

	ada := wire.Profile{Name: "Ada", Character: "02"}
	pose := wire.Pose{X: 1, Y: 0.002, Z: -0.001, Yaw: 0.5, Speed: 0.07, VerticalSpeed: -0.01, Move: 3, Emote: 2, MoveTime: 0.004, Tally: 0.5, Realm: 1}
	spot := wire.Spot{Realm: 1, X: 1}

	const (
		profile   = "06416461 043032"
		afterX    = "04 01 8010 0e 01 03 02 08 0a"
		wholePose = "01 d00f" + afterX
	)

	return map[string]wire.Message{
		"01 01 0261 07" + zeros(15): &wire.Knock{Address: "a", Nonce: wire.Nonce{7}},
		"02 01 064e6f2e":            &wire.Refusal{Final: true, Reason: "No."},
		"03 01" + zeros(31) + "02" + zeros(15) + "03" + zeros(63): &wire.Challenge{
			Hub: wire.Key{1}, Nonce: wire.Nonce{2}, Signature: wire.Signature{3},
		},
		"04 01" + zeros(31) + "02" + zeros(63) + "01 07" + zeros(15) + profile + "0261 01 01 00 05" + zeros(15): &wire.Hello{
			Key: wire.Key{1}, Signature: wire.Signature{2}, Room: wire.Room{Kind: wire.Named, ID: [16]byte{7}},
			Profile: ada, Farewell: wire.Farewell{Note: "a", NoGhost: true}, Direct: true, Owner: wire.Secret{5},
		},
		"05 0201000000000000 04 05 d00f a07e 0261 00" + profile + "0262 01" + wholePose: &wire.Welcome{
			World: wire.World{Seed: 0x0102, Generator: 2, Dawn: -3 * time.Millisecond}, Clock: time.Second,
			UDPPort: 8080, FriendsURL: "a", Known: wire.Persona{Profile: ada, Note: "b"}, Returning: true, Resume: pose,
		},
		"06 06":                               &wire.Heartbeat{Clock: 3 * time.Millisecond},
		"07" + player + "04" + profile + "00": &wire.Member{Player: 9, Seat: 4, Profile: ada},
		"08" + player + "01":                  &wire.Left{Player: 9, Expelled: true},
		"09 02" + player + "d00f" + wholePose: &wire.Poses{List: []wire.StampedPose{{Player: 9, Clock: time.Second, Pose: pose}}},
		"0a d00f 01020000 02 04 06 00" + afterX: &wire.Batch{
			Clock: time.Second, Origin: spot, List: []wire.SeatedPose{{Seat: 4, Clock: 997 * time.Millisecond, Pose: pose}},
		},
		"0b" + player + "01":             &wire.Relay{Player: 9, Wanted: true},
		"0c" + player + "04 01 06763d30": &wire.Signal{Peer: 9, Attempt: 4, Step: wire.Answer, Text: "v=0"},
		"0d 02" + player + "0261 01020000 01 02" + player: &wire.Roster{
			Listed: []wire.Listing{{Player: 9, Name: "a", Spot: spot, Moderator: true}}, Gone: []wire.PlayerID{9},
		},
		"0e" + player + profile + wholePose + "d00f 0261": &wire.Ghost{Player: 9, Profile: ada, Pose: pose, Left: time.Second, Note: "a"},
		"0f" + player:                    &wire.GhostGone{Player: 9},
		"10 0261 01":                     &wire.Farewell{Note: "a", NoGhost: true},
		"11" + player + "0261 d00f 0262": &wire.Chat{Player: 9, Name: "a", Clock: time.Second, Text: "b"},
		"12 0261":                        &wire.Notice{Text: "a"},
		"13 03 01 02" + player + "0261":  &wire.Standing{Rules: wire.Locked | wire.NoChat, Moderator: true, Bans: []wire.Banned{{Player: 9, Name: "a"}}},
		"14 04" + player + "08":          &wire.Order{Verb: wire.Impose, Player: 9, Rules: wire.NoModels},
		"15 0261" + wholePose:            &wire.Gathering{Name: "a", Pose: pose},
		"16 05" + zeros(15):              &wire.Relink{Secret: wire.Secret{5}},
		"17 0223 0c414243323334":         &wire.Code{Ending: "#", Code: "ABC234"},
		"18 07" + zeros(31) + "04":       &wire.Wish{Hash: wire.ModelHash{7}, Index: 2},
		"19 07" + zeros(31) + "02 848002 6162": &wire.Piece{
			Wish: wire.Wish{Hash: wire.ModelHash{7}, Index: 1}, Size: 16386, Data: []byte("ab"),
		},
	}
}

func zeros(count int) string {
	return strings.Repeat("00", count)
}

func fromHex(t testing.TB, text string) []byte {
	t.Helper()

	data, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		t.Fatal(err)
	}

	return data
}

func onePose(pose wire.Pose) *wire.Poses {
	return &wire.Poses{List: []wire.StampedPose{{Pose: pose}}}
}

func TestMessagesHaveTheirDocumentedBytes(t *testing.T) {
	for text, message := range examples() {
		want := fromHex(t, text)

		if got, err := wire.Encode(message); err != nil || !slices.Equal(got, want) {
			t.Errorf("%T is encoded as %x (%v), want %x", message, got, err, want)
		}

		if got, err := wire.Decode(want); err != nil || !reflect.DeepEqual(got, message) {
			t.Errorf("%x is decoded as %+v (%v), want %+v", want, got, err, message)
		}
	}
}

func TestCutOrPaddedMessagesAreRefused(t *testing.T) {
	for text := range examples() {
		whole := fromHex(t, text)

		for size := range whole {
			if _, err := wire.Decode(whole[:size]); !errors.Is(err, wire.ErrMalformed) {
				t.Errorf("%x: got %v", whole[:size], err)
			}
		}

		if _, err := wire.Decode(append(whole, 0)); !errors.Is(err, wire.ErrMalformed) {
			t.Errorf("%x and a zero: got %v", whole, err)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	farAway := hex.EncodeToString(binary.AppendVarint(nil, 1e15+1))

	for text, want := range map[string]error{
		"ff":                                     wire.ErrMalformed,
		"01 02 ffffff":                           wire.ErrVersion,
		"04" + zeros(96) + "03":                  wire.ErrImpossible, // a kind of room
		"06 01":                                  wire.ErrImpossible, // a time before the epoch
		"09 8208":                                wire.ErrImpossible, // 513 poses
		"0b" + zeros(8) + "02":                   wire.ErrImpossible,
		"09 02" + zeros(10) + farAway + zeros(9): wire.ErrImpossible,
		"09 02" + zeros(18) + "01 00":            wire.ErrImpossible, // a move that has yet to begin
		"0a 00 00000000 02 00 02":                wire.ErrImpossible, // a pose from before the epoch
		"14 08" + zeros(9):                       wire.ErrImpossible, // a verb
		"17 042f2f 00":                           wire.ErrImpossible, // a redirect to another host
		"17 04230a 00":                           wire.ErrImpossible, // a line break in a header
		"06" + zeros(64<<10):                     wire.ErrTooLarge,
	} {
		if _, err := wire.Decode(fromHex(t, text)); !errors.Is(err, want) {
			t.Errorf("%.60s: got %v, want %v", text, err, want)
		}
	}
}

func TestImpossiblePosesAreNotSent(t *testing.T) {
	nan, infinity := math.NaN(), math.Inf(1)

	for _, pose := range []wire.Pose{
		{X: nan}, {Y: infinity}, {Z: -2e12}, {Yaw: nan}, {Yaw: infinity},
		{Speed: nan}, {VerticalSpeed: -infinity}, {MoveTime: nan}, {MoveTime: -1}, {Tally: nan}, {Tally: -1},
	} {
		if _, err := wire.Encode(onePose(pose)); pose.Possible() || !errors.Is(err, wire.ErrImpossible) {
			t.Errorf("%+v: possible is %v, and encoding gave %v", pose, pose.Possible(), err)
		}
	}
}

func TestAFarPoseKeepsItsMillimetresAndItsDirection(t *testing.T) {
	data, _ := wire.Encode(onePose(wire.Pose{X: 123456789.0126, Yaw: 101 * math.Pi / 2}))

	message, err := wire.Decode(data)
	if err != nil {
		t.Fatal(err)
	}

	got := message.(*wire.Poses).List[0].Pose
	if got.X != 123456789.013 || math.Abs(got.Yaw-math.Pi/2) > 0.001 {
		t.Errorf("got %+v", got)
	}
}

func TestABatchGoesInAsFewPacketsAsHoldIt(t *testing.T) {
	walker := wire.Pose{X: 1e7 + 20, Y: 21, Z: -15, Yaw: 3, Speed: 1.5, MoveTime: 100}
	extreme := wire.Pose{X: 1e12, Y: 1e12, Z: 1e12, Yaw: 3, Speed: 1e9, VerticalSpeed: 1e9, MoveTime: 1e6, Tally: 1e6}

	for pose, want := range map[wire.Pose]int{walker: 1, extreme: 4} {
		sent := slices.Repeat([]wire.SeatedPose{{Clock: time.Hour, Pose: pose}}, 46)

		packets, err := (&wire.Batch{Clock: time.Hour, Origin: wire.Spot{X: 1e7, Y: 20}, List: sent}).Packets()
		if err != nil || len(packets) != want {
			t.Fatalf("got %d packets and %v, want %d", len(packets), err, want)
		}

		var received []wire.SeatedPose

		for _, packet := range packets {
			message, err := wire.Decode(packet)
			if err != nil || len(packet) > 1100 {
				t.Fatalf("a packet of %d bytes gave %v", len(packet), err)
			}

			received = append(received, message.(*wire.Batch).List...)
		}

		if !slices.Equal(received, sent) {
			t.Errorf("%+v became %+v", sent[0], received)
		}
	}
}

func TestNamesArriveClean(t *testing.T) {
	data, _ := wire.Encode(&wire.Member{Profile: wire.Profile{Name: "\u202eAda\x1b\n"}})

	message, err := wire.Decode(data)
	if err != nil || message.(*wire.Member).Profile.Name != "Ada" {
		t.Errorf("got %+v and %v", message, err)
	}
}

// A hub passes on what it decodes, so that must encode, and decode again.
func FuzzDecode(f *testing.F) {
	for text := range examples() {
		f.Add(fromHex(f, text))
	}

	f.Fuzz(func(t *testing.T, data []byte) {
		message, err := wire.Decode(data)
		if err != nil {
			return
		}

		encoded, err := wire.Encode(message)
		if err != nil {
			t.Fatalf("%+v does not encode: %v", message, err)
		}

		again, err := wire.Decode(encoded)
		if err != nil {
			t.Fatalf("%+v does not decode again: %v", message, err)
		}

		// Half a turn left may come back as half a turn right.
		for _, decoded := range []wire.Message{message, again} {
			for _, pose := range posesOf(decoded) {
				pose.Yaw = 0
			}
		}

		if !reflect.DeepEqual(message, again) {
			t.Fatalf("%+v became %+v", message, again)
		}
	})
}

func posesOf(message wire.Message) (poses []*wire.Pose) {
	switch message := message.(type) {
	case *wire.Poses:
		for i := range message.List {
			poses = append(poses, &message.List[i].Pose)
		}
	case *wire.Batch:
		for i := range message.List {
			poses = append(poses, &message.List[i].Pose)
		}
	case *wire.Welcome:
		return []*wire.Pose{&message.Resume}
	case *wire.Ghost:
		return []*wire.Pose{&message.Pose}
	case *wire.Gathering:
		return []*wire.Pose{&message.Pose}
	}

	return poses
}
