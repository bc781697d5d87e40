package sim

import (
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/input"
	"farshore/netplay/wire"
)

const (
	// arrivalRoom is how far apart those who have just arrived come to stand.
	arrivalRoom = 1.9 // metres
	// settlingTime is how long they make that room for.
	settlingTime = 2 // seconds
)

// friends is what the simulation knows of the network.
type friends struct {
	network  Network
	room     Room
	status   wire.Status
	others   []wire.Other
	greeter  greeter
	likeness likeness

	// asking is true while the question on direct links awaits an answer.
	asking, answered bool

	// nudge is how far the others push the player in the coming step.
	nudge gmath.Vec
	// settling is the seconds left in which the player makes room for an arrival, their own or another's.
	settling float64
	// sidestep is the yaw to give way to a namesake in. It differs from player to player.
	sidestep float64
}

func newFriends(seed int64) friends {
	var random gmath.Rand

	random.SetSeed(seed)

	return friends{others: make([]wire.Other, 0, wire.MaxOthers), sidestep: random.FloatRange(-math.Pi, math.Pi)}
}

// Join connects the game to a room, in place of any other. A nil network plays alone.
func (s *Sim) Join(network Network, room Room) {
	if room.ID == "" || room.ID != s.friends.room.ID {
		s.chat.forgetWords()
	}

	s.toast.withdraw(s.friends.status.Reason)
	s.setOut(room.Arrival)
	s.changeAccount(room.Change)
	s.friends.network, s.friends.room = network, room
	s.friends.likeness = likeness{}
	s.friends.status, s.friends.others = wire.Status{}, s.friends.others[:0]
	s.forgetCompany()
	s.haunt = haunt{}
	s.menu.ghost.greet(network)

	direct, answered := s.saved.consents.find(room.ID)
	s.friends.answered = answered || room.Own
	s.ask(false)

	switch {
	case network == nil:
	case answered:
		network.AllowDirect(direct)
	case room.Own:
		s.answer(true)
	}
}

// Others returns the other players as they should be drawn in this frame.
func (s *Sim) Others() []wire.Other {
	return s.friends.others
}

// listen takes what the outside has to say, once a frame.
func (s *Sim) listen() {
	if notice, ok := s.saved.store.Notice(); ok {
		s.Toast(notice)
	}

	s.tendLobby()
	s.hearOfTime()
	s.menu.invite.listen()

	if s.friends.network != nil {
		s.listenTo(s.friends.network)
	}

	s.chat.listen()
	s.findBearings()
}

func (s *Sim) listenTo(network Network) {
	status := network.Status()

	if status.Reason != s.friends.status.Reason {
		s.toast.withdraw(s.friends.status.Reason)
	}

	if status.Reason != "" && status.Reason != s.friends.status.Reason && !s.showsTrouble() {
		s.Toast(status.Reason)
	}

	s.friends.status = status
	s.takeOnPersona(network)
	s.menu.ghost.listen(status)
	s.countCompany(network)
	s.hearNews(network)
	s.listenToGhosts(network)
	s.friends.others = network.AppendOthers(s.friends.others[:0])
	s.friends.others = slices.DeleteFunc(s.friends.others, func(other wire.Other) bool { return s.isBlocked(other.ID) })
	s.welcomeNewcomers()
	s.keepCompany()
	s.ask(status.AskDirect && !s.friends.answered)

	for index := range s.friends.others {
		other := &s.friends.others[index]
		other.Pose.Y = s.ground.OnWaves(PoseOf(other).Place)
		s.standIfStopped(&other.Pose)
	}
}

func (s *Sim) welcomeNewcomers() {
	newcomer := s.noticeCompany(func(news string) {
		// A guest's welcome already says who is there.
		if !s.start.welcome.isUp() {
			s.Toast(news)
		}
	})
	s.menu.invite.announce(newcomer, len(s.company.roster))

	if newcomer != "" {
		s.friends.settling = settlingTime
	}
}

