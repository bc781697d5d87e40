package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/widget"
)

// emotesPage offers the emotes, in a tray under the HUD's buttons.
type emotesPage struct {
	panel   *widget.Widget
	buttons []*widget.Widget
	// wanted waits for the player to come to a stand.
	wanted actor.Emote
}

func newEmotesPage(set *widget.Set, closeMenu func()) *emotesPage {
	page := &emotesPage{panel: set.Add(widget.Widget{Kind: widget.Panel, Name: "emotes.panel"})}

	for _, offer := range []struct {
		emote      actor.Emote
		name, text string
	}{
		{actor.Wave, "wave", "Wave"},
		{actor.ThumbsUp, "thumbs-up", "Thumbs up"},
		{actor.Dance, "dance", "Dance"},
		{actor.Sit, "sit", "Sit"},
	} {
		page.buttons = append(page.buttons, set.Add(widget.Widget{
			Kind: widget.Button, Name: "emotes." + offer.name, Text: offer.text, Default: len(page.buttons) == 0,
			OnUse: func() {
				page.wanted = offer.emote

				closeMenu()
			},
		}))
	}

	return page
}

func (p *emotesPage) layout(screen gmath.Vec) {
	const columns, widest = 2, 280

	width := min(widest, screen.X-2*widget.Margin)
	height := widget.GridHeight(columns, len(p.buttons)) - widget.Gap + 2*widget.Padding
	p.panel.Show(widget.Box(screen.X-widget.Margin-width, hudHeight+widget.Gap, width, height))

	stack := widget.Inside(p.panel.Box)
	stack.Grid(columns, p.buttons...)
}

// step starts the chosen emote once the player stands, and forgets it if they set off instead.
func (p *emotesPage) step(player *actor.Body) {
	switch {
	case p.wanted == actor.NoEmote:
	case !player.Intent.Direction.IsZero():
		p.wanted = actor.NoEmote
	case player.Move == actor.Idle:
		player.Perform(p.wanted)
		p.wanted = actor.NoEmote
	}
}
