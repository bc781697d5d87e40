//go:build display

package gpu_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/avatar"
	"farshore/render3d"
)

var opaque = render3d.Material{}

// addFigure shows a skinned figure in mid-stride, with its origin at a place.
func (s *stage) addFigure(place mgl32.Vec3, yaw float32, colors avatar.Color) {
	skeleton := avatar.Skeleton()
	pose := skeleton.AppendRest(nil)
	avatar.Clips()[1].Apply(pose, 0.1)

	look := avatar.Look{Colors: avatar.Colors{Skin: colors, Hair: 0x804020, Top: colors ^ 0xFFFFFF, Legs: 0x4040C0, Shoes: 0xFF4040}}
	part := render3d.Part{Geometry: avatar.Build(look)}
	transform := render3d.Translate(place).Mul4(mgl32.HomogRotate3DY(yaw))

	s.Add(render3d.NewModel(skeleton, []render3d.Part{part}, func() {}), transform).Pose = pose

	part.Geometry.Positions = skeleton.Skin(&part.Geometry, pose)
	for vertex, position := range part.Geometry.Positions {
		part.Geometry.Positions[vertex] = mgl32.TransformCoordinate(position, transform)
	}

	s.parts = append(s.parts, part)
}

func TestBodiesThatCrossEachOther(t *testing.T) {
	s := newStage()
	s.addFigure(mgl32.Vec3{-0.25, -1, -1.6}, 0.5, 0xFFC040)
	s.addFigure(mgl32.Vec3{0.15, -1.1, -1.5}, -0.9, 0x40FFC0)
	s.expectAsZBuffer(t)
}

func TestFeetInASlope(t *testing.T) {
	s := newStage()
	s.Camera.Forward = mgl32.Vec3{0, -0.4, -1}
	s.add(sheet(mgl32.Vec3{0, -0.5, -1.2}, mgl32.Vec3{30, 9, 0}, mgl32.Vec3{0, 3, -30}, green), opaque)
	s.addFigure(mgl32.Vec3{0, -0.55, -1.2}, 1, 0xFFC040)
	s.expectAsZBuffer(t)
}

func TestWallThroughTheGround(t *testing.T) {
	s := newStage()
	s.Camera.Forward = mgl32.Vec3{0.1, -0.2, -1}
	s.add(floor(mgl32.Vec3{0, -2, 0}, 500, green), opaque)
	s.add(sheet(mgl32.Vec3{0, -2, -40}, mgl32.Vec3{9, -3, 38}, mgl32.Vec3{1, 4, 0}, red), render3d.Material{DoubleSided: true})
	s.add(sheet(mgl32.Vec3{0, -2, -12}, mgl32.Vec3{40, 0.3, 0}, mgl32.Vec3{0, 0.2, -3}, blue), opaque)
	s.expectAsZBuffer(t)
}

func TestTrianglesThroughTheNearPlane(t *testing.T) {
	s := newStage()
	s.Camera.Forward = mgl32.Vec3{0.2, -0.1, -1}
	s.add(floor(mgl32.Vec3{0, -0.04, 0}, 300, green), opaque)
	s.add(sheet(mgl32.Vec3{-0.03, 0, 0}, mgl32.Vec3{0, 0, -5}, mgl32.Vec3{0, 5, 0}, red), opaque)
	s.add(sheet(mgl32.Vec3{0.06, 0, -0.1}, mgl32.Vec3{0.05, 0, 0.2}, mgl32.Vec3{0, 0.04, -0.02}, blue), opaque)
	s.addFigure(mgl32.Vec3{0.42, -1.2, -0.2}, 0.3, 0xFFC040)
	s.expectAsZBuffer(t)
}

func TestShorelineTwoKilometresAway(t *testing.T) {
	const (
		distance = 2000
		altitude = 90
		corners  = 41
	)

	var shore render3d.Geometry

	// A beach that rises one in twenty-five, through a telescope.
	for row := range corners {
		for column := range corners {
			x, inland := 12*float64(column-corners/2), 12*float64(corners/2-row)
			position := mgl32.Vec3{float32(x), float32(inland/25 + 2*math.Sin(x/19) - altitude), float32(-distance - inland)}

			shore.AddVertex(position, mgl32.Vec3{0, 1, 0}, mgl32.Vec4{1, 1, 0, 1}, mgl32.Vec2{})
		}
	}

	shore.AddGrid(corners, corners)

	for _, fieldOfView := range []float32{1, 0.05} {
		s := newStage()
		s.Camera.Forward = mgl32.Vec3{0, -altitude, -distance}
		s.Camera.FieldOfView = fieldOfView
		s.add(floor(mgl32.Vec3{0, -altitude, 0}, 9000, blue), opaque)
		s.add(shore, opaque)
		s.expectAsZBuffer(t)
	}
}

func TestRandomSoupOfTriangles(t *testing.T) {
	// Each soup has its own scale, from centimetres to kilometres.
	for seed, reach := range []float32{0.3, 5, 120, 6000} {
		t.Run(fmt.Sprint(reach, " m"), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			within := func(extent float32) mgl32.Vec3 {
				return mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}.Mul(2 * extent)
			}

			s := newStage()

			for range 150 {
				var triangle render3d.Geometry

				centre := within(reach).Sub(mgl32.Vec3{0, 0, reach})
				tint := within(0.45).Add(mgl32.Vec3{0.55, 0.55, 0.55}).Vec4(1)

				for range 3 {
					vertex := triangle.AddVertex(centre.Add(within(reach/2)), mgl32.Vec3{0, 1, 0}, tint, mgl32.Vec2{})
					triangle.Indices = append(triangle.Indices, vertex)
				}

				s.add(triangle, render3d.Material{DoubleSided: random.IntN(2) == 0})
			}

			s.expectAsZBuffer(t)
		})
	}
}

func TestFogAndColoursFollowDepthAcrossOneTriangle(t *testing.T) {
	ground := floor(mgl32.Vec3{0, -3, -90}, 100, red)
	ground.Colors[0] = green
	ground.Colors[1] = white

	s := newStage()
	s.Light.Fog = mgl32.Vec3{0.2, 0.4, 1}
	s.Light.FogStart = 10
	s.Light.FogEnd = 80
	s.add(ground, opaque)
	s.expectAsZBuffer(t)
}
