//go:build linux

// Command hubbench measures a hub with bots, beside the Socket.IO baseline, and prints
// the table of docs/performance.md. It runs from the repository's root, by `make bench-hub`.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strconv"

	"farshore/netplay/bots"
)

const (
	baselineCommand = "game/bench/baseline/run"

	// behindAfter is the median latency that shows the baseline to be short of CPU.
	behindAfter = 500 // milliseconds
)

// crowd is one row's bots.
type crowd struct {
	players, seconds  int
	layout, transport string
}

// baseline is what the baseline prints.
type baseline struct {
	BytesDown  float64          `json:"bytesDownPerClientPerSecond"`
	CPUPercent float64          `json:"serverCpuPercent"`
	MemoryMiB  float64          `json:"serverRssMiB"`
	Latency    bots.Percentiles `json:"latencyMs"`
}

func main() {
	command := flag.String("hub", "bin/farshore-hub", "the hub's `binary`")
	seconds := flag.Int("seconds", 10, "how long to measure each crowd; a thousand are held six times as long")
	most := flag.Int("most", 1000, "leave out crowds of more `players`")

	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *command, *seconds, *most)

	stop()

	if err != nil {
		fmt.Fprintln(os.Stderr, "hubbench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, command string, seconds, most int) error {
	var relay baseline

	if err := runForJSON(ctx, &relay, baselineCommand, "relay", "--players", "100", "--seconds", strconv.Itoa(seconds)); err != nil {
		return err
	}

	fmt.Println("| Crowd | Seconds | On data channels | Dropped | Each sees | Bytes to each | Server CPU | Memory | Latency p50, p99 | Position error p99 |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |")
	fmt.Printf("| Socket.IO, 100 plaza | %d | 0 | 0 | 99 | %.1f kB/s | %.0f%% | %.0f MiB | %.0f, %.0f ms | |\n",
		seconds, relay.BytesDown/1000, relay.CPUPercent, relay.MemoryMiB, relay.Latency.P50, relay.Latency.P99)

	plaza, err := measureRow(ctx, command, crowd{100, seconds, "plaza", "auto"})
	if err != nil {
		return err
	}

	for _, spread := range []crowd{{100, seconds, "spread", "auto"}, {300, seconds, "spread", "auto"}, {1000, 6 * seconds, "spread", "websocket"}} {
		if spread.players > most {
			break
		}

		if _, err := measureRow(ctx, command, spread); err != nil {
			return err
		}
	}

	fmt.Printf("\nIn the plaza the hub sends 1/%.1f of the baseline's bytes, for 1/%.1f of its CPU.\n",
		relay.BytesDown/float64(plaza.BytesDown), relay.CPUPercent/plaza.cpuPercent)

	if relay.Latency.P50 > behindAfter {
		fmt.Println("The baseline fell behind, and so did less than its work. Run this on a quieter machine.")
	}

	return nil
}

func measureRow(ctx context.Context, command string, asked crowd) (measurement, error) {
	found, err := measure(ctx, command, asked)
	if err != nil {
		return found, fmt.Errorf("%d bots, %s: %w", asked.players, asked.layout, err)
	}

	fmt.Printf("| Farshore, %d %s | %.0f | %d | %d | %d to %d | %.1f kB/s | %.0f%% | %.0f MiB | %.0f, %.0f ms | %.1f cm |\n",
		found.Joined, asked.layout, found.Seconds, found.Transports.DataChannel, found.Dropped, found.PlayersSeen.Min, found.PlayersSeen.Max,
		float64(found.BytesDown)/1000, found.cpuPercent, found.memoryMiB, found.Latency.P50, found.Latency.P99, 100*found.PositionError.P99)

	return found, nil
}

func runForJSON[T any](ctx context.Context, result *T, name string, arguments ...string) error {
	command := exec.CommandContext(ctx, name, arguments...)
	command.Stderr = os.Stderr

	printed, err := command.Output()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	return json.Unmarshal(printed, result)
}
