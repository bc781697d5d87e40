package ui

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"farshore/render3d/gpu"
)

//go:embed paint.kage
var paintSource []byte

//go:embed wash.kage
var washSource []byte

// form tells paint.kage what covers a quad.
type form [4]float64

// The first number of a form that is not a box.
const glyphForm, shapeForm = -1, -2

// canvas gathers a frame's quads, and draws them together. Its methods take
// device-independent pixels, unless they say otherwise.
type canvas struct {
	paintShader, washShader *ebiten.Shader

	atlas  *atlas
	glyphs map[glyphKey]glyph
	fields map[*Shape]image.Rectangle

	ratio float64 // real pixels in a device-independent one
	// opacity multiplies all that is added.
	opacity float64

	vertices []ebiten.Vertex
	indices  []uint32
	// washes has the place in indices of each quad that wash.kage fills.
	washes  []int
	options ebiten.DrawTrianglesShaderOptions
}

func newCanvas() (c *canvas, err error) {
	c = &canvas{atlas: newAtlas(), glyphs: map[glyphKey]glyph{}, fields: map[*Shape]image.Rectangle{}}
	c.options.Images[0] = c.atlas.image

	if c.paintShader, err = ebiten.NewShader(paintSource); err != nil {
		return nil, err
	}

	c.washShader, err = ebiten.NewShader(washSource)

	return c, err
}

// begin starts a frame.
func (c *canvas) begin(ratio float64) {
	c.ratio, c.opacity = ratio, 1
	c.vertices, c.indices, c.washes = c.vertices[:0], c.indices[:0], c.washes[:0]
}

// forget empties the atlas. What is still in use comes back as it is drawn.
func (c *canvas) forget() {
	c.atlas.reset()
	clear(c.glyphs)
	clear(c.fields)
}

// flush draws the frame.
func (c *canvas) flush(screen *ebiten.Image) gpu.Stats {
	const quadIndices = 6

	stats, drawn := gpu.Stats{Triangles: len(c.indices) / 3}, 0

	drawUpTo := func(end int, shader *ebiten.Shader) {
		if end > drawn {
			screen.DrawTrianglesShader32(c.vertices, c.indices[drawn:end], shader, &c.options)
			stats.DrawCalls++
			drawn = end
		}
	}

	for _, wash := range c.washes {
		drawUpTo(wash, c.paintShader)
		drawUpTo(wash+quadIndices, c.washShader)
	}

	drawUpTo(len(c.indices), c.paintShader)

	return stats
}

// wash tints a whole screen of a size.
func (c *canvas) wash(screen gmath.Vec, fill shade) {
	start := len(c.indices)

	if c.quad(grown(gmath.Rect{Max: screen.Mulf(c.ratio)}, c.ratio), gmath.Rect{}, fill, form{}); len(c.indices) > start {
		c.washes = append(c.washes, start)
	}
}

// quad adds a rectangle in real pixels.
func (c *canvas) quad(target, source gmath.Rect, fill shade, cover form) {
	if c.opacity*max(fill.top.alpha, fill.bottom.alpha) <= 0 {
		return
	}

	first := uint32(len(c.vertices))
	c.indices = append(c.indices, first, first+1, first+2, first+1, first+3, first+2)

	c.vertex(target.Min.X, target.Min.Y, source.Min.X, source.Min.Y, fill.top, cover)
	c.vertex(target.Max.X, target.Min.Y, source.Max.X, source.Min.Y, fill.top, cover)
	c.vertex(target.Min.X, target.Max.Y, source.Min.X, source.Max.Y, fill.bottom, cover)
	c.vertex(target.Max.X, target.Max.Y, source.Max.X, source.Max.Y, fill.bottom, cover)
}

func (c *canvas) vertex(x, y, sourceX, sourceY float64, fill color, cover form) {
	red, green, blue, alpha := fill.faded(c.opacity).premultiplied()

	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: float32(x), DstY: float32(y), SrcX: float32(sourceX), SrcY: float32(sourceY),
		ColorR: red, ColorG: green, ColorB: blue, ColorA: alpha,
		Custom0: float32(cover[0]), Custom1: float32(cover[1]), Custom2: float32(cover[2]), Custom3: float32(cover[3]),
	})
}

// round is a radius that makes a box's short sides half circles.
const round = math.MaxFloat32

// box fills a rounded box.
func (c *canvas) box(box gmath.Rect, radius float64, fill shade) {
	c.rounded(box, radius, 1, fill)
}

