package view

import (
	"farshore/game/actor"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// duckingTime is how long someone who crowds the camera takes to vanish.
const duckingTime = 0.15 // seconds

// crowdsCamera reports whether someone is so near the camera that they would fill the picture.
// Whoever is about as far off as the player is company, however close the zoom.
func crowdsCamera(on *stage.Stage, feet world.Place) bool {
	const nearest, companyShare = 4.2, 0.62 // metres; of the way to the player

	head := feet
	head.Y += actor.Height

	return on.Relative(head).Len() < min(nearest, companyShare*render3d.Relative(on.Focus, on.Eye).Len())
}
