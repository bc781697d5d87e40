package sound

import "github.com/go-gl/mathgl/mgl64"

// ambienceEasing is the seconds in which the ambience goes most of the way to a change.
const ambienceEasing = 0.35

// Ambience is all that sounds on and on around the listener. It is made as it plays, so it
// never repeats. Amounts are from 0 to 1, and the zero value is silent.
type Ambience struct {
	// Wind is a breeze at 0.2 and a gale at 1. Rush is the air that a fast flier cuts through.
	Wind, Rush float64
	Rain       float64

	// Surf breaks on the shore, as high as Swell says. Lapping is open water, close by.
	Surf           Source
	Swell, Lapping float64

	Fountain, Lava, Gate Source

	// Calls is how many times a minute each kind of bird is heard.
	Calls    [Birds]float64
	Crickets float64

	// Submerged muffles the world and the music, and adds the sound of the deep.
	Submerged bool
}

// A Source is a lasting sound that comes from somewhere.
type Source struct {
	Gain float64
	// Toward leads to it from the listener. Its length is 1 for a point, and less for what lies all round.
	Toward mgl64.Vec3
}

func (s *Source) approach(goal *Source) {
	approach(&s.Gain, goal.Gain, ambienceEasing)

	for axis := range s.Toward {
		approach(&s.Toward[axis], goal.Toward[axis], ambienceEasing)
	}
}

func (a *Ambience) approach(goal *Ambience) {
	approach(&a.Wind, goal.Wind, ambienceEasing)
	approach(&a.Rush, goal.Rush, ambienceEasing)
	approach(&a.Rain, goal.Rain, ambienceEasing)
	approach(&a.Swell, goal.Swell, ambienceEasing)
	approach(&a.Lapping, goal.Lapping, ambienceEasing)
	approach(&a.Crickets, goal.Crickets, ambienceEasing)

	a.Surf.approach(&goal.Surf)
	a.Fountain.approach(&goal.Fountain)
	a.Lava.approach(&goal.Lava)
	a.Gate.approach(&goal.Gate)

	a.Calls, a.Submerged = goal.Calls, goal.Submerged
}

// surroundings makes the sound of an [Ambience].
type surroundings struct {
	wanted, heard Ambience

	wind     wind
	rain     rain
	thunder  thunder
	surf     surf
	lapping  lapping
	fountain fountain
	lava     lava
	gate     gate
	birds    [3]singer
	crickets [3]cricket
}

func (r *surroundings) mix(s *studio) {
	heard := &r.heard
	heard.approach(&r.wanted)

	r.wind.mix(s, heard.Wind, heard.Rush)
	r.rain.mix(s, heard.Rain)
	r.thunder.mix(s)
	r.surf.mix(s, &heard.Surf, heard.Swell)
	r.lapping.mix(s, heard.Lapping)
	r.fountain.mix(s, s.listener.hear(&heard.Fountain))
	r.lava.mix(s, s.listener.hear(&heard.Lava))
	r.gate.mix(s, s.listener.hear(&heard.Gate))

	for index := range r.birds {
		r.birds[index].mix(s, &heard.Calls, 1.0/float64(len(r.birds)))
	}

	for index := range r.crickets {
		r.crickets[index].mix(s, heard.Crickets)
	}
}
