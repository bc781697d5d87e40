// Package plan owns the home island's layout: its sites, and the paths between them.
// The heightmap is levelled to it. Lengths are metres from the plaza, and in a gmath.Vec, Y is the world's z.
package plan

import "github.com/quasilyte/gmath"

// The plaza's measures.
const (
	PlazaHeight = 20
	PlazaRadius = 15 // of its paving
)

// Site is a round piece of level ground, on which nothing wild grows.
type Site struct {
	Middle         gmath.Vec
	Radius, Height float64
	// Apron is the width of the ring in which it gives way to the land around.
	Apron float64
}

// The sites.
var (
	Plaza      = Site{Radius: PlazaRadius + 8, Height: PlazaHeight, Apron: 39}
	StarGate   = Site{Middle: gmath.Vec{X: -56}, Radius: 11, Height: 22, Apron: 22}
	Meadow     = Site{Middle: gmath.Vec{Y: 122}, Radius: 34, Height: 21, Apron: 45}
	Windmill   = Site{Middle: gmath.Vec{X: -62, Y: 168}, Radius: 8, Height: 30, Apron: 30}
	Lighthouse = Site{Middle: gmath.Vec{X: 300, Y: 22}, Radius: 9, Height: 22, Apron: 26}
	Ruins      = Site{Middle: gmath.Vec{X: -140, Y: -182}, Radius: 32, Height: 47, Apron: 26}
	Lookout    = Site{Middle: gmath.Vec{X: -196, Y: -238}, Radius: 7, Height: 116, Apron: 22}
)

// Sites lists every site. Where two aprons meet, the later one wins.
func Sites() [7]Site {
	return [...]Site{Meadow, Windmill, Lighthouse, Plaza, StarGate, Ruins, Lookout}
}

// Beach is where the eastern path meets the sand.
var Beach = gmath.Vec{X: 56}
