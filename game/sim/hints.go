package sim

import (
	"slices"
	"strings"

	"farshore/game/actor"
	"farshore/game/mode"
	"farshore/game/sim/widget"
	"farshore/input"
)

const (
	hintPause  = 1.2 // seconds before each hint
	hintTime   = 9   // seconds that a hint waits to be followed, once in a game
	hintLinger = 0.7 // seconds that it stays once it has been

	// highestHop is how far over the ground a player is still taught what to do on it.
	highestHop = 3 // metres
)

// how says what to do on each device.
type how = [input.Devices]string

// lessons returns every control, in the order to learn them.
func (s *Sim) lessons() []mode.Lesson {
	lessons := []mode.Lesson{
		{ID: "walk", Key: input.Forward, Title: "Walk", What: "walk", Moves: true, How: how{"WASD or arrows", "Tap", "Left stick"}},
		{ID: "look", Key: input.Look, Title: "Look around", What: "look around", How: how{"Drag", "", "Right stick"}},
		{ID: "turn", Key: input.Look, Title: "Turn", What: "turn", Moves: true, How: how{"", "Slide sideways", ""}},
		{
			ID: "run", Key: input.Run, Title: "Run", What: "run", Moves: true,
			How: how{"Hold Shift", "Double-tap", "Hold the left trigger"},
		},
		{ID: "jump", Key: input.Jump, Title: "Jump", What: "jump", How: how{"Space", "Swipe up", "A"}},
		{ID: "fly", Key: input.Fly, Title: "Fly or land", What: "fly", How: how{"Press Q", "Tap the wing", "Right trigger"}},
	}

	lessons = append(lessons, s.flightLessons()...)
	lessons = append(lessons, s.waterLessons()...)

	for _, offered := range s.modes {
		lessons = append(lessons, offered.about.Lesson)
	}

	return append(lessons,
		mode.Lesson{ID: "click", Key: input.Point, Title: "Go to a spot", What: "go there", How: how{"Click the ground", "", ""}},
		mode.Lesson{
			ID: "selfie", Key: input.Selfie, Title: "Selfie", What: "see your face",
			How: how{"V or right click", "Swipe down", "Y"},
		},
		mode.Lesson{ID: "map", Key: input.Map, Title: "Map", What: "find other islands", How: how{"Tab", "Tap the map", "D-pad down"}},
		mode.Lesson{
			ID: "chat", Key: input.Chat, While: s.mayChat, Title: "Chat", What: "chat",
			How: how{"Press Enter", "Tap the bubble", "D-pad right"},
		},
		mode.Lesson{ID: "emotes", Key: input.Emotes, Title: "Emotes", What: "wave or dance", How: how{"Press E", "Tap the smile", "D-pad up"}},
		mode.Lesson{
			ID: "weather", Key: input.Weather, Title: "Weather", What: "change the weather",
			How: how{"Press 0 to 6", "Open Settings", "Open Settings"},
		},
		mode.Lesson{
			ID: "hide", Key: input.Hide, Title: "Photo mode", What: "enter photo mode",
			How: how{"Press H", "Use the menu", "Click the left stick"},
		},
		mode.Lesson{
			ID: "photograph", Key: input.Photograph, Title: "Take a picture", What: "take a picture",
			How: how{"Press P", "Use photo mode", "Click the right stick"},
		},
		mode.Lesson{ID: "zoom", Key: input.ZoomIn, Title: "Zoom", What: "zoom", How: how{"Wheel", "", "Bumpers"}},
		mode.Lesson{
			ID: "menu", Key: input.Menu, Title: "Menu", What: "invite a friend",
			How: how{"Esc", "Tap the corner button", "Start"},
		},
		mode.Lesson{ID: "mute", Key: input.Mute, Title: "Mute", How: how{"M", "Menu, then Settings", "Menu, then Settings"}},
	)
}

func (s *Sim) mayChat() bool {
	return s.company.shown.Chat
}

// flightLessons are taught in the air. Those without a title repeat what another row of the list says.
func (s *Sim) flightLessons() []mode.Lesson {
	flying := s.player.IsFlying

	return []mode.Lesson{
		{ID: "fly-on", Key: input.Forward, While: flying, What: "fly where you look", How: how{"Hold W", "Tap", "Left stick"}},
		{ID: "pitch", Key: input.Look, While: flying, Title: "Climb in flight", What: "climb or sink", How: how{"", "Slide up or down", ""}},
		{ID: "climb", Key: input.Jump, While: flying, Title: "Climb in flight", What: "climb", How: how{"Hold Space", "", "Hold A"}},
		{ID: "boost", Key: input.Run, While: flying, What: "fly fast", How: how{"Hold Shift", "Double-tap", "Hold the left trigger"}},
		{ID: "land", Key: input.Fly, While: flying, What: "land", How: how{"Press Q again", "Tap the wing again", "Right trigger"}},
	}
}

