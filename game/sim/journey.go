package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/link"
	"farshore/game/sim/chart"
	"farshore/game/sim/widget"
	"farshore/game/world"
)

const (
	// departureTime is how long the world takes to fade out before a journey.
	departureTime = 0.25 // seconds
	// bannerTime is how long the name of a place stays up.
	bannerTime = 4.5 // seconds
	// longestGlide is how far the camera goes in view, from one shot to another. Beyond it, it cuts behind the curtain.
	longestGlide = 45 // metres
)

// journey takes the player elsewhere, and names where they come to. It keeps its own time
// whatever there is to load, so that a replay goes the same way.
type journey struct {
	departing bool
	to        link.Spot
	// faded is how far the departure has come, from 0 to 1.
	faded float64
	// cuts counts the times that the camera has leapt to other scenery.
	cuts int

	// island is the last one that the player was at, unless they have been set down at sea since.
	island world.Berth
	atSea  bool

	title, subtitle *widget.Widget
	// bannerLeft is the seconds that those still have.
	bannerLeft float64
}

func newJourney(s *Sim) journey {
	const fadeIn = 0.6 // seconds

	island, ok := s.islandUnderfoot()

	return journey{
		island:   island,
		atSea:    !ok,
		title:    s.widgets.Add(widget.Widget{Kind: widget.Label, Name: "banner.title", Size: widget.Display, FadeIn: fadeIn}),
		subtitle: s.widgets.Add(widget.Widget{Kind: widget.Label, Name: "banner.subtitle", FadeIn: fadeIn}),
	}
}

// Departure returns how far the world has faded out before a journey or a leap in time, from 0 to 1.
func (s *Sim) Departure() float64 {
	return max(s.journey.faded, s.sky.faded)
}

// Cuts counts the camera's leaps to other scenery. After each, the picture should stay covered until that has loaded.
func (s *Sim) Cuts() int {
	return s.journey.cuts
}

// Banner returns the room that a place's name takes, and how far that has faded in.
func (s *Sim) Banner() (box gmath.Rect, opacity float64) {
	return gmath.Rect{Min: s.journey.title.Box.Min, Max: s.journey.subtitle.Box.Max}, s.journey.title.Opacity
}

// Held returns the nine areas that the player holds in full.
func (s *Sim) Held() world.Neighbourhood {
	return s.held
}

// depart begins a journey. Any mode ends at once, with its result, so that nothing strikes a player who can no longer see.
func (s *Sim) depart(to link.Spot) {
	s.stopModes()
	s.chart.close()

	s.journey.departing, s.journey.to = true, to
	s.whereabouts.due = false
}

// goHome takes the player back to the plaza, from the start screen too.
func (s *Sim) goHome() {
	if s.start.open {
		s.start.pick()
	}

	s.depart(homeSpot())
}

func homeSpot() (spot link.Spot) {
	spot.X, spot.Z, spot.Yaw, _ = world.Start(home)

	return spot
}

func (s *Sim) stepJourney() {
	j := &s.journey
	j.bannerLeft = max(0, j.bannerLeft-actor.StepSeconds)

	if j.departing {
		j.faded += actor.StepSeconds / departureTime
	}

	if j.faded >= 1 {
		s.arrive(j.to)
	}

	s.keepInWorld()
	s.noticeIsland()
	s.holdAreas()
}

func (s *Sim) arrive(at link.Spot) {
	s.stopModes()
	s.mapper.StopWalking()
	s.player.Stand(s.ground, gmath.Vec{X: at.X, Y: at.Z}, at.Yaw)
	s.follow.Reset(s.ground, &s.player)
	s.friends.settling = settlingTime

	island, ok := s.islandUnderfoot()

	j := &s.journey
	j.departing, j.faded, j.island, j.atSea = false, 0, island, !ok
	j.announce(chart.PlaceAt(s.land, s.player.Spot(), 0))
	s.cut()
	s.rememberPlace()
}

// cut takes the camera to its shot at once.
func (s *Sim) cut() {
	s.journey.cuts++
	s.rig.Cut(s.shot())
	s.holdAreas()
}

// changeShot takes the camera between the start screen, the maker and the player.
func (s *Sim) changeShot() {
	if s.shot().Eye.Vector().Sub(s.rig.View(1).Eye.Vector()).Len() > longestGlide {
		s.cut()
	} else {
		s.rig.Glide()
	}
}

func (s *Sim) holdAreas() {
	if s.start.open {
		s.held.Follow(s.start.row.middle.X, s.start.row.middle.Z)
	} else {
		s.held.Follow(s.player.Place.X, s.player.Place.Z)
	}
}

func (s *Sim) keepInWorld() {
	if place := &s.player.Place; !world.WithinLimit(place.X, place.Z) {
		place.X, place.Z = gmath.Clamp(place.X, -world.Limit, world.Limit), gmath.Clamp(place.Z, -world.Limit, world.Limit)
		s.Toast("This is as far as the world goes.")
	}
}

// noticeIsland names an island as the player comes to its shallows from another, or from the sea.
func (s *Sim) noticeIsland() {
	const interval = 10 // steps

	if s.clock.steps%interval != 0 {
		return
	}

	if island, ok := s.islandUnderfoot(); ok && (s.journey.atSea || island != s.journey.island) {
		s.journey.island, s.journey.atSea = island, false
		s.journey.announce(chart.PlaceAt(s.land, s.player.Spot(), 0))
	}
}

// islandUnderfoot returns the island whose land or shallows the player is over.
func (s *Sim) islandUnderfoot() (berth world.Berth, ok bool) {
	at := s.player.Spot()
	island, ok := s.land.IslandAt(at.X, at.Y)

	return island.Berth, ok && island.Height(at.X, at.Y) > chart.Shallows
}

func (j *journey) announce(place chart.Place) {
	j.title.Text, j.subtitle.Text, j.bannerLeft = place.Name, place.Kind, bannerTime
}

func (j *journey) layoutBanner(screen gmath.Vec) {
	const width, titleHeight, subtitleHeight = 560, 52, 22

	// On an upright screen it reaches the sides, so it goes under the buttons there.
	top := screen.Y * 0.16
	if screen.X < screen.Y {
		top = max(top, widget.Margin+3*(widget.Target+widget.Gap))
	}

	if j.bannerLeft > 0 {
		j.title.Show(widget.Across(screen, top, width, titleHeight))
		j.subtitle.Show(widget.Across(screen, j.title.Box.Max.Y, width, subtitleHeight))
	}
}
