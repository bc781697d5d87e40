package ui

import (
	"image"
	"math"

	"github.com/quasilyte/gmath"
)

// A shape is kept in the atlas as a field of distances, which is sharp at any size.
const (
	fieldDensity = 2  // texels in a unit
	fieldReach   = 10 // units, each way from the edge
	curveSteps   = 10 // straight pieces in a curve, or in a quarter of a circle
)

// Shape is a picture in one colour, made of paths. It must not change once drawn.
type Shape struct {
	Paths []Path
}

// Path is a line of some width through points, with round ends and corners.
type Path struct {
	points []gmath.Vec
	width  float64
	filled bool
}

// From starts a path.
func From(x, y, width float64) Path {
	return Path{points: []gmath.Vec{{X: x, Y: y}}, width: width}
}

// Dot returns a disc.
func Dot(x, y, diameter float64) Path {
	return From(x, y, diameter).To(x, y)
}

// Arc returns a part of a circle. Angles are in turns, clockwise from the right.
func Arc(x, y, radius, from, to, width float64) Path {
	steps := math.Ceil(math.Abs(to-from) * 4 * curveSteps)
	path := Path{width: width}

	for step := range int(steps) + 1 {
		sin, cos := math.Sincos(2 * math.Pi * gmath.Lerp(from, to, float64(step)/steps))
		path = path.To(x+radius*cos, y+radius*sin)
	}

	return path
}

// To goes straight on to a point.
func (p Path) To(x, y float64) Path {
	p.points = append(p.points, gmath.Vec{X: x, Y: y})

	return p
}

// Curve goes on to x, y along a cubic Bézier curve with two control points.
func (p Path) Curve(x1, y1, x2, y2, x, y float64) Path {
	start := p.points[len(p.points)-1]

	for step := range curveSteps {
		t := float64(step+1) / curveSteps
		a, b, c, d := (1-t)*(1-t)*(1-t), 3*(1-t)*(1-t)*t, 3*(1-t)*t*t, t*t*t
		p = p.To(a*start.X+b*x1+c*x2+d*x, a*start.Y+b*y1+c*y2+d*y)
	}

	return p
}

// Filled closes the path and fills it.
func (p Path) Filled() Path {
	p.filled = true

	return p.To(p.points[0].X, p.points[0].Y)
}

func (p *Path) bounds() gmath.Rect {
	bounds := gmath.Rect{Min: p.points[0], Max: p.points[0]}

	for _, point := range p.points {
		bounds = including(bounds, point)
	}

	return grown(bounds, p.width/2)
}

// distance returns how far a point is outside the path; inside, it is negative.
func (p *Path) distance(point gmath.Vec) float64 {
	nearest, inside := math.Inf(1), false

	for index := 1; index < len(p.points); index++ {
		start, end := p.points[index-1], p.points[index]
		along, offset := end.Sub(start), point.Sub(start)
		share := gmath.Clamp(offset.Dot(along)/max(along.LenSquared(), 1e-9), 0, 1)
		nearest = min(nearest, offset.Sub(along.Mulf(share)).LenSquared())

		if p.filled && (start.Y > point.Y) != (end.Y > point.Y) && offset.X < along.X*offset.Y/along.Y {
			inside = !inside
		}
	}

	if inside {
		return -math.Sqrt(nearest) - p.width/2
	}

	return math.Sqrt(nearest) - p.width/2
}

// mask returns the pixels that the path covers, at so many to a unit.
func (p *Path) mask(pixels float64) *image.Alpha {
	bounds := p.bounds()
	mask := image.NewAlpha(image.Rectangle{
		Min: bounds.Min.Mulf(pixels).Floored().ToStd(), Max: bounds.Max.Mulf(pixels).Ceiled().ToStd(),
	})

	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			mask.Pix[mask.PixOffset(x, y)] = uint8(math.MaxUint8 * p.coverage(x, y, pixels))
		}
	}

	return mask
}

// coverage returns how much of a pixel the path covers, at so many pixels to a unit.
func (p *Path) coverage(x, y int, pixels float64) float64 {
	middle := gmath.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}

	return gmath.Clamp(0.5-p.distance(middle.Divf(pixels))*pixels, 0, 1)
}

// area returns what the shape's field covers, in whole units.
func (s *Shape) area() gmath.Rect {
	area := s.Paths[0].bounds()

	for index := range s.Paths {
		bounds := s.Paths[index].bounds()
		area = including(including(area, bounds.Min), bounds.Max)
	}

	area = grown(area, fieldReach)

	return gmath.Rect{Min: area.Min.Floored(), Max: area.Max.Ceiled()}
}

// field returns the distances from the shape's edge in the red channel, with 0 at half.
func (s *Shape) field(pause func()) *image.RGBA {
	area := s.area()
	field := image.NewRGBA(texels(area))

	for index := range field.Pix {
		field.Pix[index] = math.MaxUint8
	}

	for index := range s.Paths {
		path := &s.Paths[index]
		near := texels(grown(path.bounds(), fieldReach)).Intersect(field.Rect)

		for y := near.Min.Y; y < near.Max.Y; y++ {
			for x := near.Min.X; x < near.Max.X; x++ {
				distance := path.distance(gmath.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Divf(fieldDensity))
				red := &field.Pix[field.PixOffset(x, y)]
				*red = min(*red, uint8(gmath.Clamp(0.5+distance/(2*fieldReach), 0, 1)*math.MaxUint8+0.5))
			}

			pause()
		}
	}

	return field
}

func texels(area gmath.Rect) image.Rectangle {
	return image.Rectangle{Min: area.Min.Mulf(fieldDensity).ToStd(), Max: area.Max.Mulf(fieldDensity).ToStd()}
}

func including(box gmath.Rect, point gmath.Vec) gmath.Rect {
	return gmath.Rect{
		Min: gmath.Vec{X: min(box.Min.X, point.X), Y: min(box.Min.Y, point.Y)},
		Max: gmath.Vec{X: max(box.Max.X, point.X), Y: max(box.Max.Y, point.Y)},
	}
}
