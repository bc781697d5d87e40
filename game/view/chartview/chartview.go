// Package chartview draws the map's land and sea. It paints tiles as jobs, the coarse
// ones first, and shows the best that it has of each. Names and marks are package ui's.
package chartview

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"farshore/game/jobs"
	"farshore/game/sim/chart"
	"farshore/game/world"
	"farshore/render3d/gpu"
)

//go:embed chart.kage
var source []byte

const (
	// A texel takes from finestPixels to twice as many device-independent pixels, and more on
	// a screen that would need over mostTexels of them.
	finestPixels, mostTexels = 0.8, 1_500_000
	// sketchLevels is how much coarser the first tiles are, and coarsestLevel the last that is looked for.
	sketchLevels, coarsestLevel = 2, 8
	// The sheet holds sheetTiles x sheetTiles pictures.
	sheetTiles = 20
	// batchTiles is the most that one job paints.
	batchTiles = 4
	// gridPixels is the most that a square of the grid takes.
	gridPixels = 220
)

// tile is a square of the chart that has been asked for.
type tile struct {
	// slot is its place on the sheet, once it is painted. Open sea needs none.
	slot             int
	painted, openSea bool
	// seen is the last frame that wanted it.
	seen int
}

// View draws charts. Use it from Ebitengine's Update or Draw only.
type View struct {
	scheduler *jobs.Scheduler
	shader    *ebiten.Shader
	// sheet is made when the map is first opened.
	sheet *ebiten.Image

	land  *world.Land
	tiles map[key]tile
	// free has the sheet's slots that hold nothing.
	free  []int
	frame int
	// painting is true while a job runs.
	painting bool

	vertices []ebiten.Vertex
	indices  []uint32
	options  ebiten.DrawTrianglesShaderOptions
}

// New returns a view that paints on the scheduler, which the caller advances.
func New(scheduler *jobs.Scheduler) (*View, error) {
	shader, err := ebiten.NewShader(source)

	return &View{scheduler: scheduler, shader: shader, tiles: map[key]tile{}}, err
}

// Prime compiles the shader, which would otherwise hold up the map's first frame.
func (v *View) Prime() {
	scratch, blank := gpu.NewTarget(1, 1), gpu.NewTarget(1, 1)
	defer scratch.Deallocate()
	defer blank.Deallocate()

	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{blank}}
	scratch.DrawTrianglesShader32([]ebiten.Vertex{{}, {DstX: 2}, {DstY: 2}}, []uint32{0, 1, 2}, v.shader, &options)
}

// Draw covers a screen with so many pixels to a device-independent one, as far as opacity says.
func (v *View) Draw(screen *ebiten.Image, shown *chart.Chart, opacity, pixelRatio float64) gpu.Stats {
	v.Request(shown)
	v.vertices, v.indices = v.vertices[:0], v.indices[:0]

	first, last := span(&shown.View, levelFor(&shown.View))

	for at := first; at.row <= last.row; at.row++ {
		for at.column = first.column; at.column <= last.column; at.column++ {
			v.addTile(at, &shown.View, opacity, pixelRatio)
		}
	}

	screen.DrawTrianglesShader32(v.vertices, v.indices, v.shader, &v.options)

	return gpu.Stats{Triangles: len(v.indices) / 3, DrawCalls: 1}
}

// Request sets about painting what a chart lacks: first a sketch of it all, and then the detail, from the middle out.
func (v *View) Request(shown *chart.Chart) {
	if shown.Land != v.land {
		v.turnTo(shown.Land)
	}

	v.frame++

	level := levelFor(&shown.View)
	v.requestLevel(&shown.View, level+sketchLevels)
	v.requestLevel(&shown.View, level)
}

func (v *View) turnTo(land *world.Land) {
	const side = sheetTiles * pictureSide

	if v.sheet == nil {
		v.sheet = gpu.NewTarget(side, side)
		v.options.Images[0] = v.sheet
	}

	v.land, v.free = land, v.free[:0]
	clear(v.tiles)

	for slot := range sheetTiles * sheetTiles {
		v.free = append(v.free, slot)
	}
}

func levelFor(view *chart.Viewport) int {
	pixels := max(finestPixels, math.Sqrt(view.Screen.X*view.Screen.Y/mostTexels))

	return max(0, int(math.Ceil(math.Log2(view.Scale*pixels))))
}

// span returns the north-west and south-east tiles of a level that are in view.
func span(view *chart.Viewport, level int) (first, last key) {
	return keyAt(level, view.Spot(gmath.Vec{})), keyAt(level, view.Spot(view.Screen))
}

