package actor

// Emote is what a standing body acts out. Its numbers travel in poses, so they never change.
type Emote uint8

// The emotes. A wave and a thumbs-up end by themselves; the others last until the body moves.
const (
	NoEmote Emote = iota
	Wave
	ThumbsUp
	Dance
	Sit
)

// briefEmote is how long a wave or a thumbs-up lasts.
const briefEmote = 2.2 // seconds

// Perform starts an emote, if the body is standing. MoveTime then counts from its start.
func (b *Body) Perform(emote Emote) {
	if b.Move == Idle {
		b.Emote, b.MoveTime = emote, 0
	}
}

func (b *Body) endEmoteIfDue() {
	isBrief := b.Emote == Wave || b.Emote == ThumbsUp

	if b.Move != Idle || isBrief && b.MoveTime > briefEmote {
		b.Emote = NoEmote
	}
}
