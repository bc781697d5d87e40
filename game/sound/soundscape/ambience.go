package soundscape

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sound"
	"farshore/game/world"
)

// The distances at which lasting sounds are half as loud, in metres.
const surfReach, lavaReach, fountainReach, gateReach = 26, 9, 7, 10

const (
	// breeze is the wind of a clear day, and highWind what is added from windyHeight metres above the sea.
	breeze, highWind, windyHeight = 0.16, 0.35, 220
	// snowHush is the share of the wind and the surf that falling snow takes away.
	snowHush = 0.4
)

func (s *Soundscape) ambience(game *sim.Sim, air *world.Air, night float64) sound.Ambience {
	player, land := game.Player(), game.Land()
	altitude := player.Place.Y - world.SeaLevel
	ground := land.Height(player.Place.X, player.Place.Z)
	hush := 1 - snowHush*air.Snow

	s.shore.look(s.listener.Position, func(from, way gmath.Vec) (mgl64.Vec3, bool) { return findShore(land, from, way) })
	s.lava.look(s.listener.Position, s.findLava)

	ambience := sound.Ambience{
		Wind:  hush * min(1, gmath.Lerp(breeze, 1, air.Wind)+highWind*ease.Ramp(0, windyHeight, altitude)),
		Rain:  air.Rain * (1 - air.Snow),
		Surf:  s.shore.source(&s.listener, surfReach, shoreSight),
		Swell: air.Wind,
		Lava:  s.lava.source(&s.listener, lavaReach, lavaSight),
	}
	ambience.Surf.Gain *= hush
	ambience.Lapping = ease.Ramp(0, 1.5, world.SeaLevel-ground) * sound.Fade(altitude, 6)

	if !player.IsSwimming() {
		ambience.Rush = ease.Ramp(-actor.FlySpeed, actor.TopFlySpeed, airSpeed(player)) * ease.Ramp(0, actor.FlySpeed, airSpeed(player))
	}

	if s.ashore {
		s.addBuilt(&ambience, land)
		s.addWildlife(&ambience, air, night, ground)
	}

	return ambience
}

// airSpeed is that of a flight, or of a fall beyond a jump's.
func airSpeed(player *actor.Body) float64 {
	const jumpSpeed = 10 // metres a second

	if player.IsFlying() {
		return math.Hypot(player.Speed, player.VerticalSpeed)
	}

	return -player.VerticalSpeed - jumpSpeed
}

func (s *Soundscape) addBuilt(ambience *sound.Ambience, land *world.Land) {
	pieces := world.Pieces()

	for index := range pieces {
		switch piece := &pieces[index]; piece.Kind {
		case world.Fountain:
			ambience.Fountain = s.locate(land, piece.At, fountainReach)
		case world.StarGate:
			ambience.Gate = s.locate(land, piece.At, gateReach)
		default:
		}
	}
}

// locate returns the sound of a thing on the ground. It ends at some times its reach, and costs nothing beyond.
func (s *Soundscape) locate(land *world.Land, at gmath.Vec, reach float64) sound.Source {
	const faintest = 0.04

	source := s.listener.Locate(mgl64.Vec3{at.X, land.Height(at.X, at.Y), at.Y}, reach)
	source.Gain = max(0, source.Gain-faintest)

	return source
}

// wildlife is what lives on a kind of island: calls a minute, and the crickets' loudness.
type wildlife struct {
	calls    [sound.Birds]float64
	crickets float64
}

func wildlifeOf(biome world.Biome) wildlife {
	type calls = [sound.Birds]float64

	return [world.Biomes]wildlife{
		world.Home:    {calls{sound.Warbler: 7, sound.Finch: 4, sound.Tit: 3, sound.Dove: 1.5, sound.Gull: 5, sound.Owl: 1}, 0.85},
		world.Atoll:   {calls{sound.Warbler: 3, sound.Dove: 2, sound.Gull: 8}, 0.7},
		world.Forest:  {calls{sound.Warbler: 13, sound.Finch: 7, sound.Tit: 6, sound.Dove: 3, sound.Gull: 2, sound.Owl: 3}, 1},
		world.Mesa:    {calls{sound.Finch: 1.5, sound.Dove: 1, sound.Hawk: 2, sound.Gull: 2, sound.Owl: 0.5}, 1},
		world.Volcano: {calls{sound.Hawk: 0.7, sound.Gull: 2}, 0},
		world.Ice:     {calls{sound.Gull: 3, sound.Owl: 0.5}, 0},
	}[biome]
}

// addWildlife keeps gulls to the shore and the rest to dry land. All of them shelter from rain, snow and gales.
func (s *Soundscape) addWildlife(ambience *sound.Ambience, air *world.Air, night, ground float64) {
	const treetops = 25 // metres

	fair := ease.Ramp(0.35, 0.05, max(air.Rain, air.Snow, air.Settled)) * ease.Ramp(0.9, 0.4, air.Wind)
	inland := fair * ease.Ramp(-1.5, 1.5, ground-world.SeaLevel) * ease.Ramp(3*treetops, treetops/2, s.listener.Position.Y()-ground)
	living := wildlifeOf(s.island.Biome)

	for bird, calls := range living.calls {
		switch sound.Bird(bird) {
		case sound.Gull:
			calls *= fair * (1 - night) * math.Sqrt(ambience.Surf.Gain)
		case sound.Owl:
			calls *= inland * night
		default:
			calls *= inland * (1 - night)
		}

		ambience.Calls[bird] = calls
	}

	ambience.Crickets = living.crickets * inland * night
}
