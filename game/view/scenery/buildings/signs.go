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
	boardLength, boardHeight, boardThickness = 2, 0.45, 0.23
	// topBoard is the height of the first one's middle, and boardSpacing the drop to the next.
	topBoard, boardSpacing = 2.95, 0.5
)

// The texture has a row for each landmark, with a face for when it is ahead and one for when it is behind. In texels.
const faceWidth, rowHeight, letterSize, arrowRoom = 360, 80, 54, 76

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
	// boards has one for each landmark, which lies toward +z.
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

	picture := image.NewRGBA(image.Rect(0, 0, 2*faceWidth, rowHeight*len(landmarks)))
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(color.RGBA{0xff, 0xfa, 0xea, 0xff}), Face: face}

	for row, landmark := range landmarks {
		draw.Draw(picture, image.Rect(0, row*rowHeight, 2*faceWidth, (row+1)*rowHeight), image.NewUniform(boardColors[landmark.ID]), image.Point{}, draw.Src)

		for face, down := range [...]int{1, -1} {
			drawArrow(picture, pen.Src, image.Pt(face*faceWidth+arrowRoom*2/3, row*rowHeight+rowHeight/2), down)

			pen.Dot = fixed.P(face*faceWidth+(faceWidth+arrowRoom-pen.MeasureString(landmark.Name).Round())/2, row*rowHeight+baseline)
			pen.DrawString(landmark.Name)
		}
	}

	return picture
}

// drawArrow draws line by line from the tip, which is at the top if down is 1, and at the bottom if it is -1.
func drawArrow(picture draw.Image, ink image.Image, middle image.Point, down int) {
	const length, head, halfShaft = 54, 26, 8 // texels

	for line := range length {
		half := halfShaft
		if line < head {
			half = line
		}

		y := middle.Y + down*(line-length/2)
		draw.Draw(picture, image.Rect(middle.X-half, y, middle.X+half, y+1), ink, image.Point{}, draw.Src)
	}
}

func boldFace() (font.Face, error) {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}

	return opentype.NewFace(typeface, &opentype.FaceOptions{Size: letterSize, DPI: 72})
}

// board returns a plate across the post. Whoever faces +z reads the left half of its row, and whoever faces -z the right.
func board(row, rows int) *render3d.Geometry {
	// inset keeps the neighbouring rows' colours off its edges.
	const inset = 0.9 // of a row

	// The corners go anticlockwise, as their reader sees them.
	outline := [...]mgl32.Vec2{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
	corner := func(index int, side float32) vec {
		at := outline[index%len(outline)]

		return vec{at.X() * boardLength, at.Y() * boardHeight, side * boardThickness / 2}
	}
	down := func(up float32) float32 { return (float32(row) + 0.5 - inset*up) / float32(rows) }

	var geometry render3d.Geometry

	for _, side := range [...]float32{-1, 1} {
		for _, index := range [...]int{0, 1, 2, 0, 2, 3} {
			point := corner(index, side)
			point[0] *= side

			uv := mgl32.Vec2{0.5 + side/4 + outline[index].X()/2, down(outline[index].Y())}
			geometry.Indices = append(geometry.Indices, geometry.AddVertex(point, vec{0, 0, side}, render3d.White, uv))
		}
	}

	for index := range outline {
		normal := corner(index+1, 1).Sub(corner(index, 1)).Cross(vec{0, 0, 1}).Normalize()

		for _, point := range [...]vec{corner(index, 1), corner(index+1, 1), corner(index, -1), corner(index+1, -1)} {
			geometry.AddVertex(point, normal, render3d.White, mgl32.Vec2{0.5, down(0)})
		}

		geometry.AddGrid(2, 2)
	}

	return &geometry
}

// add hangs boards on a post that has just been put on the stage.
func (s *signs) add(on *stage.Stage, boards []world.Board, post render3d.Instance) {
	foot, scale := post.Transform.Col(3).Vec3(), post.Transform.At(1, 1)
	girth := float64(post.Transform.Col(0).Len())

	for index, board := range boards {
		height := (topBoard - boardSpacing*float32(index)) * scale
		instance := on.Scene.Add(s.boards[board.Landmark], facing(foot.Add(vec{0, height, 0}), board.Yaw, girth))
		instance.CastsShadow, instance.Shade = post.CastsShadow, post.Shade
	}
}

func (k *kit) signpost() {
	k.prism(6, tier{0.34, footing, dressed, 0}, tier{0.24, 0.3, dressed, 0})
	k.lathe(6, tier{0.11, 0.3, timber, 0.2}, tier{0.095, 3.26, timber, 0})
	k.prism(4, tier{0.2, 3.26, white, 0.2}, tier{0, 3.52, white, 0})
}
