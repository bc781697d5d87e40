//go:build linux

package main

import (
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"github.com/prometheus/procfs"

	"farshore/netplay/bots"
)

const (
	readingInterval = 100 * time.Millisecond
	startLimit      = 30 * time.Second
)

// measurement is the bots' report, and what the hub's process used while they were measuring.
type measurement struct {
	bots.Report

	cpuPercent float64 // of one core, user and kernel
	memoryMiB  float64 // resident, at the end
}

// reading is a process's use of the machine, as of one moment.
type reading struct {
	at   time.Time
	stat procfs.ProcStat
}

// measure runs a crowd against a new hub, each in a process of its own.
func measure(ctx context.Context, command string, asked crowd) (found measurement, err error) {
	data, err := os.MkdirTemp("", "hubbench")
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(data)) }()

	address, err := freeAddress()
	if err != nil {
		return found, err
	}

	hub := exec.CommandContext(ctx, command, "--listen", address, "--data", data, "--metrics", "off")
	if err := hub.Start(); err != nil {
		return found, err
	}

	defer func() {
		_ = hub.Process.Kill() // Its world is not kept.
		_ = hub.Wait()
	}()

	if err := awaitListener(address); err != nil {
		return found, err
	}

	readings, err := watch(hub.Process.Pid, func() error {
		return runForJSON(ctx, &found.Report, command, "bots", "--json", "--hub", "http://"+address, "--layout", asked.layout,
			"--players", strconv.Itoa(asked.players), "--seconds", strconv.Itoa(asked.seconds), "--transport", asked.transport)
	})
	if err == nil {
		found.take(readings)
	}

	return found, err
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}

	return listener.Addr().String(), listener.Close()
}

func awaitListener(address string) error {
	for began := time.Now(); time.Since(began) < startLimit; time.Sleep(readingInterval) {
		if connection, err := net.Dial("tcp", address); err == nil {
			return connection.Close()
		}
	}

	return errors.New("the hub did not start")
}

// watch takes readings of a process for as long as some work lasts.
func watch(pid int, work func() error) (readings []reading, err error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return nil, err
	}

	done := make(chan error, 1)

	go func() { done <- work() }()

	for {
		stat, err := process.Stat()
		if err != nil {
			return nil, err
		}

		readings = append(readings, reading{at: time.Now(), stat: stat})

		select {
		case err := <-done:
			return readings, err
		case <-time.After(readingInterval):
		}
	}
}

// take uses the readings from within the bots' time of measuring.
func (m *measurement) take(readings []reading) {
	readings = slices.DeleteFunc(readings, func(r reading) bool {
		return r.at.Before(m.From) || r.at.Sub(m.From).Seconds() > m.Seconds
	})
	first, last := readings[0], readings[len(readings)-1]

	m.cpuPercent = 100 * (last.stat.CPUTime() - first.stat.CPUTime()) / last.at.Sub(first.at).Seconds()
	m.memoryMiB = float64(last.stat.ResidentMemory()) / (1 << 20)
}
