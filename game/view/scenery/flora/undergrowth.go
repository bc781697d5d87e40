package flora

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
)

// undergrowthShare is how much of Reach.Models the undergrowth is seen across.
const undergrowthShare = 0.45

// undergrowth draws the small props, which only the player's nine areas have.
type undergrowth struct {
	models *models
	beds   *tiles[bed]
}

func newUndergrowth(models *models, scheduler *jobs.Scheduler) *undergrowth {
	return &undergrowth{models: models, beds: newTiles(world.AreaSize, scheduler, func(tile *tile[bed], pause func()) {
		tile.content.sow(tile.land, (*world.Land).VisitUndergrowth, tile.x, tile.z, pause)
	})}
}

func (u *undergrowth) add(on *stage.Stage, reach Reach) (whole bool) {
	sight := float32(undergrowthShare * reach.Models)

	u.beds.holdNine(on.Land, on.Held)

	for _, tile := range u.beds.ready {
		origin := on.Relative(world.Place{X: tile.x, Z: tile.z})
		if distance, seen := tile.content.isSeen(on, origin, 2); !seen || distance > sight {
			continue
		}

		for index := range tile.content.plants {
			plant := &tile.content.plants[index]

			// The furthest grow out of the ground, which is less of a jolt than appearing.
			if foot := origin.Add(plant.foot); foot.LenSqr() < sight*sight {
				u.models.add(on, plant, foot, mgl32.Vec3{}, ease.Ramp(sight, 0.72*sight, foot.Len()))
			}
		}
	}

	return u.beds.hasNearest(len(on.Held.Areas()))
}
