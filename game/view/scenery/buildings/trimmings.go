package buildings

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// Cloth and cords shrink away between these distances from the camera, or they would fill the picture.
const clothGone, clothWhole = 2.2, 3.6 // metres

// ribbon is cloth that is fixed along one edge: a pennant, an awning's fringe or a flag.
type ribbon struct {
	from, to vec
	// reach leads from that edge to the loose end, which is taper times as wide.
	reach vec
	taper float32
	// links is how many pieces it bends in.
	links int
	color mgl32.Vec4
}

// cord is a string through some points, which lie in one upright plane.
type cord struct {
	points []vec
	color  mgl32.Vec4
}

// halo is the soft light round a flame at night.
type halo struct {
	centre vec
	radius float32
}

// plume is a stream of puffs, each thrown along rise and pulled along fall: smoke, or a fountain's drops.
type plume struct {
	source, rise, fall vec
	// A puff lives so many seconds, and grows from one radius to the other.
	life                   float64
	startRadius, endRadius float32
	puffs                  int
}

// hang adds a ribbon.
func (k *kit) hang(coat paint, from, to, reach vec, taper float32, links int) {
	k.ribbons = append(k.ribbons, ribbon{k.inModel(from), k.inModel(to), k.frame.Mat3().Mul3x1(reach), taper, links, coat.color(0)})
}

// tie adds a cord, with a knot at each end.
func (k *kit) tie(coat paint, points []vec) {
	const knot = 0.06 // metres

	tied := cord{color: coat.color(0)}
	for _, point := range points {
		tied.points = append(tied.points, k.inModel(point))
	}

	k.cords = append(k.cords, tied)
	k.box(coat, points[0], vec{knot, knot, knot})
	k.box(coat, points[len(points)-1], vec{knot, knot, knot})
}

func (k *kit) flame(centre vec, radius float32) {
	k.halos = append(k.halos, halo{k.inModel(centre), radius})
}

func (k *kit) smoke(source vec) {
	k.plumes = append(k.plumes, plume{k.inModel(source), vec{0, 3.4, 0}, vec{1.3, -0.6, 0}, 5, 0.25, 0.95, 6})
}

// addTo adds the ribbon as it flutters now, under its model's transform. Near the camera it shrinks away.
func (r *ribbon) addTo(geometry *render3d.Geometry, transform *mgl32.Mat4, on *stage.Stage) {
	const pace, lag = 3.4, 1.25 // radians a second, and a link

	from, to := transform.Mul4x1(r.from.Vec4(1)).Vec3(), transform.Mul4x1(r.to.Vec4(1)).Vec3()
	reach := transform.Mul4x1(r.reach.Vec4(0)).Vec3()
	middle, half := render3d.Mix(from, to, 0.5), to.Sub(from).Mul(0.5)
	normal := reach.Cross(half).Normalize()

	size := ease.Ramp(clothGone, clothWhole, middle.Add(reach.Mul(0.5)).Len())
	if size == 0 {
		return
	}

	reach, half = reach.Mul(size), half.Mul(size)
	swing := (0.08 + 0.14*on.Wind) * float32(math.Sqrt(float64(reach.Len()/float32(r.links))))
	phase := pace*on.Seconds + 2.1*float64(r.from.X()+r.from.Z())

	for link := range r.links + 1 {
		share := float32(link) / float32(r.links)
		sin, cos := math.Sincos(phase - lag*float64(link))
		centre := middle.Add(reach.Mul(share)).Add(normal.Mul(swing * share * float32(sin)))
		side := half.Mul(1 + (r.taper-1)*share)
		leaning := normal.Add(reach.Normalize().Mul(0.5 * float32(cos))).Normalize()

		geometry.AddVertex(centre.Sub(side), leaning, r.color, paint{}.uv(mgl32.Vec2{}))
		geometry.AddVertex(centre.Add(side), leaning, r.color, paint{}.uv(mgl32.Vec2{}))
	}

	geometry.AddGrid(2, r.links+1)
}

// addTo adds the cord under its model's transform. Near the camera it thins away.
func (c *cord) addTo(geometry *render3d.Geometry, transform *mgl32.Mat4) {
	const thickness = 0.03 // metres

	up := vec{0, 1, 0}
	along := transform.Mul4x1(c.points[1].Sub(c.points[0]).Vec4(0)).Vec3()
	normal := up.Cross(along).Normalize()

	for _, point := range c.points {
		foot := transform.Mul4x1(point.Vec4(1)).Vec3()
		top := foot.Add(up.Mul(thickness * ease.Ramp(clothGone, clothWhole, foot.Len())))

		geometry.AddVertex(top, normal, c.color, paint{}.uv(mgl32.Vec2{}))
		geometry.AddVertex(foot, normal, c.color, paint{}.uv(mgl32.Vec2{}))
	}

	geometry.AddGrid(2, len(c.points))
}

// at returns where a puff is, so far through its life.
func (p *plume) at(age float32) vec {
	return p.source.Add(p.rise.Mul(age)).Add(p.fall.Mul(age * age))
}

// addTo adds the plume's puffs, in the colour of the light that falls on them.
func (p *plume) addTo(sprites *stage.Sprites, transform *mgl32.Mat4, on *stage.Stage) {
	light := on.Scene.Light.Sky.Add(on.Scene.Light.Sun.Mul(0.6))

	for puff := range p.puffs {
		_, turn := math.Modf(on.Seconds/p.life + float64(puff)/float64(p.puffs))
		age := float32(turn)
		opacity := 0.75 * min(1, 8*age) * (1 - age*age)

		sprites.Spot(transform.Mul4x1(p.at(age).Vec4(1)).Vec3(), p.startRadius+(p.endRadius-p.startRadius)*age, light.Vec4(opacity))
	}
}

// addTo brings the halo forward, so that its own lantern does not cut it.
func (h *halo) addTo(sprites *stage.Sprites, transform *mgl32.Mat4, night float32) {
	centre := transform.Mul4x1(h.centre.Vec4(1)).Vec3()
	distance := centre.Len()

	sprites.Spot(centre.Mul(max(0.5, 1-0.6*h.radius/distance)), h.radius+0.002*distance, mgl32.Vec4{1, 0.52, 0.14, 0.6 * night})
}

// addBeams sweeps a lighthouse's two beams round its lantern.
func addBeams(sprites *stage.Sprites, lantern vec, on *stage.Stage) {
	const period, pieces, stride = 14, 7, 9 // seconds, count, metres

	for beam := range 2 {
		way := shape.Around(on.Seconds/period + float64(beam)/2)

		for piece := range pieces {
			out := float32(piece + 1)
			sprites.Streak(lantern.Add(way.Mul(stride*out)), way.Mul(stride), 0.7+0.5*out, mgl32.Vec4{1, 0.8, 0.4, 0.34 * on.Night * (1 - out/(pieces+1))})
		}
	}
}
