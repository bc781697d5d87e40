package main

import (
	"cmp"
	"fmt"
	"net"
	"path/filepath"
	"strconv"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"

	"farshore/netplay/wire"
)

const usage = `Usage: farshore-hub [--listen ADDRESS] [--public-url URL]

Serves Farshore to browsers, and brings players together.

%s
FARSHORE_LISTEN and FARSHORE_PUBLIC_URL set the same from the environment.
`

// call is what the command line and the environment ask for.
type call struct {
	listen, data, publicURL string
	help, version           bool
	usage                   string
}

func parseCall(arguments []string, getenv func(string) string) (call, error) {
	var c call

	flags := pflag.NewFlagSet("farshore-hub", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.StringVar(&c.listen, "listen", ":8080", "the `ADDRESS` to listen on, for both TCP and UDP")
	flags.StringVar(&c.data, "data", filepath.Join(xdg.DataHome, "farshore-hub"), "the `DIR` that keeps the world")
	flags.StringVar(&c.publicURL, "public-url", "", "the `URL` that players use, behind a proxy or tunnel")
	flags.BoolVarP(&c.help, "help", "h", false, "print this help")
	flags.BoolVar(&c.version, "version", false, "print the version")

	c.usage = fmt.Sprintf(usage, flags.FlagUsages())
	c.listen = cmp.Or(getenv("FARSHORE_LISTEN"), c.listen)
	c.data = cmp.Or(getenv("FARSHORE_DATA"), c.data)
	c.publicURL = getenv("FARSHORE_PUBLIC_URL")

	if err := flags.Parse(arguments); err != nil || c.help || c.version {
		return c, err
	}

	if flags.NArg() > 0 {
		return c, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}

	return c, c.check()
}

func (c *call) check() error {
	_, port, _ := net.SplitHostPort(c.listen)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("--listen %q is not an address like :8080 or 127.0.0.1:8080", c.listen)
	}

	if _, err := wire.ParseHub(c.publicURL); err != nil && c.publicURL != "" {
		return fmt.Errorf("--public-url %q: %w", c.publicURL, err)
	}

	return nil
}
