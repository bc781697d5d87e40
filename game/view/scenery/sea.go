package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// sea is a flat sheet out to the horizon. It leaves out the squares that lie
// wholly under land, which a machine without a GPU would shade all the same.
type sea struct {
	material render3d.Material
	sheet    *render3d.Model
	// open has no squares left out, and follows a camera that is beyond openFrom.
	open *render3d.Model
}

const openFrom = 8000 // metres from the plaza

// seaLines are where the sheet is cut, each way, in cells of the land.
var seaLines = [...]int{
	-8000, -1500, -300, -240, -180, -130, -90, -60, -36, -16,
	16, 26, 36, 60, 90, 130, 180, 240, 300, 1500, 8000,
}

func newSea(land *world.Land) *sea {
	s := &sea{material: render3d.Material{Surface: render3d.Water, Shader: seaShader}}
	s.sheet = s.newSheet(func(columns, rows []int) bool { return isAwash(land, columns, rows) })
	s.open = s.newSheet(func(_, _ []int) bool { return true })

	return s
}

func (s *sea) newSheet(keep func(columns, rows []int) bool) *render3d.Model {
	var geometry render3d.Geometry

	for _, row := range seaLines {
		for _, column := range seaLines {
			position := mgl32.Vec3{float32(column * world.CellSize), 0, float32(row * world.CellSize)}
			geometry.AddVertex(position, up, render3d.White, mgl32.Vec2{})
		}
	}

	const stride = uint32(len(seaLines))

	for south := range stride - 1 {
		for east := range stride - 1 {
			if corner := south*stride + east; keep(seaLines[east:east+2], seaLines[south:south+2]) {
				geometry.AddQuad(corner, corner+stride, corner+stride+1, corner+1)
			}
		}
	}

	return newShape(&s.material, &geometry)
}

// isAwash reports whether any land between two columns and two rows comes near the sea's level.
func isAwash(land *world.Land, columns, rows []int) bool {
	const margin, step = 1, 2 // metres; cells

	for row := rows[0]; row <= rows[1]; row += step {
		for column := columns[0]; column <= columns[1]; column += step {
			if land.Corner(column, row) < world.SeaLevel+margin {
				return true
			}
		}
	}

	return false
}

func (s *sea) add(on *stage.Stage) {
	s.material.Values = airValues(on.Gloom)

	sheet, middle := s.sheet, on.Relative(world.Place{Y: world.SeaLevel})
	if middle.Len() > openFrom {
		sheet, middle = s.open, mgl32.Vec3{0, middle.Y(), 0}
	}

	on.Scene.Add(sheet, render3d.Translate(middle))
}
