package sim

import (
	"cmp"
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
	"farshore/netplay/wire"
)

const (
	// rowTop is how far down the screen the characters' part begins, as a share of it. It clears the tallest hat.
	rowTop = 0.565
	// pickTop is how far down a click must be to be on a character.
	pickTop = 0.5
	// leastSwipe moves the row by a place, however wide the places are.
	leastSwipe = 30 // pixels
)

// startScreen is where the player picks a character and a name.
type startScreen struct {
	sim *Sim
	row row

	open bool
	// arrived is true once the player has stood in the world.
	arrived bool
	// browsed is true once the player has moved the row.
	browsed bool
	// softKeyboard is true if typing began with a touch. Enter then only puts the keyboard away.
	softKeyboard bool

	stroke   input.Stroke
	pointer  int
	dragging bool
	notches  float64

	random gmath.Rand

	welcome *welcome

	logo, name, dice, play, title, previous, next *widget.Widget
}

func newStartScreen(s *Sim, options *Options) *startScreen {
	screen := &startScreen{sim: s, row: newRow(s.ground), open: options.Start == StartMenu}
	screen.arrived = !screen.open
	screen.random.SetSeed(options.Seed)
	screen.addWidgets(s.widgets, options)

	if s.saved.profile.Name == "" {
		s.saved.profile.Name = friendlyName(&screen.random)
	}

	screen.name.Text = s.saved.profile.Name

	if screen.open {
		screen.row.open, screen.row.presence = true, eased{previous: 1, current: 1}
	}

	for _, character := range options.Roster {
		screen.add(character)
	}

	return screen
}

func (c *startScreen) addWidgets(set *widget.Set, options *Options) {
	c.logo = set.Add(widget.Widget{Kind: widget.Logo, Name: "start.logo", Text: "Farshore", FadeIn: 0.6})
	c.name = set.Add(widget.Widget{
		Kind: widget.Field, Name: "start.name", Detail: "Your name", Limit: wire.MaxNameLength,
		OnUse: c.tidyName, OnEnter: c.enterName,
	})
	c.dice = set.Add(widget.Widget{
		Kind: widget.IconButton, Name: "start.dice", Text: "Another name", Icon: widget.IconDice,
		OnUse: func() { c.name.Text = friendlyName(&c.random) },
	})
	c.welcome = newWelcome(c.sim, c.pick)
	c.sim.importer.addButtons(c.sim, options)
	c.play = set.Add(widget.Widget{Kind: widget.Primary, Name: "start.play", Text: "Play", Default: true, OnUse: c.pick})
	c.title = set.Add(widget.Widget{Kind: widget.Pill, Name: "start.title", Size: widget.Heading})
	c.previous = set.Add(widget.Widget{
		Kind: widget.IconButton, Name: "start.previous", Text: "Previous character", Icon: widget.IconPrevious,
		PointerOnly: true, OnUse: func() { c.slide(-1) },
	})
	c.next = set.Add(widget.Widget{
		Kind: widget.IconButton, Name: "start.next", Text: "Next character", Icon: widget.IconNext,
		PointerOnly: true, OnUse: func() { c.slide(1) },
	})
}

// AddCharacter offers one more character. If it is the one that the player was
// to start with, the row goes to it, unless they are already browsing.
func (s *Sim) AddCharacter(character Character) {
	s.start.add(character)
}

func (c *startScreen) add(character Character) {
	c.row.add(character)

	if character.ID == c.sim.saved.profile.Character && !c.browsed {
		c.row.jumpTo(c.row.indexOf(character.ID))
	}
}

