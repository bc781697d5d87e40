package hub

import (
	"errors"
	"fmt"

	"farshore/netplay/wire"
)

const reasonStopping = "The hub has stopped."

// refuseForNow is a refusal after which the client tries again.
func refuseForNow(format string, figures ...any) *wire.Refusal {
	return &wire.Refusal{Reason: fmt.Sprintf(format, figures...)}
}

func refuseForGood(reason string) *wire.Refusal {
	return &wire.Refusal{Final: true, Reason: reason}
}

func refuseMessage(cause error) *wire.Refusal {
	if errors.Is(cause, wire.ErrVersion) {
		return refuseForGood("The hub runs another version of Farshore. Reload the page, or update the game or the hub.")
	}

	return refuseForNow("The hub refused a message: %v.", cause)
}