func (v *View) requestLevel(view *chart.Viewport, level int) {
	var batch []key

	for len(batch) < batchTiles {
		wanted, ok := v.nearestMissing(view, level)
		if !ok || v.painting {
			break
		}

		v.tiles[wanted] = tile{seen: v.frame}
		batch = append(batch, wanted)
	}

	if batch != nil {
		v.start(batch)
	}
}

// nearestMissing also marks the level's tiles as seen.
func (v *View) nearestMissing(view *chart.Viewport, level int) (wanted key, ok bool) {
	first, last := span(view, level)
	nearest := math.Inf(1)

	for at := first; at.row <= last.row; at.row++ {
		for at.column = first.column; at.column <= last.column; at.column++ {
			known, found := v.tiles[at]

			if found || at.isOpenSea(v.land) {
				known.seen, known.openSea = v.frame, known.openSea || !found
				v.tiles[at] = known
			} else if distance := at.bounds().Center().DistanceTo(view.Middle); distance < nearest {
				wanted, nearest, ok = at, distance, true
			}
		}
	}

	return wanted, ok
}

// start paints ahead of the scenery's jobs, since the player is looking at the map.
func (v *View) start(batch []key) {
	land, pictures := v.land, make([][]byte, len(batch))
	v.painting = true

	v.scheduler.StartUrgent(func(pause func()) {
		for index, wanted := range batch {
			pictures[index] = paint(land, wanted, pause)
		}
	}, func() {
		v.painting = false

		for index, painted := range batch {
			if land == v.land {
				v.keep(painted, pictures[index])
			}
		}
	})
}

func (v *View) keep(painted key, pixels []byte) {
	for len(v.free) == 0 {
		v.dropOldest()
	}

	slot := v.free[len(v.free)-1]
	v.free = v.free[:len(v.free)-1]
	v.tiles[painted] = tile{slot: slot, painted: true, seen: v.frame}

	corner := slotCorner(slot)
	v.sheet.SubImage(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(pictureSide, pictureSide))}).(*ebiten.Image).WritePixels(pixels)
}

// dropOldest frees the slot of the tile that has been out of view longest, and forgets the open sea of its time.
func (v *View) dropOldest() {
	oldest, seen := key{}, math.MaxInt

	for at, known := range v.tiles {
		if known.painted && known.seen < seen {
			oldest, seen = at, known.seen
		}
	}

	v.free = append(v.free, v.tiles[oldest].slot)

	for at, known := range v.tiles {
		if at == oldest || known.openSea && known.seen <= seen {
			delete(v.tiles, at)
		}
	}
}

func slotCorner(slot int) image.Point {
	return image.Pt(slot%sheetTiles, slot/sheetTiles).Mul(pictureSide)
}

// best returns the finest painted tile that holds one. With none, it is drawn as open sea.
func (v *View) best(wanted key) (found key, slot int, ok bool) {
	for found = wanted; found.level <= coarsestLevel; found = found.parent() {
		if known := v.tiles[found]; known.painted || known.openSea {
			return found, known.slot, known.painted
		}
	}

	return wanted, 0, false
}

func (v *View) addTile(wanted key, view *chart.Viewport, opacity, pixelRatio float64) {
	// The texel at a tile's corner is the second of its picture, and is read at its middle.
	const inset = 1.5

	found, slot, painted := v.best(wanted)
	bounds, square := wanted.bounds(), view.Ruler(gridPixels)
	gridOrigin := bounds.Min.Divf(square).Floored()

	vertex := ebiten.Vertex{
		ColorA:  float32(opacity),
		Custom2: float32(square / view.Scale * pixelRatio), Custom3: float32(found.texel() / view.Scale * pixelRatio),
	}

	if painted {
		vertex.ColorR = 1
	}

	first := uint32(len(v.vertices))
	v.indices = append(v.indices, first, first+1, first+2, first+1, first+3, first+2)

	for _, spot := range [...]gmath.Vec{bounds.Min, {X: bounds.Max.X, Y: bounds.Min.Y}, {X: bounds.Min.X, Y: bounds.Max.Y}, bounds.Max} {
		pixel, grid := view.Pixel(spot).Mulf(pixelRatio), spot.Divf(square).Sub(gridOrigin)
		texel := spot.Sub(found.bounds().Min).Divf(found.texel()).Add(gmath.VecFromStd(slotCorner(slot)))

		vertex.DstX, vertex.DstY = float32(pixel.X), float32(pixel.Y)
		vertex.SrcX, vertex.SrcY = float32(texel.X+inset), float32(texel.Y+inset)
		vertex.Custom0, vertex.Custom1 = float32(grid.X), float32(grid.Y)
		v.vertices = append(v.vertices, vertex)
	}
}
