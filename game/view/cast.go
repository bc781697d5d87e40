package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/view/stage"
	"farshore/netplay/wire"
	"farshore/render3d"
)

const (
	// arrivalTime is how long another player takes to appear or to vanish.
	arrivalTime = 0.35 // seconds
	// singeTime is how long a hit's glow takes to fade.
	singeTime = 0.5 // seconds
	// shimmerRate is how fast a player who can't be hurt pulses.
	shimmerRate = 2.5 // a second
	// starSlack is the render3d.Instance.Slack of those whom the player looks at most.
	starSlack = 0.5
)

// cast draws everyone: the player, the others, and the start screen's row.
type cast struct {
	figures map[string]*Figure
	// loadedAt has the time at which each figure came, for it to grow into the row.
	loadedAt map[*Figure]float64
	// missing lists the characters that this frame has asked for in vain.
	missing []string
	// looks has the frame in which each figure from the avatar builder was last asked for.
	looks map[string]int
	frame int
	// making is true while the avatar maker is open.
	making bool
	// unbleached is a dyed figure that needs a pale copy.
	unbleached *Figure

	player puppet
	// playerMoveTime stops growing while the player is paused.
	playerMoveTime float64

	company company
	tags    []Tag

	row     []puppet
	lineUp  []sim.Figure
	greeter int
}

func newCast() cast {
	return cast{
		figures:  map[string]*Figure{},
		loadedAt: map[*Figure]float64{},
		looks:    map[string]int{},
		company:  company{byID: map[wire.PlayerID]*other{}},
		tags:     make([]Tag, 0, wire.MaxOthers),
		greeter:  -1,
	}
}

// figure returns a character's figure, or nil until that has loaded.
func (c *cast) figure(id string) *Figure {
	figure, known := c.figures[id]

	if !known || figure != nil && figure.draft && !c.making {
		c.missing = append(c.missing, id)
	}

	if known && sim.IsLook(id) {
		c.looks[id] = c.frame
	}

	return figure
}

func (c *cast) add(on *stage.Stage, s *sim.Sim) {
	c.tags, c.missing = c.tags[:0], c.missing[:0]
	c.frame, c.making = c.frame+1, s.Screen() == sim.ScreenMaker

	own, standIn := c.figure(s.Profile().Character), c.figure(assets.DefaultCharacter)

	c.addRow(on, s)

	// The row stands where players arrive, so they would stand in it.
	if s.Choosing() || own == nil && standIn == nil {
		return
	}

	c.addPlayer(on, s, cmp.Or(c.tailored(own, s, s.Profile().Character), standIn))
	c.addOthers(on, s, cmp.Or(standIn, own))
	sortTags(c.tags)
}

// addRow goes from the middle outward, and asks only for the figures that are in sight or about to be.
func (c *cast) addRow(on *stage.Stage, s *sim.Sim) {
	const nearlyInSight = 1.5 // metres

	c.lineUp = s.AppendFigures(c.lineUp[:0], s.Alpha())

	slices.SortFunc(c.lineUp, func(a, b sim.Figure) int {
		return cmp.Compare(math.Abs(a.Place.X-on.Eye.X()), math.Abs(b.Place.X-on.Eye.X()))
	})

	for index := range c.lineUp {
		standing := &c.lineUp[index]

		if !on.Frustum.Sees(on.Relative(standing.Place), nearlyInSight) {
			continue
		}

		for len(c.row) <= standing.Index {
			c.row = append(c.row, puppet{})
		}

		if figure := c.figureOr(standing.Character, c.row[standing.Index].figure); figure != nil {
			c.addEntrant(on, s, standing, figure)
		} else {
			c.addSilhouette(on, standing)
		}
	}
}

func (c *cast) addEntrant(on *stage.Stage, s *sim.Sim, standing *sim.Figure, figure *Figure) {
	entrant := &c.row[standing.Index]

	// A change of look neither grows in nor breaks the stride: looks share their skeleton and clips.
	if entrant.figure != nil && sim.IsLook(standing.Character) {
		delete(c.loadedAt, figure)

		if entrant.figure.character.Skeleton == figure.character.Skeleton {
			entrant.figure = figure
		}
	}

	entrant.wear(c.tailored(figure, s, standing.Character))
	action := entrant.restingAction()

	// Whoever comes to the middle waves.
	if standing.Middle && c.greeter != standing.Index {
		c.greeter, action = standing.Index, model.Wave
	}

	size := 1.0
	if loadedAt, growing := c.loadedAt[figure]; growing {
		size = ease.Ramp(-arrivalTime/8, arrivalTime, on.Seconds-loadedAt)
	}

	entrant.act(action, on.Elapsed, 0)

	instance := entrant.show(on, &actor.Pose{Place: standing.Place, Yaw: standing.Yaw}, standing.Scale*size*fitRoom(standing, entrant.figure))
	instance.Tint, instance.Slack = dyed(render3d.White, s.Dye(standing.Character)), starSlack
}

func (c *cast) addPlayer(on *stage.Stage, s *sim.Sim, figure *Figure) {
	body := s.Player()
	pose := body.Drawn(s.Alpha())

	seconds := on.Elapsed
	if s.Paused() && pose.MoveTime == c.playerMoveTime {
		seconds = 0
	}

	c.playerMoveTime = pose.MoveTime
	c.player.wear(figure)
	c.player.follow(&pose, seconds)

	tint := singe(&pose)
	if body.IsSafe() && !body.IsDown() {
		tint = shimmer(on.Seconds)
	}

	instance := c.player.show(on, &pose, 1)
	instance.Tint, instance.Slack = dyed(tint, s.Dye(s.Profile().Character)), starSlack
}

// singe returns the tint of someone who has just been knocked down.
func singe(pose *actor.Pose) mgl32.Vec4 {
	if pose.Move != actor.Down {
		return render3d.White
	}

	heat := float32(ease.Ramp(singeTime, 0, pose.MoveTime))

	return mgl32.Vec4{1 + 5*heat, 1 + 1.2*heat, 1 + 0.6*heat, 1}
}

// shimmer returns the tint of a player who is safe after a hit.
func shimmer(seconds float64) mgl32.Vec4 {
	pulse := float32(0.5 + 0.5*math.Sin(2*math.Pi*shimmerRate*seconds))

	return mgl32.Vec4{1 + 0.9*pulse, 1 + 1.3*pulse, 1 + 1.8*pulse, 1}
}
