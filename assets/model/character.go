// Package model turns a glTF file into a playable [Character], and moves it with
// an [Animator]. It owns what the game makes of a file: its skeleton and parts,
// its size in the world, which clip plays which action, and the motion that
// stands in for a missing clip.
package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// Character is a loaded model. It never changes, so any number of animators
// and goroutines may share it.
type Character struct {
	// Skeleton holds only the bones that move a vertex.
	Skeleton *render3d.Skeleton
	// Parts are in the file's units. Every vertex has a normal, a colour and an
	// influence, and parts that are shaded alike have equal materials.
	Parts []render3d.Part
	// Clips are in the file's order.
	Clips []*render3d.Clip
	// Actions holds the index of the clip that plays each action, or NoClip.
	Actions [ActionCount]int
	// Fit takes the file's units to metres: standing idle, the body is
	// StandardHeight tall, with its feet round the origin, facing +z.
	Fit mgl32.Mat4
	// Height is the body's height in metres. Only a long, low one has less than StandardHeight.
	Height float32
	// Warnings are sentences for the model's author.
	Warnings []string

	rest    render3d.Pose // what clips play over
	stance  render3d.Pose // standing idle; what an action without a clip shows
	crouch  render3d.Pose // on the way up from the ground; nil if no clip has one
	heave   float32       // metres by which the body lifts half way to its crouch, to keep out of the ground
	body    box           // standing idle, in metres
	whole   box           // likewise, with any prop above it
	motions [ActionCount]motion
	tiles   []tile // where each part's texture went; nil if all parts are shaded alike
}
