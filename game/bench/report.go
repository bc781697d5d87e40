package bench

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"
)

// Report is what a run measured.
type Report struct {
	Scene  string `json:"scene"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Frames int    `json:"frames"`

	// MainThreadMs runs from the start of the update until the frame has been handed over.
	MainThreadMs Spread `json:"mainThreadMs"`
	// WholeFrameMs runs on until a pixel read back proves that the frame is drawn.
	WholeFrameMs Spread `json:"wholeFrameMs"`
	// Triangles and DrawCalls are medians.
	Triangles int `json:"triangles"`
	DrawCalls int `json:"drawCalls"`
	// AllocsPerFrame is the median number of allocations in the update and the draw, Ebitengine's included.
	AllocsPerFrame int `json:"allocsPerFrame"`
	// HeapMiB is what is live at the end, and HeapTrailMiB that after each fifth of the run.
	HeapMiB      float64   `json:"heapMiB"`
	HeapTrailMiB []float64 `json:"heapTrailMiB"`
	// Area is where the run ended.
	Area [2]int `json:"area"`

	// Picture is the frame that the options asked for, if any.
	Picture *image.RGBA `json:"-"`
}

// Spread holds nearest-rank percentiles.
type Spread struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

// sample is one frame's measurements.
type sample struct {
	mainThread, wholeFrame       time.Duration
	triangles, drawCalls, allocs int
}

func (r *Report) summarise(samples []sample) {
	spread := func(of func(sample) float64) Spread {
		values := make([]float64, len(samples))
		for index, frame := range samples {
			values[index] = of(frame)
		}

		return spreadOf(values)
	}

	r.Frames = len(samples)
	r.MainThreadMs = spread(func(s sample) float64 { return s.mainThread.Seconds() * 1000 })
	r.WholeFrameMs = spread(func(s sample) float64 { return s.wholeFrame.Seconds() * 1000 })
	r.Triangles = int(spread(func(s sample) float64 { return float64(s.triangles) }).P50)
	r.DrawCalls = int(spread(func(s sample) float64 { return float64(s.drawCalls) }).P50)
	r.AllocsPerFrame = int(spread(func(s sample) float64 { return float64(s.allocs) }).P50)
}

func spreadOf(values []float64) Spread {
	slices.Sort(values)

	rank := func(share float64) float64 {
		return hundredths(values[int(math.Ceil(share*float64(len(values))))-1])
	}

	return Spread{P50: rank(0.5), P99: rank(0.99), Max: rank(1)}
}

func hundredths(value float64) float64 {
	return math.Round(value*100) / 100
}

// String returns the report for people.
func (r *Report) String() string {
	return fmt.Sprintf(`%s, %d x %d, %d frames
main thread   %v
whole frame   %v
a frame has   %d triangles, %d draw calls, %d allocations
heap          %.1f MiB; along the way %.0f
last area     %d, %d`,
		r.Scene, r.Width, r.Height, r.Frames, r.MainThreadMs, r.WholeFrameMs,
		r.Triangles, r.DrawCalls, r.AllocsPerFrame, r.HeapMiB, r.HeapTrailMiB, r.Area[0], r.Area[1])
}

// String returns the percentiles as milliseconds.
func (s Spread) String() string {
	return fmt.Sprintf("%.2f ms median, %.2f at the 99th percentile, %.2f at most", s.P50, s.P99, s.Max)
}
