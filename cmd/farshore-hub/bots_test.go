package main

import (
	"encoding/json"
	"strings"
	"testing"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
)

func callBots(t *testing.T, arguments string) (code int, output, problems string) {
	t.Helper()

	var printed, complained strings.Builder

	code = run(t.Context(), strings.Fields("bots "+arguments), func(string) string { return "" }, &printed, &complained)

	return code, printed.String(), complained.String()
}

func TestBotsNameWhatIsWrong(t *testing.T) {
	gone := hubtest.Listen(t, "127.0.0.1:0", hub.Options{})
	gone.Close()

	for _, test := range []struct {
		arguments string
		code      int
		words     string
	}{
		{"", 2, "--hub"},
		{"--hub ftp://x", 2, "ftp://x"},
		{"--hub 127.0.0.1:1 --players 0", 2, "--players"},
		{"--hub 127.0.0.1:1 --seconds NaN", 2, "--seconds"},
		{"--hub 127.0.0.1:1 --layout heap", 2, "heap"},
		{"--hub 127.0.0.1:1 --transport pigeon", 2, "pigeon"},
		{"--hub 127.0.0.1:1 --room " + strings.Repeat("x", 65), 2, "64"},
		{"--hub 127.0.0.1:1 now", 2, `"now"`},
		{"--hub " + gone.LocalURL(), 1, "Can't reach"},
	} {
		code, output, problems := callBots(t, test.arguments)
		if code != test.code || output != "" || !strings.Contains(problems, test.words) || strings.Count(problems, "\n") != 1 {
			t.Errorf("%s: exit %d, output %q, problems %q", test.arguments, code, output, problems)
		}
	}
}

func TestBotsPrintTheFieldsThatScriptsRead(t *testing.T) {
	t.Parallel()

	server := hubtest.Listen(t, "127.0.0.1:0", hub.Options{})
	code, output, problems := callBots(t, "--json --players 3 --seconds 0.1 --transport websocket --room a.b --hub "+server.LocalURL())

	var fields map[string]json.RawMessage

	if err := json.Unmarshal([]byte(output), &fields); err != nil || code != 0 {
		t.Fatalf("exit %d, output %q, problems %q", code, output, problems)
	}

	for name, begins := range map[string]string{
		"joined": "3", "dropped": "0", "transports": `{"datachannel":0,"websocket":3}`, "bytesDownPerClientPerSecond": "",
		"latencyMs": `{"p50":`, "positionErrorM": `{"p50":`, "playersSeen": `{"min":2,"max":2}`, "ghostsSeen": `{"min":0,"max":0}`,
	} {
		if value, printed := fields[name]; !printed || !strings.HasPrefix(string(value), begins) {
			t.Errorf("%s is %s", name, value)
		}
	}
}

func TestBotsWalkOnLandAndSwimAtSea(t *testing.T) {
	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	if y, move := footingOn(land)(5, 5); y != land.Height(5, 5) || move != uint8(actor.Walk) {
		t.Errorf("on the plaza a bot is at %v m, in move %d", y, move)
	}

	if y, move := footingOn(land)(600, 0); y >= world.SeaLevel || y < world.SeaLevel-1 || move != uint8(actor.Swim) {
		t.Errorf("offshore a bot is at %v m, in move %d", y, move)
	}
}
