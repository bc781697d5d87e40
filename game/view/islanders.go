package view

import (
	"cmp"
	"slices"

	"farshore/assets/model"
	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/islanders"
	"farshore/game/sim"
	"farshore/game/view/stage"
	"farshore/render3d"
)

const (
	// fewestPixels is the height under which an islander is not worth drawing.
	fewestPixels = 9
	// Islanders cast shadows within shadowReach, and beyond smoothReach they are posed only so often.
	shadowReach, smoothReach = 45, 30   // metres
	farPosing                = 1.0 / 20 // seconds
	// extraSlack is the render3d.Instance.Slack of an islander.
	extraSlack = 1.2
	// growingTime is how long an islander takes to appear or to vanish.
	growingTime = 0.6 // seconds
)

// mostIslanders returns how many islanders are drawn at a level, when no other players are.
func (l Level) mostIslanders() int {
	const fewest, perLevel = 8, 3

	return fewest + perLevel*int(min(max(l, Lowest), High))
}

// NewExtra is [NewFigure] for one of a crowd: quicker to make and smaller, with fewer levels of detail.
func NewExtra(character *model.Character, pause func()) *Figure {
	// Its parts are never needed again, and are a third of its memory.
	bare := *character
	bare.Parts = nil

	return &Figure{character: &bare, model: render3d.NewSparseModel(character.Skeleton, character.Parts, pause)}
}

// AddIslander says how to draw the islander with an index. A nil figure says that they never will be.
func (v *View) AddIslander(index int, figure *Figure) {
	extra := &v.folk.extras[index]
	extra.asked = true

	if figure == nil {
		return
	}

	extra.wear(figure)

	// Nobody sees a figure arrive before the world is shown.
	if !v.shown {
		extra.presence = 1
	}
}

// MissingIslander returns the index of the islander whose figure the last frame wanted most.
// None is wanted until the scenery and the player's own character have come.
func (v *View) MissingIslander() (index int, ok bool) {
	return v.folk.missing, v.folk.missing >= 0 && v.ready && !v.folk.waiting
}

// Placard returns what to write over the islander who is next to the player, if its Name is not empty.
func (v *View) Placard() Placard {
	return v.folk.placard.Placard
}

// folk draws the islanders.
type folk struct {
	extras *[islanders.Count]extra
	// queue has those who could be seen from here, the nearest first.
	queue []*extra

	missing int
	// waiting is true while the player's own character has yet to come.
	waiting bool

	flower *render3d.Model
	// bloom is 0 on the start screen, where flowers would seem to crown the row, and grows to 1 after it.
	bloom float64

	placard placard
}

// extra is one islander's puppet.
type extra struct {
	puppet

	index int
	pose  actor.Pose
	// asked is true once a figure has been made for them, or has failed.
	asked bool

	// distance is from the camera, in metres.
	distance float32
	// chosen is true while they are among those to draw, and presence follows it from 0 to 1.
	chosen   bool
	presence float64
	// unposed is the seconds since the puppet last moved.
	unposed float64
}

func newFolk() folk {
	f := folk{extras: new([islanders.Count]extra), queue: make([]*extra, 0, islanders.Count), missing: -1, flower: newFlower(), bloom: 1}

	for index := range f.extras {
		f.extras[index].index = index
	}

	return f
}

// add draws the nearest islanders. Other players come first, and take up to two thirds of their places.
func (f *folk) add(on *stage.Stage, s *sim.Sim, level Level, missing []string) {
	most := level.mostIslanders()

	f.waiting = slices.Contains(missing, s.Profile().Character)
	f.choose(on, s, max(most/3, most-len(s.Others())))

	if f.bloom = min(1, f.bloom+on.Elapsed/growingTime); s.Choosing() {
		f.bloom = 0
	}

	for index := range s.Islanders() {
		if extra := &f.extras[index]; extra.figure != nil {
			f.addExtra(on, extra)
		}
	}

	f.placard.update(on, s, f.extras)
}

// choose goes by distance alone, so that turning the camera makes nobody appear.
func (f *folk) choose(on *stage.Stage, s *sim.Sim, most int) {
	// loyalty favours those already chosen, so that two at one distance don't take turns.
	const loyalty = 0.9

	everyone := s.Islanders()
	reach := min(islanders.Sight, actor.Height*on.Scene.Camera.Focal()/fewestPixels)
	f.queue = f.queue[:0]

	for index := range everyone {
		extra := &f.extras[index]
		extra.pose = everyone[index].Body().Drawn(s.Alpha())
		extra.distance = on.Relative(extra.pose.Place).Len()

		if extra.chosen {
			extra.distance *= loyalty
		}

		if extra.chosen = false; everyone[index].IsAbout() && extra.distance < reach*loyalty {
			f.queue = append(f.queue, extra)
		}
	}

	slices.SortFunc(f.queue, func(a, b *extra) int { return cmp.Compare(a.distance, b.distance) })
	f.queue = f.queue[:min(most, len(f.queue))]
	f.missing = -1

	// The last word is the nearest in sight, or failing that the nearest.
	for _, extra := range slices.Backward(f.queue) {
		extra.chosen = true

		if !extra.asked && (f.missing < 0 || extra.isInSight(on) || !f.extras[f.missing].isInSight(on)) {
			f.missing = extra.index
		}
	}
}

// isInSight reports whether they or their shadow could be in the picture.
func (e *extra) isInSight(on *stage.Stage) bool {
	const withShadow = 5 // metres

	return on.Frustum.Sees(on.Relative(e.pose.Place), withShadow)
}

func (f *folk) addExtra(on *stage.Stage, e *extra) {
	change := on.Elapsed / growingTime

	switch {
	case crowdsCamera(on, e.pose.Place):
		change = -on.Elapsed / duckingTime
	case !e.chosen:
		change = -change
	}

	e.presence = min(max(e.presence+change, 0), 1)
	e.unposed += on.Elapsed

	if e.presence == 0 || !e.isInSight(on) {
		return
	}

	if e.distance < smoothReach || e.unposed >= farPosing || on.IsStill {
		e.follow(&e.pose, e.unposed)
		e.unposed = 0
	}

	size := ease.Ramp(0, 1, e.presence)

	instance := e.show(on, &e.pose, size)
	instance.Slack, instance.CastsShadow = extraSlack, e.distance < shadowReach

	f.addFlower(on, e, float32(size))
}
