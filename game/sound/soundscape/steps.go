package soundscape

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sound"
	"farshore/game/world"
	"farshore/netplay/wire"
)

const (
	// earshot is how far away others' steps are heard, in metres.
	earshot    = 18
	othersGain = 0.6
	// A crowd makes at most stepsPerSecond sounds, and stepsAtOnce together, so that it is no din and leaves voices free.
	stepsPerSecond, stepsAtOnce = 14, 4
	// longestFrame is the most seconds of walking that one frame counts.
	longestFrame = 0.2
)

func stepGain(pace float64) float64 {
	return gmath.LerpClamped(0.55, 1, pace)
}

// footstep returns the sound of a foot that comes down at a place.
func (s *Soundscape) footstep(game *sim.Sim, place world.Place) *sound.Sound {
	const (
		crunchingSnow = 0.45 // of what can settle
		rockHeight    = 0.3  // metres: feet so far above the ground are on a rock or a wall
	)

	effects, land := &s.Effects, game.Land()

	switch cover := land.Cover(place.X, place.Z); {
	case place.Y < world.SeaLevel:
		return effects.StepWater
	case cover == world.Snow, cover != world.Lava && game.Air().Settled > crunchingSnow:
		return effects.StepSnow
	case cover == world.Stone, cover == world.Paving, world.ToPaving(place.X, place.Z) < 0,
		place.Y > land.Height(place.X, place.Z)+rockHeight:
		return effects.StepStone
	case cover == world.Trail, cover == world.Lava:
		return effects.StepGravel
	case cover == world.Grass:
		return effects.StepGrass
	default:
		return effects.StepSand
	}
}

// crowd follows the feet of islanders and other players, who give poses and no cues.
type crowd struct {
	players   [wire.MaxOthers]walker
	islanders []walker
	// time is the game's as of the last frame, and allowance how many sounds may be made now.
	time, allowance float64
}

type walker struct {
	// gone is the metres since the last step.
	gone float64
	move actor.Move
}

func (s *Soundscape) playCrowd(game *sim.Sim) {
	crowd := &s.crowd
	seconds := min(game.Time()-crowd.time, longestFrame)
	crowd.time, crowd.allowance = game.Time(), min(crowd.allowance+seconds*stepsPerSecond, stepsAtOnce)

	others := game.Others()
	for index := range others {
		pose := sim.PoseOf(&others[index])
		s.follow(game, &crowd.players[others[index].Slot], &pose, seconds)
	}

	folk := game.Islanders()
	if len(crowd.islanders) != len(folk) {
		crowd.islanders = make([]walker, len(folk))
	}

	for index := range folk {
		if folk[index].IsAbout() {
			s.follow(game, &crowd.islanders[index], &folk[index].Body().Pose, seconds)
		}
	}
}

func (s *Soundscape) follow(game *sim.Sim, walker *walker, pose *actor.Pose, seconds float64) {
	// A head that is this far under the waves makes no strokes. It is metres.
	const diving = actor.Height

	was := walker.move
	walker.move = pose.Move

	if actor.Apart(pose.Place, game.Player().Place) > earshot || pose.Stride() == 0 {
		return
	}

	if pose.Move == actor.Swim && (was == actor.Jump || was == actor.Fall || was == actor.Fly) {
		s.playOther(s.Effects.Splash, pose, 1)
	}

	if walker.gone += pose.Speed * seconds; walker.gone < pose.Stride() {
		return
	}

	walker.gone = min(walker.gone-pose.Stride(), pose.Stride()/2)

	if pose.Move != actor.Swim {
		s.playOther(s.footstep(game, pose.Place), pose, stepGain(pose.Speed/actor.SprintSpeed))
	} else if pose.Place.Y > world.SeaLevel-diving {
		s.playOther(s.Effects.Stroke, pose, 1)
	}
}

// playOther spends the crowd's allowance, the last of which is kept for those who are nearest.
func (s *Soundscape) playOther(effect *sound.Sound, pose *actor.Pose, gain float64) {
	at := Position(pose.Place)
	farness := at.Sub(s.listener.Position).Len() / earshot

	if s.crowd.allowance >= gmath.Lerp(1, stepsAtOnce-1, farness) {
		s.crowd.allowance--
		s.mixer.PlayAt(effect, at, gain*othersGain)
	}
}
