package meeting

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"farshore/game/link"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/netplay/wire"
)

// hostedID is the [visit.ID] of the room that the game itself hosts.
const hostedID = "hosted"

// visits are the rooms that the player has been in, the latest first.
type visits struct {
	Rooms []visit `json:"rooms"`
}

type visit struct {
	// ID stays the same when the room's link is replaced.
	ID string `json:"id"`
	// Link is empty for the hosted room, whose hub knows it.
	Link string `json:"link,omitempty"`
	// Own is true if the player made the room. If not, Host is the name of whoever they came to.
	Own  bool   `json:"own,omitempty"`
	Host string `json:"host,omitempty"`
	// Time is in milliseconds from 1970. It decides between two copies of the game.
	Time int64 `json:"time"`
}

func visitsSection() save.Section[visits] {
	return save.Section[visits]{Name: "rooms", Version: 1, Merge: func(stored, saved visits) visits {
		return latestOf(slices.Concat(saved.Rooms, stored.Rooms))
	}}
}

// latestOf keeps the latest visit to each of the latest rooms, and to the hosted one however long ago that was.
func latestOf(all []visit) (kept visits) {
	slices.SortStableFunc(all, func(a, b visit) int { return cmp.Compare(b.Time, a.Time) })

	places := sim.MaxRecentRooms
	if slices.ContainsFunc(all, func(v visit) bool { return v.ID == hostedID }) {
		places--
	}

	for _, next := range all {
		switch {
		case slices.ContainsFunc(kept.Rooms, func(v visit) bool { return v.ID == next.ID }):
		case next.ID == hostedID:
			kept.Rooms = append(kept.Rooms, next)
		case places > 0:
			kept.Rooms = append(kept.Rooms, next)
			places--
		}
	}

	return kept
}

// recent is what the meeting offers of the saved visits.
type recent struct {
	saved visits
	// present is the visit to the room that the player is in. It is saved, and noted, once the hub has let them in.
	present visit
	noted   bool
	title   sim.RecentRoom

	// others are the rest that this device can go to, and titles their names.
	others []visit
	titles []sim.RecentRoom
}

// Enter is [sim.Lobby.Enter].
func (m *Meeting) Enter(index int) {
	if index >= len(m.recent.others) {
		return
	}

	if chosen := m.recent.others[index]; chosen.ID == hostedID {
		m.host(&link.Place{})
	} else if to, err := longDestination(chosen.Link); err == nil {
		m.goTo(&to)
	}
}

// continues reports whether the player has asked for no room yet, and has one to go back to.
func (m *Meeting) continues() bool {
	isUndecided := m.errand == nil && (m.client == nil || m.venue.guessed) && m.first.place.IsEmpty() && m.first.owner == wire.Secret{}

	return isUndecided && len(m.recent.others) > 0 && m.recent.others[0].Time > 0
}

// hasLaterVisit reports whether the player has been in another room since they were last in this one.
func (m *Meeting) hasLaterVisit() bool {
	return len(m.recent.others) > 0 && m.recent.others[0].Time > m.recent.present.Time
}

func (r *recent) find(place *venue) (visit, bool) {
	fresh := visit{ID: cmp.Or(place.savedID(), place.link()), Link: place.link(), Own: place.own}
	if place.hosted {
		fresh.ID, fresh.Link = hostedID, ""
	}

	isSame := func(saved visit) bool { return saved.ID == fresh.ID || saved.Link != "" && saved.Link == fresh.Link }

	if index := slices.IndexFunc(r.saved.Rooms, isSame); index >= 0 {
		found := r.saved.Rooms[index]
		found.Link = fresh.Link

		return found, true
	}

	return fresh, false
}

func (r *recent) isOwn(place *venue) bool {
	found, _ := r.find(place)

	return found.Own
}

func (m *Meeting) loadRecent() {
	m.recent.saved = latestOf(visitsSection().Load(m.options.Store).Rooms)
	m.listRecent()
}

// listRecent brings the offer up to date with the saved visits and the present room.
func (m *Meeting) listRecent() {
	r := &m.recent
	r.present, _ = r.find(&m.venue)
	r.title, r.others, r.titles = r.present.title(), nil, nil

	all := r.saved.Rooms

	// A page offers its own hub's public room, if that has one.
	if public, isSaved := r.find(&venue{hub: m.pageHub}); m.pageHub != "" && !m.oneRoom && !isSaved {
		all = append(slices.Clip(all[:min(len(all), sim.MaxRecentRooms-1)]), public)
	}

	for _, other := range all {
		if title := other.title(); title.Name != "" && other.ID != r.present.ID && (other.ID != hostedID || m.options.Host != nil) {
			r.others, r.titles = append(r.others, other), append(r.titles, title)
		}
	}
}

// noteVisit saves the room once the player is in it, and again once it is known whose it is.
// The public room that a page opens on was not the player's choice.
func (m *Meeting) noteVisit() {
	if m.venue.guessed || !m.isWelcomed() {
		return
	}

	present := m.recent.present

	if present.Host == "" && !present.Own && m.venue.room.Kind == wire.Invited {
		present.Host = sim.HostAmong(m.client.Roster(), m.inviter)
	}

	if !m.recent.noted || present != m.recent.present {
		m.recent.noted, m.oneRoom = true, m.client.Identity().OneRoom
		m.saveVisit(present)
	}
}

// relinkRecent gives the present visit the room's new link.
func (m *Meeting) relinkRecent() {
	present := m.recent.present

	if !m.venue.hosted {
		present.Link = m.venue.link()
		m.saveVisit(present)
	}
}

func (m *Meeting) saveVisit(made visit) {
	r := &m.recent
	made.Time = time.Now().UnixMilli()

	if len(r.saved.Rooms) > 0 {
		made.Time = max(made.Time, r.saved.Rooms[0].Time+1)
	}

	r.saved = latestOf(append([]visit{made}, r.saved.Rooms...))
	visitsSection().Save(m.options.Store, r.saved)
	m.listRecent()
}

// title is zero if the visit leads nowhere.
func (v *visit) title() (room sim.RecentRoom) {
	if v.ID == hostedID {
		return sim.RecentRoom{Name: "Your own room", Where: "hosted on this device"}
	}

	to, err := longDestination(v.Link)
	if err != nil || to.hub == "" {
		return room
	}

	_, room.Where, _ = strings.Cut(strings.TrimSuffix(to.hub, "/"), "://")

	switch host := wire.CleanName(v.Host); {
	case to.room.Kind == wire.Public:
		room.Name = "Public room"
	case to.room.Kind == wire.Named:
		room.Name = "“" + wire.CleanName(queryOf(v.Link).Get("room")) + "”"
	case v.Own:
		room.Name = "Your room"
	case host != "":
		room.Name = host + "'s room"
	default:
		room.Name = "Invited room"
	}

	return room
}
