package sim

import (
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/camera"
	"farshore/game/world"
)

// The start screen's shot. With these, a character stands between 63% and 93%
// of the way down the picture, at any aspect.
const (
	rowDistance  = 7.6                // metres from the eye to the row
	rowEyeHeight = 1.45               // metres
	rowTilt      = 0.153              // radians up
	rowField     = 45 * math.Pi / 180 // vertical
)

const (
	widestSpacing = 2.1 // metres
	// rowReach is how many places to each side are drawn.
	rowReach = 4.5
	// halfWidth is how far a broad character reaches to each side, arms and all.
	halfWidth = 0.66 // metres

	// The middle one turns more slowly, by spinLinger, while it shows its face, and as much faster after.
	spinSpeed, spinLinger = 1.3, 1.0 // radians a second

	// The rates of easing; see actor.Ease.
	slideRate    = 11
	faceRate     = 7
	presenceRate = 10
)

// defaultCharacter stands in while the roster is empty.
const defaultCharacter = "01"

// filePrefix begins the ID of a character from the player's own file.
const filePrefix = "file:"

// IsFile reports whether an id is that of a character from the player's own file.
func IsFile(id string) bool {
	return strings.HasPrefix(id, filePrefix)
}

// Character is one that the player can pick.
type Character struct {
	ID    string
	Title string
}

// Figure is a character standing idle in the start screen's row.
type Figure struct {
	Character string
	// Index is the character's place in the roster.
	Index int
	Place world.Place
	Yaw   float64
	// Scale multiplies its size: figures shrink to the sides, and to nothing as they go.
	Scale float64
	// Room is how many metres it may reach along the ground, before Scale, and stay clear of its neighbours.
	Room float64
	// Aside runs from 0 in the middle, where it spins, to 1 beside that, where it faces the camera.
	Aside float64
	// Middle marks the one that would be picked.
	Middle bool
}

// row is the ring of characters on the start screen.
type row struct {
	middle world.Place
	roster []Character
	// yaws has each character's turn away from facing the camera.
	yaws []eased

	// goal is the place that slides to the middle. It counts on past the ends.
	goal int
	// pull is how far a drag holds the row from its goal, in places.
	pull   float64
	scroll eased

	// presence is 1 on the start screen, and falls to 0 after it.
	presence eased
	open     bool
}

// eased is a value at the last step and at this one.
type eased struct {
	previous, current float64
}

func (e *eased) approach(goal, rate float64) {
	e.previous = e.current
	e.current += (goal - e.current) * actor.Ease(rate)
}

func (e *eased) at(alpha float64) float64 {
	return gmath.Lerp(e.previous, e.current, alpha)
}

func newRow(ground *actor.Ground) row {
	x, z, _, _ := world.Start(home)

	return row{middle: world.Place{X: x, Y: ground.Floor(gmath.Vec{X: x, Y: z}), Z: z}}
}

// add puts a character at the end of the roster, but a look before the imports; or renames it if it is there.
func (r *row) add(character Character) {
	if index := r.indexOf(character.ID); index >= 0 {
		r.roster[index] = character

		return
	}

	chosen, place := r.chosenIndex(), len(r.roster)

	if first := slices.IndexFunc(r.roster, func(other Character) bool { return IsFile(other.ID) }); first >= 0 && IsLook(character.ID) {
		if place = first; place <= chosen {
			chosen++
		}
	}

	r.roster = slices.Insert(r.roster, place, character)
	r.yaws = slices.Insert(r.yaws, place, eased{})
	r.jumpTo(chosen)
}

// remove takes a character out. If it was the chosen one, the one before it is chosen.
func (r *row) remove(id string) {
	index, chosen := r.indexOf(id), r.chosenIndex()
	if index < 0 {
		return
	}

	if index <= chosen {
		chosen--
	}

	r.roster = slices.Delete(r.roster, index, index+1)
	r.yaws = slices.Delete(r.yaws, index, index+1)
	r.jumpTo(chosen)
}

func (r *row) indexOf(id string) int {
	return slices.IndexFunc(r.roster, func(character Character) bool { return character.ID == id })
}

// resolve returns id if it is in the roster, and otherwise the default character's.
func (r *row) resolve(id string) string {
	switch {
	case r.indexOf(id) >= 0:
		return id
	case len(r.roster) > 0:
		return r.roster[0].ID
	default:
		return defaultCharacter
	}
}

