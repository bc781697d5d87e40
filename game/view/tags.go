package view

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/netplay/wire"
)

const (
	tagLift = 0.12 // metres over the head
	// headRadius is how far a big head reaches from its middle.
	headRadius = 0.4 // metres
	// A tag fades between these distances.
	tagClear, tagGone = 70, 110 // metres
	// A tag nearer than this belongs to someone who fills the picture.
	tagNearest = 1 // metre
)

// Tag is where to write another player's name.
type Tag struct {
	Player wire.PlayerID
	Name   string
	// Tally is the seconds that a mode shows beside a player's name, or 0.
	Tally float64

	// IsGhost marks the tag of a player who has been Away so long. A ghost's Note fades in with its Nearness, from 0 to 1.
	IsGhost  bool
	Away     time.Duration
	Note     string
	Nearness float64

	// X and Y are the middle of its lower edge, in shares of the picture from the top left.
	X, Y    float64
	Opacity float64

	depth float32
}

// appendTag places a tag over someone, and appends it if it is in the picture.
func appendTag(tags []Tag, on *stage.Stage, tag Tag, feet world.Place, height float32) []Tag {
	feet.Y += float64(height) + tagLift

	camera := &on.Scene.Camera
	point := on.Relative(feet)
	pixel, depth := camera.Project(point)

	if depth < tagNearest || depth > tagGone || !on.Frustum.Sees(point, height) {
		return tags
	}

	// From above, the back of a head stands higher in the picture than its crown, and from below, its front.
	away := mgl32.Vec3{float32(feet.X - on.Eye.X()), 0, float32(feet.Z - on.Eye.Z())}
	away = away.Mul(headRadius / max(away.Len(), headRadius))
	back, _ := camera.Project(point.Add(away))
	front, _ := camera.Project(point.Sub(away))

	tag.X = float64(pixel.X()) / float64(camera.Width)
	tag.Y = float64(min(back.Y(), front.Y())) / float64(camera.Height)
	tag.Opacity *= float64(ease.Ramp(tagGone, tagClear, depth))
	tag.depth = depth

	return append(tags, tag)
}

func sortTags(tags []Tag) {
	slices.SortStableFunc(tags, func(a, b Tag) int { return cmp.Compare(b.depth, a.depth) })
}
