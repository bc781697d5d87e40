package sim

import (
	"math"
	"slices"

	"farshore/game/sim/widget"
)

const muteToggle = "menu.mute"

// addSettings makes the menu's settings. Each change is saved as it is made.
func addSettings(set *widget.Set, saved *saved) []*widget.Widget {
	settings := &saved.settings
	keep := func() { settingsSection().Save(saved.store, *settings) }

	quality := set.Add(widget.Widget{
		Kind: widget.Choice, Name: "menu.quality", Text: "Quality", Detail: settings.Quality.title(),
	})
	quality.OnStep = func(by int) {
		all := qualities()
		settings.Quality = all[(slices.Index(all, settings.Quality)+by+len(all))%len(all)]
		quality.Detail = settings.Quality.title()
		keep()
	}

	volume := set.Add(widget.Widget{Kind: widget.Slider, Name: "menu.volume", Text: "Volume", Value: settings.Volume})
	volume.OnUse = func() {
		settings.Volume = volume.Value
		keep()
	}

	mute := set.Add(widget.Widget{Kind: widget.Toggle, Name: muteToggle, Text: "Mute", On: settings.Muted})
	mute.OnUse = func() {
		settings.Muted = mute.On
		keep()
	}

	music := set.Add(widget.Widget{Kind: widget.Toggle, Name: "menu.music", Text: "Music", On: settings.Music})
	music.OnUse = func() {
		settings.Music = music.On
		keep()
	}

	// The slider is logarithmic, with the default in its middle.
	sensitivity := set.Add(widget.Widget{
		Kind: widget.Slider, Name: "menu.sensitivity", Text: "Sensitivity",
		Value: (math.Log(settings.Sensitivity)/math.Log(sensitivityRange) + 1) / 2,
	})
	sensitivity.OnUse = func() {
		settings.Sensitivity = math.Pow(sensitivityRange, 2*sensitivity.Value-1)
		keep()
	}

	invert := set.Add(widget.Widget{Kind: widget.Toggle, Name: "menu.invert", Text: "Invert look", On: settings.Invert})
	invert.OnUse = func() {
		settings.Invert = invert.On
		keep()
	}

	return []*widget.Widget{quality, volume, mute, music, sensitivity, invert}
}

// toggleMute flips the menu's switch, from any screen.
func (s *Sim) toggleMute() {
	mute := s.widgets.Find(muteToggle)
	mute.On = !mute.On
	mute.OnUse()

	if mute.On {
		s.Reply("Sound is off. Press M to turn it on")
	} else {
		s.Reply("Sound is on")
	}
}

func (q Quality) title() string {
	switch q {
	case QualityLow:
		return "Low"
	case QualityMedium:
		return "Medium"
	case QualityHigh:
		return "High"
	default:
		return "Auto"
	}
}
