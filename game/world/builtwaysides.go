package world

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
)

// In metres.
const (
	lampSpacing = 19
	signSpacing = 62
	// firstSign is how far along a path its first signpost stands.
	firstSign = 3
	// verge is how far from a path's middle its lamps and signposts stand.
	verge = plan.PathHalfWidth + 1.3
	// signLead is how much of the path to each side of a signpost gives its direction there.
	signLead = 3
)

// route is a path, with the ids of the landmarks that lie ahead on it and behind.
type route struct {
	path          *plan.Path
	ahead, behind []string
}

// waysides returns the lamps and signposts of every path.
func waysides() (pieces []Piece) {
	plaza := []string{"plaza"}

	for _, way := range [...]route{
		{plan.ToBeach, []string{"beach"}, plaza},
		{plan.ToMeadow, []string{"meadow"}, plaza},
		{plan.ToStarGate, []string{"stargate"}, plaza},
		{plan.ToRuins, []string{"ruins", "lookout"}, plaza},
		{plan.ToLookout, []string{"lookout"}, []string{"ruins", "plaza"}},
	} {
		pieces = way.appendLamps(way.appendSignposts(pieces))
	}

	return pieces
}

// appendSignposts spreads them evenly, with one near each end. The first, which stands on a site, points only onward.
func (r *route) appendSignposts(pieces []Piece) []Piece {
	const lastSign = 9 // metres before the end

	span := r.length() - firstSign - lastSign
	gaps := int(span/signSpacing) + 1

	for index := range gaps + 1 {
		along := firstSign + span*float64(index)/float64(gaps)
		post := Piece{Kind: Signpost, At: r.spot(along, verge)}
		onward := r.spot(along+signLead, 0).Sub(r.spot(along-signLead, 0))

		post.point(r.ahead, onward)

		if index > 0 {
			post.point(r.behind, onward.Neg())
		}

		pieces = append(pieces, post)
	}

	return pieces
}

// point gives a signpost boards for some landmarks that lie along a way.
func (p *Piece) point(ids []string, way gmath.Vec) {
	landmarks := Landmarks()

	for _, id := range ids {
		index := slices.IndexFunc(landmarks[:], func(landmark Landmark) bool { return landmark.ID == id })
		p.Boards = append(p.Boards, Board{Landmark: index, Yaw: yawOf(way)})
	}
}

// appendLamps puts them on the side that has no signposts.
func (r *route) appendLamps(pieces []Piece) []Piece {
	const firstLamp, lastLamp = 13, 3 // metres from each end

	for along := float64(firstLamp); along < r.length()-lastLamp; along += lampSpacing {
		pieces = append(pieces, Piece{Kind: StreetLamp, At: r.spot(along, -verge)})
	}

	return pieces
}

func (r *route) length() (metres float64) {
	for index, to := range r.path.Points[1:] {
		metres += to.DistanceTo(r.path.Points[index])
	}

	return metres
}

// spot returns the point so many metres along the path, and to the right of its middle.
func (r *route) spot(along, right float64) gmath.Vec {
	points := r.path.Points

	for len(points) > 2 && along > points[0].DistanceTo(points[1]) {
		along -= points[0].DistanceTo(points[1])
		points = points[1:]
	}

	stretch := Piece{At: points[0], Yaw: yawOf(points[1].Sub(points[0]))}

	return stretch.Beside(right, along)
}
