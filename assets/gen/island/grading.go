package main

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/ease"
)

// A graded path is level across its bed, and its banks reach the land at bankReach. Both are metres from its middle.
const (
	bedReach  = 3
	bankReach = 17
)

// stake is a point of a path, with the height that the path has there.
type stake struct {
	at     gmath.Vec
	height float64
}

// survey stakes a path out at every metre. It follows the land, smoothed until it is easy to walk.
func (s *shape) survey(path *plan.Path) []stake {
	const smoothings = 6000

	var stakes []stake

	for index, to := range path.Points[1:] {
		from := path.Points[index]
		metres := math.Ceil(from.DistanceTo(to))

		for metre := range int(metres) {
			at := from.LinearInterpolate(to, float64(metre)/metres)
			stakes = append(stakes, stake{at: at, height: s.levelled(at)})
		}
	}

	for range smoothings {
		for index := 1; index < len(stakes)-1; index++ {
			if !isOnSite(stakes[index].at) {
				stakes[index].height = (stakes[index-1].height + stakes[index+1].height) / 2
			}
		}
	}

	return stakes
}

func isOnSite(at gmath.Vec) bool {
	for _, site := range plan.Sites() {
		if at.DistanceTo(site.Middle) < site.Radius+2 {
			return true
		}
	}

	return false
}

// graded returns the height of land once the paths are cut into it or banked up on it.
func (s *shape) graded(at gmath.Vec, height float64) float64 {
	var sum, weights, share float64

	for _, stake := range s.stakes {
		if distance := at.DistanceTo(stake.at); distance < bankReach {
			weight := math.Pow(1-distance/bankReach, 8)

			sum += weight * stake.height
			weights += weight
			share = max(share, ease.Ramp(bankReach, bedReach, distance))
		}
	}

	if share == 0 {
		return height
	}

	return gmath.Lerp(height, sum/weights, share)
}
