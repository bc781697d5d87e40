// Package playtest holds tests that play the whole browser build in Chromium.
package playtest
