package view

import (
	"math"

	"farshore/assets/model"
	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// Figure is a character made ready to draw. Any number of people may share one.
type Figure struct {
	character *model.Character
	model     *render3d.Model
	draft     bool
	tailoring tailoring
}

// NewFigure reduces a character to its levels of detail. It is long work, and calls pause often.
func NewFigure(character *model.Character, pause func()) *Figure {
	return &Figure{character: character, model: render3d.NewModelWithin(model.DrawnTriangles, character.Skeleton, character.Parts, pause)}
}

// NewQuickFigure returns a draft if the character is light enough to be drawn as it is for a while.
func NewQuickFigure(character *model.Character, pause func()) *Figure {
	const mostParts, mostTriangles = 64, 2 * model.DrawnTriangles

	triangles := 0
	for index := range character.Parts {
		triangles += len(character.Parts[index].Geometry.Indices) / 3
	}

	if len(character.Parts) > mostParts || triangles > mostTriangles {
		return NewFigure(character, pause)
	}

	return NewDraft(character, pause)
}

// Finished returns the figure, or a proper one in place of a draft. That is long work.
func (f *Figure) Finished(pause func()) *Figure {
	if f.draft {
		return NewFigure(f.character, pause)
	}

	return f
}

// puppet is one person's figure in motion.
type puppet struct {
	figure   *Figure
	animator model.Animator
	action   model.Action
	move     actor.Move
	emote    actor.Emote
	// lying eases to 1 while the puppet is down.
	lying float64
	// sea is the height of the waves where it last lay.
	sea      float64
	attitude attitude
}

// wear gives the puppet a figure. A new character starts idle.
func (p *puppet) wear(figure *Figure) {
	if p.figure == nil || figure.character != p.figure.character {
		*p = puppet{animator: p.animator}
		p.animator.Reset(figure.character)
	}

	p.figure = figure
}

// follow acts out a pose, so many seconds after the last.
func (p *puppet) follow(pose *actor.Pose, seconds float64) {
	p.attitude.follow(pose, seconds, p.action == model.Swim)

	// Someone first seen long after they fell or sat is already on the ground.
	if pose.Move != p.move || pose.Emote != p.emote && pose.Emote != actor.NoEmote {
		seconds = pose.MoveTime
	}

	action := p.actionFor(pose)

	if action == model.Death {
		p.lying = min(1, p.lying+seconds/model.DownSeconds)
	} else {
		p.lying = max(0, p.lying-seconds/model.DownSeconds)
	}

	p.move, p.emote = pose.Move, pose.Emote

	// A flier holds a moment of the swimmer's stroke: arms spread like wings.
	if pose.Move == actor.Fly && action == model.Swim {
		p.action = action
		p.animator.Hold(float32(seconds), action, armsSpread)

		return
	}

	p.act(action, seconds, pose.Speed)
}

func (p *puppet) actionFor(pose *actor.Pose) model.Action {
	switch pose.Move {
	case actor.Walk:
		return model.Walk
	case actor.Run, actor.Sprint:
		return model.Run
	case actor.Jump:
		return model.Jump
	case actor.Fall:
		return model.Fall
	case actor.Fly:
		return p.proneAbove(glideSpeed, pose)
	case actor.Swim:
		return p.proneAbove(strokeSpeed, pose)
	case actor.Down:
		if p.move == actor.Swim || p.action == model.Float {
			return model.Float
		}

		return model.Death
	default:
		return p.emoteAction(pose.Emote)
	}
}

// proneAbove lies along the way above a speed, and treads the air or the water well below it.
func (p *puppet) proneAbove(speed float64, pose *actor.Pose) model.Action {
	if speedOf(pose) > speed || p.action == model.Swim && speedOf(pose) > speed/2 {
		return model.Swim
	}

	return model.TreadWater
}

func (p *puppet) emoteAction(emote actor.Emote) model.Action {
	switch emote {
	case actor.Wave:
		return model.Wave
	case actor.ThumbsUp:
		return model.ThumbsUp
	case actor.Dance:
		return model.Dance
	case actor.Sit:
		return model.Sit
	default:
		return p.restingAction()
	}
}

// restingAction lands from the air and lets a gesture end, before it idles.
func (p *puppet) restingAction() model.Action {
	switch {
	case p.action == model.Jump || p.action == model.Fall:
		return model.Land
	case (p.action == model.Land || p.action == model.Wave || p.action == model.ThumbsUp) && !p.animator.Finished():
		return p.action
	default:
		return model.Idle
	}
}

func (p *puppet) act(action model.Action, seconds, speed float64) {
	p.action = action
	p.animator.Update(float32(seconds), action, float32(speed))
}

// base returns where the figure rests. Someone who is down in the shallows floats.
func (p *puppet) base(pose *actor.Pose) world.Place {
	const draught = 0.3 // metres

	base := pose.Place
	base.Y += max(0, p.sea-draught-base.Y) * ease.Ramp(0, 1, p.lying)

	return base
}

// height returns how far the figure reaches above its base.
func (p *puppet) height() float32 {
	const lyingShare = 0.4

	return p.figure.character.Height * float32(1-(1-lyingShare)*ease.Ramp(0, 1, p.lying))
}

// show puts the puppet on the stage, and returns its instance for a tint.
func (p *puppet) show(on *stage.Stage, pose *actor.Pose, scale float64) *render3d.Instance {
	if p.lying > 0 {
		p.sea = on.Sea.Height(actor.SpotOf(pose.Place))
	}

	// A figure faces +z, and yaw 0 faces -z.
	standing := stage.Stand(on.Relative(p.base(pose)), pose.Yaw+math.Pi, scale)

	on.People = append(on.People, *pose)

	instance := on.Scene.Add(p.figure.model, p.attitude.apply(standing).Mul4(p.animator.Root()))
	instance.Pose = p.animator.Pose()
	instance.CastsShadow = true
	instance.Shade = on.LandShadow.Shade(pose.Place.X, pose.Place.Z)

	return instance
}
