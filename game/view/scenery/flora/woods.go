package flora

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// furthestWoods is where the last stand-ins have dwindled away.
	furthestWoods = 2200 // metres
	// awaitedAreas is how many of the nearest a picture is unfinished without.
	awaitedAreas = 25
	// tallestProp bounds any prop, or its shadow.
	tallestProp = 40 // metres

	// A grove's stand-ins are turned to the camera again once that has moved
	// by staleShare of its distance, and at least by staleStride. Any more, and they would be seen to grow in steps.
	staleShare, staleStride = 0.015, 1.9
	// stalePassage is how far the sun moves before they are shaded again.
	stalePassage = 0.004
)

// woods draws the trees, bushes and boulders of every area in sight.
type woods struct {
	models *models
	groves *tiles[grove]
	sheet  sheet
}

// grove is the props of one area, those that are seen from furthest first.
type grove struct {
	bed

	standIns    *render3d.Model
	hasStandIns bool
	// They lie within girth of the upright line through top, and no higher than that.
	top   mgl32.Vec3
	girth float32
	// They were drawn for this viewpoint. Its reach is zero if they have yet to be.
	drawnFor viewpoint
}

// viewpoint is all that a grove's stand-ins depend on.
type viewpoint struct {
	eye     mgl64.Vec3
	passage float64
	reach   Reach
}

func newWoods(models *models, scheduler *jobs.Scheduler) *woods {
	return &woods{models: models, groves: newTiles(world.AreaSize, scheduler, fillGrove)}
}

func fillGrove(tile *tile[grove], pause func()) {
	grove := &tile.content
	grove.drawnFor = viewpoint{}
	grove.sow(tile.land, (*world.Land).VisitProps, tile.x, tile.z, pause)

	// Most areas are open sea. They give their memory up, or in time every tile would have enough for a forest.
	if len(grove.plants) == 0 {
		grove.plants, grove.standIns = nil, nil
	}

	slices.SortFunc(grove.plants, func(a, b plant) int { return cmp.Compare(b.sight, a.sight) })
}

func (w *woods) add(on *stage.Stage, reach Reach) (whole bool) {
	w.groves.follow(on.Land, on.Eye, furthestWoods)

	for _, tile := range w.groves.ready {
		grove, origin := &tile.content, on.Relative(world.Place{X: tile.x, Z: tile.z})

		distance, seen := grove.isSeen(on, origin, tallestProp)
		if !seen || distance > on.Scene.Light.FogEnd {
			continue
		}

		if !on.LandShadow.HasRisen(tile.x+float64(grove.plants[0].foot.X()), tile.z+float64(grove.plants[0].foot.Z())) {
			continue
		}

		if distance < float32(reach.Models) {
			w.addModels(on, grove, origin, reach)
		}

		if now := (viewpoint{eye: on.Eye, passage: on.Hour.Passage, reach: reach}); grove.drawnFor.differsFrom(&now, float64(distance)) {
			w.redraw(on, grove, origin, distance, &now)
		}

		if grove.hasStandIns && !on.Ridgeline.Hides(origin.Add(grove.top), grove.girth) {
			on.Scene.Add(grove.standIns, render3d.Translate(origin))
		}
	}

	return w.groves.hasNearest(awaitedAreas)
}

// addModels adds those that are near. At its furthest, a model shrinks away behind its stand-in.
func (w *woods) addModels(on *stage.Stage, grove *grove, origin mgl32.Vec3, reach Reach) {
	for index := range grove.plants {
		plant := &grove.plants[index]
		foot, handover := origin.Add(plant.foot), plant.handover(reach)

		if foot.LenSqr() < handover*handover {
			look := &allSpecies[plant.kind].standIn
			behind := foot.Normalize().Mul(1.5 * look.halfWidth).Add(mgl32.Vec3{0, look.middle, 0}).Mul(plant.scale)

			w.models.add(on, plant, foot, behind, 0.2+0.8*ease.Ramp(handover, standInGrown*handover, foot.Len()))
		}
	}
}

func (v *viewpoint) differsFrom(other *viewpoint, distance float64) bool {
	return v.reach != other.reach || math.Abs(v.passage-other.passage) > stalePassage ||
		v.eye.Sub(other.eye).Len() > max(staleShare*distance, staleStride)
}

// redraw makes a grove's stand-ins for a viewpoint, which is at least so far from them.
func (w *woods) redraw(on *stage.Stage, grove *grove, origin mgl32.Vec3, distance float32, now *viewpoint) {
	w.sheet.Reset()

	for index := range grove.plants {
		plant := &grove.plants[index]
		if plant.sight*float32(now.reach.Woods) < distance {
			break
		}

		w.sheet.addStandIn(on, plant, origin.Add(plant.foot), now.reach)
	}

	if grove.standIns == nil {
		grove.standIns = render3d.NewShape(&w.models.plain)
	}

	grove.standIns.Reshape(&w.sheet.Geometry)
	grove.drawnFor, grove.hasStandIns = *now, len(w.sheet.Indices) > 0
	grove.top, grove.girth = columnRound(w.sheet.Positions)
}

// columnRound returns the middle of the top of an upright cylinder that holds some points, and its radius.
func columnRound(points []mgl32.Vec3) (top mgl32.Vec3, radius float32) {
	if len(points) == 0 {
		return top, 0
	}

	least, most := points[0], points[0]

	for index := range points {
		for axis, value := range &points[index] {
			if value < least[axis] {
				least[axis] = value
			} else if value > most[axis] {
				most[axis] = value
			}
		}
	}

	top, size := least.Add(most).Mul(0.5), most.Sub(least)
	top[1], size[1] = most[1], 0

	return top, size.Len() / 2
}
