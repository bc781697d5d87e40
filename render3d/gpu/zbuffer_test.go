//go:build display

package gpu_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/render3d"
)

// mostWrong is the share of a picture's pixels that may differ from the z-buffer's.
const mostWrong = 0.0005

// zBuffer draws solid surfaces the slow, plain way. It meets each pixel's ray
// with each triangle in float64, so it needs no clipping, and shares no code with the renderer.
type zBuffer struct {
	picture *image.RGBA
	depths  []float64
	view    mgl64.Mat4
	focal   float64
	light   *render3d.Light
}

// expectAsZBuffer draws the stage both ways, and compares the pictures.
func (s *stage) expectAsZBuffer(t *testing.T) {
	t.Helper()

	buffer := newZBuffer(&s.Scene)

	for index := range s.parts {
		for triangle := range slices.Chunk(s.parts[index].Geometry.Indices, 3) {
			buffer.fill(&s.parts[index], triangle)
		}
	}

	got, want := s.draw(), buffer.picture
	wrong := countPixels(got, func(x, y int) bool { return !alike(got.RGBAAt(x, y), want.RGBAAt(x, y)) })
	covered := countPixels(want, func(x, y int) bool { return !math.IsInf(buffer.depths[y*width+x], 1) })

	t.Logf("%d pixels differ (%.4f%%)", wrong, 100*float64(wrong)/(width*height))

	if wrong > int(math.Floor(mostWrong*width*height)) {
		t.Errorf("more than %v%% of the pixels differ from the z-buffer's", 100*mostWrong)
	}

	if covered < width*height/5 {
		t.Errorf("the scene covers only %d pixels, which proves little", covered)
	}
}

func newZBuffer(scene *render3d.Scene) *zBuffer {
	buffer := &zBuffer{
		picture: image.NewRGBA(image.Rect(0, 0, width, height)),
		depths:  slices.Repeat([]float64{math.Inf(1)}, width*height),
		view:    mgl64.LookAtV(mgl64.Vec3{}, widen(scene.Camera.Forward), mgl64.Vec3{0, 1, 0}),
		focal:   height / 2 / math.Tan(float64(scene.Camera.FieldOfView)/2),
		light:   &scene.Light,
	}

	draw.Draw(buffer.picture, buffer.picture.Rect, image.NewUniform(shown(scene.Light.Fog.Vec4(1))), image.Point{}, draw.Src)

	return buffer
}

func (b *zBuffer) fill(part *render3d.Part, triangle []uint32) {
	var corners [3]mgl64.Vec3

	for side, vertex := range triangle {
		corners[side] = mgl64.TransformCoordinate(widen(part.Geometry.Positions[vertex]), b.view)
	}

	volume := corners[0].Dot(corners[1].Cross(corners[2]))
	if volume == 0 || volume > 0 && !part.Material.DoubleSided {
		return
	}

	// A ray is a sum of the three corners, and meets the triangle if none of its shares is negative.
	toShares := mgl64.Mat3FromRows(corners[1].Cross(corners[2]), corners[2].Cross(corners[0]), corners[0].Cross(corners[1])).Mul(1 / volume)
	area := b.area(corners)

	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			shares := toShares.Mul3x1(mgl64.Vec3{(float64(x) + 0.5 - width/2) / b.focal, (height/2 - 0.5 - float64(y)) / b.focal, -1})
			depth := 1 / (shares[0] + shares[1] + shares[2])

			if min(shares[0], shares[1], shares[2]) < 0 || depth < render3d.Near || depth >= b.depths[y*width+x] {
				continue
			}

			if tint := paint(part, triangle, shares.Mul(depth)); tint.W() >= part.Material.Cutoff {
				b.depths[y*width+x] = depth
				b.picture.SetRGBA(x, y, b.fogged(shown(tint), depth))
			}
		}
	}
}

// area returns the pixels that a triangle may cover.
func (b *zBuffer) area(corners [3]mgl64.Vec3) image.Rectangle {
	var area image.Rectangle

	for _, corner := range corners {
		depth := -corner.Z()
		if depth < render3d.Near {
			return b.picture.Rect
		}

		x, y := int(width/2+b.focal*corner.X()/depth), int(height/2-b.focal*corner.Y()/depth)
		area = area.Union(image.Rect(x-1, y-1, x+2, y+2))
	}

	return area.Intersect(b.picture.Rect)
}

// paint returns the colour at a mix of a triangle's corners. A texture repeats, and is not filtered.
func paint(part *render3d.Part, triangle []uint32, shares mgl64.Vec3) mgl32.Vec4 {
	var tint mgl32.Vec4

	for side, vertex := range triangle {
		tint = tint.Add(part.Geometry.Colors[vertex].Mul(float32(shares[side])))
	}

	if part.Material.Texture == nil {
		return tint
	}

	var uv mgl32.Vec2

	for side, vertex := range triangle {
		uv = uv.Add(part.Geometry.UVs[vertex].Mul(float32(shares[side])))
	}

	picture := part.Material.Texture.Image
	size := picture.Bounds().Size()
	at := image.Pt(int(math.Floor(float64(uv.X())*float64(size.X))), int(math.Floor(float64(uv.Y())*float64(size.Y))))
	at = at.Mod(picture.Bounds())
	r, g, b, a := picture.At(at.X, at.Y).RGBA()

	// The tests' texels are all off or on in each channel, where sRGB and linear agree.
	return mgl32.Vec4{tint[0] * float32(r), tint[1] * float32(g), tint[2] * float32(b), tint[3] * float32(a)}.Mul(1.0 / math.MaxUint16)
}

func (b *zBuffer) fogged(own color.RGBA, depth float64) color.RGBA {
	through := mgl64.Clamp((depth-float64(b.light.FogStart))/float64(b.light.FogEnd-b.light.FogStart), 0, 1)
	if through == 0 {
		return own
	}

	fog := shown(b.light.Fog.Vec4(1))
	mix := func(from, to uint8) uint8 {
		return uint8(float64(from) + (float64(to)-float64(from))*through*through*(3-2*through))
	}

	return color.RGBA{mix(own.R, fog.R), mix(own.G, fog.G), mix(own.B, fog.B), 255}
}

func widen(v mgl32.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])}
}
