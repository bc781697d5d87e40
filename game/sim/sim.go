// Package sim owns all of the game's state, the screens' logic included, and needs
// no display. Events go in; views, the interface's painter and sound read what
// comes out, and change none of it.
//
// A Sim is not safe for concurrent use.
package sim

import (
	"fmt"
	"io"
	"strings"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/link"
	"farshore/game/mode"
	"farshore/game/save"
	"farshore/game/sim/camera"
	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/game/world"
	"farshore/input"
)

// StartMenu is the [Options.Start] that begins on the start screen.
const StartMenu = "menu"

// home is where the start screen stands, and where players arrive.
const home = "plaza"

// Options say how a game begins, and what it can reach. Only Land is required.
type Options struct {
	// Land is the world to begin in.
	Land *world.Land
	// Seed is the source of all chance. Real play should give a random one.
	Seed int64
	// Width and Height are the window's size until the first resize event.
	Width, Height float64
	// Device is what hints assume until the player uses something.
	Device input.Device

	// Start is [StartMenu], the default, or a name that [world.Start] knows.
	// At, if set, is where to stand instead: X east, Y south.
	Start string
	At    *gmath.Vec

	// Clock, if set, is the seconds that the world's clock reads, in place of the saved ones or the first morning's.
	Clock *float64

	// Resume saves the world's clock and where the player is in each world, and takes them back there after the start screen.
	Resume bool
	// Linked, if set, is where a link takes them instead. Followed is called as it does.
	Linked   *link.Spot
	Followed func()

	// Islanders peoples the home island. They never affect the player, so a game that nobody watches can do without.
	Islanders bool

	// Roster is the characters on offer; see also [Sim.AddCharacter].
	Roster []Character
	// Name, Character and Look, where set, take the place of the saved ones.
	Name, Character string
	Look            *Look
	// Avatar, if set, takes the place of the ids saved by the avatar maker. Spaces separate them.
	Avatar string

	// Store keeps what is saved; nil keeps it in memory.
	Store *save.Store
	// Record, if set, gets a recording of the game. [Sim.Close] ends it.
	Record io.Writer

	// Lobby, if set, changes the room and the account.
	Lobby Lobby
	// Invite is called when the invite panel opens, and in each frame while it is
	// open. The first call sets about making an invitation; none may block.
	Invite func() Invitation
	// LinkTo returns a link to a place, with a sentence on whom it brings.
	LinkTo func(place link.Place) Invitation
	// Copy puts text on the clipboard.
	Copy func(text string) error
	// Import opens a file picker, and Remove deletes a character of the player's own. Neither may block.
	Import func()
	Remove func(id string)
	// Quit ends the game. Without it, the menu has no Quit button.
	Quit func()
}

// Sim is the game.
type Sim struct {
	clock  clock
	screen gmath.Vec
	hidden bool

	mapper   *input.Mapper
	recorder *input.Recorder
	// pressed has the keys that reached the world since the last step.
	pressed input.Keys

	land   *world.Land
	held   world.Neighbourhood
	ground *actor.Ground
	player actor.Body
	errand actor.Errand
	follow camera.Follow
	rig    camera.Rig

	sky     sky
	modes   []offeredMode
	friends friends
	lobby   lobby
	company company
	haunt   haunt
	locals  locals
	saved   saved

	journey     journey
	whereabouts whereabouts

	cues    cue.Queue
	widgets *widget.Set
	start   *startScreen
	maker   *maker
	hud     *hud
	hints   *hints
	menu    *menu
	chat    *chat
	toast   *toast
	photo   *photoMode

	chart       *mapScreen
	information *information
	importer    importer
}

// New begins a game. It fails only if the start is not known.
func New(options Options) (*Sim, error) {
	options.fillDefaults()

	spot, yaw, err := startingSpot(&options)
	if err != nil {
		return nil, err
	}

	s := &Sim{
		screen:  gmath.Vec{X: options.Width, Y: options.Height},
		sky:     newSky(&options),
		mapper:  input.NewMapper(options.Device),
		land:    options.Land,
		ground:  actor.NewGround(options.Land),
		saved:   loadSaved(&options),
		friends: newFriends(options.Seed),
		lobby:   newLobby(&options),
	}
	s.raiseWaves()
	s.player = actor.NewBody(s.ground, spot, yaw)
	s.follow = camera.NewFollow(s.ground, &s.player)
	s.locals = newLocals(&options, s.ground)
	s.rig = camera.NewRig(s.ground)
	s.whereabouts = newWhereabouts(&options)
	s.buildInterface(&options)
	s.holdAreas()

	if options.Record != nil {
		s.recorder = input.NewRecorder(options.Record, s.header(&options))
	}

	s.rig.Cut(s.shot())
	s.layout()

	return s, nil
}

func (o *Options) fillDefaults() {
	if o.Width < 1 || o.Height < 1 {
		o.Width, o.Height = 1280, 720
	}

	if o.Start == "" {
		o.Start = StartMenu
	}

	if o.Store == nil {
		o.Store = save.InMemory()
	}
}

func startingSpot(options *Options) (spot gmath.Vec, yaw float64, err error) {
	name := options.Start
	if name == StartMenu {
		name = home
	}

	x, z, yaw, ok := world.Start(name)

	switch {
	case !ok:
		return spot, 0, fmt.Errorf("this game has no start called %q: use menu, %s", name, strings.Join(link.LandmarkIDs(), ", "))
	case options.At != nil:
		return *options.At, yaw, nil
	default:
		return gmath.Vec{X: x, Y: z}, yaw, nil
	}
}

// buildInterface makes the widgets, from the back of the screen to the front.
func (s *Sim) buildInterface(options *Options) {
	s.widgets = widget.NewSet(&s.cues)
	s.start = newStartScreen(s, options)
	s.maker = newMaker(s, options)
	s.makeModes(mode.Host{
		Seed: options.Seed, Ground: s.ground, Player: &s.player,
		Input: s.mapper, Widgets: s.widgets, Cues: &s.cues, Store: options.Store, Toast: s.Toast,
	})

	lessons := s.lessons()
	s.hints = newHints(s, lessons)
	s.hud = newHUD(s)
	s.photo = newPhotoMode(s)
	s.journey = newJourney(s)
	s.information = newInformation(s)
	s.chat = newChat(s)
	s.chart = newMapScreen(s)
	s.menu = newMenu(s, options, lessons)
	s.importer.addOverlays(s.widgets)
	s.toast = newToast(s.widgets)
}

func (s *Sim) header(options *Options) input.Header {
	header := input.Header{
		Seed: input.Whole(options.Seed), Width: options.Width, Height: options.Height, Start: options.Start,
		Character: s.saved.profile.Character, Avatar: strings.Join(s.maker.own, " "),
		Sensitivity: s.saved.settings.Sensitivity, Invert: s.saved.settings.Invert,
		Quit: options.Quit != nil, Sky: new(s.sky.clock),
	}

	if seed := input.Whole(s.land.Seed()); seed != header.Seed {
		header.World = &seed
	}

	if options.At != nil {
		header.At = []float64{options.At.X, options.At.Y}
	}

	return header
}

// Close saves the player's place and time, stops the modes, so that they save, and ends the recording. It returns
// the first error in writing that. Close the store afterwards.
func (s *Sim) Close() error {
	s.rememberPlace()
	s.rememberClock()
	s.stopModes()

	if s.recorder == nil {
		return nil
	}

	return s.recorder.End(s.clock.recordedTime())
}
