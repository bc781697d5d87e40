// Counter counts its visits in the store, and sets window.result to the count and any notices.
package main

import (
	"fmt"
	"syscall/js"

	"farshore/game/save"
)

func main() {
	store := save.Open("")
	visits := save.Section[int]{Name: "visits", Version: 1}

	visits.Save(store, visits.Load(store)+1)
	_ = store.Close() // A failure shows among the notices.

	result := fmt.Sprint(visits.Load(store))
	for notice, ok := store.Notice(); ok; notice, ok = store.Notice() {
		result += " " + notice
	}

	js.Global().Set("result", result)

	select {}
}
