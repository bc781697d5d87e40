package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"
	"golang.org/x/crypto/acme"
	"golang.org/x/net/idna"

	"farshore/netplay/hub"
	"farshore/netplay/hub/cluster"
	"farshore/netplay/wire"
)

const usage = `Usage: farshore-hub [FLAGS]
       farshore-hub owner-link [--data DIR] [--replace] [--json]
       farshore-hub bots --hub URL [FLAGS]

Serves Farshore to browsers, and brings players together. It needs no flags.
owner-link prints the link that makes its holder a moderator of every room.
bots measures a hub; see bots --help.

%s
Each of the hub's flags also reads FARSHORE_<FLAG>, such as FARSHORE_PUBLIC_URL.
`

// off stands in place of an address that is not to be listened on.
const off = "off"

// call is what the command line and the environment ask for.
type call struct {
	flags *pflag.FlagSet
	usage string

	listen, data, publicURL string
	domain, acmeURL         string
	redirect, metrics       string
	publicAddresses         []netip.Addr
	proxies                 []netip.Prefix
	nats                    string
	replicas                int
	limits                  hub.Limits
	logLevel                slog.Level
	logJSON                 bool

	ownerLink, replace, json bool
	help, version            bool
}

func parseCall(arguments []string, getenv func(string) string) (*call, error) {
	c := &call{flags: pflag.NewFlagSet("farshore-hub", pflag.ContinueOnError)}
	c.flags.SortFlags = false
	c.addSettings(defaultFolder(getenv))
	c.addLimits()

	// A variable must not stand for these: FARSHORE_VERSION, for one, is a likely name for something else.
	actions := pflag.NewFlagSet("", pflag.ContinueOnError)
	actions.BoolVar(&c.replace, "replace", false, "with owner-link: make a new link, and end the old one's powers")
	actions.BoolVar(&c.json, "json", false, "with owner-link: print one JSON object")
	actions.BoolVarP(&c.help, "help", "h", false, "print this help")
	actions.BoolVar(&c.version, "version", false, "print the version")

	all := pflag.NewFlagSet("farshore-hub", pflag.ContinueOnError)
	all.SortFlags = false
	all.AddFlagSet(c.flags)
	all.AddFlagSet(actions)
	c.usage = fmt.Sprintf(usage, all.FlagUsages())

	if err := all.Parse(arguments); err != nil || c.help || c.version {
		return c, err
	}

	rest := all.Args()
	if c.ownerLink = all.Arg(0) == "owner-link"; c.ownerLink {
		rest = rest[1:]
	}

	switch {
	case len(rest) > 0:
		return c, fmt.Errorf("unexpected argument %q", rest[0])
	case !c.ownerLink && (c.replace || c.json):
		return c, errors.New("--replace and --json go with owner-link")
	}

	if err := readEnvironment(c.flags, getenv); err != nil {
		return c, err
	}

	return c, c.settle()
}

// defaultFolder is in the working directory for a user without a home, as services often are.
func defaultFolder(getenv func(string) string) string {
	if home := getenv("HOME"); xdg.Home == "/" && (home == "" || home == "/") && getenv("XDG_DATA_HOME") == "" {
		return "farshore-data"
	}

	return filepath.Join(xdg.DataHome, "farshore-hub")
}

func (c *call) addSettings(folder string) {
	flags := c.flags

	flags.StringVar(&c.listen, "listen", ":8080", "the `ADDRESS` for both TCP and UDP; with --domain, :443")
	flags.StringVar(&c.data, "data", folder, "the `DIR` that keeps the world")
	flags.StringVar(&c.domain, "domain", "", "serve HTTPS as `NAME`, accepting the certificate authority's terms")
	flags.StringVar(&c.redirect, "redirect", ":80", "with --domain: the `ADDRESS` that sends plain HTTP on, or off")
	flags.StringVar(&c.acmeURL, "acme-url", acme.LetsEncryptURL, "with --domain: the authority's `URL`")
	flags.StringVar(&c.publicURL, "public-url", "", "the `URL` that players use, behind a proxy, tunnel or router")
	flags.Var(listOf(&c.publicAddresses, parseAddress), "public-ip", "the `IP` for UDP, if not that of the public name")
	flags.Var(listOf(&c.proxies, parseRange), "trusted-proxy", "believe X-Forwarded-For from this `CIDR` or address")
	flags.StringVar(&c.nats, "nats", "", "the `URL`s of a NATS cluster to keep the world in")
	flags.IntVar(&c.replicas, "nats-replicas", cluster.Replicas, "the `NUMBER` of its servers that keep each record")
	flags.StringVar(&c.metrics, "metrics", "127.0.0.1:9464", "the private `ADDRESS` of /metrics, or off")
	flags.TextVar(&c.logLevel, "log-level", slog.LevelInfo, "the least `LEVEL` to log: debug, info, warn or error")
	flags.BoolVar(&c.logJSON, "log-json", false, "log in JSON")
}

