package avatar

import "math"

// footing keeps a gait's feet from sliding. The left one lands at 0 s, and the right half way through.
type footing struct {
	speed   float32 // centimetres a second over the ground
	seconds float32 // that a foot stays down
}

// pinFeet moves a foot that is down backward at the ground's own speed, as it rolls from heel to toe.
func (t *timeline) pinFeet(p *posture, seconds float32) {
	first := &t.keys[0].posture
	landing := first[leftStep].Z() + rolled(first[leftFoot])

	for side := range bone(2) {
		down := float32(math.Mod(float64(seconds+float32(side)*t.duration()/2), float64(t.duration())))

		if down < t.footing.seconds {
			p[leftStep+side] = xyz{0, 0, landing - t.footing.speed*down - rolled(p[leftFoot+side])}
		}
	}
}

// rolled returns how far forward a foot's angles carry the heel or toe on which it stands.
func rolled(angles xyz) float32 {
	pivot := xyz{0, -ankleHeight, toeReach}
	if angles.X() < 0 {
		pivot[2] = -heelReach
	}

	return turn(angles).Rotate(pivot).Z() - pivot.Z()
}

// walk has a skip in it: these legs are short, and the game's walk is brisk.
func walk() timeline {
	const toeOff = 11.0 / 60 // seconds; on a frame

	carriage := posture{spine: {3, 0, 0}, tailRoot: {-6, 0, 0}, scarfKnot: {4, 0, 0}, scarfEnd: {8, 0, 0}}

	contact := carriage.with(posture{
		hipsShift: {0, -5, 0}, hips: {2, -9, 0}, chest: {1, 18, 0}, head: {-4, 2, 0},
		leftStep: {0, 0, 23}, leftFoot: {-24, 0, 0}, rightStep: {0, 9, -30}, rightFoot: {70, 0, 0},
		leftUpperArm: {40, 0, 14}, leftLowerArm: {-16, 0, 0}, leftHand: {12, 0, 0},
		rightUpperArm: {-40, 0, -12}, rightLowerArm: {-48, 0, 0}, rightHand: {-14, 0, 0},
		tailRoot: {-6, 16, 0}, tailMiddle: {0, 10, 0},
	})
	down := carriage.with(posture{
		hipsShift: {1.4, -6.5, 0}, hips: {3, -6, 2.5}, chest: {3, 13, -3.5}, head: {-3, 2, 1}, squash: {0.025},
		leftStep: {0, 0, 7}, rightStep: {0, 12, -17}, rightFoot: {56, 0, 0},
		leftUpperArm: {30, 0, 16}, leftLowerArm: {-14, 0, 0}, rightUpperArm: {-30, 0, -14}, rightLowerArm: {-44, 0, 0},
		tailRoot: {-6, 14, 0}, tailMiddle: {0, 12, 0},
	})
	passing := carriage.with(posture{
		hipsShift: {2, -3.5, 0}, hips: {2, 0, 3.5}, chest: {1, 0, -5}, head: {-4, 0, 1},
		leftStep: {0, 0, -13}, leftFoot: {8, 0, 0}, rightStep: {0, 12, 5}, rightFoot: {16, 0, 0},
		leftUpperArm: {0, 0, 14}, leftLowerArm: {-26, 0, 0}, rightUpperArm: {0, 0, -14}, rightLowerArm: {-26, 0, 0},
	})
	up := carriage.with(posture{
		hipsShift: {1.2, -0.5, 0}, hips: {1, 6, 1.5}, chest: {-1, -13, -2}, head: {-5, -1.5, 0}, squash: {-0.02},
		leftStep: {0, 0, -24.2}, leftFoot: {46, 0, 0}, rightStep: {0, 9, 25}, rightFoot: {-20, 0, 0},
		leftUpperArm: {-30, 0, 12}, leftLowerArm: {-42, 0, 0}, rightUpperArm: {30, 0, -13}, rightLowerArm: {-18, 0, 0},
		tailRoot: {-6, -12, 0}, tailMiddle: {0, -6, 0},
	})

	keys := stride(0.25, key{0, contact}, key{0.06, down}, key{0.12, passing}, key{toeOff, up})

	return timeline{name: "Walk", keys: keys, loops: true, frames: 30, winding: 1, footing: footing{350, toeOff}}
}

// run is mostly flight: a foot is down for a sixth of the cycle.
func run() timeline {
	const toeOff = 0.08 // seconds; on a frame

	carriage := posture{
		spine: {8, 0, 0}, aerial: {-22, 0, 0}, leftEar: {-26, 0, 0}, rightEar: {-26, 0, 0},
		tailRoot: {-12, 0, 0}, tailMiddle: {-18, 0, 0}, tailTip: {-22, 0, 0}, scarfKnot: {-6, -8, 0}, scarfEnd: {16, 0, 0},
	}

	contact := carriage.with(posture{
		hipsShift: {0, -5, 3}, hips: {10, -9, 0}, chest: {1, 20, 0}, head: {-15, 2, 0},
		leftStep: {0, 0, 22}, leftFoot: {-10, 0, 0}, rightStep: {0, 25, -29}, rightFoot: {100, 0, 0},
		leftUpperArm: {52, 0, 20}, leftLowerArm: {-62, 0, 0}, rightUpperArm: {-56, 0, -14}, rightLowerArm: {-88, 0, 0},
		tailRoot: {-12, 12, 0},
	})
	down := carriage.with(posture{
		hipsShift: {1.5, -9, 3}, hips: {12, -2, 3}, chest: {4, 5, -4}, head: {-16, 1, 0}, squash: {0.05},
		leftStep: {0, 0, -2}, rightStep: {0, 19, -8}, rightFoot: {70, 0, 0},
		leftUpperArm: {12, 0, 22}, leftLowerArm: {-72, 0, 0}, rightUpperArm: {-18, 0, -20}, rightLowerArm: {-78, 0, 0},
	})
	push := carriage.with(posture{
		hipsShift: {1, -1.5, 3}, hips: {11, 8, 1}, chest: {0, -16, -2}, head: {-16, -1, 0}, squash: {-0.03},
		leftStep: {0, 0, -20.7}, leftFoot: {44, 0, 0}, rightStep: {0, 21, 19}, rightFoot: {14, 0, 0},
		leftUpperArm: {-44, 0, 16}, leftLowerArm: {-86, 0, 0}, rightUpperArm: {42, 0, -20}, rightLowerArm: {-64, 0, 0},
	})
	flight := carriage.with(posture{
		hipsShift: {0, 4, 3}, hips: {9, 12, 0}, chest: {-2, -25, 0}, head: {-15, -2, 0}, squash: {-0.02},
		leftStep: {0, 19, -36}, leftFoot: {88, 0, 0}, rightStep: {0, 16, 33}, rightFoot: {-22, 0, 0},
		leftUpperArm: {-66, 0, 13}, leftLowerArm: {-92, 0, 0}, rightUpperArm: {62, 0, -19}, rightLowerArm: {-56, 0, 0},
		tailRoot: {-12, -14, 0},
	})

	keys := stride(0.24, key{0, contact}, key{0.035, down}, key{toeOff, push}, key{0.16, flight})

	return timeline{name: "Run", keys: keys, loops: true, frames: 36, winding: 1, footing: footing{700, toeOff}}
}
