package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/avatar"
	"farshore/assets/model/humanoid"
	"farshore/render3d"
)

// longestBounder is how many times longer than the game's own a leg may be, and still
// swing as far. The game's figures have stubby legs, and their steps would be lunges on a tall one.
const longestBounder = 1.3

// lender gives a humanoid the game's own clips.
type lender struct {
	character  *Character
	rest       render3d.Pose // of the game's skeleton
	standing   render3d.Pose // likewise
	retargeter *humanoid.Retargeter
	pause      func()
}

// dropMisfits gives up clips that are worse for a humanoid than borrowed ones. A pose is no idle,
// and a nameless clip that takes no steps is no walk, though it may do for an idle.
func (c *Character) dropMisfits(rig *humanoid.Rig) {
	if idle := c.Actions[Idle]; idle != NoClip && !moves(c.Clips[idle]) {
		c.Actions[Idle] = NoClip
	}

	walk := c.Actions[Walk]
	if walk == NoClip || !isNamelessMove(c.Clips[walk]) {
		return
	}

	if clip := withCompanions(c.Clips, walk); rig.Steps(c.cycle(clip, probeFrames), rig.Axes(c.meanPose(clip)).Col(2)) {
		return
	}

	c.Actions[Walk] = NoClip

	if c.Actions[Idle] == NoClip {
		c.Actions[Idle] = walk
	}
}

// flesh finds some bones' vertices at rest. It skins the model when it is first asked.
func (c *Character) flesh(pause func()) humanoid.Flesh {
	var (
		shape  *render3d.Geometry
		points []mgl32.Vec3
	)

	return func(passes func(bone int) bool) (found []mgl32.Vec3) {
		if shape == nil {
			c.stance = c.rest
			shape = c.shape(pause)
			points = c.skinInPieces(shape, mgl32.Ident4(), pause)
		}

		passing := make([]bool, len(c.Skeleton.Joints))
		for index, joint := range c.Skeleton.Joints {
			passing[index] = passes(joint.Bone)
		}

		for vertex, point := range points {
			if passing[shape.Influences[vertex].Joints[0]] {
				found = append(found, point)
			}
		}

		pause()

		return found
	}
}

func (c *Character) prepareHumanoid(rig *humanoid.Rig, pause func()) error {
	// An idle may stand side-on, as a fencer's does, but a walk faces the way that it goes.
	axes := rig.Axes(c.stance)
	if walk := c.motions[Walk].clip; walk != nil {
		axes = rig.Axes(c.meanPose(walk))
	}

	lender := newLender(c, rig, axes, pause)

	for _, action := range [...]Action{Idle, Walk, Run} {
		lender.lendArms(action, rig)
	}

	if c.motions[Idle].clip == nil {
		lender.lend(Idle, 0, nil)
	}

	c.stance = c.standingPose()

	shape := c.withoutArms(c.shape(pause), rig, pause)
	if err := c.fit(shape, axes, pause); err != nil {
		return err
	}

	body := newProbe(c, shape, bodyVertices, anyVertex, pause)
	feet := c.feetProbe(shape, pause)

	lender.lendMissing(body, feet)
	c.prepareMotions(body, feet)
	c.launch(func(pose render3d.Pose) float32 { return c.Fit.Mul4x1(rig.Shoulders(pose).Vec4(1)).Y() })

	return nil
}

// withoutArms returns the triangles of a shape that are on no arm, or all if there are none.
// What the hands hold must not shrink the body, push it off centre, or prop it up.
func (c *Character) withoutArms(shape *render3d.Geometry, rig *humanoid.Rig, pause func()) *render3d.Geometry {
	inArm := make([]bool, len(c.Skeleton.Joints))
	for index, joint := range c.Skeleton.Joints {
		inArm[index] = rig.InArm(joint.Bone)
	}

	trunk := &render3d.Geometry{}
	places := make([]uint32, len(shape.Positions)) // of each vertex in the trunk, counted from 1

	for triangles := range slices.Chunk(shape.Indices, 3*stepsPerPause) {
		for triangle := range slices.Chunk(triangles, 3) {
			if inArm[shape.Influences[triangle[0]].Joints[0]] {
				continue
			}

			for _, vertex := range triangle {
				if places[vertex] == 0 {
					trunk.Positions = append(trunk.Positions, shape.Positions[vertex])
					trunk.Influences = append(trunk.Influences, shape.Influences[vertex])
					places[vertex] = uint32(len(trunk.Positions))
				}

				trunk.Indices = append(trunk.Indices, places[vertex]-1)
			}
		}

		pause()
	}

	if len(trunk.Indices) == 0 {
		return shape
	}

	return trunk
}

