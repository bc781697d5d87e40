package render3d

import "github.com/go-gl/mathgl/mgl32"

// Scene is all that one picture shows.
type Scene struct {
	Camera    Camera
	Light     Light
	Instances []Instance
	// Tolerance is how many pixels a level of detail may stray from its model.
	// Zero draws everything in full.
	Tolerance float32
	// IsPlain asks shaders to leave out their finer work, through the constant isPlain.
	IsPlain bool
	// Seconds drives shaders' motion. Callers wrap it at [TimePeriod].
	Seconds float32
	// Origin is the camera's place in the world, for patterns that stay on the
	// ground. Callers wrap its x and z at [PatternPeriod].
	Origin mgl32.Vec3
}

// Shaders' motion and patterns repeat at these periods, so that float32 stays exact enough.
const (
	TimePeriod    = 600  // seconds
	PatternPeriod = 4096 // metres
)

// DefaultTolerance is the largest [Scene.Tolerance] at which a crowd looks the same as in full.
const DefaultTolerance = 1.55 // pixels

// Instance is one appearance of a model.
type Instance struct {
	Model *Model
	// Transform leads from the model's space to the camera's surroundings. It must not mirror.
	Transform mgl32.Mat4
	// Pose is needed if the model has a skeleton.
	Pose Pose
	// Tint multiplies the vertices' colours.
	Tint        mgl32.Vec4
	CastsShadow bool
	// Shade is how much of the sun something beyond the shadow squares hides from it, from 0 to 1.
	Shade float32
	// Slack multiplies the scene's tolerance, for what is looked at more or less closely.
	Slack   float32
	Phantom Phantom
}

// Add appends an untinted instance, and returns it for changes until the next call.
func (s *Scene) Add(model *Model, transform mgl32.Mat4) *Instance {
	s.Instances = append(s.Instances, Instance{Model: model, Transform: transform, Tint: White, Slack: 1})

	return &s.Instances[len(s.Instances)-1]
}
