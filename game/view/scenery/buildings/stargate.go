package buildings

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/render3d"
)

// The ring is sunk into the ground, so that one walks straight through. In metres.
const (
	gateInner, gateOuter = 5.2, 6.6
	gateCentre           = 4.3
	gateHalfDepth        = 0.7
)

var runes = movingPart{
	build: (*kit).runes,
	pivot: vec{0, gateCentre, 0},
	angle: func(seconds float64) float64 { return -math.Mod(0.09*seconds, 2*math.Pi) },
}

func (k *kit) starGate() {
	const stones, clasps, first, sweep = 26, 7, -66, 312 // counts; degrees

	k.prism(24, tier{7.4, -pavingLift, dressed, 0}, tier{7.4, pavingLift, dressed, 0}, tier{6.9, pavingLift, dressed, 0},
		tier{4.1, pavingLift, slates, 0}, tier{3.85, pavingLift, gold, 0}, tier{3.8, pavingLift, midnight, 0})
	k.around(8, func(point int) {
		tip := 3.6 - 1.3*float32(point%2)
		k.face(gold, vec{0, 2 * pavingLift, 0}, vec{-0.33, 2 * pavingLift, 0.8}, vec{0, 2 * pavingLift, tip}, vec{0.33, 2 * pavingLift, 0.8})
	})

	k.at(vec{0, gateCentre, 0}, 0, func() {
		for stone := range stones {
			from, to := first+sweep*float32(stone)/stones, first+sweep*float32(stone+1)/stones
			k.band(midnight, arc{gateInner, gateOuter - 0.35, gateHalfDepth}, from, to)
			k.band(slate, arc{gateOuter - 0.35, gateOuter + 0.06, gateHalfDepth + 0.15}, from, to)
		}

		for clasp := range clasps {
			degrees := 90 + 36*float32(clasp-clasps/2)
			k.wedge(gold, arc{gateInner - 0.25, gateOuter + 0.5, gateHalfDepth + 0.3}, degrees-3.2, degrees+3.2)
			k.around(2, func(int) {
				k.disc(starlight, onDial(degrees, gateOuter-0.1).Add(vec{0, 0, gateHalfDepth + 0.33}), 0.28, 6)
			})
		}
	})

	for _, side := range [...]float32{-1, 1} {
		k.at(vec{side * 5, 0, 0}, 0, func() {
			k.block(1.5, 1, tier{0.15, footing, slate, 0}, tier{0.1, 0.9, slate, 0}, tier{0.18, 0.9, gold, 0}, tier{0.18, 1.1, gold, 0}, tier{-0.1, 1.5, slate, 0})
		})
	}
}

// runes are a ring of marks on each face of the gate.
func (k *kit) runes() {
	const marks = 30

	k.around(2, func(int) {
		for mark := range marks {
			centre := onDial(360*float32(mark)/marks, gateInner+0.52).Add(vec{0, 0, gateHalfDepth + 0.04})
			k.disc(starlight, centre, [...]float32{0.3, 0.13, 0.22}[mark%3], [...]int{4, 5, 3}[mark%3])
		}
	})
}

func (k *kit) standingStone() {
	k.block(0.12, 0, tier{0.45, footing, slate, 0}, tier{0.3, 2.1, slate, 0}, tier{0.1, 2.4, gold, 0})
	k.prism(4, tier{0, 2.55, starlight, 0}, tier{0.28, 2.95, starlight, 0.3}, tier{0, 3.45, starlight, 0})
}

// portalDisc returns the surface within the ring.
func portalDisc() *render3d.Geometry {
	const sides, radius = 24, gateInner + 0.1

	var disc render3d.Geometry

	middle := disc.AddVertex(vec{0, gateCentre, 0}, vec{0, 0, 1}, render3d.White, mgl32.Vec2{})

	for side := range uint32(sides) {
		rim := onDial(360*float32(side)/sides, 1)
		disc.AddVertex(rim.Mul(radius).Add(vec{0, gateCentre, 0}), vec{0, 0, 1}, render3d.White, rim.Vec2())
		disc.Indices = append(disc.Indices, middle, 1+side, 1+(side+1)%sides)
	}

	return &disc
}

// portalOpacity thins the surface of a gate while it hides what the camera looks at.
func portalOpacity(gate *mgl32.Mat4, focus vec) float32 {
	const faintest = 0.25

	centre := gate.Mul4x1(mgl32.Vec4{0, gateCentre, 0, 1}).Vec3()
	away := gate.Col(2).Vec3()

	if away.Dot(centre) < 0 {
		away = away.Mul(-1)
	}

	beyond := focus.Sub(centre).Dot(away)
	if beyond <= 0 {
		return 1
	}

	crossing := focus.Mul(centre.Dot(away) / focus.Dot(away))

	return 1 - (1-faintest)*ease.Ramp(0, 0.8, beyond)*ease.Ramp(gateOuter+1, gateInner, crossing.Sub(centre).Len())
}
