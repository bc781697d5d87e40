package avatar

// standing is at ease, with soft knees and the toes turned out.
func standing() posture {
	return posture{
		hipsShift: {0, -0.6, 0}, head: {-2, 0, 0},
		leftStep: {1.5, 0, 0}, leftFoot: {0, 7, 0},
		leftUpperArm: {3, 0, 13}, leftLowerArm: {-16, 0, -3}, leftHand: {-6, 0, 0},
		scarfKnot: {-22, 0, 0}, scarfEnd: {-16, 0, 0}, tailRoot: {0, -22, 0}, tailMiddle: {0, -12, 0},
	}.evenly()
}

// idle breathes twice, shifts its weight, glances to each side and blinks.
func idle() timeline {
	breath := posture{chest: {-2, 0, 0}, squash: {-0.018}, leftUpperArm: {1, 0, 16}, leftLowerArm: {-20, 0, -3}}.evenly()

	left := standing().with(posture{
		hipsShift: {2, -1.2, 0}, hips: {0, 3, 2}, spine: {0, 0, -3}, head: {-4, 13, -3},
		tailRoot: {0, 30, 0}, tailMiddle: {0, 16, 0}, tailTip: {0, 0, 12}, scarfKnot: {-15, 6, 0},
	})
	settled := left.with(posture{hipsShift: {1.6, -2, 0}, head: {-1, 14, -2}, tailRoot: {0, 14, 0}, leftEar: {0, 0, -12}})
	right := left.mirrored().with(posture{head: {-5, -11, 6}})
	returning := settled.mirrored().with(posture{head: {-2, -9, 5}})
	blink := posture{eyelids: {1}, hipsShift: {0, -1.8, 0}, head: {2, 1, 0}}

	keys := []key{
		{0, standing()},
		{0.8, left.with(breath)},
		{1.6, settled},
		{2, standing().with(posture{hipsShift: {0.4, -2, 0}, head: {1, 5, 0}})},
		{2 + 1.0/15, standing().with(blink)},
		{2.2, standing().with(posture{hipsShift: {-0.6, -1.6, 0}, head: {0, -5, 2}})},
		{2.8, right.with(breath)},
		{3.5, returning},
		{4, standing()},
	}

	return timeline{name: "Idle", keys: keys, loops: true, frames: 60, winding: 1}
}

// wave dips, throws up an arm, and swings it three times, with the whole body joining in.
func wave() timeline {
	dipping := standing().with(posture{
		hipsShift: {0, -5, 0}, spine: {4, 0, 2}, head: {4, 0, 0}, squash: {0.04}, rightUpperArm: {-14, 0, -20}, rightLowerArm: {-60, 0, 0},
	})
	out := standing().with(posture{
		hipsShift: {2.5, -0.8, 0}, hips: {0, 5, -2}, chest: {-2, 4, -7}, head: {-6, -6, -7}, squash: {-0.03},
		rightUpperArm: {-18, 0, -104}, rightLowerArm: {-8, 0, -4}, rightHand: {0, 0, 14},
		leftUpperArm: {6, 0, 27}, tailRoot: {0, 24, 0}, tailMiddle: {0, 14, 0},
	})
	in := out.with(posture{
		hipsShift: {3.2, -2.4, 0}, chest: {-2, 4, -10}, head: {-5, -6, -10}, squash: {0.005},
		rightUpperArm: {-24, 0, -118}, rightLowerArm: {-14, 0, -46}, rightHand: {0, 0, -20},
		tailRoot: {0, -24, 0}, tailMiddle: {0, -14, 0},
	})
	lowering := standing().with(posture{hipsShift: {0.5, -2.5, 0}, rightUpperArm: {-6, 0, -18}, rightLowerArm: {-34, 0, 0}})

	keys := []key{
		{0, standing()}, {0.14, dipping},
		{0.38, in}, {0.55, out}, {0.72, in}, {0.89, out}, {1.06, in}, {1.24, out},
		{1.52, lowering}, {1.8, standing()},
	}

	return timeline{name: "Wave", keys: keys, frames: 45, winding: 1}
}
