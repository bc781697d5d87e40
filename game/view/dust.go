package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/actor"
	"farshore/game/sim/cue"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	puffTime = 0.55 // seconds
	// dustyPace is the least strength of a footstep that raises dust: a run's.
	dustyPace = 0.5
)

// dust is what feet kick up: dust on land, and spray in the sea.
type dust struct {
	sprites *stage.Sprites
	puffs   recent[puff]
}

type puff struct {
	place  world.Place
	born   float64
	spread float32 // metres
	specks int
	// toss is how high spray is thrown, in metres.
	toss float32
}

func newDust() dust {
	return dust{sprites: stage.NewSprites(render3d.Translucent)}
}

func (d *dust) add(on *stage.Stage, cues []cue.Cue) {
	for _, happened := range cues {
		sea := on.Sea.Height(actor.SpotOf(happened.Place))
		wet := happened.Place.Y < sea
		happened.Place.Y = max(happened.Place.Y, sea)

		switch {
		case happened.Kind == cue.Splash:
			strength := float32(happened.Strength)
			d.puffs.add(puff{place: happened.Place, born: on.Seconds, spread: 0.7 + strength, specks: 12, toss: 0.3 + 0.6*strength})
			d.puffs.add(puff{place: happened.Place, born: on.Seconds, spread: 0.35, specks: 7, toss: 0.4 + 1.8*strength})
		case happened.Kind == cue.Stroke:
			d.puffs.add(puff{place: happened.Place, born: on.Seconds, spread: 0.6, specks: 3, toss: 0.25})
		case happened.Kind == cue.TakeOff && !wet:
			d.puffs.add(puff{place: happened.Place, born: on.Seconds, spread: 1.4, specks: 12})
		case happened.Kind == cue.Land:
			d.puffs.add(puff{place: happened.Place, born: on.Seconds, spread: 0.5 + 0.6*float32(happened.Strength), specks: 9})
		case happened.Kind == cue.Footstep && wet:
			d.puffs.add(puff{place: happened.Place, born: on.Seconds, spread: 0.7, specks: 8})
		case happened.Kind == cue.Footstep && happened.Strength > dustyPace:
			d.puffs.add(puff{place: happened.Place, born: on.Seconds, spread: 0.22, specks: 3})
		}
	}

	for _, puff := range d.puffs.all() {
		d.addPuff(on, &puff)
	}

	d.sprites.Show(on)
}

func (d *dust) addPuff(on *stage.Stage, puff *puff) {
	remaining := 1 - float32(on.Seconds-puff.born)/puffTime
	if remaining <= 0 {
		return
	}

	grown := 1 - remaining*remaining
	centre := on.Relative(puff.place)
	color := mgl32.Vec3{1, 0.96, 0.86}.Mul(1 - 0.7*max(on.Gloom, on.Night)).Vec4(0.75 * remaining)

	for speck := range puff.specks {
		sin, cos := math.Sincos(2*math.Pi*float64(speck)/float64(puff.specks) + 40*puff.born)
		outward := mgl32.Vec3{float32(sin), 0, float32(cos)}.Mul(puff.spread * (0.3 + 0.7*grown))
		outward[1] = 0.08 + 0.2*grown + 4*puff.toss*remaining*(1-remaining)*(1-0.2*float32(speck%3))

		d.sprites.Spot(centre.Add(outward), 0.12+0.18*grown, color)
	}
}
