package model

import (
	"slices"
	"strings"
	"unicode"

	"farshore/render3d"
)

const (
	shortestMove = 0.2 // seconds; a shorter clip is a pose, and can only be an idle
	longestName  = 200 // bytes of a clip's name that are read
)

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
	)

	return [ActionCount]meaning{
		Idle:  {"idle idling stand breathing breathe rest survey wait", "jump fall falling air up" + notUpright + transition},
		Walk:  {"walk walking walkcycle move moving march stroll", "jump" + notUpright + transition},
		Run:   {"run running runcycle jog jogging sprint sprinting gallop", "jump" + notUpright + transition},
		Jump:  {"jump+start jump+up jump jumping hop leap", "idle loop land landing end down anticipation"},
		Fall:  {"fall falling jump+idle jump+loop airborne air+idle midair", "land landing death dead die over flat back down" + transition},
		Land:  {"land landing jump+end", ""},
		Wave:  {"wave waving hello greet greeting thumbs+up thumbsup cheer yes", ""},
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

	if actions[Walk] == NoClip && actions[Run] == NoClip {
		actions[Walk] = slices.IndexFunc(clips, isNamelessMove)
	}

	return actions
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
// A character's only such clip is most often its walk.
func isNamelessMove(clip *render3d.Clip) bool {
	return len(clip.Tracks) > 0 && clip.Duration >= shortestMove && len(words(clip.Name)) == 0
}

// words splits a name at punctuation, digits and capitals, and keeps the words that say something.
func words(name string) []string {
	var (
		spaced   strings.Builder
		previous rune
	)

	for _, letter := range name[:min(len(name), longestName)] {
		if !unicode.IsLetter(letter) || unicode.IsUpper(letter) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}

		if unicode.IsLetter(letter) {
			spaced.WriteRune(unicode.ToLower(letter))
		}

		previous = letter
	}

	const filler = "armature action animation anim clip take layer base mixamo com root rig default scene forward fwd"

	return slices.DeleteFunc(strings.Fields(spaced.String()), func(word string) bool {
		return len(word) == 1 || hasAny([]string{word}, filler)
	})
}

func hasAny(name []string, list string) bool {
	for word := range strings.FieldsSeq(list) {
		if slices.Contains(name, word) {
			return true
		}
	}

	return false
}

// withCompanions returns a clip that also plays the other nameless clips that move
// different things, since some exporters write one clip for each bone.
func withCompanions(clips []*render3d.Clip, first int) *render3d.Clip {
	if !isNamelessMove(clips[first]) {
		return clips[first]
	}

	joined := &render3d.Clip{}
	taken := map[target]bool{}
	isTaken := func(track render3d.Track) bool { return taken[target{track.Bone, track.Property}] }

	for _, clip := range clips[first:] {
		if !isNamelessMove(clip) || slices.ContainsFunc(clip.Tracks, isTaken) {
			continue
		}

		for _, track := range clip.Tracks {
			taken[target{track.Bone, track.Property}] = true
		}

		joined.Tracks = append(joined.Tracks, clip.Tracks...)
		joined.Duration = max(joined.Duration, clip.Duration)
	}

	return joined
}
