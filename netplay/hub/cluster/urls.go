package cluster

import (
	"errors"
	"net/url"
	"strings"
)

// ErrURLs is returned for text that is not a cluster's URLs. It does not quote it.
var ErrURLs = errors.New("NATS URLs look like nats://HOST:4222, with commas between them " +
	"and %-escapes for any punctuation in a user, password or token")

// CheckURLs refuses those that the NATS client would quote in an error, or in which it would take part of a password for a host.
func CheckURLs(urls string) error {
	for one := range strings.SplitSeq(strings.TrimRight(urls, ", "), ",") {
		if one = strings.TrimSpace(one); !strings.Contains(one, "://") && !strings.Contains(urls, "@") {
			one = "nats://" + one
		}

		parsed, err := url.Parse(one)
		if err != nil || parsed.Hostname() == "" || strings.Contains(parsed.Path+parsed.RawQuery+parsed.Fragment, "@") {
			return ErrURLs
		}
	}

	return nil
}
