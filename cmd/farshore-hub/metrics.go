package main

import (
	"context"
	"net"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"farshore/netplay/hub/cluster"
)

func (s *service) serveMetrics(ctx context.Context) error {
	if s.metrics == off {
		return nil
	}

	listener, err := net.Listen("tcp", s.metrics)
	if err != nil && !s.flags.Changed("metrics") {
		listener, err = net.Listen("tcp", "127.0.0.1:0") // Another hub may have the usual port.
	}

	if err != nil {
		return explainListening("metrics", s.metrics, err)
	}

	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(s.newRegistry(), promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /healthz", s.server.ServeHealth)

	s.serveAside(ctx, listener, routes)
	s.log.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")

	return nil
}

func (s *service) newRegistry() *prometheus.Registry {
	stats := s.server.Stats

	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		gauge("players", "Players on this hub.", func() int { return stats().Players }),
		gauge("rooms", "Rooms that are open on this hub.", func() int { return stats().Rooms }),
		gauge("data_channels", "Data channels, open or being made.", func() int { return stats().Channels }),
		gauge("disk_free_bytes", "Room on the data folder's disk.", func() uint64 { return cluster.FreeBytes(s.data) }),
		counter("poses_relayed_total", "Poses sent, once for each receiver.", func() uint64 { return stats().PosesRelayed }),
		counter("chats_total", "Chat messages.", func() uint64 { return stats().Chats }),
		counter("refusals_total", "Connections that were refused or sent away.", func() uint64 { return stats().Refusals }),
		counter("storage_failures_total", "Reads and writes that failed.", func() uint64 { return stats().StorageFailures }),
	)

	return registry
}

func gauge[N int | uint64](name, help string, read func() N) prometheus.Collector {
	options := prometheus.GaugeOpts{Namespace: "farshore", Name: name, Help: help}

	return prometheus.NewGaugeFunc(options, func() float64 { return float64(read()) })
}

func counter(name, help string, read func() uint64) prometheus.Collector {
	options := prometheus.CounterOpts{Namespace: "farshore", Name: name, Help: help}

	return prometheus.NewCounterFunc(options, func() float64 { return float64(read()) })
}
