package meeting

import (
	"encoding/hex"
	"strings"
	"testing"

	"farshore/netplay/wire"
)

// The base 32 form of "0123456789abcdef".
const fragment = "#invite=gaytemzugu3doobzmfrggzdfmy"

func invitedRoom() wire.Room {
	return wire.Secret([]byte("0123456789abcdef")).Room()
}

func agree(string) bool { return true }

func TestWhatThePlayerGaveLeadsToARoom(t *testing.T) {
	const here, there = "https://a.example/play/", "https://b.example/"

	beach, _ := wire.NamedRoom("the beach")

	for name, test := range map[string]struct {
		options Options
		hub     string
		room    wire.Room
	}{
		"nothing":                  {},
		"a hub":                    {Options{Hub: " A.example/play"}, here, wire.Room{}},
		"a hub and a room":         {Options{Hub: here, Room: "The Beach"}, here, beach},
		"an invitation":            {Options{Link: "Join me: " + here + fragment + "!"}, here, invitedRoom()},
		"a named room's link":      {Options{Link: here + "?room=the+beach\n"}, here, beach},
		"a sloppy invitation":      {Options{Link: " A.Example/play/ " + fragment[:20] + " " + fragment[20:]}, here, invitedRoom()},
		"a sloppy named room":      {Options{Link: " A.Example /play/?room=the beach "}, here, beach},
		"a hub's address":          {Options{Link: "A.example/play"}, here, wire.Room{}},
		"a page":                   {Options{Page: here + "index.html?name=Ada#top"}, here, wire.Room{}},
		"a page in a file":         {Options{Page: "file:///index.html" + fragment}, "", wire.Room{}},
		"a page with a room":       {Options{Page: here + "?room=the%20beach"}, here, beach},
		"an invited page":          {Options{Page: here + "?room=x" + fragment}, here, invitedRoom()},
		"another address in it":    {Options{Page: here + "?from=" + there + fragment}, here, invitedRoom()},
		"?hub= on the same host":   {Options{Page: there + "?hub=b.example"}, there, wire.Room{}},
		"?hub= elsewhere, agreed":  {Options{Page: here + "?hub=" + there + fragment, Confirm: agree}, there, invitedRoom()},
		"?hub= elsewhere, unasked": {Options{Page: here + "?hub=" + there + fragment}, "", wire.Room{}},
		"?hub= elsewhere, refused": {Options{Page: here + "?hub=" + there, Confirm: func(string) bool { return false }}, "", wire.Room{}},
	} {
		got, err := chooseDestination(&test.options)
		if err != nil || got.hub != test.hub || got.room != test.room {
			t.Errorf("%s: got %+v and %v", name, got, err)
		}
	}
}

func TestMistakesAreNamedInOneLine(t *testing.T) {
	const hub = "https://a.example/"

	for words, options := range map[string]Options{
		"--hub: a hub's address": {Hub: "ftp://a.example"},
		"add --hub":              {Room: "beach"},
		"64 characters":          {Hub: hub, Room: strings.Repeat("a", 65)},
		"leave out":              {Link: hub + fragment, Room: "beach"},
		"not an invitation":      {Link: "hello there"},
		"owner link is cut":      {Link: hub + "#owner=abc"},
		"is cut short or":        {Link: hub + "#Invi"},
		"cut short":              {Link: hub + fragment[:30]},
		"copy the whole link":    {Page: hub + fragment[:30]},
		"?hub=: a hub's address": {Page: hub + "?hub=ftp://b.example", Confirm: agree},
	} {
		_, err := New(options)
		if err == nil || !strings.Contains(err.Error(), words) || strings.ContainsAny(err.Error(), "\n") {
			t.Errorf("%+v: got %v, want a line with %q", options, err, words)
		}
	}
}

func TestAPageWithAMistakePlaysAloneAndSaysWhy(t *testing.T) {
	const page = "https://a.example/"

	for ending, words := range map[string]string{
		"#invite=abc": "cut short", "#invite=": "cut short", "#invi": "cut short", "#invite=%zz": "cut short",
		"?room=" + strings.Repeat("a", 65): "64 characters", "?hub=ftp://b.example": "because a hub's address",
	} {
		meeting, notice := NewOrAlone(Options{Page: page + ending})
		if meeting.first.hub != "" || meeting.spareHub != page || !strings.Contains(notice, words) {
			t.Errorf("%s leads to %q, with the notice %q", ending, meeting.first.hub, notice)
		}
	}

	if meeting, notice := NewOrAlone(Options{Page: page + fragment}); meeting.first.room != invitedRoom() || notice != "" {
		t.Errorf("a whole invitation leads to %v, with the notice %q", meeting.first.room, notice)
	}
}

func TestASaveDoesNotHoldTheWayIntoARoom(t *testing.T) {
	room := invitedRoom()
	one, another := venue{room: room}, venue{room: wire.NewSecret().Room()}

	if id := one.savedID(); id == "" || id == another.savedID() || strings.Contains(id, hex.EncodeToString(room.ID[:4])) {
		t.Errorf("the room %x is saved as %q", room.ID, id)
	}
}

func FuzzAPageLeadsOnlyToItsOwnHostUnasked(f *testing.F) {
	for _, ending := range []string{
		"", fragment, "?room=a", "?hub=//b.example", "?hub=a.example@b.example", "?x=https://b.example/" + fragment,
		"#https://b.example/" + fragment, "https://b.example/" + fragment,
	} {
		f.Add(ending)
	}

	f.Fuzz(func(t *testing.T, ending string) {
		chosen, err := chooseDestination(&Options{Page: "https://a.example/" + ending})
		if err != nil || chosen.hub == "" {
			return
		}

		if hub, err := wire.ParseHub(chosen.hub); err != nil || hub.Host != "a.example" {
			t.Errorf("it leads to %q (%v)", chosen.hub, err)
		}
	})
}
