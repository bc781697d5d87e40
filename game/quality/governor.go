// Package quality owns automatic quality: it chooses how much the picture may cost
// from the time between frames. It needs no display.
package quality

import "slices"

// Seconds between frames.
const (
	// smooth is the slowest frame that is worth a level above the ladder's Fair.
	smooth = 1.0 / 45
	// playable is the slowest that is worth any level: 20 a second, with a margin.
	playable = 1.0 / 22
)

const (
	// A verdict takes at least so many seconds, and so many frames.
	verdictSeconds, verdictFrames = 0.4, 3

	// levelCost is about how much longer a frame takes one level up.
	levelCost = 1.45
	// alike is the ratio within which two frame times count as the same.
	alike = 1.1
	// fullRate is a frame that keeps up with a 50 or 60 Hz display, which hides any time to spare.
	fullRate = 1.0 / 49

	// A frame that is less than so many times too slow to play may be a passing
	// load, and it takes descendAfter such verdicts in a row to leave a level.
	passingLoad, descendAfter = 1.5, 3
	// headroom is how much longer a frame takes one level up, among the lowest, where fixed costs rule.
	headroom = 1.15

	// climbAfter is how many verdicts in a row must find time to spare.
	climbAfter = 3
	// firstPatience is the seconds before a level that was too slow is tried again. It doubles each time.
	firstPatience = 8
)

// Ladder describes the levels, which run from 0 to Highest.
type Ladder struct {
	Start, Highest int
	// Fair is the lowest level that looks good. Those below it serve only to keep the game playable.
	Fair int
}

// Governor steps through a ladder's levels.
type Governor struct {
	ladder Ladder
	level  int

	// frames are those since the last verdict, and elapsed is their sum.
	frames  []float64
	elapsed float64
	// settling is true for a level's first frame, which may make shaders and targets.
	settling bool

	// pace is the frame time of a display that is slower than smooth, once one is found.
	pace float64
	// trial is the frame time that the last step down hoped to improve on, or 0.
	trial float64
	// spare and slow count the verdicts in a row that found time to spare, or too little.
	spare, slow int
	now         float64
	levels      []ban
}

// ban keeps the governor off a level that was too slow.
type ban struct {
	until, seconds float64
}

// NewGovernor returns a governor at the ladder's start.
func NewGovernor(ladder Ladder) *Governor {
	return &Governor{
		ladder: ladder, level: ladder.Start, settling: true,
		frames: make([]float64, 0, 256), levels: make([]ban, ladder.Highest+1),
	}
}

// Level returns the level to draw at.
func (g *Governor) Level() int {
	return g.level
}

// Observe takes the seconds from the start of a frame at [Governor.Level] to the start of the next.
func (g *Governor) Observe(seconds float64) {
	g.now += seconds

	if g.settling {
		g.settling = false

		return
	}

	g.frames, g.elapsed = append(g.frames, seconds), g.elapsed+seconds

	if len(g.frames) == cap(g.frames) || len(g.frames) >= verdictFrames && g.elapsed >= verdictSeconds {
		// Of a few frames this is the fastest, and of many the median, so that no hitch or absence counts.
		slices.Sort(g.frames)
		g.judge(g.frames[(len(g.frames)-verdictFrames)/2])
		g.frames, g.elapsed = g.frames[:0], 0
	}
}

func (g *Governor) judge(frame float64) {
	trial := g.trial
	g.trial = 0

	if frame*alike < g.pace {
		g.pace = 0
	}

	if g.slow++; frame <= playable {
		g.slow = 0
	}

	switch {
	case trial > 0 && frame*alike > trial && frame < trial*alike:
		// Doing less gained nothing, so the display sets the pace.
		g.pace, g.levels[g.level+1] = trial, ban{}
		g.moveTo(g.level + 1)
	case frame > playable && frame < playable*passingLoad && g.slow < descendAfter && g.level <= g.ladder.Fair:
		g.spare = 0
	case frame > playable:
		g.descend(frame)
	case frame > max(smooth, g.pace*alike) && g.level > g.ladder.Fair:
		g.descend(frame)
		g.trial = frame
	case g.hasTimeToSpare(frame):
		g.climb()
	default:
		g.spare = 0
	}
}

// descend goes down a level, and then as many more as a playable frame seems to need.
func (g *Governor) descend(frame float64) {
	level := g.level

	// Only this level is known to be too slow; those that are skipped may be tried at once.
	banned := &g.levels[level]
	banned.seconds = max(firstPatience, 2*banned.seconds)
	banned.until = g.now + banned.seconds

	for ; level > 0 && (level == g.level || frame > playable); level-- {
		frame /= levelCost
	}

	g.moveTo(level)
}

func (g *Governor) hasTimeToSpare(frame float64) bool {
	if g.level < g.ladder.Fair {
		return frame < playable/headroom
	}

	return frame <= max(fullRate, g.pace*alike)
}

func (g *Governor) climb() {
	g.spare++

	if g.spare >= climbAfter && g.level < g.ladder.Highest && g.now >= g.levels[g.level+1].until {
		g.moveTo(g.level + 1)
	}
}

func (g *Governor) moveTo(level int) {
	g.settling = level != g.level
	g.level, g.spare = level, 0

	// A level gets the benefit of the doubt only once it has been playable.
	g.slow = descendAfter
}
