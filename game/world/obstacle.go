package world

// Obstacle is a solid, upright cylinder that stands on the ground. Heights are the world's, in metres.
type Obstacle struct {
	X, Z, Radius float64
	// Top is where it ends, so that fliers pass over it.
	Top float64
	// A ball at CrownHeight with CrownRadius, which may be 0, holds its leaves. They stop a camera and not a body.
	CrownHeight, CrownRadius float64
}

// AppendObstacles appends every solid thing within reach of a point, and may add some beyond.
func (l *Land) AppendObstacles(obstacles []Obstacle, x, z, reach float64) []Obstacle {
	return l.appendBuiltObstacles(l.appendPropObstacles(obstacles, x, z, reach), x, z, reach)
}
