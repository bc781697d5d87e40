package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/view/stage"
)

const (
	// Of the ghosts within ghostTagReach of the player, the nearest mostGhostTags are tagged.
	mostGhostTags = 5
	ghostTagReach = 24 // metres
	// noteReach is how near the player reads a note.
	noteReach = 3.5 // metres
	// tagLoyalty keeps a tag from flitting between two ghosts.
	tagLoyalty = 0.7 // metres
	tagFade    = 0.3 // seconds

	// Two tags nearer than this would overlap, and a note makes one as much larger again.
	tagWidth, tagHeight = 150, 42 // pixels
)

// label is someone in sight, who may keep their face or get a ghost's tag.
type label struct {
	over *other
	// distance is from the player, less what they have earned by being chosen before.
	distance float64
}

// tagGhosts tags the ghosts that are nearest to the player, wherever that covers no other tag. Only one shows its note.
func (c *cast) tagGhosts(on *stage.Stage, s *sim.Sim) {
	labels := c.company.labels

	for index := range labels {
		one := labels[index].over
		labels[index].distance = actor.Apart(one.pose.Place, s.Player().Place) - tagLoyalty*one.tagged
	}

	slices.SortFunc(labels, func(a, b label) int { return cmp.Compare(a.distance, b.distance) })

	width, height := s.Size()
	room, isReading := mostGhostTags, false

	for _, label := range labels {
		one, before := label.over, len(c.tags)
		isWanted := room > 0 && label.distance < ghostTagReach && !one.ghost.IsShy

		if !isWanted && one.tagged == 0 {
			continue
		}

		if c.tags = one.appendGhostTag(c.tags, on); len(c.tags) == before {
			continue
		}

		tag := &c.tags[before]
		isWanted = isWanted && tag.X > 0 && tag.X < 1 && !overlaps(tag, c.tags[:before], gmath.Vec{X: width, Y: height})
		isRead := isWanted && !isReading && tag.Note != "" && label.distance < noteReach

		if isReading = isReading || isRead; isWanted {
			room--
		}

		one.tagged, one.read = approach(on, one.tagged, isWanted, tagFade), approach(on, one.read, isRead, tagFade)
		tag.Opacity, tag.Nearness = tag.Opacity*ease.Smooth(one.tagged), ease.Smooth(one.read)

		if one.tagged == 0 {
			c.tags = c.tags[:before]
		}
	}
}

func (o *other) appendGhostTag(tags []Tag, on *stage.Stage) []Tag {
	tag := Tag{Player: o.id, Name: o.name, IsGhost: true, Away: o.ghost.Away, Note: o.ghost.Note, Opacity: o.presence}

	return appendTag(tags, on, tag, o.drawn().Place, o.height())
}

// overlaps reports whether a ghost's tag would cover one of the others, on a screen of a size.
func overlaps(tag *Tag, others []Tag, screen gmath.Vec) bool {
	for index := range others {
		other := &others[index]
		across, above := math.Abs(other.X-tag.X)*screen.X, (other.Y-tag.Y)*screen.Y

		width := float64(tagWidth)
		if !other.IsGhost {
			width *= 0.75
		}

		if across < width*(1+other.Nearness/3) && above > -tagHeight && above < tagHeight*(1+1.5*other.Nearness) {
			return true
		}
	}

	return false
}