// waterLessons are taught in the sea.
func (s *Sim) waterLessons() []mode.Lesson {
	return []mode.Lesson{
		{ID: "dive", Key: input.Dive, While: s.mayDive, Title: "Dive", What: "dive", How: how{"Press S", "Swipe down", "B"}},
		{ID: "surface", Key: input.Jump, While: s.player.IsDiving, Title: "Surface", What: "surface", How: how{"Space", "Flick up", "A"}},
	}
}

// hint is one lesson on one device.
type hint struct {
	id, text string
	key      input.Key
	moves    bool
	while    func() bool
	learnt   bool
	// left is the seconds that it may still be shown for.
	left float64
}

// hints teaches the controls of the device in hand, one at a time.
type hints struct {
	sim      *Sim
	byDevice [input.Devices][]hint
	pill     *widget.Widget

	showing *hint
	pause   float64
}

func newHints(s *Sim, lessons []mode.Lesson) *hints {
	h := &hints{sim: s, pause: hintPause, pill: s.widgets.Add(widget.Widget{Kind: widget.Pill, Name: "hud.hint"})}

	for device := range input.Device(input.Devices) {
		for _, lesson := range lessons {
			if lesson.How[device] == "" || lesson.What == "" {
				continue
			}

			next := hint{id: strings.ToLower(device.String()) + "/" + lesson.ID, key: lesson.Key, moves: lesson.Moves, while: lesson.While}
			next.text = lesson.How[device] + " to " + lesson.What
			next.learnt = slices.Contains(s.saved.learnt.Lessons, next.id)

			if !next.learnt {
				next.left = hintTime
			}

			h.byDevice[device] = append(h.byDevice[device], next)
		}
	}

	return h
}

func (h *hints) step() {
	// A toast takes the hint's place, and the hint waits.
	if h.sim.Paused() || h.sim.toast.isUp() || h.sim.photo.on {
		return
	}

	h.pause = max(0, h.pause-actor.StepSeconds)
	due := h.due()

	if h.showing != nil && h.showing != due {
		h.showing, h.pause = nil, hintPause
	}

	if due != nil && h.pause == 0 {
		h.showing, h.pill.Text = due, due.text
		due.left -= actor.StepSeconds
	}
}

// used returns the keys whose lessons the player followed in this step.
func (h *hints) used(frame *input.Frame) input.Keys {
	used := frame.Held | h.sim.pressed

	if !frame.Move.IsZero() {
		used |= input.KeysOf(input.Forward)
	}

	if frame.Notches != 0 || used.Has(input.ZoomOut) {
		used |= input.KeysOf(input.ZoomIn)
	}

	if h.sim.chat.open {
		used |= input.KeysOf(input.Chat)
	}

	if h.sim.menu.isOpen() {
		used |= input.KeysOf(input.Menu)
	}

	return used
}

func (h *hints) learn(used input.Keys) {
	inHand := h.byDevice[h.sim.mapper.Device]

	for index := range inHand {
		lesson := &inHand[index]
		if lesson.learnt || !used.Has(lesson.key) || lesson.while != nil && !lesson.while() {
			continue
		}

		lesson.learnt, lesson.left = true, min(lesson.left, hintLinger)

		if lesson != h.showing {
			lesson.left = 0
		}

		saved := &h.sim.saved
		saved.learnt.Lessons = append(saved.learnt.Lessons, lesson.id)
		learntSection().Save(saved.store, saved.learnt)
	}
}

// due returns the hint to show, if any. A running mode leaves room only for moving,
// and in the air or the sea only their own controls are taught.
func (h *hints) due() *hint {
	inHand, player := h.byDevice[h.sim.mapper.Device], &h.sim.player
	falling := player.IsAirborne() && player.Place.Y > h.sim.ground.Surface(player.Spot())+highestHop
	busy, onLand := h.sim.anyModeOn(), !player.IsFlying() && !player.IsSwimming() && !falling

	for index := range inHand {
		next := &inHand[index]

		applies := onLand
		if next.while != nil {
			applies = next.while()
		}

		if next.left > 0 && applies && (next.moves || !busy) && !player.IsDead() {
			return next
		}
	}

	return nil
}

// layout puts the hint under the player. It moves to the corner in a selfie, whose
// feet reach the bottom of the picture, and in a mode, where the ground matters.
func (h *hints) layout() {
	const (
		widest, narrowest, height = 420, 120, 48
		halfBody                  = 0.22 // of the screen's height, in a selfie
	)

	if h.showing == nil || h.sim.toast.isUp() {
		return
	}

	screen := h.sim.screen
	box := messageBox(screen, widest, height)
	corner := screen.X/2 - screen.Y*halfBody - widget.Margin
	h.pill.Align = widget.Centre

	// An upright screen has no corner to spare, but has room under the feet.
	if corner >= narrowest && (h.sim.follow.Selfie || h.sim.anyModeOn()) {
		h.pill.Align = widget.Left
		box.Min.X, box.Max.X = widget.Margin, widget.Margin+corner
	}

	h.pill.Show(box)
}