// standIfStopped keeps someone whose game has stopped, as in a hidden tab, from
// freezing in a stride or in the air. The network shows them by having no speed.
func (s *Sim) standIfStopped(pose *wire.Pose) {
	const pastAnyApex = 1 // seconds into a jump or fall

	if pose.Speed != 0 || pose.VerticalSpeed != 0 {
		return
	}

	switch actor.Move(pose.Move) {
	case actor.Walk, actor.Run, actor.Sprint:
		pose.Move = uint8(actor.Idle)
	case actor.Jump, actor.Fall:
		if pose.MoveTime > pastAnyApex {
			pose.Move, pose.Y = uint8(actor.Idle), s.ground.Floor(gmath.Vec{X: pose.X, Y: pose.Z})
		}
	default:
	}
}

// ask shows or hides the question by an event, so that a recording has it.
func (s *Sim) ask(asking bool) {
	if asking != s.friends.asking {
		s.Handle(&input.Event{Kind: input.KindQuestion, Down: asking})
	}
}

func (s *Sim) answer(direct bool) {
	s.friends.asking, s.friends.answered = false, true

	if s.friends.network != nil {
		s.friends.network.AllowDirect(direct)
	}

	if s.friends.room.ID != "" {
		s.saved.consents.set(consent{Room: s.friends.room.ID, Direct: direct})
		consentsSection().Save(s.saved.store, s.saved.consents)
	}
}

// feelOthers eases the player out of the others, by an event, so that a recording has it.
func (s *Sim) feelOthers() {
	room, fastest := 2*actor.Radius, float64(actor.RunSpeed)
	if s.isSettling() {
		room, fastest = arrivalRoom, actor.WalkSpeed
	}

	s.friends.settling = max(0, s.friends.settling-actor.StepSeconds)

	var nudge gmath.Vec

	for index := range s.friends.others {
		other := &s.friends.others[index]
		nudge = nudge.Add(s.player.Parting(PoseOf(other).Place, room, s.sidestepFor(other)))
	}

	if !nudge.IsZero() && !s.start.open {
		nudge = nudge.ClampLen(fastest * actor.StepSeconds)
		s.Handle(&input.Event{Kind: input.KindNudge, X: nudge.X, Y: nudge.Y})
	}
}

// isSettling reports whether the player stands where players arrive, just after someone has.
func (s *Sim) isSettling() bool {
	const arrivalArea = 4 * arrivalRoom // metres round the spot

	near := s.player.Spot().DistanceTo(actor.SpotOf(s.start.row.middle)) < arrivalArea

	return s.friends.settling > 0 && near && s.player.Intent.Direction.IsZero() && !s.anyModeOn()
}

// sidestepFor returns the yaw to give way in when another stands on the very same spot,
// as everyone does on arriving. Their names send one east and one west, so that neither
// hides the other from the camera.
func (s *Sim) sidestepFor(other *wire.Other) float64 {
	order := strings.Compare(s.saved.profile.Name, other.Profile.Name)
	if order == 0 {
		return s.friends.sidestep
	}

	return float64(order) * math.Pi / 2
}

// publish tells the others of the player, from the moment of arriving.
func (s *Sim) publish() {
	if s.friends.network == nil || !s.start.arrived || s.isBoundForGhost() {
		return
	}

	s.haunt.hasAppeared = true

	body := &s.player
	pose := wire.Pose{
		X: body.Place.X, Y: s.ground.OffWaves(body.Place), Z: body.Place.Z, Yaw: body.Yaw, Realm: uint8(body.Place.Realm),
		Speed: body.Speed, VerticalSpeed: body.VerticalSpeed, Move: uint8(body.Move), MoveTime: body.MoveTime,
		Emote: uint8(body.Emote), Tally: s.tally(),
	}

	// A paused player holds still, and must not seem to run on.
	if s.Paused() && s.anyModeOn() && !body.IsDown() {
		pose.Speed, pose.VerticalSpeed, pose.Move = 0, 0, uint8(actor.Idle)
	}

	s.friends.network.SetProfile(s.shownProfile())
	s.friends.network.Publish(pose)
}

// PoseOf returns another player's pose in the form that the player's own has.
func PoseOf(other *wire.Other) actor.Pose {
	pose := &other.Pose

	return actor.Pose{
		Place: world.Place{Realm: world.Realm(pose.Realm), X: pose.X, Y: pose.Y, Z: pose.Z}, Yaw: pose.Yaw,
		Speed: pose.Speed, VerticalSpeed: pose.VerticalSpeed, Move: actor.Move(pose.Move), MoveTime: pose.MoveTime,
		Emote: actor.Emote(pose.Emote),
	}
}
