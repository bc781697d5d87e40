package render3d

// Part is geometry with the material that shades it.
type Part struct {
	Geometry Geometry
	Material Material
}
