package islanders

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
)

// In metres.
const (
	// sightWidth is how far to each side of a line of sight an islander spoils it.
	sightWidth = 1.3
	// arrivalSight is how far behind a traveller the camera stands.
	arrivalSight = 8
)

// hidesPlayer reports whether someone at a spot would stand between the camera and a player who has stopped.
// Someone at the player's side does not.
func (f *Folk) hidesPlayer(spot gmath.Vec) bool {
	offset := spot.Sub(actor.SpotOf(f.player.Place))

	return f.player.HasStopped() && offset.Dot(f.toCamera.Normalized()) > actor.Radius && isBeside(f.toCamera, offset)
}

// isInTheWay reports whether a spot is one not to stop in: where it hides the player, or would hide one who arrives at a landmark.
func (f *Folk) isInTheWay(spot gmath.Vec) bool {
	for _, landmark := range world.Landmarks() {
		if isBeside(actor.Forward(landmark.Yaw).Mulf(-arrivalSight), spot.Sub(gmath.Vec{X: landmark.X, Y: landmark.Z})) {
			return true
		}
	}

	return f.hidesPlayer(spot)
}

// isBeside reports whether a point is within sightWidth of a line. Both lead from the same spot.
func isBeside(line, point gmath.Vec) bool {
	along := gmath.Clamp(point.Dot(line)/line.LenSquared(), 0, 1)

	return point.DistanceSquaredTo(line.Mulf(along)) < sightWidth*sightWidth
}

// moveOn ends any pastime that keeps an islander where they are.
func (i *Islander) moveOn() {
	if i.pastime != Strolling && i.pastime != Swimming {
		i.until = i.age
	}
}
