// Package checks holds tests of the project as a whole: which package may import which,
// that a mode can be taken out, and that the phones' package compiles.
package checks
