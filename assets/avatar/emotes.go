package avatar

// thumbsUp winds the fist back, punches it out past its mark, and holds it there with a nod.
func thumbsUp() timeline {
	winding := standing().with(posture{
		hipsShift: {1, -6, -2}, chest: {4, -16, 0}, head: {6, 0, 0}, squash: {0.05}, rightUpperArm: {26, 0, -22}, rightLowerArm: {-112, 0, 0},
	})
	held := standing().with(posture{
		hipsShift: {-2, -2, 1}, hips: {0, 5, -3}, chest: {-3, 8, -3}, head: {-5, -4, -9},
		rightUpperArm: {-74, -70, 0}, rightLowerArm: {-28, 0, 0}, rightHand: {10, 0, 0}, fist: {0.4},
		leftUpperArm: {14, 0, 42}, leftLowerArm: {-12, 0, -76}, tailRoot: {0, 26, 0},
	})
	thrust := held.with(posture{
		hipsShift: {-2.5, -0.4, 3}, chest: {-6, 14, -5}, head: {-10, -4, -6}, squash: {-0.05},
		rightUpperArm: {-94, -72, 0}, rightLowerArm: {-8, 0, 0}, fist: {0.65},
	})
	nodding := held.with(posture{hipsShift: {-2, -4, 1}, head: {7, -4, -11}, eyelids: {1}, rightLowerArm: {-38, 0, 0}, tailRoot: {0, -20, 0}})
	lowering := standing().with(posture{hipsShift: {0, -2.5, 0}, rightUpperArm: {-8, 0, -16}, rightLowerArm: {-40, 0, 0}})

	keys := []key{{0, standing()}, {0.17, winding}, {0.33, thrust}, {0.5, held}, {0.7, nodding}, {0.9, held}, {1.1, held}, {1.3, lowering}, {1.5, standing()}}

	return timeline{name: "ThumbsUp", keys: keys, frames: 36, winding: 1}
}

// dance is eight beats at 120 a minute: on each side, two points to the sky, a kick and a hop.
func dance() timeline {
	low := posture{
		hipsShift: {-5, -12, -2}, hips: {8, -12, -7}, chest: {6, -14, 9}, head: {7, -10, 5}, squash: {0.06},
		leftStep: {7, 0, 0}, leftFoot: {0, 18, 0}, rightStep: {-7, 0, 0}, rightFoot: {0, -18, 0},
		leftUpperArm: {-38, 0, -4}, leftLowerArm: {-50, 0, -34}, rightUpperArm: {14, 0, -44}, rightLowerArm: {-12, 0, 80}, tailRoot: {0, -34, 0},
	}
	pointing := low.with(posture{
		hipsShift: {7, -3, 0}, hips: {-2, 10, 9}, chest: {-5, 8, 2}, head: {-12, 16, 2}, squash: {-0.05}, rightFoot: {24, -18, 0},
		leftUpperArm: {-24, 0, 116}, leftLowerArm: {-4, 0, 10}, tailRoot: {0, 34, 0},
	})
	gathered := low.with(posture{
		hipsShift: {0, -13, -3}, hips: {10, 0, 0}, chest: {6, 0, 0}, head: {4, 0, 0},
		leftStep: {7, 0, 0}, leftFoot: {0, 18, 0}, leftUpperArm: {24, 0, 28}, leftLowerArm: {-84, 0, 0},
	}.evenly())
	kicking := low.with(posture{
		hipsShift: {-6, -2, -2}, hips: {-9, -10, 6}, chest: {0, 24, -4}, head: {2, 6, -9}, squash: {-0.03},
		leftStep: {12, 19, 27}, leftFoot: {-38, 18, 0}, leftUpperArm: {42, 0, 46}, leftLowerArm: {-30, 0, 0},
		rightUpperArm: {-64, 0, -24}, rightLowerArm: {-54, 0, 0},
	})
	hopping := posture{
		hipsShift: {0, 13, 0}, spine: {-5, 0, 0}, head: {-10, 0, 0}, squash: {-0.08}, eyelids: {1}, hatShift: {0, 4, 0},
		leftStep: {9, 17, -7}, leftFoot: {40, 12, 0}, leftUpperArm: {-14, 0, 108}, leftLowerArm: {-8, 0, 20},
	}.evenly()

	keys := stride(2,
		key{0, low}, key{0.22, pointing}, key{0.5, low}, key{0.72, pointing},
		key{1, gathered}, key{1.24, kicking}, key{1.5, gathered}, key{1.75, hopping},
	)

	return timeline{name: "Dance", keys: keys, loops: true, frames: 80, winding: 2}
}

// sit is on the ground, leaning back on both hands, looking about and wagging its feet.
func sit() timeline {
	seated := posture{
		hipsShift: {0, -43, -8}, hips: {-9, 0, 0}, spine: {3, 0, 0}, head: {2, 0, 0},
		leftStep: {7, 0, 33}, leftFoot: {-62, 14, 0}, leftUpperArm: {22, 0, 22}, leftLowerArm: {-10, 0, 0}, leftHand: {-20, 0, 20},
		pack: {16, 0, 0}, tailRoot: {24, 0, 0}, tailMiddle: {-8, 0, 0}, scarfKnot: {-14, 0, 0},
	}.evenly()
	gazing := seated.with(posture{
		spine: {0, 3, -2}, head: {-8, 16, -6}, squash: {-0.02}, leftFoot: {-74, 32, 0}, rightFoot: {-50, 4, 0}, tailRoot: {24, 28, 0},
	})
	sighing := gazing.with(posture{
		spine: {5, 2, -1}, head: {-2, 18, -3}, squash: {0.02}, leftFoot: {-52, -2, 0}, rightFoot: {-72, -30, 0}, tailRoot: {24, 14, 0},
	})
	blinking := seated.with(posture{head: {4, 5, 0}, eyelids: {1}})

	keys := stride(2.4, key{0, seated}, key{0.7, gazing}, key{1.5, sighing}, key{2.1, seated.with(posture{head: {3, 8, 0}})}, key{2.2, blinking})

	return timeline{name: "Sit", keys: keys, loops: true, frames: 48, winding: 1}
}
