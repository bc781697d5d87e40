package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync"
	"syscall"
	"time"

	"farshore/game/world"
	"farshore/netplay/hub"
	"farshore/netplay/hub/cluster"
	"farshore/wasm/site"
)

const (
	// storagePatience is how long a hub that is stopping waits for its last writes.
	storagePatience = 20 * time.Second

	sideTimeout = 30 * time.Second // for a request to /metrics, or one to redirect
)

// service is a running hub, and the work that goes on around it until its context ends.
type service struct {
	*call

	log     *slog.Logger
	server  *hub.Server
	workers sync.WaitGroup
}

func (c *call) newLog(output io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.logLevel}

	if c.logJSON {
		return slog.New(slog.NewJSONHandler(output, options))
	}

	return slog.New(slog.NewTextHandler(output, options))
}

func serve(ctx context.Context, call *call, output io.Writer, log *slog.Logger) error {
	if err := os.MkdirAll(call.data, 0o700); err != nil {
		return fmt.Errorf("%w: choose another folder with --data", err)
	}

	backbone, err := cluster.Open(ctx, cluster.Options{URLs: call.nats, Replicas: call.replicas, Folder: call.data, Log: log})
	if errors.Is(err, cluster.ErrInUse) {
		return fmt.Errorf("%w: choose another with --data", err)
	} else if err != nil {
		return err
	}
	defer backbone.Close()

	s := &service{call: call, log: log}

	ctx, stop := context.WithCancel(ctx)
	defer s.workers.Wait()
	defer stop()

	if err := s.start(ctx, backbone); err != nil {
		return err
	}

	s.announce(output)

	select {
	case <-ctx.Done():
	case err = <-s.server.Failed():
	}

	log.Info("stopping", "players", s.server.Stats().Players)

	defer time.AfterFunc(storagePatience, backbone.Close).Stop()

	s.server.Close()

	return err
}

func (s *service) start(ctx context.Context, backbone hub.Backbone) error {
	owner, err := folder(s.data).ensureOwner()
	if err != nil {
		return err
	}

	options := hub.Options{
		Backbone: backbone, Site: site.Embedded(), Generator: world.GeneratorVersion, Morning: world.Morning * time.Second,
		PublicURL: s.publicURL, Owner: owner, Limits: s.limits, Log: s.log,
		Proxies: hub.Proxies{Trusted: s.proxies, Likely: s.publicURL != "" && s.domain == "" && len(s.proxies) == 0},
	}

	addresses := s.newPublicAddresses()
	options.PublicAddresses = addresses.get

	certificates := s.newCertificates()
	if s.domain != "" {
		options.TLS = certificates.TLSConfig()
	}

	if s.server, err = hub.Listen(s.listen, options); err != nil {
		return explainListening("listen", s.listen, err)
	}

	if err = s.serveMetrics(ctx); err == nil && s.domain != "" {
		err = s.serveDomain(ctx, certificates)
	}

	if err != nil {
		s.server.Close()

		return err
	}

	s.workers.Go(func() { addresses.keepFresh(ctx) })
	s.workers.Go(func() { s.followOwner(ctx) })

	return nil
}

func explainListening(flag, address string, err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return fmt.Errorf("%s is already in use: choose another port with --%s", address, flag)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w: a port below 1024 needs root or CAP_NET_BIND_SERVICE, or choose another with --%s", err, flag)
	default:
		return err
	}
}

// serveAside serves on a port other than the hub's own, until the context ends.
func (s *service) serveAside(ctx context.Context, listener net.Listener, handler http.Handler) {
	server := &http.Server{Handler: handler, ReadTimeout: sideTimeout, WriteTimeout: sideTimeout}
	context.AfterFunc(ctx, func() { _ = server.Close() })

	s.workers.Go(func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("a port has failed", "address", listener.Addr(), "error", err)
		}
	})
}

func (s *service) announce(output io.Writer) {
	url, _ := s.server.URL()

	if err := folder(s.data).keepAddress(url); err != nil {
		s.log.Warn("owner-link may print an old address", "error", err)
	}

	s.log.Info("started", "version", version, "url", url, "port", s.server.Port(), "data", s.data, "cluster", s.nats != "")

	if !s.server.HasUDP() {
		s.log.Warn("the UDP port is taken, so poses use WebSockets and fewer players link directly", "port", s.server.Port())
	}

	if s.domain != "" {
		fmt.Fprintln(output, "Farshore is open at", url)

		return
	}

	fmt.Fprintln(output, "Farshore is open at", s.server.LocalURL())

	if url != s.server.LocalURL() {
		fmt.Fprintln(output, "Friends can join at", url)
	}
}
