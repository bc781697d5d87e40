package shape

import "farshore/render3d"

// Bubble returns a small, closed room seen from inside. Round the camera, it covers the whole picture.
func Bubble() *render3d.Geometry {
	const radius = 0.4 // metres: beyond the near plane even in a wide view

	var bubble render3d.Geometry

	AddLathe(&bubble, 4, Ring{Height: -radius}, Ring{Radius: radius}, Ring{Height: radius})

	return &bubble
}
