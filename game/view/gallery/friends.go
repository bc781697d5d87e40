package main

import (
	"time"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/netplay/wire"
)

// friendsShot has friends and ghosts on the plaza.
func friendsShot() shot {
	room := &simtest.Network{Now: wire.GhostLife}

	friend := func(name, character string, x, z, yaw float64, emote actor.Emote) {
		pose := wire.Pose{X: x, Y: world.PlazaHeight, Z: z, Yaw: yaw, Emote: uint8(emote), MoveTime: 0.7}
		slot := len(room.Others)

		room.Others = append(room.Others, wire.Other{
			ID: wire.PlayerID(slot + 1), Slot: slot, Profile: wire.Profile{Name: name, Character: character}, Pose: pose,
		})
	}

	ghost := func(name, character string, x, z, yaw float64, away time.Duration, note string) {
		room.Haunting = append(room.Haunting, wire.Ghost{
			Player: wire.PlayerID(wire.MaxOthers + len(room.Haunting)), Profile: wire.Profile{Name: name, Character: character},
			Pose: wire.Pose{X: x, Y: world.PlazaHeight, Z: z, Yaw: yaw}, Left: room.Now - away, Note: note,
		})
	}

	friend("Mira", "02", -3.1, 1.2, 3.6, actor.Wave)
	friend("Kofi", "06", -5.4, 1.1, 3.8, actor.Dance)
	ghost("Juniper", "03", 1.9, 3.1, 2.45, 25*time.Minute, "Gone to find the volcano. Back at sunset!")
	ghost("Tam", "09", 5.6, 1.5, 2.3, 3*time.Hour, "")

	return shot{
		name: "friends", eye: world.Place{X: -0.9, Y: 2.75, Z: 9.4}, target: world.Place{X: 0.7, Y: 2.75, Z: -6},
		player: gmath.Vec{X: -0.3, Y: 2.6}, yaw: -2.55, room: room,
	}
}
