package buildings

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// A board's measures, in metres.
const (
	boardLength, boardHeight, boardThickness = 1.8, 0.45, 0.08
	// topBoard is the height of the first one's middle, and boardSpacing the drop to the next.
	topBoard, boardSpacing = 2.95, 0.5
)

// The texture has a row for each landmark, in texels.
const rowWidth, rowHeight, letterSize = 320, 80, 54

var boardColors = map[string]color.RGBA{
	"plaza":    {0xd9, 0x50, 0x40, 0xff},
	"beach":    {0x14, 0x94, 0xa4, 0xff},
	"meadow":   {0x44, 0x94, 0x38, 0xff},
	"stargate": {0x66, 0x4c, 0xb8, 0xff},
	"ruins":    {0xb8, 0x6c, 0x24, 0xff},
	"lookout":  {0x38, 0x6c, 0xbc, 0xff},
}

// signs draws the signposts' boards.
type signs struct {
	material render3d.Material
	// boards has one for each landmark, pointing to +z from its post.
	boards []*render3d.Model
}

func newSigns() *signs {
	landmarks := world.Landmarks()
	s := &signs{material: render3d.Material{Texture: &render3d.Texture{Image: lettering(landmarks[:])}}}

	for row := range landmarks {
		s.boards = append(s.boards, shape.New(&s.material, board(row, len(landmarks))))
	}

	return s
}

// lettering panics if the typeface cannot be read: it is built in, so that is a bug.
func lettering(landmarks []world.Landmark) image.Image {
	const baseline = 58 // texels

	face, err := boldFace()
	if err != nil {
		panic(fmt.Errorf("buildings: reading the signs' typeface: %w", err))
	}

	picture := image.NewRGBA(image.Rect(0, 0, rowWidth, rowHeight*len(landmarks)))
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(color.RGBA{0xff, 0xfa, 0xea, 0xff}), Face: face}

	for row, landmark := range landmarks {
		draw.Draw(picture, image.Rect(0, row*rowHeight, rowWidth, (row+1)*rowHeight), image.NewUniform(boardColors[landmark.ID]), image.Point{}, draw.Src)

		pen.Dot = fixed.P((rowWidth-pen.MeasureString(landmark.Name).Round())/2, row*rowHeight+baseline)
		pen.DrawString(landmark.Name)
	}

	return picture
}

func boldFace() (font.Face, error) {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}

	return opentype.NewFace(typeface, &opentype.FaceOptions{Size: letterSize, DPI: 72})
}

// board returns an arrow with one row of the texture on both sides, and neither in mirror writing.
func board(row, rows int) *render3d.Geometry {
	// inset keeps the neighbouring rows' colours off its edges.
	const shoulder, inset = 0.88, 0.9 // of its length; of a row

	outline := [...]mgl32.Vec2{{0, -0.5}, {shoulder, -0.5}, {1, 0}, {shoulder, 0.5}, {0, 0.5}}
	corner := func(index int, side float32) vec {
		at := outline[index%len(outline)]

		return vec{side * boardThickness / 2, at.Y() * boardHeight, at.X()*boardLength + 0.05}
	}
	down := func(up float32) float32 { return (float32(row) + 0.5 - inset*up) / float32(rows) }

	var geometry render3d.Geometry

	for _, side := range [...]float32{-1, 1} {
		for _, index := range [...]int{0, 1, 2, 0, 2, 3, 0, 3, 4} {
			if side > 0 {
				index = len(outline) - 1 - index
			}

			uv := mgl32.Vec2{0.5 - side*(outline[index].X()-0.48), down(outline[index].Y())}
			geometry.Indices = append(geometry.Indices, geometry.AddVertex(corner(index, side), vec{side, 0, 0}, render3d.White, uv))
		}
	}

	for index := range outline {
		normal := vec{1, 0, 0}.Cross(corner(index+1, 1).Sub(corner(index, 1))).Normalize()

		for _, point := range [...]vec{corner(index, -1), corner(index+1, -1), corner(index, 1), corner(index+1, 1)} {
			geometry.AddVertex(point, normal, render3d.White, mgl32.Vec2{0.02, down(0)})
		}

		geometry.AddGrid(2, 2)
	}

	return &geometry
}

// add hangs boards on a post that has just been put on the stage.
func (s *signs) add(on *stage.Stage, boards []world.Board, post render3d.Instance) {
	foot, scale := post.Transform.Col(3).Vec3(), post.Transform.At(1, 1)

	for index, board := range boards {
		height := (topBoard - boardSpacing*float32(index)) * scale
		instance := on.Scene.Add(s.boards[board.Landmark], facing(foot.Add(vec{0, height, 0}), board.Yaw, float64(scale)))
		instance.CastsShadow, instance.Shade = post.CastsShadow, post.Shade
	}
}

func (k *kit) signpost() {
	k.prism(6, tier{0.34, footing, dressed, 0}, tier{0.24, 0.3, dressed, 0})
	k.lathe(6, tier{0.11, 0.3, timber, 0.2}, tier{0.095, 3.26, timber, 0})
	k.prism(4, tier{0.2, 3.26, white, 0.2}, tier{0, 3.52, white, 0})
}
