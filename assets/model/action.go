package model

// Action is something that a character does.
type Action uint8

// The actions. Idle, the gaits, Fall, Dance and those in water loop; the others play once and hold their last frame.
const (
	Idle Action = iota
	Walk
	Run  // also a sprint, which is a run at a higher ground speed
	Jump // from leaving the ground to the top of the arc
	Fall
	Land
	Wave
	Death // also a knock-down; on the ground within DownSeconds
	Swim
	TreadWater
	Float
	ThumbsUp
	Dance
	Sit // loops if its clip starts seated
	Shoot
	Hit // a flinch, which ends standing

	ActionCount // the number of actions
)

// NoClip marks an action whose motion the game supplies.
const NoClip = -1

// String returns the action's name in lower case.
func (a Action) String() string {
	return [ActionCount]string{
		"idle", "walk", "run", "jump", "fall", "land", "wave", "death",
		"swim", "tread water", "float", "thumbs-up", "dance", "sit", "shoot", "hit",
	}[a]
}

func (a Action) loops() bool {
	return [ActionCount]bool{Idle: true, Walk: true, Run: true, Fall: true, Swim: true, TreadWater: true, Float: true, Dance: true}[a]
}

// clipName returns the name of the game's own clip for the action.
func (a Action) clipName() string {
	return [ActionCount]string{
		"Idle", "Walk", "Run", "Jump", "Fall", "Land", "Wave", "Death",
		"Swim", "TreadWater", "Float", "ThumbsUp", "Dance", "Sit", "Shoot", "Hit",
	}[a]
}
