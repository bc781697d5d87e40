package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/widget"
)

// emotesPage offers the emotes, in a tray under the HUD's buttons.
type emotesPage struct {
	scrim, panel *widget.Widget
	tiles        []*widget.Widget
	// wanted waits for the player to come to a stand.
	wanted actor.Emote
}

func newEmotesPage(set *widget.Set, closeMenu func()) *emotesPage {
	page := &emotesPage{
		scrim: set.Add(widget.Widget{Kind: widget.Scrim, Name: "emotes.scrim", Clear: true, OnUse: closeMenu}),
		panel: set.Add(widget.Widget{Kind: widget.Panel, Name: "emotes.panel"}),
	}

	for _, offer := range []struct {
		emote actor.Emote
		icon  widget.Icon
		text  string
	}{
		{actor.Wave, widget.IconWave, "Wave"},
		{actor.ThumbsUp, widget.IconThumbsUp, "Thumbs up"},
		{actor.Dance, widget.IconDance, "Dance"},
		{actor.Sit, widget.IconSit, "Sit"},
	} {
		page.tiles = append(page.tiles, set.Add(widget.Widget{
			Kind: widget.Tile, Name: "emotes." + string(offer.icon), Text: offer.text, Icon: offer.icon, Default: len(page.tiles) == 0,
			OnUse: func() {
				page.wanted = offer.emote

				closeMenu()
			},
		}))
	}

	return page
}

// layout keeps the tray off the player: in one row above them, or in a short window, in two beside them.
func (p *emotesPage) layout(screen gmath.Vec) {
	const tileWidth, tileHeight, shortTile, roomyHeight, besideShare = 84, 84, 64, 500, 0.38

	columns, height, room := len(p.tiles), float64(tileHeight), screen.X-2*widget.Margin
	if screen.Y < roomyHeight {
		columns, height, room = 2, shortTile, screen.X*besideShare
	}

	const border = 2*widget.Padding - widget.Gap

	width := min(room, float64(columns)*(tileWidth+widget.Gap)+border)
	rows := len(p.tiles) / columns

	p.scrim.Show(widget.Box(0, 0, screen.X, screen.Y))
	p.panel.Show(widget.Box(screen.X-widget.Margin-width, hudHeight+widget.Gap, width, float64(rows)*(height+widget.Gap)+border))

	stack := widget.Inside(p.panel.Box)

	for row := range rows {
		box := stack.Row(height)

		for column := range columns {
			p.tiles[row*columns+column].Show(widget.Column(box, column, columns))
		}
	}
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