func (r *row) jumpTo(index int) {
	r.goal = max(0, index)
	r.scroll = eased{previous: float64(r.goal), current: float64(r.goal)}
}

func (r *row) chosenIndex() int {
	count := max(1, len(r.roster))

	return ((r.goal+int(math.Round(r.pull)))%count + count) % count
}

func (r *row) chosen() Character {
	if len(r.roster) == 0 {
		return Character{ID: defaultCharacter}
	}

	return r.roster[r.chosenIndex()]
}

// offset returns how many places right of the middle a character stands at a
// scroll, and how far that is from the seam where the ring's ends meet.
func (r *row) offset(index int, scroll float64) (places, fromSeam float64) {
	count := float64(len(r.roster))

	// With an even count, the extra character stands on the right.
	bias := 0.5 * float64(1-len(r.roster)%2)
	centred := math.Remainder(float64(index)-scroll-bias, count)

	return centred + bias, count/2 - math.Abs(centred)
}

// stands reports whether someone stands so many places from the middle, at rest.
func (r *row) stands(places int) bool {
	return places <= len(r.roster)/2 && -places <= (len(r.roster)-1)/2 && gmath.Iabs(places) < int(math.Ceil(rowReach))
}

func (r *row) step(open bool) {
	r.open = open
	r.scroll.approach(float64(r.goal)+r.pull, slideRate)

	if open {
		r.presence.approach(1, presenceRate)
	} else {
		r.presence.approach(0, presenceRate)
	}

	for index := range r.yaws {
		yaw := &r.yaws[index]
		yaw.current = actor.WrapAngle(yaw.current)

		if open && index == r.chosenIndex() {
			yaw.previous, yaw.current = yaw.current, yaw.current+(spinSpeed-spinLinger*math.Cos(yaw.current))*actor.StepSeconds
		} else {
			yaw.approach(0, faceRate)
		}
	}
}

// chosenYaw returns the way that the middle character faces.
func (r *row) chosenYaw() float64 {
	if len(r.yaws) == 0 {
		return math.Pi
	}

	return actor.WrapAngle(math.Pi + r.yaws[r.chosenIndex()].current)
}

func (r *row) appendFigures(figures []Figure, aspect, alpha float64) []Figure {
	const smallest = 0.02

	for index, character := range r.roster {
		places, fromSeam := r.offset(index, r.scroll.at(alpha))
		fromEdge := min(fromSeam, rowReach-math.Abs(places))

		figure := Figure{Character: character.ID, Index: index, Place: r.middle, Middle: index == r.chosenIndex()}
		figure.Place.X += places * rowSpacing(aspect)
		figure.Room, figure.Aside = rowSpacing(aspect)/(1+sideScale(aspect)), min(1, math.Abs(places))
		figure.Yaw = math.Pi + r.yaws[index].at(alpha)
		figure.Scale = gmath.LerpClamped(1, sideScale(aspect), math.Abs(places)) * min(1, 2*fromEdge) * r.presence.at(alpha)

		// Once picked, the middle one is the player.
		if figure.Scale > smallest && (r.open || !figure.Middle) {
			figures = append(figures, figure)
		}
	}

	return figures
}

func (r *row) shot() camera.View {
	view := camera.View{Eye: r.middle, Target: r.middle, FieldOfView: rowField}
	view.Eye.Y += rowEyeHeight
	view.Eye.Z += rowDistance
	view.Target.Y += rowEyeHeight + rowDistance*math.Tan(rowTilt)

	return view
}

// rowBreadth returns how many metres of the row span the screen.
func rowBreadth(aspect float64) float64 {
	return 2 * rowDistance * math.Cos(rowTilt) * math.Tan(rowField/2) * aspect
}

// rowSpacing has neighbours stand closer on a narrow screen, so that they still show.
func rowSpacing(aspect float64) float64 {
	return min(rowBreadth(aspect)/3, widestSpacing)
}

// sideScale returns the size of the middle one's neighbours, at which the screen's edges don't cut them.
func sideScale(aspect float64) float64 {
	const largest = 0.84

	return min(largest, (rowBreadth(aspect)/2-rowSpacing(aspect))/halfWidth)
}
