package view

import (
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/islanders"
	"farshore/game/sim"
	"farshore/game/view/stage"
	"farshore/game/world"
)

const (
	// placardReach is how near the player an islander is named.
	placardReach = 4.5 // metres
	// placardFade is how long a placard takes to come or go.
	placardFade = 0.25 // seconds
)

// Placard is where to introduce an islander. There is one at most, and it is no [Tag].
type Placard struct {
	Name string
	// Line is what they say, if anything.
	Line string
	// X and Y are the middle of its lower edge, in shares of the picture from the top left.
	X, Y    float64
	Opacity float64
	// Player is the part of the picture that the player takes, in the same shares.
	Player gmath.Rect
}

// placard fades out over one islander, or one line, before it fades in for the next.
type placard struct {
	Placard

	index    int
	line     string
	presence float64
}

func (p *placard) update(on *stage.Stage, s *sim.Sim, extras *[islanders.Count]extra) {
	everyone := s.Islanders()
	index, found := p.subject(s, extras)
	p.Placard = Placard{}

	if found && p.presence == 0 {
		p.index, p.line = index, everyone[index].Line()
	}

	if found && index == p.index && everyone[index].Line() == p.line {
		p.presence = min(1, p.presence+on.Elapsed/placardFade)
	} else {
		p.presence = max(0, p.presence-on.Elapsed/placardFade)
	}

	if p.presence > 0 {
		p.place(on, &extras[p.index], everyone[p.index].Name())
		p.Player = outline(on, s.Player().Drawn(s.Alpha()).Place)
	}
}

// subject returns whoever speaks to the player, or else the nearest within reach. There is none over a menu or in a storm.
func (p *placard) subject(s *sim.Sim, extras *[islanders.Count]extra) (nearest int, found bool) {
	// loyalty keeps the placard from flitting between two.
	const loyalty = 1 // metre

	everyone, shortest := s.Islanders(), float64(placardReach)

	for index := range everyone {
		one := &everyone[index]
		distance := actor.Apart(one.Body().Place, s.Player().Place)

		switch {
		case s.Paused(), extras[index].presence < 1, one.Pastime() == islanders.Sheltering:
			continue
		case one.Line() != "":
			return index, true
		case index == p.index && p.presence > 0:
			distance -= loyalty
		}

		if distance < shortest {
			nearest, shortest, found = index, distance, true
		}
	}

	return nearest, found
}

func (p *placard) place(on *stage.Stage, over *extra, name string) {
	const overFlower = 2.8 // of its radii

	top := over.crown()
	top.Y += float64(overFlower * over.flowerSize())

	camera, point := &on.Scene.Camera, on.Relative(top)

	if pixel, depth := camera.Project(point); depth > tagNearest && on.Frustum.Sees(point, actor.Radius) {
		p.Placard = Placard{
			Name: name, Line: p.line, Opacity: ease.Smooth(p.presence),
			X: float64(pixel.X()) / float64(camera.Width), Y: float64(pixel.Y()) / float64(camera.Height),
		}
	}
}

// outline returns the shares of the picture that someone standing at a place takes.
func outline(on *stage.Stage, feet world.Place) gmath.Rect {
	camera, head := &on.Scene.Camera, feet
	head.Y += actor.Height + tagLift

	top, depth := camera.Project(on.Relative(head))
	if depth <= tagNearest {
		return gmath.Rect{}
	}

	bottom, _ := camera.Project(on.Relative(feet))
	reach, size := actor.Radius*camera.Focal()/depth, gmath.Vec{X: float64(camera.Width), Y: float64(camera.Height)}

	return gmath.Rect{
		Min: gmath.Vec{X: float64(top.X() - reach), Y: float64(top.Y())}.Div(size),
		Max: gmath.Vec{X: float64(top.X() + reach), Y: float64(bottom.Y())}.Div(size),
	}
}
