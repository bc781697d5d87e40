package sim

import (
	"strings"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// ScreenAccount has the player's name and recovery code.
const ScreenAccount Screen = "account"

const (
	hiddenCode = "•••• •••• •••• ••••"
	// maxCodeLength is in characters. It leaves room for stray spaces.
	maxCodeLength = 80
)

// accountPage shows who the player is on this hub, and moves an account from one device to another.
type accountPage struct {
	sim      *Sim
	copyText func(text string) error

	account Account
	// of is the identity that the account was read for.
	of       wire.Identity
	revealed bool
	// outcome is that of the last thing that the player did here.
	outcome string
	failed  bool

	panel, title, caption, name, text, code, reveal, copy, field, use, other, back *widget.Widget
}

func newAccountPage(m *menu, options *Options) *accountPage {
	set := m.sim.widgets
	p := &accountPage{sim: m.sim, copyText: options.Copy}

	p.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "account.panel"})
	p.title = set.Add(widget.Widget{Kind: widget.Label, Name: "account.title", Size: widget.Heading, Text: "Account"})
	p.caption = set.Add(widget.Widget{Kind: widget.Label, Name: "account.caption", Text: "Name"})
	p.name = set.Add(widget.Widget{
		Kind: widget.Field, Name: "account.name", Detail: "Your name", Limit: wire.MaxNameLength,
		OnUse: p.rename, OnEnter: func() { set.Focus(p.back) },
	})
	p.text = set.Add(widget.Widget{Kind: widget.Label, Name: "account.text", Size: widget.Small})
	p.code = set.Add(widget.Widget{Kind: widget.Label, Name: "account.code", Tone: widget.Accent})
	p.reveal = set.Add(widget.Widget{Kind: widget.Button, Name: "account.reveal", OnUse: p.toggle})
	p.copy = set.Add(widget.Widget{Kind: widget.Button, Name: "account.copy", Text: "Copy", OnUse: p.copyCode})
	p.field = set.Add(widget.Widget{
		Kind: widget.Field, Name: "account.recovery", Detail: "Enter a recovery code", Limit: maxCodeLength, OnEnter: p.recover,
	})
	p.use = set.Add(widget.Widget{Kind: widget.Button, Name: "account.use", Text: "Use", OnUse: p.recover})
	p.other = set.Add(widget.Widget{Kind: widget.Button, Name: "account.switch", Text: "Switch account", OnUse: p.switchAccount})
	p.back = set.Add(widget.Widget{Kind: widget.Primary, Name: "account.back", Text: "Back", Default: true, OnUse: m.back})

	m.friends.addDoor("Account", ScreenAccount, p.open, p.layout)

	return p
}

func (p *accountPage) open() {
	p.name.Text, p.field.Text = p.sim.start.name.Text, ""
	p.report("", nil)
	p.read()
}

// read hides the code again, since it may be another's now.
func (p *accountPage) read() {
	p.account, p.of, p.revealed = p.sim.lobby.Account(), p.identity(), true
	p.toggle()
}

func (p *accountPage) identity() wire.Identity {
	if p.sim.friends.network == nil {
		return wire.Identity{}
	}

	return p.sim.friends.network.Identity()
}

func (p *accountPage) toggle() {
	p.revealed = !p.revealed
	p.code.Text, p.reveal.Text = hiddenCode, "Show"

	if p.revealed {
		// A line can break only at the space, which takes the place of the middle dash.
		middle := len(p.account.Code) / 2
		p.code.Text, p.reveal.Text = p.account.Code[:middle]+" "+strings.TrimPrefix(p.account.Code[middle:], "-"), "Hide"
	}
}

func (p *accountPage) rename() {
	p.sim.rename(p.name.Text)
	p.name.Text = p.sim.start.name.Text
}

func (p *accountPage) copyCode() {
	p.report("Copied. Keep it to yourself: whoever has it can play as you.", copyWith(p.copyText, p.account.Code))
}

func (p *accountPage) recover() {
	p.sim.widgets.Focus(p.back)

	err := p.sim.lobby.Recover(p.field.Text)
	if err == nil {
		p.field.Text = ""
	}

	p.report("You now play as that code's player. Switch account brings back the one you had.", err)
}

func (p *accountPage) switchAccount() {
	p.sim.lobby.SwitchAccount()
	p.report("You now play as another of this device's accounts.", nil)
}

func (p *accountPage) report(success string, err error) {
	if p.outcome, p.failed = success, err != nil; p.failed {
		p.outcome = sentenceOf(err)
	}
}

func (p *accountPage) describe() {
	if p.identity() != p.of {
		p.read()
	}

	if p.sim.widgets.Editing() != p.name {
		p.name.Text = p.sim.start.name.Text
	}

	none := p.account.Code == ""
	p.reveal.Disabled, p.copy.Disabled, p.other.Disabled = none, none, p.account.Others == 0

	switch {
	case p.failed:
		p.text.Text, p.text.Tone = p.outcome, widget.Danger
	case p.outcome != "":
		p.text.Text, p.text.Tone = p.outcome, widget.Accent
	case none:
		p.text.Text, p.text.Tone = "Each hub has an account for you, with no password. Join a room to see its recovery code.", widget.Muted
	default:
		p.text.Text, p.text.Tone = "This recovery code moves your account on this hub to another device. Keep it to yourself.", widget.Muted
	}
}

func (p *accountPage) layout(screen gmath.Vec) {
	const (
		width, textHeight, buttonWidth, stacked = 480, 40, 72, 440
		row                                     = widget.Target + widget.Gap
	)

	p.describe()

	// The shortest arrangement has the last two buttons beside the name. Each of the others adds a row, if there is room.
	height := float64(3*row + textHeight)
	grow := func(by float64) bool {
		fits := height+by+2*(widget.Margin+widget.Padding) <= screen.Y
		if fits {
			height += by
		}

		return fits
	}
	footed, codeAlone, titled := grow(row), screen.X < stacked && grow(row), grow(headingHeight+widget.Gap)

	p.panel.Show(widget.Dialog(screen, width, height))
	stack := widget.Inside(p.panel.Box)

	if titled {
		p.title.Show(stack.Row(headingHeight))
	}

	if footed {
		first := stack.Row(widget.Target)
		p.caption.Show(widget.Box(first.Min.X, first.Min.Y, buttonWidth, widget.Target))

		first.Min.X += buttonWidth
		p.name.Show(first)
	} else {
		stack.Grid(3, p.name, p.other, p.back)
	}

	p.text.Show(stack.Row(textHeight))

	if codeAlone {
		stack.Grid(1, p.code)
		stack.Grid(2, p.reveal, p.copy)
	} else {
		showWithButton(stack.Row(widget.Target), p.code, p.copy, buttonWidth)
		showWithButton(p.code.Box, p.code, p.reveal, buttonWidth)
	}

	showWithButton(stack.Row(widget.Target), p.field, p.use, buttonWidth)

	if footed {
		stack.Grid(2, p.other, p.back)
	}
}