func newLender(character *Character, rig *humanoid.Rig, axes mgl32.Mat3, pause func()) *lender {
	skeleton := avatar.Skeleton()

	return &lender{
		character:  character,
		rest:       skeleton.AppendRest(nil),
		retargeter: humanoid.NewRetargeter(humanoid.Find(skeleton), rig, character.stance, axes),
		pause:      pause,
	}
}

// lendMissing gives a clip to every action that has none. The character must have its Fit.
func (l *lender) lendMissing(body, feet *probe) {
	metres := mgl32.ExtractMaxScale(l.character.Fit)
	calm := max(1-longestBounder/(l.retargeter.Scale()*metres), 0)

	// drop is how far a pose may be lowered to meet the ground.
	grounded := func(probe *probe, drop float32) func(render3d.Pose) {
		return func(pose render3d.Pose) {
			copy(probe.pose, pose)
			l.retargeter.Lift(pose, -min(probe.measure().lowest, drop)/metres)
		}
	}

	for action := range ActionCount {
		switch {
		case l.character.motions[action].clip != nil:
		case action == Walk:
			l.lend(action, calm, grounded(feet, math.MaxFloat32))
		case action == Run:
			l.lend(action, calm, grounded(feet, 0))
		case action == Death, action == Sit:
			l.lend(action, 0, grounded(body, math.MaxFloat32))
		default:
			l.lend(action, 0, nil)
		}
	}
}

// lendArms lets the arms hang, in a clip that leaves them in a T-pose throughout.
func (l *lender) lendArms(action Action, rig *humanoid.Rig) {
	own := l.character.motions[action].clip
	if own == nil || slices.ContainsFunc(l.character.cycle(own, gaitSamples), func(pose render3d.Pose) bool { return !rig.IsSpread(pose) }) {
		return
	}

	hanging, _ := tracksOf([]render3d.Pose{l.retargeter.Pose(l.standingPose())}, []float32{0}, l.character.rest)
	hanging = slices.DeleteFunc(hanging, func(track render3d.Track) bool { return !rig.InArm(track.Bone) })

	// Later tracks overwrite earlier ones.
	l.character.motions[action].clip = &render3d.Clip{Name: own.Name, Duration: own.Duration, Tracks: slices.Concat(own.Tracks, hanging)}
}

// lend retargets an action's clip. calm, from 0 to 1, draws it toward standing still. adjust may be nil.
func (l *lender) lend(action Action, calm float32, adjust func(render3d.Pose)) {
	source := avatar.BodyClip(action.clipName())
	if source == nil {
		return
	}

	times := slices.MaxFunc(source.Tracks, func(a, b render3d.Track) int { return cmp.Compare(len(a.Times), len(b.Times)) }).Times
	poses := make([]render3d.Pose, len(times))

	for frame, seconds := range times {
		pose := slices.Clone(l.rest)
		source.Apply(pose, seconds)

		if calm > 0 {
			pose.Blend(l.standingPose(), calm)
		}

		poses[frame] = l.retargeter.Pose(pose)

		if adjust != nil {
			adjust(poses[frame])
		}

		l.pause()
	}

	// A skeleton with a bone of no size cannot be posed, and gets a sway like any other thing.
	if tracks, sound := tracksOf(poses, times, l.character.rest); sound {
		l.character.motions[action] = whole(&render3d.Clip{Name: source.Name, Duration: source.Duration, Tracks: tracks})
	}
}

func (l *lender) standingPose() render3d.Pose {
	if l.standing == nil {
		l.standing = slices.Clone(l.rest)
		avatar.BodyClip(Idle.clipName()).Apply(l.standing, 0)
	}

	return l.standing
}

// tracksOf returns the tracks that take a rest pose through some poses, and whether all their values are numbers.
func tracksOf(poses []render3d.Pose, times []float32, rest render3d.Pose) (tracks []render3d.Track, sound bool) {
	values := make([]mgl32.Vec4, len(poses))

	for bone := range rest {
		for _, property := range [...]render3d.Property{render3d.Translation, render3d.Rotation, render3d.Scale} {
			keys := 1

			for frame, pose := range poses {
				values[frame] = pose[bone].Value(property)

				if !isUsable(1 + values[frame].Len()) {
					return nil, false
				}

				if values[frame] != values[0] {
					keys = len(poses)
				}
			}

			if keys > 1 || values[0] != rest[bone].Value(property) {
				tracks = append(tracks, render3d.Track{Bone: bone, Property: property, Times: times[:keys], Values: slices.Clone(values[:keys])})
			}
		}
	}

	return tracks, true
}