func (c *startScreen) layout() {
	const roomy, titleWidth = 480, 304

	screen := c.sim.screen

	// A short window must still have room for the name under the buttons along the top.
	top := max(screen.Y*rowTop-widget.Target, hudHeight+widget.Target+2*widget.Gap)

	picker := widget.Across(screen, top, titleWidth, widget.Target)
	c.title.Text = c.row.chosen().Title
	c.title.Box = widget.Across(screen, top, picker.Width()-2*(widget.Target+widget.Gap), widget.Target)

	if c.sim.importer.loading && IsFile(c.row.chosen().ID) {
		c.title.Text = "Loading…"
	}

	// An import's progress takes the title's place.
	if !c.sim.importer.busy {
		c.title.Show(c.title.Box)
	}

	// The arrows are there with any roster, so that a replay's clicks land as they did in play.
	alone := len(c.row.roster) < 2
	c.previous.Disabled, c.next.Disabled = alone, alone
	c.previous.Show(widget.Box(picker.Min.X, top, widget.Target, widget.Target))
	c.next.Show(widget.Box(picker.Max.X-widget.Target, top, widget.Target, widget.Target))

	top -= widget.Target + max(widget.Gap, screen.Y*0.025)

	if screen.X >= min(roomy, screen.Y) {
		c.layoutInOneRow(top)
	} else {
		c.play.Show(widget.Across(screen, top, titleWidth, widget.Target))
		c.layoutName(widget.Across(screen, top-widget.Target-widget.Gap, titleWidth, widget.Target))
	}

	c.sim.importer.layoutButtons()
	c.layoutLogo()
}

// messageBox returns a box in the sky, where the welcome goes, since the characters reach the foot of the screen.
func (c *startScreen) messageBox() gmath.Rect {
	room := c.welcome.box()
	width, height := min(toastWidth, room.Width()), min(toastHeight(c.sim.screen), c.name.Box.Min.Y-widget.Gap-room.Min.Y)

	return widget.Box(room.Center().X-width/2, room.Min.Y, width, height)
}

func (c *startScreen) layoutInOneRow(top float64) {
	const width, playWidth = 420, 120

	row := widget.Across(c.sim.screen, top, width, widget.Target)
	c.play.Show(widget.Box(row.Max.X-playWidth, top, playWidth, widget.Target))

	row.Max.X -= playWidth + widget.Gap
	c.layoutName(row)
}

func (c *startScreen) layoutName(row gmath.Rect) {
	c.dice.Show(widget.Box(row.Max.X-widget.Target, row.Min.Y, widget.Target, widget.Target))

	row.Max.X -= widget.Target + widget.Gap
	c.name.Show(row)
}

// layoutLogo centres the logo in the sky above the name.
func (c *startScreen) layoutLogo() {
	const proportion, shortest, clearOfButtons = 3.6, 24, 780

	screen := c.sim.screen
	top := 0.0

	if c.welcome.isUp() {
		top = c.welcome.box().Max.Y
	} else if screen.X < clearOfButtons {
		top = hudHeight
	}

	sky := c.name.Box.Min.Y - top
	height := min(sky*0.7, screen.Y*0.24, screen.X*0.86/proportion)

	box := widget.Across(screen, top+(sky-height)*0.55, height*proportion, height)
	covered := (c.sim.toast.isUp() || c.welcome.isUp() && c.sim.trouble() != "" && !c.sim.lobby.offer.Continues) && box.Intersects(c.messageBox())

	if height >= shortest && !covered {
		c.logo.Show(box)
	}
}

// reopen brings the start screen back, for the player to change character.
func (c *startScreen) reopen() {
	c.open = true
	c.row.jumpTo(c.row.indexOf(c.sim.Profile().Character))
	c.sim.mapper.StopWalking()
	c.sim.changeShot()
}

func (c *startScreen) press(keys input.Keys) {
	// A keyboard has Tab for the name. If trying W moved the focus, Enter would pick nobody.
	if c.sim.mapper.Device != input.Gamepad && c.sim.widgets.Editing() == nil {
		keys &^= input.KeysOf(input.FocusUp, input.FocusDown)
	}

	sideways, down := keys.Axis(input.FocusLeft, input.FocusRight), keys.Axis(input.FocusUp, input.FocusDown)

	switch {
	case sideways != 0:
		c.slide(int(sideways))
	case down != 0:
		c.sim.widgets.FocusAsRead(int(down))
	default:
		c.sim.navigate(keys)
	}
}

