package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/pflag"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/netplay/bots"
	"farshore/netplay/wire"
)

const botsUsage = `Usage: farshore-hub bots --hub URL [FLAGS]

Brings a crowd of real clients without a picture into a room, and measures the hub by them.

%s`

const (
	maxBots       = 10_000
	maxBotSeconds = 24 * 60 * 60
)

// botsCall is the command line of the bots subcommand.
type botsCall struct {
	hub, room, layout, transport  string
	players                       int
	seconds                       float64
	noGhosts, json, help, version bool
}

// runBots is the bots subcommand. Its arguments are those after "bots".
func runBots(ctx context.Context, arguments []string, output io.Writer) error {
	var call botsCall

	flags := call.flags()

	switch err := flags.Parse(arguments); {
	case err != nil:
		return wrongCallError{err}
	case call.help:
		fmt.Fprintf(output, botsUsage, flags.FlagUsages())
	case call.version:
		fmt.Fprintln(output, "farshore-hub", version)
	case flags.NArg() > 0:
		return wrongCallError{fmt.Errorf("unexpected argument %q", flags.Arg(0))}
	default:
		return call.run(ctx, output)
	}

	return nil
}

func (c *botsCall) flags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("bots", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.StringVar(&c.hub, "hub", "", "the hub's `URL`")
	flags.StringVar(&c.room, "room", "", "the `ROOM` to join, if not the public one")
	flags.IntVar(&c.players, "players", 100, "the `NUMBER` of bots")
	flags.Float64Var(&c.seconds, "seconds", 10, "the `SECONDS` to measure for, once all have joined")
	flags.StringVar(&c.layout, "layout", "plaza", "`plaza|spread`: one crowd, or roaming over many areas")
	flags.StringVar(&c.transport, "transport", "auto", "`auto|websocket`: data channels where they open, or none")
	flags.BoolVar(&c.noGhosts, "no-ghosts", false, "leave no ghosts behind")
	flags.BoolVar(&c.json, "json", false, "print one JSON object")
	flags.BoolVarP(&c.help, "help", "h", false, "print this help")
	flags.BoolVar(&c.version, "version", false, "print the version")

	return flags
}

func (c *botsCall) run(ctx context.Context, output io.Writer) error {
	options, err := c.options()
	if err != nil {
		return wrongCallError{err}
	}

	land, err := world.Load()
	if err != nil {
		return err
	}

	options.Footing = footingOn(land.WithSeed(options.Room.Seed()))

	report, err := bots.Run(ctx, options)
	if err != nil {
		return err
	}

	if c.json {
		return json.NewEncoder(output).Encode(report)
	}

	return printBotsReport(&report, output)
}

func (c *botsCall) options() (options bots.Options, err error) {
	layout, isLayout := map[string]bots.Layout{"plaza": bots.Plaza, "spread": bots.Spread}[c.layout]
	room, roomErr := wire.NamedRoom(c.room)
	_, hubErr := wire.ParseHub(c.hub)

	switch {
	case c.hub == "":
		err = errors.New("bots need a --hub, such as http://127.0.0.1:8080")
	case hubErr != nil:
		err = fmt.Errorf("--hub %q: %w", c.hub, hubErr)
	case roomErr != nil:
		err = fmt.Errorf("--room: %w", roomErr)
	case c.players < 1 || c.players > maxBots:
		err = fmt.Errorf("--players must be from 1 to %d", maxBots)
	case !(c.seconds > 0 && c.seconds <= maxBotSeconds):
		err = fmt.Errorf("--seconds must be above 0, and at most %d", maxBotSeconds)
	case !isLayout:
		err = fmt.Errorf("--layout %q is neither plaza nor spread", c.layout)
	case c.transport != "auto" && c.transport != "websocket":
		err = fmt.Errorf("--transport %q is neither auto nor websocket", c.transport)
	}

	return bots.Options{
		Hub: c.hub, Room: room, Players: c.players, Duration: time.Duration(c.seconds * float64(time.Second)),
		Layout: layout, StreamOnly: c.transport == "websocket", NoGhosts: c.noGhosts,
	}, err
}

// footingOn has bots walk on the ground, and swim where they are out of their depth.
func footingOn(land *world.Land) bots.Footing {
	const afloat = world.SeaLevel - actor.WaistDepth

	return func(x, z float64) (y float64, move uint8) {
		if ground := land.Height(x, z); ground > afloat {
			return ground, uint8(actor.Walk)
		}

		return afloat, uint8(actor.Swim)
	}
}

func printBotsReport(report *bots.Report, output io.Writer) error {
	table := tabwriter.NewWriter(output, 0, 0, 2, ' ', 0)

	fmt.Fprintf(table, "Joined\t%d of %d\n", report.Joined, report.Players)

	if report.Refusal != "" {
		fmt.Fprintf(table, "Refusal\t%s\n", report.Refusal)
	}

	fmt.Fprintf(table, "Dropped\t%d\n", report.Dropped)
	fmt.Fprintf(table, "Transports\t%d on data channels, %d on WebSockets\n", report.Transports.DataChannel, report.Transports.WebSocket)
	fmt.Fprintf(table, "Down to each\t%d bytes a second, over %.1f s\n", report.BytesDown, report.Seconds)
	fmt.Fprintf(table, "Latency\tp50 %.0f ms, p99 %.0f ms\n", report.Latency.P50, report.Latency.P99)
	fmt.Fprintf(table, "Position error\tp50 %.3f m, p99 %.3f m\n", report.PositionError.P50, report.PositionError.P99)
	fmt.Fprintf(table, "Drawn behind\tp50 %.0f ms, p99 %.0f ms\n", report.DrawnBehind.P50, report.DrawnBehind.P99)
	fmt.Fprintf(table, "Players seen\t%d to %d\n", report.PlayersSeen.Min, report.PlayersSeen.Max)
	fmt.Fprintf(table, "Ghosts seen\t%d to %d\n", report.GhostsSeen.Min, report.GhostsSeen.Max)

	return table.Flush()
}
