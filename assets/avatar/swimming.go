package avatar

// Waterline is the height of the water's surface above the skeleton's origin in Swim, TreadWater
// and Float, in metres. It is up to the armpits of a figure that stands, so wading leads into all three.
const Waterline = 0.86

// swim is a breaststroke with the face clear of the water: the arms pull, and then the legs kick it into a glide.
func swim() timeline {
	gliding := posture{
		spin: {68, 0, 0}, drift: {0, 56, -72}, spine: {-8, 0, 0}, head: {-36, 0, 0}, squash: {-0.05},
		leftStep: {-2, -4, -8}, leftFoot: {70, 0, 0}, leftUpperArm: {-138, 0, 6}, leftLowerArm: {-8, 0, -8},
		tailRoot: {-48, 0, 0}, tailMiddle: {-20, 0, 0}, scarfKnot: {-40, 0, 0}, leftEar: {-22, 0, 0}, aerial: {-14, 0, 0},
	}.evenly()
	catching := gliding.with(posture{
		spin: {65, 0, 0}, drift: {0, 53, -73}, squash: {-0.02}, leftUpperArm: {-128, 0, 52}, leftLowerArm: {-14, 0, 4}, leftHand: {0, 0, 22},
	}.evenly())
	pulling := gliding.with(posture{
		spin: {54, 0, 0}, drift: {0, 44, -62}, spine: {-11, 0, 0}, head: {-24, 0, 0}, squash: {0.01},
		leftStep: {2, 7, -17}, leftUpperArm: {-34, 0, 62}, leftLowerArm: {-58, 0, -16},
	}.evenly())
	gathered := gliding.with(posture{
		spin: {53, 0, 0}, drift: {0, 43, -63}, spine: {-2, 0, 0}, head: {-26, 0, 0}, squash: {0.05},
		leftStep: {10, 27, -15}, leftFoot: {30, 40, 0}, leftUpperArm: {-36, 0, 6}, leftLowerArm: {-96, 0, -20},
	}.evenly())
	kicking := gliding.with(posture{
		spin: {66, 0, 0}, drift: {0, 52, -67}, head: {-33, 0, 0},
		leftStep: {23, 6, -9}, leftFoot: {36, 34, 0}, leftUpperArm: {-112, 0, 2}, leftLowerArm: {-34, 0, -12},
	}.evenly())

	keys := []key{{0, gliding}, {0.26, catching}, {0.48, pulling}, {0.66, gathered}, {0.82, kicking}, {1, gliding}, {1.2, gliding}}

	return timeline{name: "Swim", keys: keys, loops: true, frames: 30, winding: 1}
}

// treadWater pedals, and sculls with both hands. Each push lifts the body, which sinks until the next.
func treadWater() timeline {
	sweptOut := posture{leftUpperArm: {-18, 0, 68}, leftLowerArm: {-12, 0, 6}, leftHand: {0, 0, 20}, tailRoot: {12, 0, 0}, scarfKnot: {10, 0, 0}}.evenly()
	sweptIn := posture{leftUpperArm: {-58, 0, 30}, leftLowerArm: {-40, 0, -14}, leftHand: {0, 0, -22}, tailRoot: {4, 0, 0}}.evenly()

	raised := sweptIn.with(posture{
		drift: {0, -7, 0}, hips: {7, -6, 3}, head: {-13, 3, -2}, squash: {0.02},
		leftStep: {7, 24, 13}, leftFoot: {5, 16, 0}, rightStep: {-5, 1, -12}, rightFoot: {58, 0, 0},
	})
	pushed := sweptOut.with(posture{
		drift: {1, 0, 0}, hips: {4, 0, 1}, head: {-6, 2, 2}, squash: {-0.025},
		leftStep: {10, 2, 9}, leftFoot: {22, 16, 0}, rightStep: {-4, 20, -12}, rightFoot: {66, 0, 0},
	})

	return timeline{name: "TreadWater", keys: stride(0.7, key{0, raised}, key{0.3, pushed}), loops: true, frames: 28, winding: 1}
}

// float lies on its back like a starfish. A swell passes from the head to the feet.
func float() timeline {
	lying := posture{
		spin: {-76, 0, 0}, drift: {0, 62, 76}, head: {8, 0, 0}, eyelids: {1},
		leftStep: {11, 3, 8}, leftFoot: {24, 20, 0}, leftUpperArm: {-6, 0, 70}, leftLowerArm: {-14, 0, 12},
		tailRoot: {-40, 0, 0}, scarfKnot: {0, -50, 0},
	}.evenly()
	lifted := lying.with(posture{
		spin: {-72, 2, 0}, drift: {0, 61, 76}, hips: {0, 5, 0}, head: {5, 7, 4}, squash: {-0.02},
		leftStep: {14, 8, 17}, rightStep: {-12, 2, 4}, leftUpperArm: {8, 0, 84}, rightUpperArm: {2, 0, -78},
	})
	passed := lying.with(posture{
		spin: {-79, 1, 0}, drift: {0, 66, 76}, head: {12, 4, 2}, leftStep: {12, 4, 12}, leftUpperArm: {-12, 0, 58}, rightUpperArm: {-10, 0, -62},
	})

	keys := stride(2, key{0, lying}, key{0.7, lifted}, key{1.4, passed})

	return timeline{name: "Float", keys: keys, loops: true, frames: 32, winding: 1}
}
