package view

import (
	"cmp"
	"slices"

	"farshore/game/actor"
	"farshore/game/view/stage"
	"farshore/game/world"
)

const (
	// Of the others in sight within faceReach of the player, the nearest mostFaces keep their faces.
	mostFaces = 6
	faceReach = 12 // metres
	// faceStray is how far a level of detail may stray before it loses eyes and a mouth, which are nearly flat.
	faceStray = 0.012 // metres
)

// chooseFaces marks those whose faces are kept at every quality. A ghost counts as further off than a player.
func (c *company) chooseFaces(on *stage.Stage, player world.Place) {
	// loyalty keeps two at one distance from taking turns.
	const loyalty, ghostHandicap = 0.7, 3 // metres

	c.labels = c.labels[:0]

	for _, one := range c.all {
		distance := actor.Apart(one.pose.Place, player)

		if one.keepsFace {
			distance -= loyalty
		}

		one.keepsFace = false

		if distance < faceReach && (one.presence > 0 || on.IsStill) && on.Frustum.Sees(on.Relative(one.pose.Place), actor.Height) {
			c.labels = append(c.labels, label{over: one, distance: distance + ghostHandicap*one.pallor})
		}
	}

	slices.SortFunc(c.labels, func(a, b label) int { return cmp.Compare(a.distance, b.distance) })

	for _, nearest := range c.labels[:min(mostFaces, len(c.labels))] {
		nearest.over.keepsFace = true
	}
}

// slack returns their render3d.Instance.Slack: the usual one, or as much less as keeps their face.
func (o *other) slack(on *stage.Stage, usual float32) float32 {
	if !o.keepsFace || on.Scene.Tolerance == 0 {
		return usual
	}

	pixels := faceStray * on.Scene.Camera.Focal() / max(on.Relative(o.pose.Place).Len(), tagNearest)

	return min(usual, pixels/on.Scene.Tolerance)
}
