package model

import (
	"slices"
	"strings"

	"farshore/assets/model/label"
	"farshore/render3d"
)

// shortestMove is in seconds. A shorter clip is a pose, and can only be an idle.
const shortestMove = 0.2

// What counts against a name. The clip with the least against it plays the action.
const (
	synonymCost   = 10 // for each place down the list of synonyms
	qualifierCost = 25 // for each further word, as in Idle_Gun
	detourCost    = 100
)

// meaning is the words by which a clip's name says that it plays an action.
type meaning struct {
	synonyms string // best first; a name has all the words that a + joins
	unless   string // words that make it something else
}

func meaningOf(action Action) meaning {
	const (
		notUpright = " sit sitting lie lying swim swimming death dead die climb crawl"
		transition = " to start stop end turn"
		notForward = " back backward backwards reverse strafe jump"
	)

	return [ActionCount]meaning{
		Idle:  {"idle idling stand breathing breathe rest survey wait", "jump fall falling air up" + notUpright + transition},
		Walk:  {"walk walking walkcycle move moving march stroll", notForward + notUpright + transition},
		Run:   {"run running runcycle jog jogging sprint sprinting gallop", notForward + notUpright + transition},
		Jump:  {"jump+start jump+up jump jumping hop leap", "idle loop land landing end down anticipation"},
		Fall:  {"fall falling jump+idle jump+loop airborne air+idle midair", "land landing death dead die over flat back down" + transition},
		Land:  {"land landing jump+end", ""},
		Wave:  {"wave waving hello greet greeting", ""},
		Death: {"death die dying dead defeat knock+down knockdown knocked faint fall+over", "pose"},

		Swim:       {"swim swimming breaststroke freestyle paddle", "idle tread treading death dead die" + transition},
		TreadWater: {"tread treading swim+idle swimming+idle water+idle", transition},
		Float:      {"float floating hover hovering", transition},
		ThumbsUp:   {"thumbs+up thumbsup thumb+up cheer cheering victory yes", ""},
		Dance:      {"dance dancing samba salsa", transition},
		Sit:        {"sit+floor+idle sit+ground+idle sit+idle sitting+idle sit sitting seated", "up stand standup exit to"},
		Shoot:      {"shoot shooting fire firing", "walk walking run running jump reload"},
		Hit:        {"hit hurt damage flinch", "block attack death dead die"},
	}[action]
}

// matchActions returns the clip that plays each action, or NoClip.
func matchActions(clips []*render3d.Clip, pause func()) [ActionCount]int {
	var actions, costs [ActionCount]int

	for action := range actions {
		actions[action] = NoClip
	}

	for index, clip := range clips {
		name := words(clip.Name)

		for action := range ActionCount {
			cost, matches := meaningOf(action).cost(name)
			if !matches || len(clip.Tracks) == 0 || action != Idle && clip.Duration < shortestMove {
				continue
			}

			if clip.Duration < shortestMove {
				cost += detourCost
			}

			if actions[action] == NoClip || cost < costs[action] {
				actions[action], costs[action] = index, cost
			}
		}

		pause()
	}

	if actions[Wave] == NoClip {
		actions[Wave] = actions[ThumbsUp]
	}

	return actions
}

// otherGait returns the clip by which a creature without a walk or run gets about, or NoClip.
func otherGait(clips []*render3d.Clip) int {
	travels := meaning{"fly flying flap flapping slither crawl crawling swim swimming", "idle death dead die to start stop end"}

	return slices.IndexFunc(clips, func(clip *render3d.Clip) bool {
		_, matches := travels.cost(words(clip.Name))

		return matches && moves(clip)
	})
}

// isNamedGait reports whether a clip's name says that it walks or runs.
func isNamedGait(clip *render3d.Clip) bool {
	_, walks := meaningOf(Walk).cost(words(clip.Name))
	_, runs := meaningOf(Run).cost(words(clip.Name))

	return walks || runs
}

func moves(clip *render3d.Clip) bool {
	return len(clip.Tracks) > 0 && clip.Duration >= shortestMove
}

// cost returns what counts against a name, and whether it has this meaning at all.
func (m meaning) cost(name []string) (int, bool) {
	if hasAny(name, m.unless) {
		return 0, false
	}

	for rank, synonym := range strings.Fields(m.synonyms) {
		needed := strings.Split(synonym, "+")
		if slices.ContainsFunc(needed, func(word string) bool { return !slices.Contains(name, word) }) {
			continue
		}

		cost := rank*synonymCost + (len(name)-len(needed))*qualifierCost
		if hasAny(name, "back backward backwards left right strafe side crouch crouching") {
			cost += detourCost
		}

		return cost, true
	}

	return 0, false
}

// isNamelessMove reports whether a clip moves, under a name that only an exporter would give.
func isNamelessMove(clip *render3d.Clip) bool {
	return moves(clip) && len(words(clip.Name)) == 0
}

// words returns the words of a name that say something. Blender puts the armature's name first, as in RunningMan|Idle.
func words(name string) []string {
	const filler = "armature action animation anim clip take layer base mixamo com root rig default scene forward fwd unnamed untitled nla track"

	if _, own, found := strings.Cut(name, "|"); found && !strings.HasPrefix(strings.ToLower(own), "base") {
		name = own
	}

	found := slices.DeleteFunc(label.Words(name), func(word string) bool { return len(word) == 1 || label.Lists(filler, word) })
	for index, word := range found {
		found[index] = label.English(word)
	}

	return found
}

func hasAny(name []string, list string) bool {
	return slices.ContainsFunc(name, func(word string) bool { return label.Lists(list, word) })
}

// withCompanions returns a clip that also plays its companions.
func withCompanions(clips []*render3d.Clip, first int) *render3d.Clip {
	if !isNamelessMove(clips[first]) {
		return clips[first]
	}

	joined := &render3d.Clip{}

	for _, index := range companions(clips, first) {
		joined.Tracks = append(joined.Tracks, clips[index].Tracks...)
		joined.Duration = max(joined.Duration, clips[index].Duration)
	}

	return joined
}

// companions returns a nameless clip and the later ones that move different things, since some exporters write one clip for each bone.
func companions(clips []*render3d.Clip, first int) (together []int) {
	if !isNamelessMove(clips[first]) {
		return nil
	}

	taken := map[target]bool{}
	isTaken := func(track render3d.Track) bool { return taken[target{track.Bone, track.Property}] }

	for offset, clip := range clips[first:] {
		if slices.ContainsFunc(clip.Tracks, isTaken) || !isNamelessMove(clip) {
			continue
		}

		for _, track := range clip.Tracks {
			taken[target{track.Bone, track.Property}] = true
		}

		together = append(together, first+offset)
	}

	return together
}
