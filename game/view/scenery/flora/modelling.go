package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

// finish is how plant.kage treats a surface. Between plain and glowing, it glows in part.
type finish float32

const (
	leafy   finish = -1
	plain   finish = 0
	glowing finish = 1
)

// setFinish gives a finish to the vertices from first on.
func setFinish(geometry *render3d.Geometry, first int, to finish) {
	for index := first; index < len(geometry.UVs); index++ {
		geometry.UVs[index] = mgl32.Vec2{0, float32(to)}
	}
}

// addPlaced adds what build makes, moved by a transform that neither mirrors nor stretches much.
func addPlaced(geometry *render3d.Geometry, transform mgl32.Mat4, build func()) {
	first := len(geometry.Positions)

	build()

	for index := first; index < len(geometry.Positions); index++ {
		geometry.Positions[index] = mgl32.TransformCoordinate(geometry.Positions[index], transform)
		geometry.Normals[index] = mgl32.TransformNormal(geometry.Normals[index], transform).Normalize()
	}
}

// sprout returns the transform of something so far out from the origin, so far round a turn, and leaning outward by an angle.
func sprout(turns float64, out, lean, scale float32) mgl32.Mat4 {
	return mgl32.HomogRotate3DY(float32(2 * math.Pi * turns)).Mul4(mgl32.Translate3D(0, 0, out)).
		Mul4(mgl32.HomogRotate3DX(lean)).Mul4(mgl32.Scale3D(scale, scale, scale))
}

// foliage is the colours of leaves: underneath and in the folds, and on top.
type foliage struct {
	shade, crest uint32
}

// addFoliage adds a lumpy ball of leaves, whose height is so many times its width.
func addFoliage(geometry *render3d.Geometry, middle mgl32.Vec3, radius, stretch float32, leaves foliage, sides int) {
	const lower, upper, core = 6, 3, 0.7

	first := len(geometry.Positions)
	dice := world.NewDice(int(leaves.crest), int(100*radius))
	twist := dice.Between(0, 1)
	radius *= core

	puff := shape.Puff{
		Middle: middle, Lobes: []shape.Lobe{{Radius: radius}}, Stretch: mgl32.Vec3{1, stretch, 1}, Floor: 0.85 * radius,
		Shade: leaves.shade, Crest: leaves.crest,
	}

	for index := range lower + upper {
		centre := shape.Around(twist + float64(index)/lower).Mul(0.8).Add(shape.Up.Mul(float32(dice.Between(-0.35, 0.05))))
		if index >= lower {
			centre = shape.Around(twist + (float64(index)+0.3)/upper).Mul(0.44).Add(shape.Up.Mul(float32(dice.Between(0.45, 0.72))))
		}

		puff.Lobes = append(puff.Lobes, shape.Lobe{Centre: centre.Mul(radius), Radius: radius * float32(dice.Between(0.54, 0.7))})
	}

	puff.AddTo(geometry, sides)
	setFinish(geometry, first, leafy)
}

// addLimb adds a tapering tube along some points.
func addLimb(geometry *render3d.Geometry, sides int, from, to float32, color uint32, path ...mgl32.Vec3) {
	first := len(geometry.Positions)

	geometry.AddTube(path, render3d.Tube{Sides: sides, StartRadius: from, EndRadius: to, Color: shape.Paint(color)})
	setFinish(geometry, first, plain)
}

// addBall adds a small, coarse ball.
func addBall(geometry *render3d.Geometry, middle mgl32.Vec3, radius float32, color uint32) {
	addPlaced(geometry, render3d.Translate(middle), func() {
		shape.AddLathe(geometry, 6,
			shape.Ring{Height: radius, Color: color},
			shape.Ring{Radius: 0.9 * radius, Height: 0.45 * radius, Color: color},
			shape.Ring{Radius: 0.9 * radius, Height: -0.45 * radius, Color: color},
			shape.Ring{Height: -radius, Color: color})
	})
}

// leaf is a long one, folded along its rib. Lengths are metres.
type leaf struct {
	length, width float32
	// It would end rise higher than its root, but sags by droop.
	rise, droop float32
	stations    int
	// notch is how much narrower every second station is, from 0 to 1.
	notch  float32
	colors foliage
}

// addTo adds both faces of the leaf.
func (l leaf) addTo(geometry *render3d.Geometry, root, outward mgl32.Vec3) {
	sideways := outward.Cross(shape.Up)

	for _, face := range [...]float32{1, -1} {
		for station := range l.stations {
			share := float32(station) / float32(l.stations-1)
			rib := root.Add(outward.Mul(l.length * share)).Add(shape.Up.Mul(share * (l.rise - l.droop*share)))
			breadth := l.width * float32(math.Sin(math.Pi*math.Pow(float64(share), 0.7))) * (1 - l.notch*float32((station+1)%2))
			color := render3d.Mix(render3d.Hex(l.colors.shade), render3d.Hex(l.colors.crest), share*(0.85+0.15*face)).Vec4(1)

			for _, side := range [...]float32{face, 0, -face} {
				edge := sideways.Mul(side * breadth).Sub(shape.Up.Mul(side * side * breadth * 0.45))
				normal := shape.Up.Mul(0.75 + 0.25*face).Add(sideways.Mul(side * 0.5)).Add(outward.Mul(share - 0.3))

				geometry.AddVertex(rib.Add(edge), normal.Normalize(), color, mgl32.Vec2{})
			}
		}

		geometry.AddGrid(3, l.stations)
	}
}

// addRosette adds leaves all round a root. Each rises from least to all of the leaf's own rise.
func (l leaf) addRosette(geometry *render3d.Geometry, root mgl32.Vec3, count int, least float32) {
	for index := range count {
		share := float32(index%3) / 2

		one := l
		one.rise *= least + (1-least)*share
		one.length *= 1 - 0.25*share
		one.addTo(geometry, root, shape.Around(float64(index)/float64(count)))
	}
}

// course is one height of something hewn, with the colour of the faces above it.
type course struct {
	radius, height float32
	color          uint32
}

// addHewn adds a solid of flat faces. Its first course is the peak, and the others run
// down from there. Each corner strays by up to a share of its course's radius.
func addHewn(geometry *render3d.Geometry, sides int, rough float64, courses ...course) {
	dice := world.NewDice(int(courses[1].color), sides)
	above, below := make([]mgl32.Vec3, sides), make([]mgl32.Vec3, sides)

	for index, course := range courses {
		for side := range sides {
			turns := (float64(side) + dice.Between(-rough, rough) + 2*rough*float64(index)) / float64(sides)
			outward := shape.Around(turns).Mul(course.radius * float32(1+dice.Between(-rough, rough/2)))
			below[side] = outward.Add(shape.Up.Mul(course.height + course.radius*float32(dice.Between(-rough, rough))/2))
		}

		for side := 0; side < sides && index > 0; side++ {
			next := (side + 1) % sides
			color := render3d.Hex(course.color).Mul(float32(dice.Between(0.92, 1.08))).Vec4(1)

			shape.AddFacet(geometry, above[side], below[side], below[next], color)

			if index > 1 {
				shape.AddFacet(geometry, above[side], below[next], above[next], color)
			}
		}

		above, below = below, above
	}
}