func (c *startScreen) slide(places int) {
	if places != 0 && len(c.row.roster) > 1 {
		c.row.goal += places
		c.browsed = true
		c.sim.cues.Signal(cue.Tick)
	}
}

// point takes the wheel, and presses that no widget wanted. It reports whether it kept the event.
func (c *startScreen) point(event *input.Event) bool {
	if event.Kind == input.KindWheel {
		c.scroll(-event.Notches)

		return true
	}

	pointer, phase, ok := event.Pointer()

	switch {
	case !ok:
		return false
	case phase == input.TouchStart:
		if !c.dragging || pointer == c.pointer {
			c.stroke, c.pointer, c.dragging = input.BeginStroke(event), pointer, true
		}
	case !c.dragging || pointer != c.pointer:
		return false
	case phase == input.TouchCancel:
		c.letGo()
	default:
		c.drag(event, phase == input.TouchEnd)
	}

	return true
}

// scroll moves a place for each whole notch, so that a trackpad's fractions add up.
func (c *startScreen) scroll(notches float64) {
	const mostAtOnce = 3

	whole, rest := math.Modf(c.notches + notches)
	c.notches = rest
	c.slide(int(gmath.Clamp(whole, -mostAtOnce, mostAtOnce)))
}

func (c *startScreen) drag(event *input.Event, lifted bool) {
	c.stroke.Extend(event)

	if c.stroke.Strayed && len(c.row.roster) > 1 {
		c.row.pull = -c.stroke.Offset().X / c.placeWidth()
	}

	if !lifted {
		return
	}

	places := math.Round(c.row.pull)
	if places == 0 && math.Abs(c.stroke.Offset().X) >= leastSwipe {
		places = math.Copysign(1, c.row.pull)
	}

	c.letGo()
	c.slide(int(places))

	if !c.stroke.Strayed {
		c.click(c.stroke.Start)
	}
}

func (c *startScreen) letGo() {
	c.dragging, c.row.pull = false, 0
}

// placeWidth returns the pixels from one character to the next.
func (c *startScreen) placeWidth() float64 {
	return c.sim.screen.X * rowSpacing(c.sim.aspect()) / rowBreadth(c.sim.aspect())
}

func (c *startScreen) click(point gmath.Vec) {
	places := int(math.Round((point.X - c.sim.screen.X/2) / c.placeWidth()))

	switch {
	case point.Y < c.sim.screen.Y*pickTop:
	case places == 0:
		c.proceed()
	case c.row.stands(places):
		c.slide(places)
	}
}

func (c *startScreen) enterName() {
	if !c.softKeyboard {
		c.proceed()
	}
}

// proceed does what the screen's main button does.
func (c *startScreen) proceed() {
	if c.welcome.leads {
		c.welcome.resume.OnUse()
	} else {
		c.pick()
	}
}

// tidyName cleans what was typed. An emptied field gets the last name back.
func (c *startScreen) tidyName() {
	c.name.Text = cmp.Or(wire.CleanName(c.name.Text), c.sim.saved.profile.Name)
}

func (c *startScreen) pick() {
	s := c.sim
	s.widgets.Focus(nil)

	s.saved.profile = profile{Name: c.name.Text, Character: c.row.chosen().ID}
	profileSection().Save(s.saved.store, s.saved.profile)

	// The figure becomes the player, and turns from where its spin had got to.
	if !c.arrived {
		s.player.Yaw = c.row.chosenYaw()
		s.player.Freeze()
	}

	c.letGo()
	c.open, c.arrived = false, true
	s.friends.settling = settlingTime
	s.changeShot()
	s.cues.Signal(cue.Pick)
}
