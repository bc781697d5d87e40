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
	pose := wire.Pose{X: 1, Y: 0.002, Z: -0.001, Yaw: 0.5, Speed: 0.07, VerticalSpeed: -0.01, Move: 3, Emote: 2, MoveTime: 0.004, Realm: 1}

	return map[string]wire.Message{
		"01 01 01 07" + zeros(15) + "05" + zeros(15) + "06416461 043032 01": &wire.Hello{
			Room: wire.Room{Kind: wire.Named, ID: [16]byte{7}}, Token: wire.Token{5}, Profile: ada, Direct: true,
		},
		"02 01 064e6f2e": &wire.Refusal{Final: true, Reason: "No."},
		"03 0201000000000000 04 05 d00f a07e 0261": &wire.Welcome{
			World: wire.World{Seed: 0x0102, Generator: 2, Dawn: -3 * time.Millisecond}, Clock: time.Second, STUNPort: 8080, FriendsURL: "a",
		},
		"04 06":                              &wire.Heartbeat{Clock: 3 * time.Millisecond},
		"05" + player + "06416461 043032 00": &wire.Member{Player: 9, Profile: ada},
		"06" + player:                        &wire.Left{Player: 9},
		"07 02" + player + "d00f 01 d00f 04 01 8010 0e 01 03 02 08": &wire.Poses{
			List: []wire.StampedPose{{Player: 9, Clock: time.Second, Pose: pose}},
		},
		"08" + player + "01":             &wire.Relay{Player: 9, Wanted: true},
		"09" + player + "04 01 06763d30": &wire.Signal{Peer: 9, Attempt: 4, Step: wire.Answer, Text: "v=0"},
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
		"01 01 03":                               wire.ErrImpossible, // a kind of room
		"04 01":                                  wire.ErrImpossible, // a time before the epoch
		"07 26":                                  wire.ErrImpossible, // 19 poses
		"08" + zeros(8) + "02":                   wire.ErrImpossible,
		"07 02" + zeros(10) + farAway + zeros(8): wire.ErrImpossible,
		"07 02" + zeros(18) + "01":               wire.ErrImpossible, // a move that has yet to begin
		"04" + zeros(64<<10):                     wire.ErrTooLarge,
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
		{Speed: nan}, {VerticalSpeed: -infinity}, {MoveTime: nan}, {MoveTime: -1},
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

func TestTheLargestBatchFitsOnePacket(t *testing.T) {
	extreme := wire.StampedPose{
		Clock: 1 << 42 * time.Millisecond,
		Pose:  wire.Pose{X: 1e12, Y: 1e12, Z: 1e12, Yaw: math.Pi, Speed: 1e9, VerticalSpeed: 1e9, MoveTime: 1e9},
	}

	data, err := wire.Encode(&wire.Poses{List: slices.Repeat([]wire.StampedPose{extreme}, wire.MaxPosesPerMessage)})
	if err != nil || len(data) > 1100 {
		t.Errorf("got %d bytes and %v", len(data), err)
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
		if poses, isPoses := message.(*wire.Poses); isPoses {
			for i := range poses.List {
				poses.List[i].Pose.Yaw = again.(*wire.Poses).List[i].Pose.Yaw
			}
		}

		if !reflect.DeepEqual(message, again) {
			t.Fatalf("%+v became %+v", message, again)
		}
	})
}
