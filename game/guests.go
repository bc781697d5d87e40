package game

import (
	"cmp"
	"slices"

	"farshore/assets/model"
	"farshore/game/sim"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/netplay/wire"
)

const (
	// Of the models in view, the nearest mostFetched are fetched, and the nearest mostKept are kept.
	mostFetched, mostKept = 48, 64
	// The nearest mostUrgent load ahead of the scenery, and so many may be drawn as drafts.
	mostUrgent = 4
	// guestBudget is the memory that others' models may take before no more are loaded.
	guestBudget = 256 << 20 // bytes
	// guestLinger is how long a model stays loaded after anyone has worn it.
	guestLinger = 10 // seconds
)

// guests loads the models that other players and ghosts wear, the nearest first and one at a time.
type guests struct {
	known map[string]*guest
	busy  bool
	// drafts counts those that are shown and still wait for their levels of detail.
	drafts int

	wearers []wearer
	wanted  []wire.ModelHash
}

type wearer struct {
	character string
	distance  float64
}

// guest is a model that is worn, or lately was.
type guest struct {
	hash wire.ModelHash
	// awaited is true until it has loaded or failed.
	awaited   bool
	footprint int     // bytes
	wornAt    float64 // on the game's clock
}

func (g *guests) update(on *Stage, carrier ModelCarrier, allowed bool) {
	g.wearers, g.wanted = g.wearers[:0], g.wanted[:0]

	if allowed {
		g.findWearers(on.game)
	}

	now := on.game.Time()
	isFull := g.dropUnworn(on.view, now, allowed) >= guestBudget

	for rank, near := range g.wearers[:min(len(g.wearers), mostKept)] {
		worn := g.meet(near.character)
		worn.wornAt = now

		if !worn.awaited || rank >= mostFetched || isFull {
			continue
		}

		g.wanted = append(g.wanted, worn.hash)

		if fetched := carrier.Model(worn.hash); fetched != nil && !g.busy && g.drafts < mostUrgent {
			g.load(on, near.character, fetched, rank < mostUrgent)
		}
	}

	carrier.WantModels(g.wanted)
}

// findWearers lists each model in view once, by its nearest wearer. A ghost's comes after any player's.
func (g *guests) findWearers(game *sim.Sim) {
	const ghostHandicap = 1000 // metres

	here, others, ghosts := game.Player().Place, game.Others(), game.Ghosts()

	add := func(character string, place world.Place, handicap float64) {
		if !wire.IsModel(character) {
			return
		}

		distance := place.Vector().Sub(here.Vector()).Len() + handicap

		if at := slices.IndexFunc(g.wearers, func(other wearer) bool { return other.character == character }); at >= 0 {
			g.wearers[at].distance = min(g.wearers[at].distance, distance)
		} else {
			g.wearers = append(g.wearers, wearer{character, distance})
		}
	}

	for index := range others {
		add(others[index].Profile.Character, sim.PoseOf(&others[index]).Place, 0)
	}

	for index := range ghosts {
		add(ghosts[index].Profile.Character, ghosts[index].Pose.Place, ghostHandicap)
	}

	slices.SortFunc(g.wearers, func(a, b wearer) int { return cmp.Compare(a.distance, b.distance) })
}

func (g *guests) meet(character string) *guest {
	if g.known[character] == nil {
		met := &guest{}
		met.hash, met.awaited = wire.ParseModel(character)
		g.known[character] = met
	}

	return g.known[character]
}

// dropUnworn returns the bytes that the rest take. Where none is allowed, all go at once.
func (g *guests) dropUnworn(shown *view.View, now float64, allowed bool) (footprint int) {
	for character, known := range g.known {
		if allowed && now-known.wornAt < guestLinger {
			footprint += known.footprint
		} else {
			delete(g.known, character)
			shown.DropFigure(character)
		}
	}

	return footprint
}

// load shows a draft first, since levels of detail take most of the time. The wearer of a model that is refused keeps the stand-in.
func (g *guests) load(on *Stage, character string, fetched *wire.Model, isUrgent bool) {
	var (
		figure    *view.Figure
		footprint int
	)

	loading, start := g.known[character], on.scheduler.Start
	if isUrgent {
		start = on.scheduler.StartUrgent
	}

	g.busy = true

	show := func() {
		if g.known[character] == loading {
			on.view.AddFigure(character, figure)
		}
	}

	start(func(pause func()) {
		if loaded, err := model.LoadReduced(fetched.Data, pause); err == nil {
			figure, footprint = view.NewDraft(loaded, pause), loaded.Footprint()
		}
	}, func() {
		g.busy, loading.awaited, loading.footprint = false, false, footprint

		show()

		if figure != nil {
			g.drafts++

			on.scheduler.Start(func(pause func()) { figure = figure.Finished(pause) }, func() {
				g.drafts--

				show()
			})
		}
	})
}
