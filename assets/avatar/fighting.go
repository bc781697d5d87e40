package avatar

// shoot snaps the right arm level, along +z. The shot leaves at 0.15 s, and its recoil runs up the arm into the body.
func shoot() timeline {
	aiming := standing().with(posture{
		hipsShift: {0, -6, 1}, hips: {3, 10, 0}, chest: {2, 16, 0}, head: {1, 0, 5},
		rightUpperArm: {-92, -24, 0}, rightLowerArm: {-3, 0, 0}, leftUpperArm: {24, 0, 26}, leftLowerArm: {-80, 0, 0},
	})
	recoiling := aiming.with(posture{
		hipsShift: {0, -4, -6}, hips: {-5, 6, 0}, chest: {-7, 4, 0}, head: {-5, 0, 2}, squash: {-0.04}, eyelids: {0.9}, hatShift: {0, 4, 0},
		rightUpperArm: {-96, -34, 0}, rightLowerArm: {-42, 0, 0}, rightHand: {-24, 0, 0}, leftUpperArm: {6, 0, 42},
	})
	steadying := aiming.with(posture{hipsShift: {0, -7, -1}, squash: {0.025}, rightUpperArm: {-84, -24, 0}})

	keys := []key{{0, standing()}, {0.1, aiming}, {0.15, aiming}, {0.2, recoiling}, {0.38, steadying}, {0.48, aiming}, {0.75, standing()}}

	return timeline{name: "Shoot", keys: keys, frames: 30, winding: 1}
}

// hit takes a blow in the chest: the body is driven back and leaves the head and arms behind, then doubles over.
func hit() timeline {
	struck := standing().with(posture{
		hipsShift: {0, -3, -9}, hips: {-8, -6, 0}, spine: {-12, 0, 3}, head: {14, 0, 0}, squash: {0.07}, eyelids: {1}, hatShift: {0, 7, 5},
		leftUpperArm: {-56, 0, 34}, rightUpperArm: {-66, 0, -40}, leftFoot: {-22, 7, 0},
	})
	reeling := struck.with(posture{
		hipsShift: {-2, -5, -13}, spine: {-9, -6, 5}, head: {-14, 8, 7}, squash: {-0.04}, hatShift: {0, 10, 0},
		leftUpperArm: {-24, 0, 72}, rightUpperArm: {-30, 0, -82}, leftStep: {2, 9, 5},
	})
	doubled := standing().with(posture{
		hipsShift: {0, -9, -6}, hips: {9, 0, 0}, spine: {7, 0, -2}, head: {6, -9, -5}, squash: {0.06}, eyelids: {0.7},
		leftUpperArm: {-14, 0, 16}, leftLowerArm: {-56, 0, -14}, rightUpperArm: {-10, 0, -18}, rightLowerArm: {-50, 0, 14},
	})
	shaking := standing().with(posture{hipsShift: {0, -1.5, 0}, head: {-4, 9, 3}, squash: {-0.015}})

	return timeline{name: "Hit", keys: []key{{0, standing()}, {0.05, struck}, {0.15, reeling}, {0.32, doubled}, {0.48, shaking}, {0.65, standing()}}, frames: 26}
}
