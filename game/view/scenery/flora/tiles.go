package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/jobs"
)

// tiles keeps something for each square of the ground near the camera. It is
// made in a job when first wanted, and dropped once it is well out of reach.
type tiles[Content any] struct {
	size      float64 // metres
	scheduler *jobs.Scheduler
	// fill makes the content of the square with a middle. It runs in a job.
	fill func(x, z float64) *Content

	// held has nil for a square whose job is still running.
	held    map[[2]int]*Content
	pending int
	// near is the content within reach, as of the last update.
	near []*Content
	// from and reach are what near was gathered for.
	from  [2]int
	reach float64
	stale bool
}

func newTiles[Content any](size float64, scheduler *jobs.Scheduler, fill func(x, z float64) *Content) *tiles[Content] {
	return &tiles[Content]{size: size, scheduler: scheduler, fill: fill, held: map[[2]int]*Content{}}
}

// within returns the content of every ready square that may be within reach of the eye, and some beyond.
func (t *tiles[Content]) within(eye mgl64.Vec3, reach float64) []*Content {
	from := [2]int{int(math.Floor(eye.X() / t.size)), int(math.Floor(eye.Z() / t.size))}

	if t.stale || from != t.from || reach != t.reach {
		t.from, t.reach, t.stale = from, reach, false
		t.gather()
	}

	return t.near
}

func (t *tiles[Content]) gather() {
	span := int(math.Ceil(t.reach / t.size))
	t.near = t.near[:0]

	for row := t.from[1] - span; row <= t.from[1]+span; row++ {
		for column := t.from[0] - span; column <= t.from[0]+span; column++ {
			if square := [2]int{column, row}; t.gapTo(square) < t.reach {
				t.want(square)
			}
		}
	}

	for square, content := range t.held {
		if content != nil && t.gapTo(square) > t.reach+2*t.size {
			delete(t.held, square)
		}
	}
}

// gapTo returns the metres between a square and the camera's own.
func (t *tiles[Content]) gapTo(square [2]int) float64 {
	east := max(math.Abs(float64(square[0]-t.from[0]))-1, 0)
	south := max(math.Abs(float64(square[1]-t.from[1]))-1, 0)

	return math.Hypot(east, south) * t.size
}

func (t *tiles[Content]) want(square [2]int) {
	switch content, known := t.held[square]; {
	case !known:
		t.start(square)
	case content != nil:
		t.near = append(t.near, content)
	}
}

func (t *tiles[Content]) start(square [2]int) {
	var content *Content

	t.held[square] = nil
	t.pending++

	t.scheduler.Start(func(func()) {
		content = t.fill((float64(square[0])+0.5)*t.size, (float64(square[1])+0.5)*t.size)
	}, func() {
		t.held[square], t.stale = content, true
		t.pending--
	})
}

func (t *tiles[Content]) settled() bool {
	return t.pending == 0 && !t.stale
}
