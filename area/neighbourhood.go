package area

import "math"

// overstep is how far past its middle area's border a player goes before a neighbourhood moves.
const overstep = 16 // metres

// Neighbourhood is the 3 x 3 areas that a player holds in full. The zero value is round the plaza.
type Neighbourhood struct {
	Middle Area
}

// Follow moves the neighbourhood after a player, and reports whether it did.
// It lags behind each border, so that pacing along one changes nothing.
func (n *Neighbourhood) Follow(x, z float64) bool {
	before, own := n.Middle, At(x, z)
	middleX, middleZ := n.Middle.Middle()

	if math.Abs(x-middleX) > Size/2+overstep {
		n.Middle.X = own.X
	}

	if math.Abs(z-middleZ) > Size/2+overstep {
		n.Middle.Z = own.Z
	}

	return n.Middle != before
}

// Areas returns the nine, row by row from the north-west.
func (n Neighbourhood) Areas() (areas [9]Area) {
	for index := range areas {
		areas[index] = Area{X: n.Middle.X + index%3 - 1, Z: n.Middle.Z + index/3 - 1}
	}

	return areas
}

// Holds reports whether an area is one of the nine.
func (n Neighbourhood) Holds(area Area) bool {
	return max(area.X-n.Middle.X, n.Middle.X-area.X, area.Z-n.Middle.Z, n.Middle.Z-area.Z) <= 1
}
