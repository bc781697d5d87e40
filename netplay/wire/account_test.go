package wire_test

import (
	"errors"
	"strings"
	"testing"

	"farshore/netplay/wire"
)

func TestEachHubKnowsADeviceByAnotherKey(t *testing.T) {
	ring := wire.Keyring{Device: wire.NewSecret(), Recovered: map[wire.Key]wire.Account{{3}: {7}}}
	keyOn := func(hub wire.Key) wire.Key { return wire.PublicKey(ring.Account(hub).PrivateKey(hub)) }

	if first := keyOn(wire.Key{1}); first != keyOn(wire.Key{1}) || first == keyOn(wire.Key{2}) {
		t.Error("a key must be the same on one hub, and differ on another")
	}

	if ring.Account(wire.Key{3}) != (wire.Account{7}) {
		t.Error("a recovered account is not used")
	}
}

func TestARecoveryCodeIsReadAsPeopleCopyIt(t *testing.T) {
	account := wire.Account{0x72, 0x02, 0x10, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}
	code := account.RecoveryCode()

	if !strings.HasPrefix(code, "OIBB-") || len(code) != 39 {
		t.Fatalf("the code is %s", code)
	}

	for _, typed := range []string{code, " " + strings.ToLower(code) + "\r\n", strings.ReplaceAll(code, "-", " "), "0188" + code[4:]} {
		if got, err := wire.ParseRecoveryCode(typed); got != account || err != nil {
			t.Errorf("%q: %v", typed, err)
		}
	}

	for typed, want := range map[string]error{
		"": wire.ErrRecoveryCode, code[:34]: wire.ErrRecoveryCode, code + "AAAAAAAA": wire.ErrRecoveryCode,
		"A" + code[1:]: wire.ErrRecoveryMistyped, "9" + code[1:]: wire.ErrRecoveryMistyped, "Ö" + code[1:]: wire.ErrRecoveryMistyped,
	} {
		if _, err := wire.ParseRecoveryCode(typed); !errors.Is(err, want) {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func FuzzParseRecoveryCode(f *testing.F) {
	f.Add(wire.Account{1}.RecoveryCode())

	f.Fuzz(func(t *testing.T, typed string) {
		if account, err := wire.ParseRecoveryCode(typed); err == nil {
			if again, err := wire.ParseRecoveryCode(account.RecoveryCode()); again != account || err != nil {
				t.Errorf("%q does not come back: %v", typed, err)
			}
		}
	})
}

func TestASignatureIsGoodForOneHandshake(t *testing.T) {
	hubKey := wire.Account{1}.PrivateKey(wire.Key{})
	knock := wire.NewKnock("a.example")
	challenge, hello := knock.Answer(hubKey), &wire.Hello{}
	hello.Sign(wire.Account{2}, knock, challenge)

	if !challenge.Answers(knock) || !hello.Answers(knock, challenge) {
		t.Fatal("a true handshake is refused")
	}

	elsewhere := &wire.Knock{Address: "b.example", Nonce: knock.Nonce}

	if challenge.Answers(elsewhere) || challenge.Answers(wire.NewKnock("a.example")) {
		t.Error("a challenge answers another knock")
	}

	if hello.Answers(elsewhere, challenge) || hello.Answers(knock, knock.Answer(hubKey)) {
		t.Error("a hello answers another challenge")
	}
}
