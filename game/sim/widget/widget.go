// Package widget is the interface's logic: what is on the screen, where, and what
// input does to it. It draws nothing; a painter draws [Set.Visible] in order.
//
// All lengths are device-independent pixels from the window's top left corner.
package widget

import "github.com/quasilyte/gmath"

// Target is the least width and height of anything that can be pressed.
const Target = 44

// LogLine is the height of a line in a [Log].
const LogLine = 21

// Kind says how a widget looks and behaves.
type Kind uint8

// The kinds, each with the fields that its painter needs besides Box and Opacity.
const (
	// Label is bare Text, of a Size, Align and Tone, centred vertically in its box.
	// The painter wraps or shrinks it to fit.
	Label Kind = iota
	// Pill is a label on a rounded backing that hugs it, placed in the box by Align.
	Pill
	// Logo is the room for the game's title.
	Logo
	// Bar is a gauge filled to Value, in as many Segments.
	Bar
	// Cell is one square of a table, with small Text. It is lit while On.
	Cell
	// Chart is the place, among the widgets, of all that is marked on the map.
	Chart
	// Log is the room for the chat's latest lines. While On it is being read, and has the older ones too.
	Log
	// QRCode is a square for a camera to read Text from.
	QRCode

	// Panel is a rounded backing. It swallows presses.
	Panel
	// Scrim dims the whole screen unless it is Clear, and puts everything under it out of reach.
	Scrim

	// Button has centred Text, after its Icon if it has one.
	Button
	// Primary is the button that the player most likely wants.
	Primary
	// IconButton has an Icon, and is lit while On. Its Text is a name, not drawn.
	IconButton
	// Tile is a button with a large Icon, and its Text under that.
	Tile
	// Row is a button in a list, with Text at the left and Detail under that.
	Row
	// Toggle has Text at the left, and a switch at the right end of [Widget.Control]
	// that is On; Fill is the knob's eased position.
	Toggle
	// Choice has Text at the left, and Detail between two arrows in [Widget.Control].
	Choice
	// Slider has Text at the left, and a track along [Widget.Control] with a knob at Fill.
	Slider
	// Field is one line of editable Text, with Detail as its placeholder, placed by Align. While
	// Focused it shows Caret, Composing and Selected.
	Field
	// Tabs has one of its Icons in each [Widget.Cell], and one is Chosen.
	Tabs
	// Swatches has one of its Colors in each [Widget.Cell], and one is Chosen.
	Swatches
)

// Size is a class of text size.
type Size uint8

// The sizes, with the heights that layouts leave room for.
const (
	Body    Size = iota // about 16 px
	Small               // 13
	Heading             // 24
	Display             // 40
	Poster              // 96, to be read off a projector
)

// Align places text across its box.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Tone is what a colour should say.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Muted
	Accent
	Danger
)

// Icon names a picture. Modes name their own.
type Icon string

// The icons that the game always has.
const (
	IconMenu     Icon = "menu"
	IconPrevious Icon = "previous"
	IconNext     Icon = "next"
	IconDice     Icon = "dice"
	IconSmile    Icon = "smile"
	IconWing     Icon = "wing"
	IconCamera   Icon = "camera"
	IconChat     Icon = "chat"
	IconSend     Icon = "send"
)

// The icons of the map.
const (
	IconMap    Icon = "map"
	IconClose  Icon = "close"
	IconPlus   Icon = "plus"
	IconMinus  Icon = "minus"
	IconLocate Icon = "locate"
	IconLink   Icon = "link"
)

// The icons of the avatar maker's pages.
const (
	IconBody  Icon = "body"
	IconHair  Icon = "hair"
	IconFace  Icon = "face"
	IconHat   Icon = "hat"
	IconTop   Icon = "top"
	IconLegs  Icon = "legs"
	IconShoes Icon = "shoes"
	IconGear  Icon = "gear"
	IconTrim  Icon = "trim"
)

// The icons of the emotes.
const (
	IconWave     Icon = "wave"
	IconThumbsUp Icon = "thumbs-up"
	IconDance    Icon = "dance"
	IconSit      Icon = "sit"
)

// Widget is one thing on the screen. Its owner sets what it says, and shows it
// at each layout; its [Set] keeps the rest.
type Widget struct {
	Kind Kind
	// Name identifies the widget to tests and tools: "menu.resume".
	Name string
	Box  gmath.Rect

	Text, Detail string
	Icon         Icon
	Size         Size
	Align        Align
	Tone         Tone

	On, Clear bool
	// Disabled dims a button or a setting, and makes it do nothing.
	Disabled bool
	// Value is from 0 to 1.
	Value    float64
	Segments int

	// Chosen is an index in Icons, or in Colors, which are sRGB as 0xRRGGBB.
	Chosen int
	Icons  []Icon
	Colors []uint32

	// Caret is a byte offset in Text. Composing is unfinished input, to be drawn
	// underlined at the caret. Selected means that typing replaces all of Text.
	Caret     int
	Composing string
	Selected  bool
	// Limit is the most characters that a field holds.
	Limit int

	// Opacity, Hover and Press ease between 0 and 1. Fill eases to Value, or to 1 while On.
	Opacity, Hover, Press, Fill float64
	// Focused is true while the widget should wear the keyboard's focus ring.
	Focused bool

	// Default takes the focus when nothing else has it. PointerOnly never does.
	Default, PointerOnly bool
	// KeepsField leaves a field its focus, and a phone its keyboard, when this is pressed.
	KeepsField bool
	// FadeIn is the seconds that appearing takes, if not the usual.
	FadeIn float64

	// OnUse runs when a button is pressed, a toggle, slider, tab or swatch has changed,
	// a field has lost the focus, or a scrim is clicked. It may be nil.
	OnUse func()
	// OnEnter, if set, runs when Enter ends the typing in a field.
	OnEnter func()
	// OnStep runs when a choice should go one back (-1) or on (1).
	OnStep func(by int)

	shown bool
}

// Show puts the widget on the screen until the next layout.
func (w *Widget) Show(box gmath.Rect) {
	w.Box, w.shown = box, true
}

// Shown reports whether the widget is on the screen, and not just fading away.
func (w *Widget) Shown() bool {
	return w.shown
}

// Control returns the right-hand part of a toggle, a choice or a slider. One
// without Text is all control.
func (w *Widget) Control() gmath.Rect {
	const labelShare, switchWidth, longestLabel = 0.45, 48, 92

	control := w.Box
	control.Max.X -= w.inset()

	switch {
	case w.Text == "":
		control.Min.X += w.inset()
	case w.Kind == Toggle:
		control.Min.X = control.Max.X - switchWidth
	case w.Kind == Slider:
		control.Min.X += max(longestLabel, w.Box.Width()*labelShare)
	default:
		control.Min.X += w.Box.Width() * labelShare
	}

	return control
}

// Caption returns the room for the Text of a toggle, a choice or a slider.
func (w *Widget) Caption() gmath.Rect {
	caption := w.Box
	caption.Min.X, caption.Max.X = caption.Min.X+w.inset(), w.Control().Min.X-w.inset()

	return caption
}

// inset is the space around a setting's parts, which a narrow one gives up to its text.
func (w *Widget) inset() float64 {
	return gmath.Clamp(w.Box.Width()/10-8, 8, 16)
}

// IsControl reports whether the widget is one that a player operates.
func (w *Widget) IsControl() bool {
	return w.Kind >= Button
}

func (w *Widget) use() {
	if w.OnUse != nil {
		w.OnUse()
	}
}
