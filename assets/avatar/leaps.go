package avatar

// crouching is the body gathered, before a jump and after one.
func crouching() posture {
	return standing().with(posture{
		hipsShift: {0, -17, -5}, hips: {16, 0, 0}, spine: {8, 0, 0}, head: {-8, 0, 0}, squash: {0.1},
		leftUpperArm: {36, 0, 26}, leftLowerArm: {-30, 0, 0}, tailRoot: {-16, 0, 0},
	}.evenly())
}

// soaring is the top of a jump: one knee up, and one fist.
func soaring() posture {
	return posture{
		hips: {2, -8, 0}, spine: {-3, 0, 0}, chest: {-2, 14, 0}, head: {-7, -5, 3},
		leftStep: {1, 22, 15}, leftFoot: {14, 0, 0}, rightStep: {-1, 9, -19}, rightFoot: {62, 0, 0},
		leftUpperArm: {34, 0, 48}, leftLowerArm: {-36, 0, 0}, rightUpperArm: {-28, 0, -116}, rightLowerArm: {-14, 0, -26},
	}
}

// jump starts in the crouch, because the game leaves the ground as the key goes down.
func jump() timeline {
	stretched := posture{
		hipsShift: {0, 3, 0}, hips: {2, 0, 0}, spine: {-5, 0, 0}, head: {-12, 0, 0}, squash: {-0.11},
		leftStep: {-1, -4, -7}, leftFoot: {52, 0, 0}, leftUpperArm: {-52, 0, 62}, leftLowerArm: {-26, 0, 0},
		leftEar: {-18, 0, -16}, tailRoot: {-26, 0, 0}, scarfKnot: {-25, 0, 0},
	}.evenly()

	keys := []key{{0, crouching()}, {0.1, stretched}, {0.29, soaring()}, {0.38, soaring()}}

	return timeline{name: "Jump", keys: keys, frames: 19, rising: -1.5}
}

// fall paddles at the air, while everything loose streams upward.
func fall() timeline {
	updraught := posture{
		spine: {4, 0, 0}, hatShift: {0, 5, -1}, hat: {-7, 0, 0}, pack: {14, 0, 0}, squash: {-0.04},
		scarfKnot: {42, 0, 0}, scarfEnd: {36, 0, 0}, tailRoot: {12, 0, 0}, tailMiddle: {4, 0, 0},
	}

	reach := updraught.with(posture{
		hips: {3, -4, 2}, chest: {0, 6, -4}, head: {7, 0, 2},
		leftStep: {3, 12, 11}, leftFoot: {10, 0, 0}, rightStep: {-3, 2, -9}, rightFoot: {40, 0, 0},
		leftUpperArm: {8, 0, 84}, leftLowerArm: {-10, 0, 12}, rightUpperArm: {-8, 0, -110}, rightLowerArm: {-10, 0, -26},
	})
	paddle := updraught.with(posture{
		hips: {4, 0, 0}, head: {8, 0, 0}, hatShift: {0, 7, -1}, scarfKnot: {54, 0, 0}, scarfEnd: {14, 0, 0},
		leftStep: {3, 1, 3}, leftFoot: {22, 0, 0}, rightStep: {-3, 13, -2}, rightFoot: {36, 0, 0},
		leftUpperArm: {20, 0, 98}, leftLowerArm: {-10, 0, 18}, rightUpperArm: {-22, 0, -96}, rightLowerArm: {-10, 0, -18},
	})

	return timeline{name: "Fall", keys: stride(0.3, key{0, reach}, key{0.15, paddle}), loops: true, frames: 18}
}

func land() timeline {
	touching := standing().with(posture{
		hipsShift: {0, -3, 0}, leftUpperArm: {0, 0, 80}, leftLowerArm: {-10, 0, 14}, hatShift: {0, 5, 0},
	}.evenly())
	squashed := crouching().with(posture{
		head: {-5, 0, 0}, squash: {0.15}, eyelids: {0.8}, leftUpperArm: {-14, 0, 42}, leftEar: {0, 0, -22},
	}.evenly())
	rebounding := standing().with(posture{
		hipsShift: {0, -0.2, 0}, spine: {-2, 0, 0}, head: {-4, 0, 0}, squash: {-0.035}, leftUpperArm: {6, 0, 17},
	}.evenly())

	keys := []key{{0, touching}, {0.08, squashed}, {0.25, rebounding}, {0.42, standing()}}

	return timeline{name: "Land", keys: keys, frames: 21, rising: -2.5}
}

// death is a jolt that throws the figure flat on its back, and its hat off. It spins
// on the way, so that a camera behind sees its whole length and not just the top of its head.
func death() timeline {
	jolted := posture{
		hipsShift: {0, 13, -4}, hips: {-10, 0, 0}, spine: {-8, 0, 0}, head: {-8, 0, 0}, squash: {-0.12}, hatShift: {0, 16, 0}, spin: {0, 10, 0},
		leftStep: {11, 14, 4}, leftFoot: {20, 0, 0}, leftUpperArm: {0, 0, 108}, leftLowerArm: {0, 0, 14},
	}.evenly()
	tipping := posture{
		hipsShift: {0, 2, 8}, hips: {-54, 0, 0}, spine: {4, 0, 0}, head: {16, 0, 0}, eyelids: {1}, hatShift: {0, 30, 14}, hat: {30, 0, 10},
		leftStep: {7, 42, 44}, leftFoot: {-50, 0, 0}, leftUpperArm: {-62, 0, 58}, leftLowerArm: {-26, 0, 0},
		tailRoot: {-10, -78, 0}, tailMiddle: {-10, 0, 0}, scarfKnot: {0, -50, 0}, spin: {0, 66, 0},
	}.evenly()
	lying := posture{
		hipsShift: {0, -38, 26}, hips: {-76, 0, 0}, head: {-8, 0, 8}, eyelids: {1}, hatShift: {24, 50, -27}, hat: {88, 0, -4},
		leftStep: {10, 0, 69}, leftFoot: {-68, 22, 0}, leftUpperArm: {24, 0, 62}, leftLowerArm: {20, 0, 18},
		leftEar: {-12, 0, -20}, pack: {-6, 0, 0}, crush: {0.62}, scarfKnot: {0, -70, 0},
		tailRoot: {-20, -112, 0}, tailMiddle: {-26, -6, 0}, tailTip: {-10, 0, 0}, spin: {0, 100, 0},
	}.evenly()
	striking := lying.with(posture{
		hipsShift: {0, -38, 20}, hips: {-77, 0, 0}, head: {2, 0, 0}, hatShift: {6, 44, 30}, hat: {66, 0, 18},
		leftStep: {7, 42, 48}, leftFoot: {-110, 0, 0}, leftUpperArm: {-30, 0, 74},
	}.evenly())
	bouncing := lying.with(posture{
		hipsShift: {0, -33, 24}, hips: {-79, 0, 0}, head: {4, 0, 4}, hatShift: {10, 50, 2}, hat: {88, 0, 8},
		leftStep: {9, 28, 62}, leftFoot: {-90, 10, 0}, leftUpperArm: {-10, 0, 78},
	}.evenly())

	keys := []key{{0, standing()}, {0.08, jolted}, {0.24, tipping}, {0.38, striking}, {0.48, bouncing}, {0.61, lying}, {1, lying}}

	return timeline{name: "Death", keys: keys, frames: 36}
}