// outline draws a line along the inside of a rounded box's edge.
func (c *canvas) outline(box gmath.Rect, radius, width float64, fill color) {
	c.rounded(box, radius, -width*c.ratio, fill.flat())
}

// shadow darkens what lies under and below a rounded box.
func (c *canvas) shadow(box gmath.Rect, radius, blur, darkness float64) {
	c.rounded(lowered(box, blur/4), radius, blur*c.ratio, veil(night, darkness).flat())
}

// rounded puts the box's sides between real pixels, so that they are sharp.
func (c *canvas) rounded(box gmath.Rect, radius, edge float64, fill shade) {
	corner := box.Min.Mulf(c.ratio).Rounded()
	half := box.Size().Mulf(c.ratio).Rounded().Mulf(0.5)

	if half.X <= 0 || half.Y <= 0 {
		return
	}

	middle, cover := corner.Add(half), form{half.X, half.Y, min(radius*c.ratio, half.X, half.Y), edge}
	whole := grown(gmath.Rect{Min: half.Neg(), Max: half}, max(edge/2, 0))

	// An outline leaves out its middle. A corner's arc reaches less than a third of its radius inward.
	hole := grown(whole, -math.Ceil(cover[2]/3-edge+1))
	if edge > 0 || hole.IsEmpty() {
		c.quad(whole.Add(middle), whole, fill, cover)

		return
	}

	for _, strip := range [...]gmath.Rect{
		{Min: whole.Min, Max: gmath.Vec{X: whole.Max.X, Y: hole.Min.Y}},
		{Min: gmath.Vec{X: whole.Min.X, Y: hole.Min.Y}, Max: gmath.Vec{X: hole.Min.X, Y: hole.Max.Y}},
		{Min: gmath.Vec{X: hole.Max.X, Y: hole.Min.Y}, Max: gmath.Vec{X: whole.Max.X, Y: hole.Max.Y}},
		{Min: gmath.Vec{X: whole.Min.X, Y: hole.Max.Y}, Max: whole.Max},
	} {
		c.quad(strip.Add(middle), strip, fill, cover)
	}
}

// shapeStyle says how a shape is filled. Its lengths are in the shape's own units.
type shapeStyle struct {
	fill shade
	// grow fattens the shape, and blur softens its edge. Half of blur and all of grow must fit in fieldReach.
	grow, blur float64
	// yaw turns it to the left about its origin, in radians.
	yaw float64
}

// shape draws a shape with its origin at a place, and each of its units so long.
func (c *canvas) shape(shape *Shape, origin gmath.Vec, unit float64, style shapeStyle) {
	place, ok := c.fields[shape]
	if !ok {
		place = c.atlas.add(shape.field(func() {}))
		c.fields[shape] = place
	}

	if place.Empty() {
		return
	}

	// The outermost texels are there only to be blended with.
	source := grown(gmath.RectFromStd(place), -1)
	area := grown(shape.area(), -1.0/fieldDensity)
	scale := unit * c.ratio

	target := gmath.Rect{Min: area.Min.Mulf(scale), Max: area.Max.Mulf(scale)}.Add(origin.Mulf(c.ratio))
	first := len(c.vertices)
	c.quad(target, source, style.fill, form{shapeForm, 2 * fieldReach * scale, style.grow * scale, max(1, style.blur*scale)})

	if style.yaw != 0 {
		turn(c.vertices[first:], origin.Mulf(c.ratio), style.yaw)
	}
}

func turn(vertices []ebiten.Vertex, pivot gmath.Vec, yaw float64) {
	for index := range vertices {
		vertex := &vertices[index]
		at := gmath.Vec{X: float64(vertex.DstX), Y: float64(vertex.DstY)}.Sub(pivot).Rotated(gmath.Rad(-yaw)).Add(pivot)
		vertex.DstX, vertex.DstY = float32(at.X), float32(at.Y)
	}
}

func grown(box gmath.Rect, by float64) gmath.Rect {
	margin := gmath.Vec{X: by, Y: by}

	return gmath.Rect{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
}

func narrowed(box gmath.Rect, by float64) gmath.Rect {
	box.Min.X += by
	box.Max.X -= by

	return box
}

func lowered(box gmath.Rect, by float64) gmath.Rect {
	return box.Add(gmath.Vec{Y: by})
}

func around(middle gmath.Vec, width, height float64) gmath.Rect {
	half := gmath.Vec{X: width / 2, Y: height / 2}

	return gmath.Rect{Min: middle.Sub(half), Max: middle.Add(half)}
}
