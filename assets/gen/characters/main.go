// Command characters writes the game's built-in characters into assets/characters.
// Run it from the repository's root:
//
//	go run ./assets/gen/characters
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"farshore/assets/avatar"
	"farshore/assets/roster"
)

const folder = "assets/characters"

func main() {
	if err := writeAll(); err != nil {
		fmt.Fprintln(os.Stderr, "characters:", err)
		os.Exit(1)
	}
}

func writeAll() error {
	clips := avatar.Clips()

	for _, member := range roster.Members() {
		data, err := encode(member.Name, avatar.Skeleton(), avatar.Build(member.Look), clips)
		if err != nil {
			return err
		}

		if err := os.WriteFile(filepath.Join(folder, member.ID+".glb"), data, 0o644); err != nil {
			return err
		}
	}

	return nil
}
