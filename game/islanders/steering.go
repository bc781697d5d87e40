package islanders

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
)

const (
	// foresight is how far ahead an islander sees a collision coming.
	foresight = 1.6 // seconds
	// personalSpace is how far apart two like to keep their middles in passing.
	personalSpace = 1.25 // metres
	// dodgingSpeed is how fast they get out of a player's way.
	dodgingSpeed = actor.WalkSpeed
)

// passer is someone near an islander, and where they are going.
type passer struct {
	// offset leads from the islander to them.
	offset, velocity gmath.Vec
	isPlayer         bool
}

// steer chooses a velocity that keeps to the trip's leg as far as other people allow.
func (f *Folk) steer(i *Islander) {
	var wanted gmath.Vec

	if i.trip.due > 0 {
		wanted = i.trip.corner.Sub(i.body.Spot()).Normalized().Mulf(i.trip.speed)
	}

	f.gatherPassers(i, !wanted.IsZero())

	if f.isAboutToBeRunInto(wanted) {
		wanted = f.sidestep()
	}

	i.wish = f.swerve(i, wanted)
}

// gatherPassers lists who could be met soon. Islanders who stand leave it to the others to go round.
func (f *Folk) gatherPassers(i *Islander, walking bool) {
	const islandersReach, playersReach = 7, 14 // metres

	spot := i.body.Spot()
	shortest := 2 * personalSpace
	f.nearby, i.neighbour = f.nearby[:0], nil

	for index := range f.players {
		if player := &f.players[index]; actor.Apart(player.Place, i.body.Place) < playersReach {
			velocity := actor.Forward(player.Yaw).Mulf(player.Speed)
			f.nearby = append(f.nearby, passer{offset: actor.SpotOf(player.Place).Sub(spot), velocity: velocity, isPlayer: true})
		}
	}

	for index := 0; walking && index < Count; index++ {
		other := &f.everyone[index]

		if offset := other.body.Spot().Sub(spot); other != i && offset.LenSquared() < islandersReach*islandersReach {
			f.nearby = append(f.nearby, passer{offset: offset, velocity: other.wish})

			if offset.Len() < shortest {
				i.neighbour, shortest = other, offset.Len()
			}
		}
	}
}

// miss returns where the passer will be, seen from an islander with a velocity, when
// they are nearest within so many seconds, and whether they are closing at all.
func (p *passer) miss(velocity gmath.Vec, seconds float64) (offset gmath.Vec, closing bool) {
	relative := p.velocity.Sub(velocity)

	approach := -p.offset.Dot(relative)
	if approach <= 0 {
		return p.offset, false
	}

	return p.offset.Add(relative.Mulf(min(seconds, approach/relative.LenSquared()))), true
}

// isAboutToBeRunInto reports whether a player is coming straight on, and if so puts them first among the passers.
// Someone who is only walking up to say hello is left to do so.
func (f *Folk) isAboutToBeRunInto(velocity gmath.Vec) bool {
	const warning, standing = 0.45, 0.5 // seconds; metres a second

	for index := range f.nearby {
		other := &f.nearby[index]

		if offset, closing := other.miss(velocity, warning); other.isPlayer && other.velocity.Len() > standing && closing && offset.Len() < personalSpace {
			f.nearby[0], f.nearby = *other, f.nearby[:1]

			return true
		}
	}

	return false
}

// sidestep returns the shortest way off the first passer's course.
func (f *Folk) sidestep() gmath.Vec {
	player := &f.nearby[0]
	across := gmath.Vec{X: player.velocity.Y, Y: -player.velocity.X}.Normalized()

	if across.Dot(player.offset) > 0 {
		across = across.Neg()
	}

	f.nearby = f.nearby[:0]

	return across.Mulf(dodgingSpeed)
}

// swerve returns the free velocity that is nearest to the one wanted, or none. Everyone
// tries the right first, so that two who meet head on pass instead of mirroring each other.
func (f *Folk) swerve(i *Islander, wanted gmath.Vec) gmath.Vec {
	const turn, turns = math.Pi / 9, 6 // radians; how many to each side

	if wanted.IsZero() {
		return wanted
	}

	for try := range 2*turns + 1 {
		angle := turn * float64((try+1)/2) * float64(2*(try%2)-1)

		if velocity := wanted.Rotated(gmath.Rad(angle)); f.isFree(i, velocity) {
			return velocity
		}
	}

	return gmath.Vec{}
}

// isFree reports whether a velocity leads to no person, obstacle or bad ground just ahead.
func (f *Folk) isFree(i *Islander, velocity gmath.Vec) bool {
	const lookAhead = 0.45 // seconds

	seconds := foresight
	if i.trip.due > 0 {
		seconds = gmath.Clamp(i.body.Spot().DistanceTo(i.trip.goal)/i.trip.speed, lookAhead, foresight)
	}

	for index := range f.nearby {
		if offset, closing := f.nearby[index].miss(velocity, seconds); closing && offset.LenSquared() < personalSpace*personalSpace {
			return false
		}
	}

	from := i.body.Spot()
	to := from.Add(velocity.Mulf(lookAhead))
	i.surrounds.lookRound(&f.terrain, from)

	if i.surrounds.room(from, to) <= berth/2 {
		return false
	}

	// Someone who has strayed trusts the leg that leads them back.
	return f.terrain.allowsWay(from, to, i.maySwim()) || !f.terrain.allows(from, i.maySwim()) && i.trip.due > 0
}

// giveWay eases an islander away from anyone who has come too close all the same. A player feels nothing.
func (f *Folk) giveWay(i *Islander) {
	for index := range f.players {
		f.easeFrom(i, f.players[index].Place)
	}

	if i.neighbour != nil {
		f.easeFrom(i, i.neighbour.body.Place)
	}
}

func (f *Folk) easeFrom(i *Islander, other world.Place) {
	const room = 2*actor.Radius + 0.3 // metres

	if math.Abs(other.X-i.body.Place.X) > room {
		return
	}

	if by := i.body.Parting(other, room, i.body.Yaw); !by.IsZero() && f.terrain.allows(i.body.Spot().Add(by), i.maySwim()) {
		i.body.Shift(f.ground, by)
	}
}
