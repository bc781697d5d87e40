package view

import (
	"cmp"
	"slices"

	"farshore/ease"
	"farshore/game/view/stage"
	"farshore/game/world"
)

const (
	tagLift = 0.2 // metres over the head
	// A tag fades between these distances.
	tagClear, tagGone = 70, 110 // metres
	// A tag nearer than this belongs to someone who fills the picture.
	tagNearest = 1 // metre
)

// Tag is where to write another player's name.
type Tag struct {
	Name string
	// X and Y are the middle of its lower edge, in shares of the picture from the top left.
	X, Y    float64
	Opacity float64

	depth float32
}

func appendTag(tags []Tag, on *stage.Stage, name string, feet world.Place, height float32) []Tag {
	feet.Y += float64(height) + tagLift

	camera := &on.Scene.Camera
	point := on.Relative(feet)
	pixel, depth := camera.Project(point)

	if depth < tagNearest || depth > tagGone || !on.Frustum.Sees(point, height) {
		return tags
	}

	return append(tags, Tag{
		Name:    name,
		X:       float64(pixel.X()) / float64(camera.Width),
		Y:       float64(pixel.Y()) / float64(camera.Height),
		Opacity: float64(ease.Ramp(tagGone, tagClear, depth)),
		depth:   depth,
	})
}

func sortTags(tags []Tag) {
	slices.SortStableFunc(tags, func(a, b Tag) int { return cmp.Compare(b.depth, a.depth) })
}