func (c *call) addLimits() {
	c.limits = hub.DefaultLimits()

	for _, limit := range []struct {
		value       *int
		name, usage string
	}{
		{&c.limits.Connections, "connections", "players"},
		{&c.limits.Channels, "channels", "players with a data channel; the rest use WebSockets"},
		{&c.limits.Chat, "chat", "messages from a player in ten seconds"},
		{&c.limits.ModelMebibytes, "model-mib", "MiB of players' models in all"},
		{&c.limits.ConnectionsPerAddress, "connections-per-address", "players at one address"},
		{&c.limits.KeysPerDay, "keys-per-day", "new accounts from one address"},
		{&c.limits.RoomsPerDay, "rooms-per-day", "new invitations from one address"},
		{&c.limits.GhostsPerDay, "ghosts-per-day", "new ghosts from one address"},
		{&c.limits.MebibytesPerDay, "mib-per-day", "MiB stored from one address"},
	} {
		c.flags.Var((*count)(limit.value), "max-"+limit.name, "at most `N` "+limit.usage)
	}
}

// readEnvironment gives each flag that the command line left out the value of its variable.
func readEnvironment(flags *pflag.FlagSet, getenv func(string) string) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := "FARSHORE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))

		if value := strings.TrimSpace(getenv(variable)); err == nil && value != "" && !flag.Changed {
			if err = flags.Set(flag.Name, value); err != nil {
				err = fmt.Errorf("%s: %w", variable, err)
			}
		}
	})

	return err
}

// settle checks the settings, and fills in those that follow from others.
func (c *call) settle() error {
	const maxReplicas = 5 // JetStream's

	for _, name := range []string{"listen", "redirect", "metrics"} {
		address := c.flags.Lookup(name).Value.String()
		if _, valid := portOf(address); !valid && (address != off || name == "listen") {
			return fmt.Errorf("--%s %q is not an address like :8080 or 127.0.0.1:8080", name, address)
		}
	}

	switch {
	case c.data == "":
		return errors.New("--data needs a folder")
	case c.replicas < 1 || c.replicas > maxReplicas:
		return fmt.Errorf("--nats-replicas must be from 1 to %d", maxReplicas)
	case c.nats != "" && cluster.CheckURLs(c.nats) != nil:
		return fmt.Errorf("--nats: %w", cluster.ErrURLs)
	}

	if c.publicURL != "" {
		parsed, err := wire.ParseHub(c.publicURL)
		if err != nil {
			return fmt.Errorf("--public-url %q: %w", c.publicURL, err)
		}

		c.publicURL = parsed.String()
	}

	if c.domain != "" {
		return c.settleDomain()
	}

	return nil
}

func (c *call) settleDomain() error {
	const httpsPort = 443

	name, err := idna.Lookup.ToASCII(strings.TrimRight(strings.TrimPrefix(c.domain, "https://"), "./"))
	if err != nil || !strings.Contains(name, ".") || net.ParseIP(name) != nil {
		return fmt.Errorf("--domain %q is not a name like play.example.com", c.domain)
	}

	c.domain = name

	if !c.flags.Changed("listen") {
		c.listen = fmt.Sprint(":", httpsPort)
	}

	if port, _ := portOf(c.listen); port != httpsPort && port != 0 {
		name = fmt.Sprint(name, ":", port)
	}

	if c.publicURL == "" {
		c.publicURL = "https://" + name + "/"
	}

	return nil
}

func portOf(address string) (port uint64, valid bool) {
	_, digits, _ := net.SplitHostPort(address)
	port, err := strconv.ParseUint(digits, 10, 16)

	return port, err == nil
}
