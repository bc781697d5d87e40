package render3d

import "math"

// NewSparseModel is [NewModel] with a few levels of detail, far apart. It takes a fraction of
// the time and memory, and draws somewhat more triangles, which suits scenery, and each one of a crowd.
func NewSparseModel(skeleton *Skeleton, parts []Part, pause func()) *Model {
	return newModel(chain{finest: 1.0 / 230, growth: 1.4, budget: math.MaxInt}, skeleton, parts, pause)
}
