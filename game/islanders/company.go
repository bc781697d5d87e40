package islanders

import (
	"math"

	"farshore/game/actor"
)

const (
	// talkingDistance is how far apart two stand to chat.
	talkingDistance = 1.6 // metres
	// attention is how long an islander attends to a player who stays.
	attention = 7 // seconds
)

// beginMeeting hails the nearest islander who is free, and walks up to them.
func (f *Folk) beginMeeting(i *Islander) bool {
	const patience = 12 // seconds

	var nearest *Islander

	spot, shortest := i.body.Spot(), float64(longestLeg)

	for index := range f.everyone {
		other := &f.everyone[index]
		free := other != i && (other.pastime == Standing || other.pastime == Strolling) && !other.maySwim() && other.IsAbout()

		if distance := other.body.Spot().DistanceTo(spot); free && distance < shortest {
			nearest, shortest = other, distance
		}
	}

	if nearest == nil || f.isThronged(nearest) || f.isInTheWay(nearest.body.Spot()) || !f.isClear(i, nearest.body.Spot()) {
		return false
	}

	i.begin(Meeting, patience)
	i.setOut(nearest.body.Spot(), i.pace)
	nearest.begin(Meeting, patience)
	i.partner, nearest.partner = nearest, i

	return true
}

// isThronged reports whether an islander has several others close by.
func (f *Folk) isThronged(i *Islander) bool {
	const reach, several = 4.5, 2 // metres; count

	others := 0

	for index := range f.everyone {
		if other := &f.everyone[index]; other != i && other.body.Spot().DistanceSquaredTo(i.body.Spot()) < reach*reach {
			others++
		}
	}

	return others >= several
}

// meet has one wait and watch, until the other is near enough for both to wave.
func (f *Folk) meet(i *Islander) {
	// Stopping takes a moment.
	const braking = 0.4 // metres

	partner := i.partner

	switch {
	case partner == nil:
		i.until = i.age
	case i.body.Spot().DistanceTo(partner.body.Spot()) < talkingDistance+braking:
		seconds := f.dice.FloatRange(7, 14)

		for _, one := range [...]*Islander{i, partner} {
			one.pastime, one.until, one.trip = Chatting, one.age+actor.Steps(seconds), trip{}
			one.hailed = false
		}
	case i.trip.isOn():
		i.trip.goal = partner.body.Spot()
		f.travel(i)
	default:
		i.face(partner.body.Spot())
	}
}

// chat opens with a wave, and goes on with gestures by turns.
func (f *Folk) chat(i *Islander) {
	const gesture = 0.05 // the chance in a thought

	if i.partner == nil {
		i.until = i.age

		return
	}

	i.face(i.partner.body.Spot())

	switch {
	case i.body.Move != actor.Idle, i.body.Emote != actor.NoEmote:
	case !i.hailed:
		i.hailed = true
		i.body.Perform(actor.Wave)
	case i.partner.body.Emote == actor.NoEmote && f.dice.Chance(gesture):
		i.body.Perform(actor.ThumbsUp)
	}
}

// noticePlayers greets the nearest player as players greet each other, and also answers their wave and joins their dance.
func (f *Folk) noticePlayers(i *Islander) {
	player, distance := f.nearestPlayer(i)
	due := i.acquaintance.Notice(distance)

	if i.pastime == Sheltering || i.pastime == Greeting && distance > actor.PartingReach {
		i.until = i.age
	}

	if distance > actor.PartingReach || i.maySwim() {
		return
	}

	hailed := player.Emote == actor.Wave && i.pastime != Greeting

	switch {
	case player.Emote == actor.Dance && i.pastime != Dancing:
		i.begin(Dancing, f.dice.FloatRange(5, 9))
		i.face(actor.SpotOf(player.Place))
	case player.Emote == actor.Dance:
	case hailed, due && player.HasStopped():
		f.beginGreeting(i, player)
	case i.pastime == Greeting:
		i.greet(player)
	}
}

// nearestPlayer returns an infinite distance if there is none.
func (f *Folk) nearestPlayer(i *Islander) (nearest *actor.Pose, shortest float64) {
	shortest = math.Inf(1)

	for index := range f.players {
		if distance := actor.Apart(f.players[index].Place, i.body.Place); distance < shortest {
			nearest, shortest = &f.players[index], distance
		}
	}

	return nearest, shortest
}

func (f *Folk) beginGreeting(i *Islander, player *actor.Pose) {
	i.begin(Greeting, attention)
	i.acquaintance.Greeted, i.hailed = true, false

	if player.Place == f.player.Place && !f.isAnyoneSpeaking() {
		i.line = tipAt(i.body.Spot(), f.tips)
		f.tips++
	}
}

func (f *Folk) isAnyoneSpeaking() bool {
	for index := range f.everyone {
		if f.everyone[index].line != "" && f.everyone[index].IsAbout() {
			return true
		}
	}

	return false
}

// greet keeps facing a player, and gestures once it has come to a stand.
func (i *Islander) greet(player *actor.Pose) {
	i.face(actor.SpotOf(player.Place))

	if !i.hailed && i.body.Move == actor.Idle {
		i.body.Greet(actor.SpotOf(player.Place).Sub(i.body.Spot()), i.greetings)
		i.hailed = true
		i.greetings++
	}
}
