// Command gallery renders the README's pictures from the real game, or any other view of the world.
package main

import (
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"farshore/game"
	"farshore/game/sim"
	"farshore/game/view"
	"farshore/game/world"
)

// studio is what all the pictures share.
type studio struct {
	folder        string
	width, height int
	level         int
	seed          uint64
	views         []string
	// hour and weather are those of the views.
	hour    float64
	weather uint8
}

func main() {
	var s studio

	pflag.StringVar(&s.folder, "folder", "docs/pictures", "where the pictures go")
	pflag.IntVar(&s.width, "width", 1280, "in pixels")
	pflag.IntVar(&s.height, "height", 720, "in pixels")
	pflag.IntVar(&s.level, "level", int(view.High), "of quality, from 0 to 8")
	pflag.Uint64Var(&s.seed, "seed", gallerySeed, "of the world")
	pflag.StringArrayVar(&s.views, "view", nil, "another picture: `NAME:X,Y,Z:X,Y,Z`, the eye and its target, with Y above the ground")
	pflag.Float64Var(&s.hour, "hour", 0, "of those pictures, in seconds after sunrise")
	pflag.Uint8Var(&s.weather, "weather", 0, "of those pictures, from 0 to 6")
	pflag.Parse()

	if err := s.run(pflag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "gallery:", err)
		os.Exit(1)
	}
}

func (s *studio) run(names []string) error {
	land, err := world.Load()
	if err != nil {
		return err
	}

	land = land.WithSeed(s.seed)

	shots, err := s.choose(land, names)
	if err != nil {
		return err
	}

	return game.Offstage(func() error {
		for _, shot := range shots {
			if err := s.take(land, &shot); err != nil {
				return fmt.Errorf("%s: %w", shot.name, err)
			}
		}

		return nil
	})
}

// choose returns the shots with some names and the other views, or the whole gallery if there are neither.
func (s *studio) choose(land *world.Land, names []string) (shots []shot, err error) {
	gallery := galleryOf(land)
	if len(names)+len(s.views) == 0 {
		return gallery, nil
	}

	for _, name := range names {
		index := slices.IndexFunc(gallery, func(shot shot) bool { return shot.name == name })
		if index < 0 {
			return nil, fmt.Errorf("the gallery has no picture called %q", name)
		}

		shots = append(shots, gallery[index])
	}

	for _, text := range s.views {
		shot, err := parseShot(text)
		if err != nil {
			return nil, err
		}

		shot.hour, shot.weather = s.hour, min(world.Weather(s.weather), world.Snowfall)
		shots = append(shots, shot)
	}

	return shots, nil
}

func (s *studio) take(land *world.Land, shot *shot) error {
	cast := game.BuiltInCast()

	simulation, err := sim.New(sim.Options{
		Land: land, Seed: int64(s.seed), Start: "plaza", At: &shot.player, Roster: cast.Roster(),
		Width: float64(s.width), Height: float64(s.height), Islanders: true,
	})
	if err != nil {
		return err
	}

	shot.prepare(simulation)

	stage, err := game.NewStage(land, simulation, cast)
	if err != nil {
		return err
	}

	picture, stats, err := stage.Photograph(shot.view(land), view.Level(s.level))
	if err != nil {
		return err
	}

	path := filepath.Join(s.folder, shot.name+".jpg")
	fmt.Printf("%s: %d triangles\n", path, stats.Triangles)

	return save(path, picture)
}

func save(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}

	return errors.Join(jpeg.Encode(file, picture, &jpeg.Options{Quality: 90}), file.Close())
}
