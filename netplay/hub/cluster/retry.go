package cluster

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// attemptTimeout is how long an answer is waited for. While a cluster elects a leader, requests get none.
	attemptTimeout = 2 * time.Second
	retryPause     = 100 * time.Millisecond
)

// persist makes a request, which must be safe to repeat, until it has a lasting answer or the context ends.
func persist[T any](ctx context.Context, b *Backbone, request func(ctx context.Context) (T, error)) (T, error) {
	for {
		attempt, cancel := context.WithTimeout(ctx, attemptTimeout)
		answer, err := request(attempt)

		cancel()

		if !isPassing(err) || !b.pause(ctx) {
			return answer, err
		}
	}
}

// pause reports whether there is a point in trying again after it.
func (b *Backbone) pause(ctx context.Context) bool {
	select {
	case <-time.After(retryPause):
		return true
	case <-ctx.Done():
		return false
	case <-b.closing.Done():
		return false
	}
}

func isPassing(err error) bool {
	if refusal, isRefusal := errors.AsType[*jetstream.APIError](err); isRefusal {
		return refusal.Code == http.StatusServiceUnavailable && !isFull(err) ||
			hasCode(err, server.JSStreamDuplicateMessageConflict, server.JSClusterNoPeersErrF, server.JSStreamOfflineErr)
	}

	return slices.ContainsFunc([]error{
		context.DeadlineExceeded, nats.ErrNoResponders, nats.ErrReconnectBufExceeded, jetstream.ErrNoStreamResponse,
	}, func(passing error) bool { return errors.Is(err, passing) })
}

// isFull recognises an outside cluster that has reached its max_file_store, or the account's limit.
func isFull(err error) bool {
	return hasCode(err, server.JSInsufficientResourcesErr, server.JSAccountResourcesExceededErr, server.JSStorageResourcesExceededErr)
}

func hasCode(err error, codes ...server.ErrorIdentifier) bool {
	refusal, isRefusal := errors.AsType[*jetstream.APIError](err)

	return isRefusal && slices.Contains(codes, server.ErrorIdentifier(refusal.ErrorCode))
}
