package meeting

import (
	"context"
	"errors"
)

// redirectOf fails, since a browser hides a redirect's fragment from scripts. A page has [Options.Navigate] instead.
func redirectOf(context.Context, string) (string, error) {
	return "", errors.New("a short address must be opened in the browser's address bar")
}
