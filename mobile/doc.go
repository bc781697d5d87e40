// Package mobile is the game on Android and iOS: the package that ebitenmobile
// binds, and the few calls that an app's shell makes.
package mobile
